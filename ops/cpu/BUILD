cc_library(
    name = "cpu",
    srcs = glob(
        [
            "**/*.cc",
            "*/*.h",
        ],
    ),
    hdrs = glob(["*.h"]),
    copts = ["-fopenmp"],
    implementation_deps = [
        "//ops/cpu/simd",
        "@deps//:onednn",
        "@deps//:openmp",
        "@deps//:xxhash",
    ],
    linkopts = ["-ldl"],
    visibility = [
        "//benchmarks:__pkg__",
        "//ops:__pkg__",
        "//tests/ops:__subpackages__",
    ],
    deps = [
        "//algo_cache",
        "//ops/custom",
        "//ops/problems",
        "//ops/runtime",
    ],
)
