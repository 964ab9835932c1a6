cc_test(
    name = "cpu_test",
    srcs = glob(["*.cc"]),
    deps = [
        "//ops",
        "//ops/cpu",
        "//tests/support",
        "@deps//:highway",
        "@deps//:openmp",
    ],
)
