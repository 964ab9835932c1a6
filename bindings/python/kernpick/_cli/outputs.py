"""Checks a file that a command will write, before the work and not after it."""

import os


def check(flag: str, path: str, *others: str | None) -> None:
    """`others` are the command's other files, which it must not replace."""
    target = os.path.realpath(os.path.expanduser(path))
    folder = os.path.dirname(target)
    is_special = path.endswith("/") or (os.path.exists(target) and not os.path.isfile(target))
    if (
        path in ("", "-")
        or is_special
        or not os.path.isdir(folder)
        or not os.access(folder, os.W_OK)
    ):
        wanted = "a file in a folder that exists and can be written"
        raise ValueError(f"{flag} needs {wanted}, not {path!r}")
    used = ["/dev/stdin" if other == "-" else other for other in others if other]
    if target in [os.path.realpath(other) for other in used if os.path.isfile(other)]:
        raise ValueError(f"{flag} would replace {path}, which this command also uses")
