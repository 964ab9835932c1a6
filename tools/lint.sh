#!/usr/bin/env bash
# Run by `./dev lint`. It goes on after a failure, so that one run shows them all.
set -uo pipefail
source tools/sources.sh

status=0
on_cpp clang-format --dry-run --Werror || status=1
on_bazel buildifier --mode=check --lint=warn "$BUILDIFIER_WARNINGS" || status=1
ruff format --check --quiet || status=1
ruff check --quiet || status=1
mypy || status=1
./dev bazel build --config=tidy --keep_going --noshow_progress --show_result=0 //... || status=1
exit "$status"
