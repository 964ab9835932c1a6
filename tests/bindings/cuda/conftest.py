import pytest
import standin

import kernpick as kp


@pytest.fixture(autouse=True)
def _no_misuse():
    kp.config.cache = "off"
    yield
    kp.sync()
    assert standin.cu.standin_take_violations() == b""
    assert [array for array in standin.Array.everlasting if array.loans] == []
