cc_binary(
    name = "options_benchmark",
    srcs = ["options_benchmark.cc"],
    tags = ["benchmark"],
    deps = [
        "//config",
        "@deps//:benchmark",
    ],
)
