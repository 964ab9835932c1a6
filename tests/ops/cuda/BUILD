cc_test(
    name = "cuda_test",
    size = "large",
    srcs = glob(["*.cc"]),
    deps = [
        "//ops/cuda",
        "//tests/support:gpu",
    ],
)
