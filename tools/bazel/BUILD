load(":precompiled.bzl", "precompiled_header")
load(":tidy.bzl", "tidy_header")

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

TESTING = COMMON + [
    "filesystem",
    "gtest/gtest.h",
    "random",
]

tidy_header(
    name = "common_for_tidy",
    headers = COMMON,
)

tidy_header(
    name = "testing_for_tidy",
    headers = TESTING,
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
    headers = TESTING,
    variants = ["-O0"],
    visibility = ["//tests:__subpackages__"],
    deps = [
        "@deps//:absl",
        "@deps//:fmt",
        "@deps//:gtest",
    ],
)
