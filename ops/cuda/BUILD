package(default_visibility = [
    "//ops:__pkg__",
    "//tests/ops/cuda:__subpackages__",
])

cc_library(
    name = "cuda",
    srcs = glob(["**/*.cc"]),
    hdrs = glob(
        ["**/*.h"],
        exclude = ["kernels/*"],
    ),
    textual_hdrs = ["kernels/kernels.ptx.inc"],
    deps = [
        ":kernels",
        "//algo_cache",
        "//ops/custom",
        "//ops/problems",
        "//ops/runtime",
        "@deps//:cuda",
        "@deps//:cudnn",
    ],
)

cc_library(
    name = "kernels",
    hdrs = ["kernels/arguments.h"],
    textual_hdrs = [
        "kernels/elements.h",
        "kernels/kernels.h",
        "kernels/primitives.h",
    ],
)

filegroup(
    name = "kernel_files",
    srcs = glob(["kernels/*"]),
)
