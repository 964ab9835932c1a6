cc_test(
    name = "cuda_test",
    srcs = glob(["*.cc"]),
    deps = [
        "//ops/cuda",
        "//tests/support:gpu",
    ],
)
