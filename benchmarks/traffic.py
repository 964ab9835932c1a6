"""Pretrained models on streams of new requests, from an empty store. It downloads about 600 MB."""

import contextlib
import dataclasses
import io
import random
import statistics
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from functools import partial
from pydoc_data.topics import topics
from typing import Any

import torch
import torchvision
from processes import PAUSE, Process
from sklearn.datasets import load_sample_images
from timing import median_ratio

import kernpick as kp
import kernpick.torch as kpt

Serve = Callable[[Any], Any]
# Changes a model in place.
Prepare = Callable[[Any], object]
# The requests whose times are left out of the percentiles.
WARM_UP = 20
MINILM = "sentence-transformers/all-MiniLM-L6-v2"
DISTILGPT2 = "distilbert/distilgpt2"


def _sentences(generator: random.Random, count: int) -> list[str]:
    """From Python's own manual."""
    text = " ".join(" ".join(topics.values()).split())
    return generator.sample([s for s in text.split(". ") if 20 < len(s) < 400], count)


def _prompts(count: int) -> Iterator[Any]:
    from transformers import AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(DISTILGPT2)
    for sentence in _sentences(random.Random(0), count):
        yield dict(tokenizer(sentence, return_tensors="pt"))


def _batches(count: int) -> Iterator[Any]:
    from transformers import AutoTokenizer

    tokenizer, generator = AutoTokenizer.from_pretrained(MINILM), random.Random(0)
    for _ in range(count):
        sentences = _sentences(generator, generator.randint(1, 8))
        yield dict(tokenizer(sentences, padding=True, return_tensors="pt"))


def _images(count: int) -> Iterator[Any]:
    """scikit-learn's two photographs, each time at a new size."""
    photos = [torch.tensor(photo).permute(2, 0, 1) / 255 for photo in load_sample_images().images]
    sizes = [(height, width) for height in range(160, 288) for width in range(160, 288)]
    for i, size in enumerate(random.Random(0).sample(sizes, count)):
        resized = torch.nn.functional.interpolate(photos[i % 2][None].contiguous(), size)
        yield {"x": (resized - 0.45) / 0.225}


def _distilgpt2(prepare: Prepare) -> Serve:
    from transformers import AutoModelForCausalLM

    prepare(model := AutoModelForCausalLM.from_pretrained(DISTILGPT2))
    settings = {"min_new_tokens": 20, "max_new_tokens": 20, "pad_token_id": 50256}
    return lambda request: model.generate(**request, **settings, do_sample=False)


def _minilm(prepare: Prepare) -> Serve:
    from transformers import AutoModel

    prepare(model := AutoModel.from_pretrained(MINILM))
    return lambda request: model(**request).last_hidden_state


def _minilm_onnx() -> Any:
    from huggingface_hub import hf_hub_download

    return hf_hub_download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx")


def _network(name: str) -> Any:
    torch.manual_seed(0)
    model = torchvision.models.get_model(name).eval()
    if name == "resnet50":
        from huggingface_hub import hf_hub_download
        from safetensors.torch import load_file

        weights = hf_hub_download("timm/resnet50.a1_in1k", "model.safetensors")
        model.load_state_dict(load_file(weights))
    return model


def _classifier(name: str, prepare: Prepare) -> Serve:
    prepare(model := _network(name))
    return lambda request: model(request["x"])


def _classifier_onnx(name: str) -> Any:
    file, example = io.BytesIO(), (torch.zeros(1, 3, 224, 224),)
    axes = {"x": {2: "height", 3: "width"}}
    torch.onnx.export(
        _network(name), example, file, input_names=["x"], dynamic_axes=axes, dynamo=False
    )
    return file.getvalue()


@dataclasses.dataclass(frozen=True)
class Stream:
    label: str
    count: int
    requests: Callable[[int], Iterator[Any]]
    model: Callable[[Prepare], Serve]
    onnx: Callable[[], Any] | None = None


STREAMS = [
    Stream("distilgpt2, 20 prompts, 20 tokens each", 20, _prompts, _distilgpt2),
    Stream("MiniLM, 500 batches of 1 to 8 sentences", 500, _batches, _minilm, _minilm_onnx),
    *(
        Stream(
            f"{name}, 200 images, each a new size",
            200,
            _images,
            partial(_classifier, name),
            partial(_classifier_onnx, name),
        )
        for name in ["mobilenet_v2", "resnet50"]
    ),
]


def _in_onnx_runtime(model: Any) -> Serve:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    options.add_session_config_entry("session.force_spinning_stop", "1")
    session = onnxruntime.InferenceSession(model, options)

    def serve(request: Any) -> Any:
        inputs = {name: tensor.numpy() for name, tensor in request.items()}
        return torch.from_numpy(session.run(None, inputs)[0])

    return serve


def _server(stream: Stream, contestant: str, cache: str) -> Callable[[], object]:
    """Each call serves the next request, and gives its seconds and its result."""
    requests = iter(list(stream.requests(stream.count)))

    def prepare(model: Any) -> None:
        if contestant == "compiled":
            model.compile(backend="kernpick", dynamic=True)

    is_onnx = contestant == "ONNX Runtime"
    serve = _in_onnx_runtime(stream.onnx()) if stream.onnx and is_onnx else stream.model(prepare)
    if contestant in ("default", "benchmark_kernel"):
        kp.config.set(cache=cache, benchmark_kernel=contestant == "benchmark_kernel")
        kpt.enable()

    def serve_next() -> object:
        request = next(requests)
        with torch.inference_mode():
            start = time.perf_counter()
            result = serve(request)
            return time.perf_counter() - start, result.numpy()

    return serve_next


def _times(stream: Stream, contestants: list[str]) -> dict[str, list[float]]:
    seconds: dict[str, list[float]] = {name: [] for name in contestants}
    with contextlib.ExitStack() as stack:
        cache = stack.enter_context(tempfile.TemporaryDirectory())
        processes = {name: stack.enter_context(Process(keep_memory=True)) for name in contestants}
        for name, process in processes.items():
            process.load(partial(_server, stream, name, cache))
        for turn in range(stream.count):
            first, results = turn % len(contestants), {}
            for name in contestants[first:] + contestants[:first]:
                time.sleep(PAUSE)
                took, result = processes[name].run()
                seconds[name].append(took)
                results[name] = torch.from_numpy(result).double()
            for name, result in results.items():
                if (result - results["PyTorch"]).norm() > 1e-4 * results["PyTorch"].norm():
                    raise SystemExit(f"{stream.label}: {name} differs on request {turn}")
    return seconds


def _cell(seconds: list[float], baseline: list[float]) -> str:
    steady = seconds[WARM_UP:] or seconds
    cuts = statistics.quantiles(steady, n=100, method="inclusive")
    total = f"{sum(baseline) / sum(seconds):.2f}x"
    if seconds is baseline:
        total = f"{sum(seconds):.1f} s"
    return f"{total} ({cuts[49] * 1e3:.0f} / {cuts[98] * 1e3:.0f})"


def table(only: str) -> Iterator[str]:
    columns = ["PyTorch", "ONNX Runtime", "default", "benchmark_kernel", "compiled"]
    yield "| requests | PyTorch | ONNX Runtime | default | `benchmark_kernel` | compiled |"
    yield "|---|--:|--:|--:|--:|--:|"
    for stream in STREAMS:
        if only not in stream.label:
            continue
        seconds = _times(stream, [c for c in columns if stream.onnx or c != "ONNX Runtime"])
        cells = [_cell(seconds[c], seconds["PyTorch"]) if c in seconds else "" for c in columns]
        yield f"| {stream.label} | {' | '.join(cells)} |"


def _beside_a_busy_thread(is_enabled: bool) -> Callable[[], object]:
    model, image = _network("resnet18"), torch.randn(1, 3, 224, 224)
    if is_enabled:
        kpt.enable()

    def spin(done: threading.Event) -> None:
        while not done.is_set():
            pass

    def serve() -> float:
        busy = threading.Thread(target=spin, args=[done := threading.Event()])
        busy.start()
        with torch.inference_mode():
            start = time.perf_counter()
            model(image)
            seconds = time.perf_counter() - start
        done.set()
        busy.join()
        return seconds

    return serve


def busy_table(rounds: int) -> Iterator[str]:
    with Process(keep_memory=True) as stock, Process(keep_memory=True) as adapted:
        stock.load(partial(_beside_a_busy_thread, False))
        adapted.load(partial(_beside_a_busy_thread, True))
        turns = [(stock.run(), adapted.run()) for _ in range(rounds + 2)][2:]
    theirs, ours = map(list, zip(*turns, strict=True))
    yield "| beside a busy Python thread | PyTorch | default |\n|---|--:|--:|"
    duration = f"{statistics.median(theirs) * 1e3:.0f} ms"
    yield f"| resnet18, batch 1 | {duration} | {median_ratio(theirs, ours):.2f}x |"
