import itertools

import pytest

import kernpick as kp
from tests.support.programs import Program

FORMATS = [("nchw", False), ("nhwc", False), ("nhwc", True)]


@pytest.mark.parametrize(("format", "converts"), FORMATS)
@pytest.mark.parametrize(("level", "copies"), list(itertools.product([0, 1, 2], [False, True])))
def test_random_programs_match_numpy(level, copies, format, converts):
    with kp.config.override(
        async_level=level, disable_memory_forwarding=copies, auto_format_convert=converts
    ):
        for seed in range(25):
            # One image is small enough to run inline, and the other is queued.
            Program(seed, format, "cpu", widths=[5, 750]).run(steps=60)
