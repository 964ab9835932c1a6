"""The columns of a workload table, and what a row of them means."""

import difflib
import re
import warnings
from dataclasses import dataclass

from kernpick._core import KernpickWarning

from .shapes import LARGEST_SIZE, Axis, Conv, Product
from .table import Row, column_name, find_header, read_table
from .workload import Entry, Workload, WorkloadError

# Each column's default, or None where it is required.
_COLUMNS: dict[str, dict[str, int | None]] = {
    "conv": dict.fromkeys(["c_in", "h", "w", "c_out", "kh", "kw"])
    | dict.fromkeys(["stride_h", "stride_w", "dil_h", "dil_w", "groups", "batch", "count"], 1)
    | {"pad_h": 0, "pad_w": 0},
    "matmul": dict.fromkeys(["m", "n", "k"]) | {"batch": 1, "count": 1, "trans_a": 0, "trans_b": 0},
}
_NAMES = ["network", "name"]
_ALIASES = {
    "set": "network",
    "layer": "name",
    "filter_h": "kh",
    "filter_w": "kw",
    "a_t": "trans_a",
    "b_t": "trans_b",
}
# Beside c, which a table of products lacks, n and k are what cuDNN and DeepBench mean by them.
_CUDNN_LETTERS = {"c": "c_in", "k": "c_out", "n": "batch"}
_AMBIGUOUS = re.compile(r"[1-9]\d{0,2}[.,]000")  # One, or a thousand?
_FLAG_WORDS = {"true": 1, "yes": 1, "y": 1, "false": 0, "no": 0}


@dataclass(frozen=True)
class Layer:
    op: str  # "conv" or "matmul"
    network: str
    name: str
    where: str
    sizes: dict[str, int]  # Every column of its operator.


def has_header(lines: list[str]) -> bool:
    return find_header(lines, _is_header) is not None


def parse(path: str, text: str) -> list[Layer]:
    """The text must have a header."""
    header, *body = read_table(path, text, _is_header)
    names = _usual_names([column_name(cell) for cell in header.cells])
    op = _operator_of(names) or "conv"
    _check_header(op, names, header.where)
    # Files that were joined end to end repeat their header.
    body = [row for row in body if not _is_same(row, header)]
    if len(body) > 1 and _is_total(body[-1]):
        warnings.warn(
            f"{body.pop().where}: a row of totals is ignored", KernpickWarning, stacklevel=1
        )
    if not body:
        raise WorkloadError(f"{path} has a header but no layers")
    return [_read_layer(op, names, row) for row in body]


def workload_of(layers: list[Layer], format_name: str) -> Workload:
    workload = Workload([format_name])
    for layer in layers:
        try:
            entry = Entry(_shapes(layer.op, layer.sizes))
        except ValueError as error:
            raise WorkloadError(f"{layer.where}: {error}") from None
        name = ":".join(filter(None, [layer.network, layer.name])) * (format_name == "table")
        workload.add(entry, layer.where, layer.sizes["count"], name)
    return workload


def _shapes(op: str, sizes: dict[str, int]) -> Conv | Product:
    if op == "matmul":
        batch, m, n, k = (sizes[name] for name in ["batch", "m", "n", "k"])
        return Product.of(batch, m, n, k, sizes["trans_a"] == 1, sizes["trans_b"] == 1)
    columns = ["", "k", "stride_", "dil_", "pad_", "pad_"]
    height, width = ([sizes[column + letter] for column in columns] for letter in "hw")
    axes = (Axis(*height), Axis(*width))
    return Conv(sizes["batch"], sizes["c_in"], sizes["c_out"], sizes["groups"], axes)


def _usual_names(names: list[str]) -> list[str]:
    aliases = _ALIASES | (_CUDNN_LETTERS if "c" in names and "m" not in names else {})
    # A second name for the layers is one more column to ignore; a second size is a mistake.
    taken = set(_NAMES) & set(names)
    return [name if aliases.get(name) in taken else aliases.get(name, name) for name in names]


def _is_header(names: list[str]) -> bool:
    return _operator_of(_usual_names(names)) is not None


def _is_same(row: Row, header: Row) -> bool:
    return list(map(column_name, row.cells)) == list(map(column_name, header.cells))


def _is_total(row: Row) -> bool:
    return column_name(row.cells[0]).rstrip(":") in ("total", "totals", "grand_total", "sum")


def _required(op: str) -> list[str]:
    return [name for name, default in _COLUMNS[op].items() if default is None]


def _operator_of(names: list[str]) -> str | None:
    """Most of the required columns are enough, so that the error can name a missing one."""
    for op in _COLUMNS:
        if 2 * len(set(names) & set(_required(op))) > len(_required(op)):
            return op
    return None


def _check_header(op: str, names: list[str], where: str) -> None:
    known = [*_NAMES, *_COLUMNS[op]]
    absent = [name for name in _COLUMNS[op] if name not in names]
    for name in filter(None, names):
        if name in known:
            if names.count(name) > 1:
                raise WorkloadError(f"{where}: the column {name} appears twice")
            continue
        # Ignoring a misspelt column would tune other layers than were meant.
        meant = difflib.get_close_matches(name, absent, n=2, cutoff=0.7)
        meant = [other for other in absent if len(other) > 2 and other[:3] == name[:3]] or meant
        if meant:
            raise WorkloadError(
                f"{where}: there is no column {name!r}; did you mean {' and '.join(meant)}?"
            )
        warnings.warn(f"{where}: the column {name!r} is ignored", KernpickWarning, stacklevel=1)
    if missing := [name for name in _required(op) if name not in names]:
        raise WorkloadError(f"{where}: the header lacks {', '.join(missing)}")


def _read_layer(op: str, names: list[str], row: Row) -> Layer:
    last_named = max(index for index, name in enumerate(names) if name)
    if any(row.cells[len(names) :]) or len(row.cells) <= last_named:
        raise WorkloadError(
            f"{row.where}: {len(row.cells)} cells, but the header has {last_named + 1}"
        )
    cells = dict(zip(names, row.cells, strict=False))
    sizes = {
        name: _read_value(name, cells[name], row.where) if name in cells else default or 0
        for name, default in _COLUMNS[op].items()
    }
    return Layer(op, cells.get("network", ""), cells.get("name", ""), row.where, sizes)


def _read_value(name: str, text: str, where: str) -> int:
    is_flag = name.startswith("trans_")
    least, most = (
        (0 if is_flag or name.startswith("pad_") else 1),
        (1 if is_flag else LARGEST_SIZE),
    )
    value = _FLAG_WORDS.get(text.lower(), _whole_number(text)) if is_flag else _whole_number(text)
    if value is None or not least <= value <= most:
        allowed = "0 or 1" if is_flag else f"a whole number from {least} to {most}"
        hint = "; leave out the separator" if _AMBIGUOUS.fullmatch(text) else ""
        raise WorkloadError(f"{where}: {name} must be {allowed}, not {text[:60]!r}{hint}")
    return value


def _whole_number(text: str) -> int | None:
    """Takes what spreadsheets write: 64.0, 64,00, 1,024, 1 024 and 6.4E+01."""
    if len(text) > 40 or _AMBIGUOUS.fullmatch(text):
        return None
    if re.fullmatch(r"[1-9]\d{0,2}([.,'\s]\d{3})+", text):
        return int(re.sub(r"\D", "", text))
    if not re.fullmatch(r"\+?\d+([.,]\d*)?([eE][+-]?\d{1,2})?", text):
        return None
    number = float(text.replace(",", "."))
    return int(number) if number.is_integer() else None
