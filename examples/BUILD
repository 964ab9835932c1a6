cc_binary(
    name = "tune_conv",
    srcs = ["tune_conv.cc"],
    visibility = ["//tests/docs:__pkg__"],
    deps = [
        "//config",
        "//ops",
    ],
)
