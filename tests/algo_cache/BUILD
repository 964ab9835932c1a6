load("//tools/bazel:unity.bzl", "cc_test")

cc_test(
    name = "algo_cache_test",
    size = "small",
    srcs = glob(["*.cc"]),
    deps = [
        "//algo_cache:tuning",
        "//tests/support",
    ],
)
