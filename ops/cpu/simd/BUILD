SOURCES = glob(["*.cc"])

PRIVATE = [
    "partial-inl.h",
    "targets.h",
]

cc_library(
    name = "simd",
    srcs = SOURCES + PRIVATE,
    hdrs = glob(
        ["*.h"],
        exclude = PRIVATE,
    ),
    # Highway includes each source again, once per instruction set.
    textual_hdrs = SOURCES,
    visibility = [
        "//benchmarks:__pkg__",
        "//ops:__subpackages__",
        "//tests/ops:__subpackages__",
    ],
    deps = [
        "//ops/runtime",
        "@deps//:highway",
    ],
)
