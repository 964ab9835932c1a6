cc_test(
    name = "ops_test",
    size = "small",
    srcs = glob(["*.cc"]),
    deps = [
        "//ops",
        "//ops/runtime",
        "//tests/support",
        "//tests/support:tensors",
    ],
)
