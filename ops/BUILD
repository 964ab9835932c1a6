load("//tools/bazel:unity.bzl", "cc_library")

package(default_visibility = [
    "//benchmarks:__pkg__",
    "//tests/ops:__subpackages__",
])

# A folder with an operator.cc is an operator, and has a public header of its name.
OPERATORS = [path.removesuffix("/operator.cc") for path in glob(["*/operator.cc"])]

BUILT_ON = {"attention": [":matmul"]}

EAGER_HEADERS = [
    "runtime/failure.h",
    "runtime/tensor.h",
]

cc_library(
    name = "ops",
    visibility = ["//:users_of_ops"],
    deps = [
        ":amp",
        ":eager",
        ":operators",
        ":program",
        ":record",
    ],
)

# The leaves. Nothing below depends on these four.

cc_library(
    name = "amp",
    srcs = glob(["amp/*.cc"]),
    hdrs = glob(["amp/*.h"]),
    implementation_deps = [
        ":cpu",
        ":simd",
    ],
    deps = [":eager"],
)

cc_library(
    name = "eager",
    srcs = glob([
        "eager/*.cc",
        "*/eager.cc",
    ]),
    hdrs = glob(["eager/*.h"]) + EAGER_HEADERS + ["eager.h"],
    implementation_deps = [":cpu"],
    deps = [":operators"],
)

cc_library(
    name = "program",
    srcs = glob(["program/**/*.cc"]),
    hdrs = glob(["program/**/*.h"]),
    implementation_deps = [
        ":cpu",
        ":simd",
    ],
    textual_hdrs = glob(["program/simd/*.cc"]),
    deps = [":operators"],
)

cc_library(
    name = "record",
    srcs = glob(["record/*.cc"]),
    hdrs = glob(["record/*.h"]),
    deps = [":dispatch"],
    alwayslink = True,  # It installs itself as the observer of calls.
)

cc_library(
    name = "operators",
    srcs = glob(["operators/*.cc"]),
    hdrs = glob(["operators/*.h"]) + ["worker.h"],
    deps = [":" + name for name in OPERATORS],
)

[cc_library(
    name = name,
    srcs = glob(
        [name + "/**/*.cc"],
        exclude = [name + "/eager.cc"],
    ),
    hdrs = glob([name + "/**/*.h"]) + [name + ".h"],
    copts = ["-fopenmp"],
    implementation_deps = [
        ":cpu",
        ":cuda",
        ":simd",
        "@deps//:onednn",
        "@deps//:openmp",
    ],
    # Highway includes each source again, once per instruction set.
    textual_hdrs = glob([name + "/**/simd/*.cc"]),
    deps = [":dispatch"] + BUILT_ON.get(name, []),
) for name in OPERATORS]

cc_library(
    name = "dispatch",
    srcs = glob([
        "backends/*.cc",
        "custom/*.cc",
        "dispatch/*.cc",
    ]),
    hdrs = glob([
        "custom/*.h",
        "dispatch/*.h",
    ]) + [
        "backends/transfer.h",
        "call.h",
        "tensors.h",
    ],
    implementation_deps = [
        ":check",
        ":cpu",
        ":cuda",
    ],
    deps = [":core"],
)

# The backends.

cc_library(
    name = "cpu",
    srcs = glob(
        ["backends/cpu/**/*.cc"],
        exclude = ["**/simd/*"],
    ),
    hdrs = glob(
        ["backends/cpu/**/*.h"],
        exclude = ["**/simd/*"],
    ),
    copts = ["-fopenmp"],
    implementation_deps = [
        ":simd",
        "@deps//:onednn",
        "@deps//:openmp",
        "@deps//:xxhash",
    ],
    linkopts = ["-ldl"],
    deps = [":check"],
)

cc_library(
    name = "simd",
    srcs = glob(["backends/cpu/simd/*.cc"]),
    hdrs = glob(["backends/cpu/simd/*.h"]),
    textual_hdrs = glob(["backends/cpu/simd/*.cc"]),
    deps = [
        ":runtime",
        "@deps//:highway",
    ],
)

cc_library(
    name = "cuda",
    srcs = glob(["backends/cuda/**/*.cc"]),
    hdrs = glob(
        ["backends/cuda/**/*.h"],
        exclude = ["**/kernels/*"],
    ),
    textual_hdrs = ["backends/cuda/kernels/kernels.ptx.inc"],
    deps = [
        ":check",
        ":cuda_kernels",
        "@deps//:cuda",
        "@deps//:cudnn",
    ],
)

cc_library(
    name = "cuda_kernels",
    hdrs = ["backends/cuda/kernels/arguments.h"],
    textual_hdrs = glob(
        ["backends/cuda/kernels/*.h"],
        exclude = ["**/arguments.h"],
    ),
)

filegroup(
    name = "cuda_kernel_files",
    srcs = glob(["backends/cuda/kernels/*"]),
)

# What operators and backends are written against.

cc_library(
    name = "check",
    srcs = glob(["check/*.cc"]),
    hdrs = glob(["check/*.h"]),
    deps = [
        ":core",
        "@deps//:highway",
    ],
)

cc_library(
    name = "core",
    srcs = glob(["core/*.cc"]),
    hdrs = glob(["core/*.h"]) + [
        "backends/table.h",
        "custom/candidate.h",
        "devices.h",
        "streams.h",
    ],
    deps = [
        ":runtime",
        "//algo_cache",
    ],
)

cc_library(
    name = "runtime",
    srcs = glob(["runtime/*.cc"]),
    hdrs = glob(
        ["runtime/*.h"],
        exclude = EAGER_HEADERS,
    ),
    deps = ["//config"],
)

filegroup(
    name = "sources",
    srcs = glob(
        ["**"],
        exclude = ["BUILD"],
    ),
    visibility = ["//tests/docs:__pkg__"],
)
