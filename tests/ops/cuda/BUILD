load("//tools/bazel:unity.bzl", "cc_test")

cc_test(
    name = "cuda_test",
    size = "large",
    srcs = glob(["*.cc"]),
    deps = [
        "//ops",
        "//ops:cuda",
        "//tests/support:gpu",
    ],
)
