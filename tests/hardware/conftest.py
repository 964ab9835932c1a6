"""What only a real GPU can show. The GPU bundle runs these; `--device cpu` rehearses them."""

import pytest
import torch

import kernpick as kp
import kernpick.torch as kpt


def pytest_addoption(parser):
    parser.addoption("--device", default="cuda:0")


@pytest.fixture(autouse=True)
def device(request, tmp_path):
    name = request.config.getoption("device")
    if name != "cpu":
        torch.cuda.set_device(name)
    torch.manual_seed(0)
    with kp.config.set(cache=tmp_path / "cache"):
        kp.cache.clear(measurements=True)
        yield name
        kp.sync()


@pytest.fixture
def gpu(device):
    if device == "cpu":
        pytest.skip("it needs a GPU")
    return device


@pytest.fixture
def adapter(monkeypatch):
    """Also on an older PyTorch than users may have, where only process-wide options hold."""
    monkeypatch.setattr(kpt._adapter, "_OLDEST", (2, 11))
    kpt.enable()
    kpt.report(reset=True)
    yield
    kpt.disable()
