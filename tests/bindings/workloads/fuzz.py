"""usage: fuzz.py CORPUS SECONDS. Run by `./dev fuzz workload`; the tests share `check`."""

import io
import sys
import warnings
from pathlib import Path

import samples

PATH = "input"


def check(data):
    """A file is read into sound problems, or refused by name. Gives whether it was read."""
    from kernpick._cli.problems import problems_of
    from kernpick._cli.settings import Settings
    from kernpick._workloads import Workload, formats, text

    try:
        with warnings.catch_warnings(action="ignore"):
            found = formats.read(text.decoded(PATH, io.BytesIO(data)))
            problems = problems_of(found, Settings()) if isinstance(found, Workload) else []
    except ValueError as error:
        if not (str(error).startswith(PATH) and str(error).isprintable()):
            raise
        return False
    for problem in problems:
        assert problem.uses.count > 0
        assert all(size > 0 for operand in problem.operands for size in operand.shape)
    return True


if __name__ == "__main__":
    import atheris

    with atheris.instrument_imports(include=["kernpick"]):
        import kernpick._cli.problems  # noqa: F401
    corpus = Path(sys.argv[1])
    corpus.mkdir(parents=True, exist_ok=True)
    for name, sample in samples.ALL.items():
        (corpus / name).write_text(sample)
    flags = [f"-max_total_time={sys.argv[2]}", "-timeout=5", f"-artifact_prefix={corpus}-"]
    atheris.Setup([sys.argv[0], str(corpus), *flags, "-print_final_stats=1"], check)
    atheris.Fuzz()
