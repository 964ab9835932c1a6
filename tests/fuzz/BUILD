load("//tools/bazel:unity.bzl", "cc_library")

package(default_testonly = True)

# `./dev fuzz` builds these with Clang, for its libFuzzer.
cc_library(
    name = "readers",
    srcs = [
        "fuzzer.cc",
        "readers.cc",
    ],
    hdrs = ["readers.h"],
    deps = [
        "//algo_cache:tuning",
        "//algo_cache/store",
        "//algo_cache/store:lock_file",
        "//algo_cache/worker:parts",
        "//tools/bazel:testing",
        "@deps//:xxhash",
    ],
)

cc_test(
    name = "readers_test",
    size = "small",
    srcs = ["readers_test.cc"],
    deps = [
        ":readers",
        "@deps//:gtest",
    ],
)
