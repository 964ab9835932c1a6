load("//tools/bazel:unity.bzl", "cc_test")

cc_test(
    name = "config_test",
    size = "small",
    srcs = glob(["*.cc"]),
    deps = ["//tests/support"],
)
