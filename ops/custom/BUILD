cc_library(
    name = "custom",
    srcs = glob(["*.cc"]),
    hdrs = glob(["*.h"]),
    implementation_deps = ["//ops/problems"],
    visibility = ["//ops:__subpackages__"],
    deps = [
        "//algo_cache",
        "//ops/runtime",
    ],
)
