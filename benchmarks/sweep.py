"""Many architectures through the adapter or the back end, to find any that they slow down or get
wrong. Weights are random."""

import re
import statistics
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import torch
import torchvision
from numpy.linalg import norm
from processes import PAUSE, Process
from timing import mean_seconds, median_ratio, take_turns
from torch import nn

import kernpick.torch as kpt

# A model, and what gives its output for a batch of some size.
Built = tuple[Any, Callable[[int], Callable[[], Any]]]
SHORTEST_SAMPLE = 0.02
TRAINING_BATCH = 4


def _on(model: Any, *shape: int) -> Built:
    return model, lambda batch: partial(model, torch.randn(batch, *shape))


def _torchvision(name: str) -> Built:
    return _on(torchvision.models.get_model(name), 3, 128, 128)


def _timm(name: str) -> Built:
    import timm

    sized = {"img_size": 128} if name.startswith(("vit", "deit", "mixer")) else {}
    return _on(timm.create_model(name, **sized), 3, 128, 128)


def _transformer(name: str) -> Built:
    import transformers

    sizes = {"hidden_size": 256, "num_hidden_layers": 4, "num_attention_heads": 4}
    tokens = {"vocab_size": 4096, "pad_token_id": 0, "bos_token_id": 1, "eos_token_id": 2}
    config = transformers.AutoConfig.for_model(name, **sizes, **tokens)
    for field, value in [("intermediate_size", 1024), ("num_key_value_heads", 2)]:
        if hasattr(config, field):
            setattr(config, field, value)
    model = transformers.AutoModel.from_config(config)

    def call(batch: int) -> Callable[[], Any]:
        text = torch.randint(3, 4096, (batch, 96))
        return lambda: model(input_ids=text).last_hidden_state

    return model, call


def _perceptron(width: int) -> Built:
    layers = [layer for _ in range(3) for layer in (nn.Linear(width, width), nn.ReLU())]
    return _on(nn.Sequential(*layers), width)


def _lenet() -> Built:
    first = [nn.Conv2d(1, 6, 5), nn.ReLU(), nn.MaxPool2d(2)]
    second = [nn.Conv2d(6, 16, 5), nn.ReLU(), nn.MaxPool2d(2)]
    head = [nn.Flatten(), nn.Linear(256, 120), nn.ReLU(), nn.Linear(120, 10)]
    return _on(nn.Sequential(*first, *second, *head), 1, 28, 28)


TORCHVISION = """resnet18 resnext50_32x4d mobilenet_v3_small mnasnet0_5 efficientnet_b0
    shufflenet_v2_x0_5 squeezenet1_1 densenet121 regnet_y_400mf convnext_tiny swin_t"""
TIMM = """ghostnet_050 lcnet_035 tinynet_e repvgg_a0 mobilevit_xxs edgenext_xx_small
    poolformer_s12 vit_tiny_patch16_224 mixer_s32_224 test_resnet"""
TRANSFORMERS = "bert roberta distilbert electra gpt2 gpt_neox llama qwen2"
MODELS: dict[str, Callable[[], Built]] = {
    **{name: partial(_torchvision, name) for name in TORCHVISION.split()},
    **{name: partial(_timm, name) for name in TIMM.split()},
    **{name: partial(_transformer, name) for name in TRANSFORMERS.split()},
    **{f"perceptron of width {n}": partial(_perceptron, n) for n in (32, 512)},
    "lenet": _lenet,
}


def _step(name: str, trains: bool, side: str) -> Callable[[], object]:
    """Each call gives the mean seconds of a step, and the first step's output and gradients."""
    torch.manual_seed(0)
    model, call = MODELS[name]()
    forward = call(TRAINING_BATCH if trains else 1)
    _settle(model, forward if trains else call(TRAINING_BATCH))
    model.train(trains)
    if side == "hooked":
        kpt.enable()
    if side == "compiled":
        torch.compiler.reset()
        model.compile(backend="kernpick")

    def step() -> Any:
        with torch.inference_mode(not trains):
            output = forward()
        if trains:
            model.zero_grad()
            (output * torch.arange(output.shape[-1]).cos()).square().mean().backward()
        return output.detach()

    def sample() -> object:
        torch.manual_seed(0)  # For dropout.
        results = [step().flatten()]
        if trains:
            # What only an unused output depends on has no gradient, or under torch.compile zeros.
            gradients = [p * 0 if p.grad is None else p.grad for p in model.parameters()]
            results.append(torch.cat([gradient.detach().flatten()[:64] for gradient in gradients]))
        return mean_seconds(step, SHORTEST_SAMPLE)[0], [result.numpy() for result in results]

    return sample


def _settle(model: Any, forward: Callable[[], Any]) -> None:
    """Gives the norms statistics. Without them a random network's activations vanish."""
    for module in model.modules():
        if isinstance(module, nn.modules.batchnorm._BatchNorm):
            module.momentum = 1.0
    with torch.no_grad():
        forward()


def _cells(name: str, trains: bool, side: str, processes: list[Process], rounds: int) -> list[str]:
    stock, ours = processes
    stock.load(partial(_step, name, trains, "stock"))
    ours.load(partial(_step, name, trains, side))
    runs = {"stock": stock.run, "default": ours.run}
    if side == "hooked":
        runs["tuned"] = partial(ours.run, benchmark_kernel=True)
    samples = take_turns(runs, rounds, PAUSE)
    for (_, results), *_ in samples.values():
        # At a ReLU's kink, a last bit switches a whole term of the gradient.
        for actual, expected, limit in zip(
            results, samples["stock"][0][1], [1e-3, 0.05], strict=False
        ):
            if not (error := norm(actual - expected)) <= limit * norm(expected):
                raise SystemExit(f"{name} differs from PyTorch's by {error / norm(expected):.1e}")
    theirs, *others = ([seconds for seconds, _ in turns] for turns in samples.values())
    gains = [f"{median_ratio(theirs, seconds):.2f}x" for seconds in others]
    return [f"{statistics.median(theirs) * 1e3:.3g} ms", *gains]


def table(only: str, rounds: int, side: str) -> Iterator[str]:
    """`side` is "hooked" for kpt.enable(), or "compiled"."""
    gains = ["default", "tuned"] if side == "hooked" else ["compiled"]
    yield f"| model | {' | '.join(['inference', *gains, 'training', *gains])} |"
    yield "|---|" + "--:|" * (2 + 2 * len(gains))
    with Process(keep_memory=True) as stock, Process(keep_memory=True) as ours:
        for name in (name for name in MODELS if re.search(only, name)):
            cells = _cells(name, False, side, [stock, ours], rounds)
            cells += _cells(name, True, side, [stock, ours], max(rounds // 2, 1))
            yield f"| {name} | {' | '.join(cells)} |"
