"""Many architectures through the adapter, to find any that it slows down. Weights are random."""

import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import torch
import torchvision
from processes import PAUSE, Process
from timing import median_ratio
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


def _step(name: str, trains: bool, is_enabled: bool) -> Callable[[], object]:
    """Each call gives the mean seconds of a step, and its output."""
    torch.manual_seed(0)
    model, call = MODELS[name]()
    forward = call(TRAINING_BATCH if trains else 1)
    model.train(trains)
    if is_enabled:
        kpt.enable()

    def sample() -> object:
        torch.manual_seed(0)
        steps, start = 0, time.perf_counter()
        while not steps or time.perf_counter() - start < SHORTEST_SAMPLE:
            with torch.inference_mode(not trains):
                output = forward()
            if trains:
                model.zero_grad()
                output.square().mean().backward()
            steps += 1
        return (time.perf_counter() - start) / steps, output.detach().numpy()

    return sample


def _cells(name: str, trains: bool, stock: Process, adapted: Process, rounds: int) -> list[str]:
    stock.load(partial(_step, name, trains, False))
    adapted.load(partial(_step, name, trains, True))
    runs: list[Callable[[], Any]] = [
        stock.run,
        adapted.run,
        partial(adapted.run, benchmark_kernel=True),
    ]
    seconds: list[list[float]] = [[], [], []]
    for turn in range(rounds + 1):
        outputs = {}
        for i in ((turn + offset) % 3 for offset in range(3)):
            time.sleep(PAUSE)
            took, output = runs[i]()
            seconds[i].append(took)
            outputs[i] = torch.from_numpy(output).double()
        # In training, dropout depends on how many steps a sample has.
        worst = max((output - outputs[0]).norm() for output in outputs.values())
        if not trains and not worst <= 1e-4 * outputs[0].norm():
            raise SystemExit(f"{name} differs from PyTorch's")
    theirs, *ours = (samples[1:] for samples in seconds)
    gains = [f"{median_ratio(theirs, samples):.2f}x" for samples in ours]
    return [f"{statistics.median(theirs) * 1e3:.3g} ms", *gains]


def table(only: str, rounds: int) -> Iterator[str]:
    yield "| model | inference | default | tuned | training | default | tuned |"
    yield "|---|" + "--:|" * 6
    with Process(keep_memory=True) as stock, Process(keep_memory=True) as adapted:
        for name in (name for name in MODELS if only in name):
            cells = _cells(name, False, stock, adapted, rounds)
            cells += _cells(name, True, stock, adapted, max(rounds // 2, 1))
            yield f"| {name} | {' | '.join(cells)} |"
