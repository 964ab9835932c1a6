workspace(name = "kernpick")

load("//tools/bazel:deps.bzl", "conda_deps")

conda_deps(name = "deps")

register_toolchains("@deps//:toolchain")

# Bazel 7 loads these while reading its own built-in BUILD files, and would download them.
[local_repository(
    name = name,
    path = "third_party/stubs/" + name,
) for name in [
    "bazel_skylib",
    "rules_cc",
    "rules_python",
]]
