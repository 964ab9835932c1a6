"""Sends a PyTorch model's convolutions, matrix products and attention through kernpick."""

from ._adapter import disable, enable, is_enabled, report
from ._distributed import tune_distributed
from ._freezing import freeze, unfreeze
from ._report import ProblemRow, Report, UnsupportedRow

__all__ = [
    "ProblemRow",
    "Report",
    "UnsupportedRow",
    "disable",
    "enable",
    "freeze",
    "is_enabled",
    "report",
    "tune_distributed",
    "unfreeze",
]
