# Sourced by lint.sh and format.sh.

# Runs the command that follows the patterns and `--` on every matching file.
on_files() {
  local patterns=()
  while [[ "$1" != -- ]]; do patterns+=("$1") && shift; done
  shift
  git ls-files -z --cached --others --exclude-standard "${patterns[@]}" | xargs -0 "$@"
}

on_cpp() { on_files '*.c' '*.cc' '*.h' -- "$@"; }
on_bazel() { on_files '*BUILD' '*.bzl' WORKSPACE -- "$@"; }

# Bazel 7 has the C++ and shell rules built in, and the rule sets would need a download.
BUILDIFIER_WARNINGS=--warnings=-native-cc-binary,-native-cc-library,-native-cc-test,-native-cc-toolchain,-native-cc-info,-native-cc-common,-native-sh-test
