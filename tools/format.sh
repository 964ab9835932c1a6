#!/usr/bin/env bash
# Run by `./dev format`.
set -euo pipefail
source tools/sources.sh

on_cpp clang-format -i
on_bazel buildifier
ruff check --quiet --fix-only
ruff format --quiet
