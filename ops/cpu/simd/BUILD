SOURCES = glob(["*.cc"])

cc_library(
    name = "simd",
    srcs = SOURCES + [
        "partial-inl.h",
        "targets.h",
    ],
    hdrs = [
        "move.h",
        "multiply.h",
        "unscale.h",
        "winograd_transforms.h",
    ],
    # Highway includes each source again, once per instruction set.
    textual_hdrs = SOURCES,
    visibility = [
        "//ops:__subpackages__",
        "//tests/ops:__subpackages__",
    ],
    deps = [
        "//ops/runtime",
        "@deps//:highway",
    ],
)
