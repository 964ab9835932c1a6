"""PyTorch TunableOp's files, tuned and untuned. Their solutions and times say nothing to us."""

import re

from .shapes import Product, whole_number
from .workload import Entry, UnsupportedError

MARK = re.compile(r"(Gemm[a-z]{0,20}?)TunableOp_([\w:<>]{1,200})", re.I)

_VALIDATOR = re.compile(r"\W{0,3}validator\W+[a-z]+_", re.I)
_SIGNATURE = re.compile(r"(?<![a-z\d_])[nt][nt]_\w*")
_SIZES = re.compile(
    r"([nt])([nt])_(\d+)_(\d+)_(\d+)(?:_b_(\d+))?(?:_ld_\d+_\d+_\d+)?(?:_(?:rw|bias)_\w+)?"
)
_DTYPES = {
    "float": "float32",
    "tf32": "float32",
    "half": "float16",
    "bfloat16": "bfloat16",
    "double": "float64",
}


def read(line: str) -> list[Entry | str]:
    operators = list(MARK.finditer(line))
    if not operators:
        return ["TunableOp validators"] if _VALIDATOR.match(line) else []
    signatures = _SIGNATURE.findall(line.lower())
    if len(signatures) != len(operators):
        raise ValueError("expected one signature such as tn_64_32_16 for each TunableOp")
    return [
        _read_entry(operator[1].lower(), operator[2].lower(), signature)
        for operator, signature in zip(operators, signatures, strict=True)
    ]


def _read_entry(kind: str, types: str, signature: str) -> Entry:
    sizes = _SIZES.fullmatch(signature)
    if sizes is None:
        raise ValueError(f"cannot read the signature {signature[:80]!r}")
    dtype, _, transposes = types.rpartition("_")
    if transposes != signature[:2]:
        raise ValueError(f"the operator ends in {transposes!r}, its signature in {signature[:2]!r}")
    if ("batched" in kind) != (sizes[6] is not None):
        raise ValueError("a batched operator, and no other, has _B_ in its signature")
    m, n, k, batch = (whole_number("a size", size or "1", 0) for size in sizes.groups()[2:])
    if 0 in (m, n, k, batch):
        raise UnsupportedError("a matrix is empty")
    # BLAS is column-major: its C = A B is PyTorch's C' = B' A'.
    shapes = Product.of(batch, n, m, k, sizes[2] == "t", sizes[1] == "t")
    dtype = re.sub(r"^(at|c10)::", "", dtype)
    dtype = "float8" if dtype.startswith("float8") else _DTYPES.get(dtype, dtype)
    return Entry(shapes, dtype=dtype, bias="bias" in kind)
