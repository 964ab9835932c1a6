"""Tests and benchmarks the wheel beside this script. It needs PyTorch and pytest.

Each part is a process with a log of its own, and a failure does not stop the later ones. Other
flags go to the benchmark.
"""

import argparse
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
EXPORT_PROFILE = """
import json, sys
from kernpick import _core
device = sys.argv[1]
profile = _core.describe_cpu() if device == "cpu" else json.loads(_core.device_profile(device))
print(json.dumps(profile, indent=2))
"""


def run_logged(arguments: list[str], log: Path, environment: dict[str, str], limit: int) -> bool:
    """The log is written as it goes, in case time runs out."""
    errors = None if log.suffix == ".json" else subprocess.STDOUT
    command = [sys.executable, "-X", "faulthandler", "-u", *arguments]
    with (
        log.open("w") as file,
        subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, stderr=errors, text=True
        ) as process,
    ):
        # Aborting makes faulthandler say where it was.
        watchdog = threading.Timer(limit, process.send_signal, [signal.SIGABRT])
        watchdog.start()
        for line in process.stdout or []:
            for stream in [file, sys.stdout]:
                print(line, end="", file=stream, flush=True)
        watchdog.cancel()
    return process.returncode == 0


def main() -> None:
    names = ["profile", "self-test", "pytorch", "hardware", "benchmark", "attention", "compiled"]
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--device", default="cuda:0")
    parser.add_argument("--out", type=Path, default=Path("gpu-results"))
    parser.add_argument("--parts", nargs="+", choices=names, default=names)
    parser.add_argument("--timeout", type=int, default=420, help="seconds for each part")
    arguments, for_benchmark = parser.parse_known_args()
    if sys.version_info < (3, 12):
        sys.exit(f"the wheel is for Python 3.12 and later, and this is {sys.version}")
    if arguments.device == "cuda":
        arguments.device = "cuda:0"
    device = f"--device={arguments.device}"
    parts = {
        "profile": ["-c", EXPORT_PROFILE, arguments.device],
        "self-test": ["-m", "kernpick", "doctor", "--self-test", device],
        "pytorch": [str(HERE / "beside_pytorch.py"), arguments.device],
        "hardware": ["-m", "pytest", "-v", "-rs", "--tb=short", str(HERE / "hardware"), device],
        "benchmark": [str(HERE / "gpu.py"), device, *for_benchmark],
        "attention": [str(HERE / "attention.py"), device],
        "compiled": [str(HERE / "gpu_compiled.py"), device],
    }
    arguments.out.mkdir(parents=True, exist_ok=True)
    summary = []
    with tempfile.TemporaryDirectory() as site:
        for archive in [*HERE.glob("*.whl"), HERE / "extras.zip"]:
            shutil.unpack_archive(archive, site, "zip")
        environment = os.environ | {"PYTHONPATH": site, "KERNPICK_CACHE": f"{site}/cache"}
        for name in arguments.parts:
            print(f"\n=== {name}", flush=True)
            start = time.monotonic()
            log = arguments.out / ("profile.json" if name == "profile" else f"{name}.txt")
            passed = run_logged(parts[name], log, environment, arguments.timeout)
            summary.append(("passed" if passed else "FAILED", name, time.monotonic() - start))
    print()
    for verdict, name, seconds in summary:
        print(f"{verdict} {name} in {seconds:.0f} s")
    sys.exit(any(verdict != "passed" for verdict, _, _ in summary))


if __name__ == "__main__":
    main()
