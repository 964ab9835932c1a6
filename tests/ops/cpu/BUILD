load("//tools/bazel:unity.bzl", "cc_test")

cc_test(
    name = "cpu_test",
    size = "large",  # Under ASan on a busy machine, it takes minutes.
    srcs = glob([
        "*.cc",
        "*.h",
    ]),
    shard_count = 4,
    deps = [
        "//ops",
        "//ops:cpu",
        "//tests/support",
        "@deps//:highway",
        "@deps//:openmp",
    ],
)
