"""Loads a conda environment's OpenMP runtime before the extension can load the bundled one.

conda's PyTorch may use LLVM's runtime under libgomp's name, and two thread pools slow each other.
"""

import os
import sys

_NAME = "libgomp.so.1"

if all(os.path.exists(f"{sys.base_prefix}/{path}") for path in ["conda-meta", f"lib/{_NAME}"]):
    import ctypes

    # By name and not by path, or the loader would not take it for the library that is needed.
    ctypes.CDLL(_NAME)
