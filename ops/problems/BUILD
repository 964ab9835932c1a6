cc_library(
    name = "problems",
    srcs = glob(["*.cc"]),
    hdrs = glob(["*.h"]),
    visibility = [
        "//ops:__subpackages__",
        "//tests/ops:__subpackages__",
    ],
    deps = [
        "//algo_cache",
        "//config",
        "//ops/runtime",
        "@deps//:highway",
    ],
)
