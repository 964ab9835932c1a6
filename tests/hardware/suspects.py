"""Candidates that harm the GPU's context. The worker imports them from here."""

import torch

import kernpick as kp


def on_stream_of(operand):
    """ExternalStream(0) would be a new stream."""
    external = operand.stream > 2
    stream = torch.cuda.ExternalStream(operand.stream) if external else torch.cuda.default_stream()
    return torch.cuda.stream(stream)


def fault_the_device():
    torch.zeros(1, device="cuda")[torch.tensor([5], device="cuda")]


@kp.candidate("matmul", when=lambda problem: problem.a_shape == (71, 64))
def faults(problem, a, b, out):
    fault_the_device()


@kp.candidate("matmul", when=lambda problem: problem.a_shape == (72, 64))
def stalls(problem, a, b, out):
    with on_stream_of(out):
        torch.cuda._sleep(30 * 10**9)  # Clock cycles.


@kp.candidate("matmul", when=lambda problem: problem.a_shape == (73, 64))
def sound(problem, a, b, out):
    with on_stream_of(out):
        torch.matmul(torch.from_dlpack(a), torch.from_dlpack(b), out=torch.from_dlpack(out))
