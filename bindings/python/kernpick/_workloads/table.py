"""Reads a CSV file however it was saved: any common encoding, separator or line ending."""

import codecs
import csv
import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

LARGEST_FILE = 16 << 20
_MOST_LINES_ABOVE_HEADER = 100
# A cell may hold a line break, but with this many separators too it is hiding a row.
_FEWEST_COLUMNS = 3


class WorkloadError(ValueError):
    """A workload that cannot be used. The message names the file, the line and the cause."""


@dataclass(frozen=True)
class Row:
    where: str
    cells: list[str]


def column_name(cell: str) -> str:
    return re.sub(r"[\s\-_]+", "_", cell.strip("#\ufeff \t").lower())


def read_table(path: Path, text: str, is_header: Callable[[list[str]], bool]) -> list[Row]:
    """The header, then each row that holds something. Empty if no line `is_header`."""
    lines = io.StringIO(text, newline=None).readlines()
    top = enumerate(lines[:_MOST_LINES_ABOVE_HEADER])
    # NumPy writes its header as a comment, but a comment may also just mention the columns.
    for start, line in sorted(top, key=lambda entry: _is_comment(entry[1])):
        for separator in ",;\t| ":
            cells = line.replace('"', "").split(separator)
            if is_header([column_name(cell) for cell in cells]):
                return list(_rows(path, lines, start, separator))
    return []


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith("#")


def read_text(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise WorkloadError(f"{path} is over the limit of {LARGEST_FILE >> 20} MiB")
    encoding = "utf-8-sig"
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    text = text.rstrip("\x1a")  # DOS's end-of-file mark.
    if "\0" in text:
        raise WorkloadError(f"{path} is not text; save a spreadsheet as CSV first")
    return text


def _rows(path: Path, lines: list[str], start: int, separator: str) -> Iterator[Row]:
    body = [line.strip() + "\n" if separator == " " else line for line in lines[start:]]
    # A comment is blanked before parsing, as a quote in it would swallow the rows below.
    body[1:] = ["\n" if _is_comment(line) else line for line in body[1:]]
    reader = csv.reader(body, delimiter=separator, skipinitialspace=True)
    first_line = start + 1
    try:
        for cells in reader:
            if any("\n" in cell and cell.count(separator) >= _FEWEST_COLUMNS for cell in cells):
                raise csv.Error("a quote is not closed")
            stripped = [cell.strip().lstrip("\ufeff") for cell in cells]
            if any(stripped):
                yield Row(f"{path}, line {first_line}", stripped)
            first_line = start + reader.line_num + 1
    except csv.Error as error:
        raise WorkloadError(f"{path}, line {first_line}: {error}") from None
