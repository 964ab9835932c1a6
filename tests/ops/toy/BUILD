load("//tools/bazel:unity.bzl", "cc_test")

cc_test(
    name = "toy_test",
    size = "small",
    srcs = glob([
        "*.cc",
        "*.h",
    ]),
    deps = [
        "//ops:cpu",
        "//tests/support:gpu",
    ],
)
