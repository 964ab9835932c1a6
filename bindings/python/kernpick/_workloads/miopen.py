"""MIOpenDriver's command lines, bare or as MIOPEN_ENABLE_LOGGING_CMD prints them. None is run."""

import difflib
import functools
import re

from .shapes import Axis, Conv, whole_number
from .workload import PASSES, Doubt, Entry, Prepared

MARK = re.compile(
    r"(?:miopendriver(?:\.exe)?[\"']?\s+(\w+)|^\s*(conv(?:b?fp\d+|int\d+)?))\s+(?=-[^\s>-]|--\w)",
    re.I,
)

# Each flag's short form, and the driver's default.
_FLAGS = {
    "batchsize": ("n", "100"),
    "in_channels": ("c", "3"),
    "out_channels": ("k", "32"),
    "group_count": ("g", "1"),
    "spatial_dim": ("_", "2"),
    "forw": ("F", "0"),
    "bias": ("b", "0"),
    "mode": ("m", "conv"),
    "pad_mode": ("z", "default"),
    "in_layout": ("I", ""),
    "out_layout": ("O", ""),
    "fil_layout": ("f", ""),
    **{
        f"{name}_{axis}": (short, default)
        for name, shorts, default in [
            ("in", "!HW", "32"),
            ("fil", "@yx", "3"),
            ("conv_stride", "#uv", "1"),
            ("pad", "$pq", "0"),
            ("dilation", "^lj", "1"),
            ("trans_output_pad", "%YX", "0"),
        ]
        for axis, short in zip("dhw", shorts, strict=True)
    },
}
_LONG = {short: name for name, (short, _) in _FLAGS.items()}
# These say how the driver runs a problem, and not what it is.
_HARMLESS_SHORT = "iVCtwsPoSGrdeaD"
_VECTOR_FLAGS = ("-Z", "-L")
_HARMLESS = ("--iter", "--verify", "--time", "--wall", "--search", "--printconv", "--solution")
_DTYPES = {"": "float32", "fp16": "float16", "bfp16": "bfloat16", "fp64": "float64"}
_END_OF_COMMAND = re.compile(r"[|;]|&|\d?>|(?<!-)#")
_LOGGER = re.compile(r"LogCmd(?:Find)?")
_Item = Entry | Prepared | Doubt | str


def read(line: str) -> list[_Item]:
    prefix, *parts = MARK.split(line)
    if not parts:
        return []
    logger = _LOGGER.search(prefix)
    return [
        item
        for named, bare, arguments in zip(parts[::3], parts[1::3], parts[2::3], strict=True)
        for item in _read_command((named or bare).lower(), arguments, logger[0] if logger else "")
    ]


@functools.lru_cache(4096)
def _read_command(verb: str, arguments: str, logger: str) -> tuple[_Item, ...]:
    if verb.startswith("gemm"):
        return (Doubt("left out: MIOpenDriver's gemm is not read"),)
    if not verb.startswith("conv"):
        return ("other MIOpenDriver commands",)
    given = _read_flags(_END_OF_COMMAND.split(arguments, maxsplit=1)[0])
    doubts = [doubt for flag in given if flag not in _FLAGS for doubt in _pass_over(flag)]
    defaults = {name: default for name, (_, default) in _FLAGS.items()}
    if logger and not given.keys() & {"forw", "-t"}:
        raise ValueError("this logged command is cut short: it has no -F")
    entry = _entry(verb, defaults | given, is_logged=bool(logger))
    return (Prepared(entry, "MIOpen searches") if logger == "LogCmdFind" else entry, *doubts)


def _entry(verb: str, flags: dict[str, str], is_logged: bool) -> Entry:
    rank, mask = _number(flags, "spatial_dim"), _number(flags, "forw", 0)
    if rank not in (2, 3):
        raise ValueError(f"--spatial_dim must be 2 or 3, not {rank}")
    if mask > 7:
        raise ValueError(f"--forw must be from 0 to 7, not {mask}")
    is_transposed = _choice(flags, "mode", "conv", "trans") == "trans"
    channels = [_number(flags, name) for name in ["in_channels", "out_channels"]]
    groups = _number(flags, "group_count")
    if is_logged and is_transposed:
        channels[1] *= groups  # MIOpen logs those of one group, though its driver takes the total.
    shapes = Conv(
        _number(flags, "batchsize"),
        channels[is_transposed],
        channels[not is_transposed],
        groups,
        tuple(_axis(flags, letter, is_transposed) for letter in "dhw"[-rank:]),
        is_transposed,
    )
    layout = _choice(flags, "in_layout", "", "nchw", "ncdhw", "nhwc", "ndhwc")
    return Entry(
        shapes,
        tuple(name for bit, name in enumerate(PASSES) if (mask or 7) >> bit & 1),
        _DTYPES.get(verb[4:], verb[4:]),
        "nhwc" if layout.endswith("c") else "nchw",
        bias=_number(flags, "bias", 0) != 0,
    )


def _read_flags(arguments: str) -> dict[str, str]:
    """By long name; or as written, with its dashes, if it says nothing of the problem."""
    words = iter(re.findall(r"[^\s=,\"']+", arguments))
    given: dict[str, str] = {}
    for word in words:
        if not word.startswith("-"):
            raise ValueError(f"expected a flag, not {word[:40]!r}")
        value = next(words, None)
        if value is None:
            raise ValueError(f"{word[:40]!r} has no value")
        name = word[2:].lower() if word.startswith("--") else _LONG.get(word[1:], "")
        if name not in _FLAGS:
            given[word[:40]] = value
        elif given.setdefault(name, value.lower()) != value.lower():
            raise ValueError(f"--{name} is both {given[name][:40]!r} and {value[:40]!r}")
    return given


def _pass_over(flag: str) -> list[Doubt]:
    if flag.lower() in _HARMLESS or (len(flag) == 2 and flag[1] in _HARMLESS_SHORT):
        return []
    if not flag.startswith("--") and flag not in _VECTOR_FLAGS:
        raise ValueError(f"there is no flag {flag!r}; the case of short flags matters")
    # Ignoring a misspelt flag would tune another layer than was meant.
    if meant := difflib.get_close_matches(flag[2:].lower(), _FLAGS, n=1, cutoff=0.8):
        raise ValueError(f"there is no flag {flag!r}; did you mean --{meant[0]}?")
    return [Doubt(f"the flag {flag!r} is ignored")]


def _number(flags: dict[str, str], name: str, least: int = 1) -> int:
    return whole_number(f"--{name}", flags[name], least)


def _choice(flags: dict[str, str], name: str, *choices: str) -> str:
    if flags[name] not in choices:
        allowed = ", ".join(filter(None, choices))
        raise ValueError(f"--{name} must be one of {allowed}, not {flags[name][:40]!r}")
    return flags[name]


def _axis(flags: dict[str, str], letter: str, is_transposed: bool) -> Axis:
    names = ["in", "fil", "conv_stride", "dilation"]
    size, kernel, stride, dilation = (_number(flags, f"{name}_{letter}") for name in names)
    pad = _number(flags, f"pad_{letter}", 0)
    extent = Axis(size, kernel, stride, dilation).extent
    mode = _choice(flags, "pad_mode", "default", "same", "valid")
    if is_transposed:
        extra = _number(flags, f"trans_output_pad_{letter}", 0)
        outputs = (size - 1) * stride + extent - 2 * pad + extra
        return Axis(outputs, kernel, stride, dilation, pad).giving(size)
    if mode == "same":
        pad = max(extent - (size % stride or stride), 0) // 2
        return Axis(size, kernel, stride, dilation, pad).giving(-(-size // stride))
    pad = 0 if mode == "valid" else pad
    return Axis(size, kernel, stride, dilation, pad, pad)
