"""Look after the cache folder."""

import argparse
import math
import os
import re
from collections import Counter
from itertools import groupby
from typing import Any

import kernpick as kp
from kernpick import _core
from kernpick._text import printable

from . import terminal

_SECONDS_PER_DAY = 24 * 3600


def add_arguments(parser: argparse.ArgumentParser) -> list[argparse.ArgumentParser]:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    made = {}
    for name, act in {"list": _list, "verify": _verify, "prune": _prune, "merge": _merge}.items():
        made[name] = actions.add_parser(
            name, help=act.__doc__, description=act.__doc__, allow_abbrev=False
        )
        made[name].set_defaults(act=act)
    add = made["prune"].add_argument
    add("--older-than", type=_days, default=math.inf, metavar="DAYS", help="also older records")
    add("--max-size", type=_size, default=2**62, metavar="SIZE", help="then the oldest, to fit")
    add("--decisions", action="store_true", help="decisions too, which can change a job's bits")
    add("--dry-run", action="store_true", help="only say what would go")
    made["merge"].add_argument("sources", nargs="+", metavar="FOLDER")
    return list(made.values())


def _days(text: str) -> float:
    number = re.fullmatch(r"\s*(\d+\.?\d*)\s*(d|days?)?\s*", text, re.IGNORECASE)
    if number is None:
        raise argparse.ArgumentTypeError(f"must be a number of days, not {text!r}")
    return float(number[1])


def _size(text: str) -> int:
    try:
        size: int = _core.parse_option("workspace_limit", text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"must be a size such as 100MiB, not {text!r}") from None
    return size


def run(arguments: argparse.Namespace) -> int:
    folder = kp.config.cache
    if folder == "off":
        raise ValueError("the cache is off; name a folder with --cache")
    if isinstance(_core.describe_cache(), _core.RedisUrl):
        raise ValueError("`kernpick cache` looks after folders, not servers; name one with --cache")
    if os.path.exists(folder) and not os.path.isdir(folder):
        raise ValueError(f"{folder} is not a folder")
    status: int = arguments.act(folder, arguments)
    return status


def _list(folder: str, arguments: argparse.Namespace) -> int:
    """Show every record."""
    records = [file for file in _core.survey_store(folder) if file["state"] == "sound"]
    if arguments.json:
        terminal.print_json({"cache": folder, "records": records})
        return 0
    for environment, its_records in groupby(records, lambda record: record["environment"]):
        print(printable(environment))
        for record in its_records:
            choice = f" -> {record['algorithm']}" if record["algorithm"] else ""
            print(printable(f"  {record['kind']:12} {record['problem']}{choice}"))
    print(f"{len(records)} records, {_megabytes(records)}, in {folder}")
    return 0


def _verify(folder: str, arguments: argparse.Namespace) -> int:
    """Check every record, and fail if one is damaged or unreadable."""
    files = _core.survey_store(folder)
    counts = Counter(file["state"] for file in files)
    others = [{key: f[key] for key in ["path", "state"]} for f in files if f["state"] != "sound"]
    if arguments.json:
        terminal.print_json({"cache": folder, "counts": counts, "files": others})
    else:
        for file in others:
            print(printable(f"{file['state']:13} {file['path']}"))
        advice = "; `kernpick cache prune` removes those" if counts["damaged"] else ""
        print(f"{counts['sound']} records are sound and {counts['damaged']} damaged{advice}")
    return 1 if counts["damaged"] or counts["unreadable"] else 0


def _prune(folder: str, arguments: argparse.Namespace) -> int:
    """Remove damaged records and abandoned temporary files."""
    if not arguments.dry_run:
        _require_writable()
    seconds = arguments.older_than * _SECONDS_PER_DAY
    gone = _core.prune_store(
        folder, seconds, arguments.max_size, arguments.decisions, arguments.dry_run
    )
    if arguments.json:
        terminal.print_json({"cache": folder, "dry_run": arguments.dry_run, "removed": gone})
    else:
        verb = "Would remove" if arguments.dry_run else "Removed"
        print(f"{verb} {len(gone)} files, {_megabytes(gone)}, from {folder}")
    return 0


def _merge(folder: str, arguments: argparse.Namespace) -> int:
    """Add the records of other cache folders."""
    _require_writable()
    for source in arguments.sources:
        if not os.path.isdir(f"{source}/v1"):
            raise ValueError(f"{source} is not a cache folder: it has no v1 in it")
    counts: Counter[str] = Counter()
    for source in arguments.sources:
        counts.update(_core.merge_stores(source, folder))
    if arguments.json:
        terminal.print_json({"cache": folder, **counts})
    else:
        print(f"Into {folder}: " + ", ".join(f"{count} {name}" for name, count in counts.items()))
    return 0


def _require_writable() -> None:
    if kp.config.cache_read_only:
        raise ValueError("cache_read_only is set; pass --no-cache-read-only to change the cache")


def _megabytes(files: list[dict[str, Any]]) -> str:
    return f"{sum(file['bytes'] for file in files) / 2**20:.1f} MiB"
