load("//tools/bazel:unity.bzl", "cc_test")

cc_test(
    name = "ops_test",
    size = "small",
    srcs = glob(["*.cc"]),
    deps = [
        "//ops",
        "//tests/support",
        "//tests/support:tensors",
    ],
)
