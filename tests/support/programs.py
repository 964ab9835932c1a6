"""Random programs of views, updates and operators, run on tensors and on NumPy side by side."""

import operator
import random
from dataclasses import dataclass

import numpy as np

import kernpick as kp

ARITHMETIC = [operator.add, operator.sub, operator.mul]
UPDATES = [operator.iadd, operator.isub, operator.imul]


@dataclass
class Pair:
    """`expected` is a copy of its own, in the order that the tensor shows."""

    tensor: kp.Tensor
    expected: np.ndarray


def softmax(x, axis):
    powers = np.exp(x - x.max(axis, keepdims=True))
    return powers / powers.sum(axis, keepdims=True)


def normalised(x, axes):
    return (x - x.mean(axes, keepdims=True)) / np.sqrt(x.var(axes, keepdims=True) + 0.1)


class Program:
    def __init__(self, seed, format, device, widths):
        self.random = random.Random(seed)
        self.numbers = np.random.default_rng(seed)
        self.device, self.format = device, format
        self.is_stored_order = format == "nhwc" and not kp.config.auto_format_convert
        self.pairs = [self.image(width) for width in widths]

    def fresh(self, shape):
        values = self.numbers.uniform(-1, 1, shape)
        return Pair(kp.tensor(values, device=self.device), values)

    def image(self, width):
        values = self.numbers.uniform(-1, 1, (2, 3, 4, width))
        stored = values.transpose(0, 2, 3, 1) if self.format == "nhwc" else values
        tensor = kp.tensor(stored, device=self.device, format=self.format)
        return Pair(tensor, stored.copy() if self.is_stored_order else values)

    def key(self, shape):
        def index(size):
            if size and self.random.random() < 0.2:
                return self.random.randrange(-size, size)
            bounds = (self.random.choice([None, None, self.random.randint(-5, 5)]) for _ in "ab")
            return slice(*bounds, self.random.choice([None, 1, 1, 2, -1]))

        count = self.random.randint(0, len(shape))
        if self.random.random() < 0.5:
            return (..., *map(index, shape[len(shape) - count :]))
        return (*map(index, shape[:count]), *[None] * (self.random.random() < 0.1))

    def partner(self, shape):
        """Something that broadcasts to `shape`: by preference a tensor that may share storage."""
        alike = [pair for pair in self.pairs if pair.expected.shape == shape]
        if alike and self.random.random() < 0.5:
            return self.random.choice(alike)
        if self.random.random() < 0.3:
            return Pair(0.5, np.float64(0.5))
        kept = shape[self.random.randint(0, len(shape)) :]
        return self.fresh([self.random.choice([size, size, 1]) for size in kept])

    def view(self, a):
        x, t = a.expected, a.tensor
        order = self.random.sample(range(x.ndim), x.ndim)
        key = self.key(x.shape)
        shape = self.random.choice([x.shape[::-1], (-1,), (1, *x.shape), x.shape])
        wider = (2, *x.shape) if x.ndim < 4 else x.shape
        return self.random.choice(
            [
                lambda: (t.transpose(order), x.transpose(order)),
                lambda: (t[key], x[key]),
                lambda: (t.reshape(shape), x.reshape(shape)),
                lambda: (t.broadcast_to(wider), np.broadcast_to(x, wider)),
                lambda: (t.copy(), x),
            ]
        )()

    def update(self, a):
        if self.random.random() < 0.5:
            b, update = self.partner(a.expected.shape), self.random.choice(UPDATES)
            assert update(a.tensor, b.tensor) is a.tensor
            update(a.expected, b.expected)
        else:
            key = self.key(a.expected.shape)
            b = self.partner(a.expected[key].shape)
            a.tensor[key] = b.tensor
            a.expected[key] = b.expected.copy()

    def compute(self, a):
        x, t = a.expected, a.tensor
        b, function = self.partner(x.shape), self.random.choice(ARITHMETIC)
        axes = tuple(axis for axis in range(x.ndim) if self.random.random() < 0.5)
        keep = self.random.random() < 0.5
        choices = [
            lambda: (function(b.tensor, t), function(b.expected, x)),
            lambda: (t / (t * t + 1), x / (x * x + 1)),
            lambda: (kp.relu(-t), np.maximum(-x, 0)),
            lambda: (t.sum(axes, keepdims=keep) / 64, x.sum(axes, keepdims=keep) / 64),
        ]
        if x.ndim and x.size:
            axis = self.random.randrange(-x.ndim, x.ndim)
            picks = [self.random.randrange(-x.shape[axis], x.shape[axis]) for _ in range(3)]
            w = self.fresh((x.shape[-1], 2))
            choices += [
                lambda: (t.mean(axes), x.mean(axes)),
                lambda: (t.take(picks, axis), x.take(picks, axis)),
                lambda: (kp.softmax(t, axis), softmax(x, axis)),
                lambda: (kp.layer_norm(t, x.shape[-1], eps=0.1), normalised(x, -1)),
                lambda: (t @ w.tensor, x @ w.expected),
            ]
        if x.ndim == 4 and x.size and x[0, 0].size > 1 and x[0, ..., 0].size > 1:
            choices += [lambda: self.layer(a)] * 3
        return self.random.choice(choices)()

    def layer(self, a):
        is_last = self.is_stored_order and a.tensor.format == "nhwc"
        x = np.moveaxis(a.expected, 3, 1) if is_last else a.expected
        if self.random.random() < 0.5:
            result = kp.batch_norm(a.tensor, None, None, training=True, eps=0.1)
            expected = normalised(x, (0, 2, 3))
        else:
            w = self.fresh((2, x.shape[1], 1, 1))
            result = kp.conv(a.tensor, w.tensor)
            expected = np.einsum("nchw,kc->nkhw", x, w.expected[:, :, 0, 0])
        assert result.format == a.tensor.format
        return result, np.moveaxis(expected, 1, 3) if is_last else expected

    def check(self, pair):
        assert pair.tensor.shape == pair.expected.shape
        np.testing.assert_allclose(pair.tensor.numpy(), pair.expected, rtol=1e-8, atol=1e-8)

    def run(self, steps):
        for _ in range(steps):
            a = self.random.choice(self.pairs + self.pairs[:2] * 2)
            made = self.random.choice([self.view, self.update, self.compute])(a)
            if made is not None:
                if kp.config.disable_memory_forwarding:
                    assert not kp.shares_memory(made[0], a.tensor)
                self.pairs.append(Pair(made[0], np.array(made[1])))
                del made
            if len(self.pairs) > 6:
                # Dropping one leaves another alone with the storage, which it may then reuse.
                dropped = self.pairs.pop(self.random.randrange(2, len(self.pairs)))
                if self.random.random() < 0.3:
                    self.check(dropped)
                del dropped
        for pair in self.pairs:
            self.check(pair)
