"""Reads a CSV table however it was saved: any common separator, under any title."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from .text import is_comment
from .workload import WorkloadError

_MOST_LINES_ABOVE_HEADER = 100
_LONGEST_HEADER = 1 << 16
# A cell may hold a line break, but with this many separators too it is hiding a row.
_FEWEST_COLUMNS = 3


@dataclass(frozen=True)
class Row:
    where: str
    cells: list[str]


def column_name(cell: str) -> str:
    return re.sub(r"[\s\-_]+", "_", cell.strip("#\ufeff \t\n").lower())


_IsHeader = Callable[[list[str]], bool]


def find_header(lines: list[str], is_header: _IsHeader) -> tuple[int, str] | None:
    """Its index and its separator."""
    top = enumerate(lines[:_MOST_LINES_ABOVE_HEADER])
    # NumPy writes its header as a comment, but a comment may also just mention the columns.
    for index, line in sorted(top, key=lambda entry: is_comment(entry[1])):
        for separator in ",;\t| ":
            cells = line[:_LONGEST_HEADER].replace('"', "").split(separator)
            if is_header([column_name(cell) for cell in cells]):
                return index, separator
    return None


def read_table(path: str, text: str, is_header: _IsHeader) -> list[Row]:
    """The header, then each row that holds something. Empty if no line `is_header`."""
    lines = io.StringIO(text, newline=None).readlines()
    header = find_header(lines, is_header)
    return list(_rows(path, lines, *header)) if header else []


def _rows(path: str, lines: list[str], start: int, separator: str) -> Iterator[Row]:
    body = [line.strip() + "\n" if separator == " " else line for line in lines[start:]]
    # A comment is blanked before parsing, as a quote in it would swallow the rows below.
    body[1:] = ["\n" if is_comment(line) else line for line in body[1:]]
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
