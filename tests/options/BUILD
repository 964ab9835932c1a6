load("//tools/bazel:unity.bzl", "cc_binary")

package(default_testonly = True)

cc_library(
    name = "option_fixture",
    srcs = ["option_fixture.cc"],
    hdrs = ["option_fixture.h"],
    deps = [
        "//tests/support:gpu",
        "@deps//:openmp",
    ],
)

WITH_WORKER = [
    "benchmark_timeout_test.cc",
    "benchmark_with_subprocess_test.cc",
]

OTHERS = glob(
    ["*_test.cc"],
    exclude = WITH_WORKER,
)

# One target per option. //tests/docs fails if an option has none, or names its suite otherwise.
[sh_test(
    name = source.removesuffix(".cc"),
    size = "small",
    srcs = [":suites"],
    args = ["--gtest_filter=%sOption.*" % "".join([word.capitalize() for word in source.split("_")[:-1]])],
) for source in OTHERS]

cc_binary(
    name = "suites",
    srcs = OTHERS,
    deps = [":option_fixture"],
)

# These have a main() that adds misbehaving candidates, and serves as the worker.
[cc_test(
    name = source.removesuffix(".cc"),
    size = "medium",
    srcs = [source],
    deps = [
        ":option_fixture",
        "//tests/support:misbehaving",
    ],
) for source in WITH_WORKER]

filegroup(
    name = "sources",
    srcs = glob(["*_test.cc"]),
    visibility = ["//tests/docs:__pkg__"],
)
