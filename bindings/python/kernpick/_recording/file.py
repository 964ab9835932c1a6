"""A recording's file. docs/reference/clusters.md describes the format."""

import json
import re
from collections.abc import Iterator
from os import PathLike
from typing import Any

from kernpick import _core
from kernpick._files import write_whole

from .calls import Call, Counts, Pairs, limiting_defaults

MARK = "kernpick_recording"
_FORMAT = 1
_MOST_THREADS = 4096
_GAP = re.compile(r"(?:[\s\ufeff]|#.*)*+")
_PYTORCH_FLAGS = {
    "deterministic": ["true", "false"],
    "float16_sums": ["true", "false"],
    "library": ["true", "false"],
    "precision": ["highest", "high", "medium"],
}


def write(path: str | PathLike[str], counts: Counts, like: str | None = None) -> None:
    lines = [{MARK: _FORMAT}, *(_to_json(call, counts[call]) for call in sorted(counts))]
    write_whole(path, "".join(json.dumps(line) + "\n" for line in lines), like)


def _to_json(call: Call, count: int) -> dict[str, Any]:
    entry = {"problem": call.problem, "count": count, "device": call.device}
    rest = {"threads": call.threads, "options": dict(call.options), "pytorch": dict(call.pytorch)}
    return entry | {name: value for name, value in rest.items() if value}


def is_recording(head: str) -> bool:
    return f'"{MARK}"' in head or (head.startswith("{", _skip_gap(head, 0)) and '"problem"' in head)


def parse(path: str, text: str) -> Counts:
    """Files that were joined end to end read as one."""
    counts = Counts()
    for index, (line, entry) in enumerate(_objects(path, re.sub(r"\r\n?", "\n", text))):
        try:
            if index == 0 or MARK in entry:
                _check_format(entry)
            else:
                counts[_read_call(entry)] += _read_number(entry, "count", 1, 2**63)
        except ValueError as error:
            raise ValueError(f"{path}, line {line}: {error}") from None
    if not counts:
        raise ValueError(f"{path} holds no problems")
    return counts


def _skip_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _objects(path: str, text: str) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each with its first line. One may take several, as after `jq .`."""
    decoder, line, start, end = json.JSONDecoder(), 1, 0, 0
    while (end := _skip_gap(text, end)) < len(text):
        line += text.count("\n", start, end)
        start = end
        try:
            entry, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            cause = getattr(error, "msg", "too long or too deep")
            raise ValueError(f"{path}, line {line}: this is not whole JSON ({cause})") from None
        if not isinstance(entry, dict):
            raise ValueError(f"{path}, line {line}: this is not a JSON object")
        yield line, entry


def _check_format(header: dict[str, Any]) -> None:
    if MARK not in header:
        raise ValueError(f'a recording starts with {{"{MARK}": {_FORMAT}}}')
    if header[MARK] != _FORMAT:
        raise ValueError(f"this kernpick reads only format {_FORMAT}, not {header[MARK]!r:.40}")


def _read_call(entry: dict[str, Any]) -> Call:
    if unknown := entry.keys() - {"problem", "count", "device", "threads", "options", "pytorch"}:
        raise ValueError(f"there is no field {min(unknown)!r:.60}")
    problem, device = entry.get("problem"), entry.get("device")
    if not isinstance(problem, str):
        raise ValueError('"problem" must be text')
    _core.summarise_problem(problem)
    if device not in _core.DEVICE_KINDS:
        raise ValueError('"device" must be "cpu" or "cuda"')
    options, flags = _read_pairs(entry, "options"), _read_pairs(entry, "pytorch")
    for name, value in options:
        if name not in limiting_defaults():
            raise ValueError(f"{name!r:.60} is not an option that limits the candidates")
        _core.parse_option(name, value)
    if flags and [n for n, v in flags if v in _PYTORCH_FLAGS.get(n, [])] != list(_PYTORCH_FLAGS):
        raise ValueError(f'"pytorch" must have a value for each of {_PYTORCH_FLAGS}')
    threads = _read_number(entry, "threads", 0, _MOST_THREADS)
    return Call(problem, device, threads, options, flags)


def _read_number(entry: dict[str, Any], name: str, least: int, most: int) -> int:
    number = entry.get(name, least)
    if type(number) not in (int, float) or not least <= number <= most or number % 1:
        raise ValueError(f'"{name}" must be a whole number from {least} to {most}')
    return int(number)


def _read_pairs(entry: dict[str, Any], name: str) -> Pairs:
    table = entry.get(name, {})
    if not isinstance(table, dict):
        raise ValueError(f'"{name}" must be an object')
    return tuple(sorted((k, v if isinstance(v, str) else json.dumps(v)) for k, v in table.items()))
