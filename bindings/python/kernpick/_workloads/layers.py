"""The columns of a workload table, and what a row of them means."""

import difflib
from dataclasses import dataclass

from .shapes import LARGEST_SIZE, Attention, Axis, Conv, Product
from .table import AMBIGUOUS, Row, column_name, find_header, number_in, read_table, split_numbers
from .workload import Entry, Warn, Workload, WorkloadError

# Each column's default, or None where it is required.
_COLUMNS: dict[str, dict[str, int | None]] = {
    "conv": dict.fromkeys(["c_in", "h", "w", "c_out", "kh", "kw"])
    | dict.fromkeys(["stride_h", "stride_w", "dil_h", "dil_w", "groups", "batch", "count"], 1)
    | {"pad_h": 0, "pad_w": 0},
    "matmul": dict.fromkeys(["m", "n", "k"]) | {"batch": 1, "count": 1, "trans_a": 0, "trans_b": 0},
    # 0 stands for as many as q has.
    "attention": dict.fromkeys(["heads", "queries", "keys", "size"])
    | {"batch": 1, "count": 1, "key_heads": 0, "value_size": 0, "causal": 0},
}
_NAMES = ["network", "name"]
_ALIASES = {
    "set": "network",
    "layer": "name",
    "filter_h": "kh",
    "filter_w": "kw",
    "a_t": "trans_a",
    "b_t": "trans_b",
    "transa": "trans_a",
    "transb": "trans_b",
    "b": "batch",
    "g": "groups",
    "sh": "stride_h",
    "sw": "stride_w",
    "ph": "pad_h",
    "pw": "pad_w",
    "num_heads": "heads",
    "kv_heads": "key_heads",
    "q_len": "queries",
    "kv_len": "keys",
    "head_dim": "size",
    "is_causal": "causal",
}
# Beside c, which a table of products lacks, n and k are what cuDNN and DeepBench mean by them.
_CUDNN_LETTERS = {"c": "c_in", "k": "c_out", "n": "batch"}
_FLAG_WORDS = {"true": 1, "t": 1, "yes": 1, "y": 1, "false": 0, "f": 0, "no": 0, "n": 0}


@dataclass(frozen=True)
class Layer:
    op: str  # "conv", "matmul" or "attention"
    network: str
    name: str
    where: str
    sizes: dict[str, int]  # Every column of its operator.


def has_header(lines: list[str]) -> bool:
    return find_header(lines, _is_header) is not None


def parse(path: str, text: str, warn: Warn) -> list[Layer]:
    """The text must have a header."""
    header, *body = read_table(path, text, _is_header, warn)
    names = _usual_names([column_name(cell) for cell in header.cells])
    op = _operator_of(names) or "conv"
    _check_header(op, names, header.where, warn)
    # Files that were joined end to end repeat their header.
    body = [row for row in body if not _is_same(row, header)]
    if len(body) > 1 and _is_total(body[-1]):
        warn("a row of totals is ignored", body.pop().where)
    if not body:
        raise WorkloadError(f"{path} has a header but no layers")
    return [_read_layer(op, names, row) for row in body]


def read(path: str, text: str) -> Workload:
    workload = Workload(["table"])
    for layer in parse(path, text, workload.doubt):
        name = ":".join(filter(None, [layer.network, layer.name]))
        workload.add(_entry(layer), layer.where, layer.sizes["count"], name)
    return workload


def built_in_workload(layers: list[Layer]) -> Workload:
    workload = Workload(["built-in"])
    for layer in layers:
        workload.add(_entry(layer), layer.where, layer.sizes["count"])
    return workload


def _entry(layer: Layer) -> Entry:
    try:
        return Entry(_shapes(layer.op, layer.sizes))
    except ValueError as error:
        raise WorkloadError(f"{layer.where}: {error}") from None


def _shapes(op: str, sizes: dict[str, int]) -> Conv | Product | Attention:
    if op == "attention":
        heads, size = sizes["heads"], sizes["size"]
        counts = sizes["batch"], heads, sizes["key_heads"] or heads, sizes["queries"], sizes["keys"]
        return Attention(*counts, size, sizes["value_size"] or size, sizes["causal"] == 1)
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


def _check_header(op: str, names: list[str], where: str, warn: Warn) -> None:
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
        warn(f"the column {name[:60]!r} is ignored", where)
    if missing := [name for name in _required(op) if name not in names]:
        raise WorkloadError(f"{where}: the header lacks {', '.join(missing)}")


def _read_layer(op: str, names: list[str], row: Row) -> Layer:
    _check_no_number_is_split(op, names, row)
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


def _check_no_number_is_split(op: str, names: list[str], row: Row) -> None:
    """An unquoted 1,024 moves the later cells along, which a spare column at the end would hide."""
    end = 1 + max(index for index, name in enumerate(names) if name in _COLUMNS[op])
    has_spare_cell = len(row.cells) > len(names) or not any(names[end:])
    has_moved = has_spare_cell and number_in("".join(row.cells[end : end + 1])) is not None
    found = split_numbers(row, end + 1)
    # Nobody writes 024 for a size.
    if suspects := [text for text in found if text[-3] == "0"] or found * has_moved:
        raise WorkloadError(
            f"{row.where}: {suspects[0]!r} may be one number or two; leave out a thousands "
            "separator, leading zeros and cells that have no column"
        )


def _read_value(name: str, text: str, where: str) -> int:
    is_flag = name.startswith("trans_") or name == "causal"
    least, most = (
        (0 if is_flag or name.startswith("pad_") else 1),
        (1 if is_flag else LARGEST_SIZE),
    )
    value = _FLAG_WORDS.get(text.lower(), number_in(text)) if is_flag else number_in(text)
    if value is None or not least <= value <= most:
        allowed = "0 or 1" if is_flag else f"a whole number from {least} to {most}"
        hint = "; leave out the separator" if AMBIGUOUS.fullmatch(text) else ""
        raise WorkloadError(f"{where}: {name} must be {allowed}, not {text[:60]!r}{hint}")
    return value
