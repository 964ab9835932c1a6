"""Finding the libraries, and the command line, each in a process of its own."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from standin import FOLDER

PLACES = {
    "libcudnn.so.9": "cudnn",
    "libcudnn_graph.so.9": "cudnn",
    "libcublasLt.so.13": "cu13",
}


class Machine:
    """The system has every library. What is put in `site` looks as if pip had installed it."""

    def __init__(self, folder):
        self.folder = folder

    def pip_install(self, name, package=None, source=None):
        path = self.folder / "site/nvidia" / (package or PLACES[name]) / "lib" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(FOLDER / (source or name), path)
        return path

    def python(self, *arguments, **variables):
        environment = os.environ | {
            "LD_LIBRARY_PATH": str(FOLDER),
            "PYTHONPATH": f"{self.folder}/site:{os.environ['PYTHONPATH']}",
            "KERNPICK_CACHE": str(self.folder / "cache"),
        }
        command = [sys.executable, *arguments]
        return subprocess.run(command, env=environment | variables, capture_output=True, text=True)

    def report(self, *arguments, **variables):
        return json.loads(self.python("-m", "kernpick", *arguments, "--json", **variables).stdout)

    def tune(self, *flags, **variables):
        (self.folder / "layers.csv").write_text("c_in,h,w,c_out,kh,kw\n8,6,6,4,3,3")
        return self.report("tune", self.folder / "layers.csv", *flags, **variables)


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def paths(report):
    return [library["path"] for library in report["cuda"]["libraries"].values()][1:3]


def test_cpu_work_loads_nothing_of_nvidias(machine):
    program = "import kernpick as kp; kp.matmul(*[kp.tensor([[1.0]])] * 2); kp.sync()"
    mapped = machine.python("-c", f"{program}; print(open('/proc/self/maps').read())").stdout
    assert "_core.so" in mapped
    assert "libcu" not in mapped


def test_a_loaded_copy_comes_before_pips_and_that_before_the_systems(machine):
    systems = paths(machine.report("doctor"))
    assert systems == [str((FOLDER / name).resolve()) for name in PLACES if "graph" not in name]
    cudnn, _, cublas = map(machine.pip_install, PLACES)
    assert paths(machine.report("doctor")) == [str(cudnn), str(cublas)]
    assert paths(machine.report("doctor", LD_PRELOAD=systems[0])) == [systems[0], str(cublas)]


@pytest.mark.parametrize("driver", [12040, 13000])
def test_cuda_12_gets_its_own_cublas(machine, driver):
    machine.pip_install("libcublasLt.so.13")
    older = machine.pip_install("libcublasLt.so.12", "cublas", "libcublasLt.so.13")
    report = machine.report("doctor", STANDIN=f"driver_version={driver},cudnn_cuda_version=12040")
    assert (paths(report)[1], report["faults"]) == (str(older), [])


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("driver_version=11080", "driver is for CUDA 11.8, but kernpick needs 12.0"),
        ("fail:cuInit=803", "the NVIDIA driver did not start: CUDA error 803"),
        ("capability=70", "is sm_70, but kernpick needs sm_75"),
        ("cudnn_version=90000", "is version 90000, but kernpick needs 90100"),
        ("driver_version=12080", "is built for CUDA 13.0, but the NVIDIA driver is for CUDA 12.8"),
        ("fail:cudnnCreate=1008", "cuDNN could not start: CUDNN_STATUS 1008"),
        ("fail:cuDevicePrimaryCtxRetain=2", "out of memory"),
        ("fail:cuModuleLoadData=222", "cuModuleLoadData failed: CUDA error 222"),
    ],
)
def test_a_fault_is_named_and_the_cpu_still_works(machine, settings, message):
    assert message in "\n".join(machine.report("doctor", STANDIN=settings)["faults"])
    assert machine.tune("--device=cpu", STANDIN=settings)["benchmarks"] == 1


def test_a_broken_library_is_named(machine):
    cudnn = machine.pip_install("libcudnn.so.9", source="libcublasLt.so.13")
    assert f"{cudnn} lacks the symbol cudnnGetVersion" in machine.report("doctor")["faults"][0]
    machine.pip_install("libcudnn.so.9")
    machine.pip_install("libcudnn_graph.so.9").write_text("cut short")
    assert "libcudnn_graph.so.9: file too short" in machine.report("doctor")["faults"][0]
    program = (
        "import kernpick as kp; print(kp.matmul(*[kp.tensor([2.], device='cuda')] * 2).numpy())"
    )
    assert machine.python("-c", program).stdout == "4.0\n"


def test_pips_engines_and_compiler_are_loaded_from_beside_it(machine):
    for name in PLACES:
        machine.pip_install(name)
    engines = machine.pip_install(
        "libcudnn_engines_precompiled.so.9", "cudnn", "libcudnn_graph.so.9"
    )
    compiler = machine.pip_install("libnvrtc.so.13", "cu13")
    assert (
        "libnvrtc-builtins.so.13.99"
        in machine.report("doctor")["cuda"]["libraries"]["NVRTC"]["error"]
    )
    assert "nvrtc=none" in machine.tune()["environment"]
    machine.pip_install("libnvrtc-builtins.so.13.99", "cu13", "libcudnn_graph.so.9")
    assert "nvrtc=13.99" in machine.tune()["environment"]
    assert machine.report("doctor")["cuda"]["libraries"]["NVRTC"]["path"] == str(compiler)
    engines.write_text("cut short")
    assert str(engines) in machine.report("doctor")["faults"][0]


def test_the_engines_that_a_later_cudnn_adds_are_loaded_from_beside_it_too(machine):
    for name in PLACES:
        machine.pip_install(name)
    part = machine.pip_install("libcudnn_engines_tensor_ir.so.9", "cudnn", "libcudnn_graph.so.9")
    part.write_text("cut short")
    assert str(part) in machine.report("doctor")["faults"][0]


def test_no_gpu_is_no_fault_until_one_is_asked_for(machine):
    report = machine.report("doctor", STANDIN="devices=0")
    assert (report["devices"], report["faults"]) == (["cpu"], [])
    result = machine.python("-m", "kernpick", "tune", "vgg16", "--device=cuda", STANDIN="devices=0")
    assert result.returncode == 2
    assert "there is no cuda: the NVIDIA driver sees no GPU" in result.stderr


def test_measurements_serve_one_environment(machine):
    first = machine.tune()
    assert (first["device"], first["problems"][0]["algorithm"]) == (
        "cuda:0",
        "cudnn/eng61/via_nhwc",
    )
    assert machine.tune("--device=cuda:1")["benchmarks"] == 0
    assert machine.tune("--device=cuda:1", STANDIN="unequal_devices=1")["benchmarks"] == 1
    assert machine.tune(NVIDIA_TF32_OVERRIDE="0")["benchmarks"] == 1
    for variable in ["CUBLAS_EMULATE_SINGLE_PRECISION", "CUBLASLT_HEURISTICS_LUT_FILE"]:
        assert machine.tune(**{variable: "1"})["benchmarks"] == 1
    assert "CUBLAS" not in first["environment"]
    for change in ["driver_version=13010", "cublaslt_version=130200", "capability=80"]:
        assert machine.tune(STANDIN=change)["benchmarks"] == 1
    for version in [90100, 92000]:
        renumbered = machine.tune(STANDIN=f"cudnn_version={version}")
        assert renumbered["problems"][0]["algorithm"] == "cudnn/eng161/via_nhwc"


def test_the_self_test_passes_with_nothing_skipped(machine):
    report = machine.report("doctor", "--self-test", "--device=cuda:0")
    assert report["faults"] == []
    assert [outcome["status"] for outcome in report["self_test"]] == ["passed"] * 56
    assert not (machine.folder / "cache").exists()


def test_the_self_test_notices_one_wrong_engine(machine):
    program = """
from kernpick import _self_test
outcome = next(_self_test.run("cuda:0"))
print(outcome.status, outcome.detail)"""
    result = machine.python("-c", program, STANDIN="faulty_engine=0,fault=1")
    assert result.stdout.startswith("failed cudnn/eng0: failed the check: relative error")
    result = machine.python("-c", program, STANDIN="withdrawn_engine=0")
    assert result.stdout.startswith("failed cudnn/eng0: cuDNN could not build the plan")
