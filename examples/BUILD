cc_binary(
    name = "tune_conv",
    srcs = ["tune_conv.cc"],
    visibility = ["//tests/docs:__pkg__"],
    deps = [
        "//config",
        "//ops",
    ],
)

cc_binary(
    name = "fit_conv",
    srcs = ["fit_conv.cc"],
    data = ["fit_conv.py"],
    visibility = ["//tests/docs:__pkg__"],
    deps = [
        "//config",
        "//ops",
    ],
)

cc_binary(
    name = "custom_kernel",
    srcs = ["custom_kernel.cc"],
    data = ["custom_kernel.py"],
    visibility = ["//tests/docs:__pkg__"],
    deps = [
        "//config",
        "//ops",
    ],
)
