load("//tools/bazel:unity.bzl", "cc_test")

# Against the shared library, with nothing but its header.
cc_test(
    name = "c_test",
    size = "small",
    srcs = glob(
        [
            "*.cc",
            "*.h",
        ],
        exclude = ["gpu_test.cc"],
    ),
    deps = [
        "//bindings/c",
        "//tools/bazel:testing",
        "@deps//:gtest",
    ],
)

cc_test(
    name = "gpu_test",
    size = "small",
    srcs = ["gpu_test.cc"],
    deps = [
        "//bindings/c:functions",
        "//bindings/c:header",
        "//ops",
        "//tests/support:gpu",
    ],
)
