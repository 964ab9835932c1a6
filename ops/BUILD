PUBLIC = [
    "call.h",
    "conv.h",
    "devices.h",
    "eager.h",
    "matmul.h",
    "streams.h",
    "tensors.h",
    "worker.h",
]

cc_library(
    name = "ops",
    srcs = glob(
        [
            "*.cc",
            "*.h",
            "eager/*",
        ],
        exclude = PUBLIC,
    ),
    hdrs = PUBLIC,
    implementation_deps = [
        "//algo_cache/worker",
        "//ops/cpu",
        "//ops/cuda",
        "//ops/problems",
    ],
    visibility = ["//:above_ops"],
    deps = [
        "//algo_cache",
        "//config",
        "//ops/custom",
        "//ops/runtime",
    ],
)
