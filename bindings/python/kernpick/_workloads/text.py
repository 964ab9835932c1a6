"""Reads a file or a pipe as text, in any common encoding and with any line ending."""

import contextlib
import io
import itertools
import math
import os
import re
from collections.abc import Iterator
from typing import IO, cast

import charset_normalizer

from .workload import WorkloadError

# A log is read line by line; a table, a recording or one line is held whole.
LARGEST_FILE = 2 << 30
LARGEST_HELD = 16 << 20
HEAD_LINES = 100
_MOST_CONTINUATIONS = 100
_SAMPLE_BYTES = 64 << 10
_DOCKER_STEP = re.compile(r"#\d+ \d+\.\d+ ")
_SPREADSHEET_ERROR = re.compile(r"\s*#(?:DIV/0!|N/A\b|NAME\?|(?:NULL|NUM|REF|VALUE|SPILL)!)")
_COLOUR = re.compile(r"\x1b\[[\d;]{0,30}[mK]")


class MissingFileError(WorkloadError):
    pass


class TextFile:
    """`head` is its first lines. It can be read once, by `whole` or by `lines`."""

    def __init__(self, path: str, stream: IO[str]) -> None:
        self.path = path
        self._rest = self._read_lines(stream)
        self.head: list[str] = []
        self.ends_with_line_break = True  # Known once it is read.
        size = 0
        for line in itertools.islice(self._rest, HEAD_LINES):
            self.head.append(line)
            if (size := size + len(line)) > LARGEST_HELD:
                break
        self._stream = stream
        if self.head:
            self._check_is_text(self.head[0])

    def whole(self) -> str:
        text = "".join(self.head) + self._stream.read(LARGEST_HELD + 1)
        if len(text) > LARGEST_HELD:
            limit = f"{LARGEST_HELD >> 20} MiB"
            raise WorkloadError(f"{self.path} is over the limit of {limit} for its format")
        self._check_is_text(text)
        return text

    def lines(self) -> Iterator[tuple[int, str]]:
        """Those that hold something, numbered.

        A backslash continues any but a comment, as in a shell. Its line break stays.
        """
        started: list[str] = []
        first = 0
        for number, line in enumerate(itertools.chain(self.head, self._rest, [""]), 1):
            line = (_COLOUR.sub("", line) if "\x1b" in line else line).rstrip("\n \t")
            if (started or line.endswith("\\")) and is_comment(line):
                yield number, line
                continue
            first = first if started else number
            if line.endswith("\\") and len(started) < _MOST_CONTINUATIONS:
                started.append(line[:-1])
                continue
            if started:
                line, started = "\n".join([*started, line]), []
            if line:
                yield first, line

    def _read_lines(self, stream: IO[str]) -> Iterator[str]:
        size = 0
        for number in itertools.count(1):
            line = stream.readline(LARGEST_HELD + 1)
            if not line:
                return
            if len(line) > LARGEST_HELD:
                self._check_is_text(line)
                limit = f"{LARGEST_HELD >> 20} MiB for a line"
                raise WorkloadError(f"{self.path}, line {number}: over the limit of {limit}")
            _check_size(self.path, size := size + len(line))
            self.ends_with_line_break = line.endswith("\n")
            # A byte order mark starts the file, and each file that was joined to it.
            yield line.lstrip("\ufeff")

    def _check_is_text(self, text: str) -> None:
        if "\0" in text:
            raise WorkloadError(
                f"{self.path} is not text; save a spreadsheet as CSV, or unpack an archive, first. "
                "If it is UTF-16 without a byte order mark, save it as UTF-8"
            )


@contextlib.contextmanager
def opened(path: str) -> Iterator[TextFile]:
    with opened_as_bytes(path) as (name, file):
        yield decoded(name, file)


@contextlib.contextmanager
def opened_as_bytes(path: str) -> Iterator[tuple[str, io.BufferedReader]]:
    """With its name for messages. `-` is the standard input."""
    try:
        with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
            _check_size(path, os.fstat(file.fileno()).st_size)
            yield "the standard input" if path == "-" else path, file
    except OSError as error:
        kind = MissingFileError if isinstance(error, FileNotFoundError) else WorkloadError
        raise kind(f"cannot read {path}: {error.strerror}") from None


def decoded(path: str, file: IO[bytes]) -> TextFile:
    # A log is too large to hold, so its start stands for it.
    buffered = io.BufferedReader(cast(io.RawIOBase, file), _SAMPLE_BYTES)
    sample = buffered.peek()
    if len(sample) == _SAMPLE_BYTES:
        sample = sample[: (sample.rfind(b"\n") + 1) & ~1]  # Whole characters, of any width.
    # These settings take the first encoding that fits. Shapes are in no language, and the library's
    # statistics of letters would misjudge a short file.
    match = charset_normalizer.from_bytes(
        sample,
        cp_isolation=["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"],
        steps=1,
        chunk_size=1,
        threshold=math.inf,
        preemptive_behaviour=False,
    )[0]
    return TextFile(path, io.TextIOWrapper(buffered, match.encoding, "backslashreplace"))


def _check_size(path: str, size: int) -> None:
    if size > LARGEST_FILE:
        raise WorkloadError(f"{path} is over the limit of {LARGEST_FILE >> 30} GiB")


def is_comment(line: str) -> bool:
    has_mark = line.lstrip().startswith("#")
    return has_mark and not _DOCKER_STEP.match(line) and not _SPREADSHEET_ERROR.match(line)
