"""What only real hardware can show: DLPack, streams and graph capture, with PyTorch's tensors."""

import sys
import traceback
from collections.abc import Callable
from typing import Any

import torch

import kernpick as kp
import kernpick.torch as kpt

DEVICE = sys.argv[1]
# torch.cpu has streams too, which do nothing.
BACKEND = getattr(torch, DEVICE.partition(":")[0])


def operands() -> tuple[Any, Any, Any]:
    x = torch.randn(8, 32, 20, 20, device=DEVICE)
    w = torch.randn(16, 32, 3, 3, device=DEVICE)
    out = torch.empty(8, 16, 18, 18, device=DEVICE)
    kp.conv(x, w, out=out)  # The first call waits for its stream, which would hide a missing order.
    BACKEND.synchronize()
    return x, w, out


def slow_zero() -> Any:
    """It keeps the current stream busy for some milliseconds."""
    busy = torch.zeros((4096, 4096) if DEVICE != "cpu" else (8, 8), device=DEVICE)
    return (busy @ busy @ busy @ busy).sum()


def late(x: Any) -> Any:
    """New values for `x`, which the current stream writes only after a delay."""
    return x.copy_(slow_zero() + torch.randn_like(x))


def expect_conv(y: Any, x: Any, w: Any) -> None:
    expected = torch.conv2d(x.cpu().double(), w.cpu().double())
    torch.testing.assert_close(y.cpu().double(), expected, atol=2e-3, rtol=0)


def follows_the_current_stream() -> None:
    x, w, out = operands()
    with BACKEND.stream(BACKEND.Stream()):
        expect_conv(kp.conv(late(x), w, out=out).clone(), x, w)
        expect_conv(torch.from_dlpack(kp.conv(late(x), w)).clone(), x, w)


def orders_a_named_stream_with_the_current_one() -> None:
    x, w, out = operands()
    other = BACKEND.Stream()
    with BACKEND.stream(BACKEND.Stream()), kp.stream(getattr(other, "cuda_stream", 0)):
        expect_conv(kp.conv(late(x), w, out=out).clone(), x, w)
        expect_conv(torch.from_dlpack(kp.conv(late(x), w)).clone(), x, w)


def makes_the_current_stream_wait_for_a_named_one() -> None:
    x, w, out = operands()
    before, other = x.clone(), BACKEND.Stream()
    out.fill_(torch.nan)
    BACKEND.synchronize()
    with BACKEND.stream(other):
        slow_zero()
    with kp.stream(getattr(other, "cuda_stream", 0)):
        kp.conv(x, w, out=out)
    x.zero_()
    expect_conv(out.clone(), before, w)


def takes_views_and_broadcast_batches() -> None:
    a = torch.randn(3, 5, 4, 17, device=DEVICE).transpose(1, 2)[..., 1:]
    b = torch.randn(4, 16, 24, device=DEVICE)
    expected = a.cpu().double() @ b.cpu().double()
    result = torch.from_dlpack(kp.matmul(a, b)).cpu().double()
    torch.testing.assert_close(result, expected, atol=1e-4, rtol=0)


def captured(call: Callable[[], object]) -> Callable[[], object]:
    if DEVICE == "cpu":
        return call
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        call()
    replay: Callable[[], object] = graph.replay
    return replay


def is_captured_in_a_graph() -> None:
    # Never seen before; tuned; and with a workspace for certain.
    for denied, warm in [([], False), ([], True), (["cudnn/*[0-9]"], True)]:
        x, w, out = operands()
        x, out = x[:5], out[:5]
        with kp.config.override(benchmark_kernel=True, deny_algorithms=denied):
            if warm:
                kp.conv(x, w, out=out)
            replay = captured(lambda: kp.conv(x, w, out=out))  # noqa: B023
            for _ in range(2):
                x.normal_()
                replay()
                expect_conv(out, x, w)


def adapts_a_training_step() -> None:
    conv = torch.nn.Conv2d(32, 16, 3, padding=1)
    up = torch.nn.ConvTranspose2d(16, 8, 2, 2)
    model = torch.nn.Sequential(conv, up, torch.nn.Linear(40, 24)).to(DEVICE)
    x, _, _ = operands()

    def gradients() -> list[Any]:
        return list(torch.autograd.grad(model(x).square().mean(), list(model.parameters())))

    expected = gradients()
    # The machine may have an older PyTorch, on which only process-wide options hold.
    kpt._adapter._OLDEST = (2, 11)
    kpt.enable()
    try:
        for denied in [[], ["pytorch"]]:
            with kp.config.set(benchmark_kernel=True, deny_algorithms=denied):
                with BACKEND.stream(BACKEND.Stream()):
                    actual = gradients()
                BACKEND.synchronize()
                print(report := kpt.report(reset=True))
                torch.testing.assert_close(actual, expected, atol=1e-3, rtol=1e-2)
                if report.unsupported or any(r.source == "heuristic" for r in report.problems):
                    raise AssertionError("a call was not raced")
                out = torch.no_grad()(model)(x)
                captured(lambda: out.copy_(torch.no_grad()(model)(x)))()  # noqa: B023
                torch.testing.assert_close(out, model(x).detach())
    finally:
        kpt.disable()


def main() -> None:
    if DEVICE != "cpu":
        torch.cuda.set_device(DEVICE)
    print(f"PyTorch {torch.__version__} on {DEVICE}")
    failed = False
    for check in [
        follows_the_current_stream,
        orders_a_named_stream_with_the_current_one,
        makes_the_current_stream_wait_for_a_named_one,
        takes_views_and_broadcast_batches,
        is_captured_in_a_graph,
        adapts_a_training_step,
    ]:
        try:
            check()
            kp.sync()
            print(f"passed {check.__name__}")
        except Exception:
            print(f"FAILED {check.__name__}\n{traceback.format_exc()}")
            failed = True
    sys.exit(failed)


if __name__ == "__main__":
    main()
