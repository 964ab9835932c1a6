"""The eager runtime on the stand-in GPUs."""

import os

import numpy as np
import pytest
from standin import TellingArray, new_stream

import kernpick as kp
from tests.support.programs import Program


@pytest.mark.parametrize("level", [0, 1, 2])
@pytest.mark.parametrize(("format", "copies"), [("nchw", False), ("nhwc", False), ("nhwc", True)])
def test_random_programs_match_numpy(level, format, copies):
    with kp.config.override(
        async_level=level, disable_memory_forwarding=copies, auto_format_convert=copies
    ):
        for seed in range(2):
            Program(2 * level + seed, format, "cuda:0", widths=[5, 400]).run(steps=40)


def test_queued_work_and_named_streams_are_ordered():
    t = kp.tensor(np.ones(20000, np.float32), device="cuda") + 1
    for _ in range(3):
        with kp.stream(new_stream()):
            doubled = t * 2
        t += doubled
    t[:2] = [53, 55]
    assert t.mean().item() == 54


def test_another_librarys_array_is_an_operand():
    theirs = TellingArray.current_stream = new_stream()
    mean, x = TellingArray([0, 0], theirs), TellingArray([[1, 10], [3, 30]], theirs)
    kp.batch_norm(x, mean, None, training=True, momentum=0.5)
    np.testing.assert_array_equal(mean.read(), [1, 10])
    assert kp.nll_loss(x, [1, 0]).item() == -6.5


def test_integers_convert_as_on_the_cpu():
    values = np.array([1.9, -1.9, np.nan, 1e30, -1e30, 2**31 - 1])
    for dtype in ["int32", "int64"]:
        there = kp.tensor(values, device="cuda").astype(dtype).astype("float32")
        np.testing.assert_array_equal(there, kp.tensor(values, dtype).astype("float32"))


def test_operands_on_two_devices_are_an_error_of_the_call():
    here, there = (kp.tensor(np.ones(20000), device=device) for device in ["cpu", "cuda"])
    with pytest.raises(ValueError, match=r"add: .* on cuda:0 and .* on cpu"):
        here + there
    with kp.set_multi_device_safe_mode(True), pytest.warns(kp.KernpickWarning):
        assert (here + there).sum().item() == 40000


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_forked_child_gets_a_clear_error():
    t = kp.tensor(np.ones(20000), device="cuda") + 1
    if os.fork() == 0:
        try:
            (t + 1).numpy()
        except kp.Error as error:
            os._exit(0 if "spawn" in str(error) and kp.tensor([2.0]).sum().item() == 2 else 1)
        os._exit(2)
    assert os.wait()[1] == 0
