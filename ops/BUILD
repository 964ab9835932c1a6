HEADERS = [
    "amp/hardware.h",
    "amp/scaler.h",
    "amp/unscale.h",
    "call.h",
    "conv.h",
    "devices.h",
    "eager.h",
    "matmul.h",
    "recorder.h",
    "replay.h",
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
            "amp/*",
            "eager/*",
        ],
        exclude = HEADERS,
    ),
    hdrs = HEADERS,
    implementation_deps = [
        "//ops/cpu",
        "//ops/cpu/simd",
        "//ops/cuda",
        "//ops/problems",
    ],
    visibility = ["//:users_of_ops"],
    deps = [
        "//algo_cache",
        "//config",
        "//ops/custom",
        "//ops/runtime",
    ],
)
