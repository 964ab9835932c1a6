load(":precompiled.bzl", "precompiled_header")

COMMON = [
    "absl/container/inlined_vector.h",
    "absl/functional/function_ref.h",
    "absl/status/statusor.h",
    "algorithm",
    "array",
    "atomic",
    "chrono",
    "cmath",
    "fmt/format.h",
    "fmt/ranges.h",
    "functional",
    "map",
    "memory",
    "mutex",
    "optional",
    "set",
    "span",
    "string",
    "thread",
    "vector",
]

# Only this workspace's .bazelrc uses the header, so another need not build it.
config_setting(
    name = "precompiling",
    define_values = {"precompile": "true"},
    visibility = ["//config:__pkg__"],
)

precompiled_header(
    name = "common",
    headers = COMMON,
    variants = [
        "-fno-openmp",
        "-fopenmp",
    ],
    visibility = ["//config:__pkg__"],
    deps = [
        "@deps//:absl",
        "@deps//:fmt",
    ],
)

precompiled_header(
    name = "testing",
    testonly = True,
    headers = COMMON + [
        "filesystem",
        "gtest/gtest.h",
        "random",
    ],
    variants = ["-O0"],
    visibility = ["//tests/support:__pkg__"],
    deps = [
        "@deps//:absl",
        "@deps//:fmt",
        "@deps//:gtest",
    ],
)
