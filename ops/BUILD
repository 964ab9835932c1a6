cc_library(
    name = "ops",
    srcs = glob(["*.cc"]) + [
        "conv_shapes.h",
        "launch.h",
    ],
    hdrs = [
        "call.h",
        "conv.h",
        "devices.h",
        "matmul.h",
        "tensors.h",
    ],
    implementation_deps = [
        "//ops/cpu",
        "//ops/problems",
    ],
    visibility = ["//:above_ops"],
    deps = [
        "//algo_cache",
        "//config",
        "//ops/runtime",
    ],
)
