cc_test(
    name = "runtime_test",
    size = "small",
    srcs = glob(["*.cc"]),
    deps = ["//tests/support:gpu"],
)
