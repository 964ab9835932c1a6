cc_library(
    name = "runtime",
    srcs = glob(["*.cc"]),
    hdrs = glob(["*.h"]),
    visibility = [
        "//ops:__subpackages__",
        "//tests/ops:__subpackages__",
    ],
    deps = ["//config"],
)
