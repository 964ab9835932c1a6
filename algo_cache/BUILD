load("//tools/bazel:unity.bzl", "cc_library")

package(default_visibility = ["//visibility:private"])

INSIDE = [
    "//algo_cache:__subpackages__",
    "//tests/algo_cache:__subpackages__",
]

cc_library(
    name = "measurement",
    srcs = ["measurement.cc"],
    hdrs = [
        "candidate.h",
        "measurement.h",
    ],
    implementation_deps = ["//config"],
    visibility = INSIDE,
)

cc_library(
    name = "problem",
    srcs = [
        "check.cc",
        "errors.cc",
        "explanation.cc",
        "interruption.cc",
    ],
    hdrs = [
        "check.h",
        "errors.h",
        "explanation.h",
        "interruption.h",
        "problem.h",
    ],
    visibility = INSIDE,
    deps = [
        ":measurement",
        "//config",
    ],
)

cc_library(
    name = "runner",
    srcs = ["runner.cc"],
    hdrs = ["runner.h"],
    visibility = INSIDE,
    deps = [":problem"],
)

TUNING = [
    "ranking",
    "locks",
    "neighbours",
    "result_cache",
    "race",
    "choice",
    "strategy",
    "tuner",
    "tuning_lock",
]

cc_library(
    name = "tuning",
    srcs = [part + ".cc" for part in TUNING],
    hdrs = [part + ".h" for part in TUNING] + ["lru_cache.h"],
    visibility = INSIDE + [
        "//tests/fuzz:__pkg__",
        "//tests/ops/cuda/nvidia:__pkg__",
    ],
    deps = [
        ":runner",
        "//algo_cache/store",
        "//algo_cache/store:lock_file",
        "//algo_cache/worker:parts",
    ],
)

cc_library(
    name = "algo_cache",
    srcs = ["selector.cc"],
    hdrs = [
        "exchange.h",
        "selector.h",
    ],
    implementation_deps = [":tuning"],
    visibility = ["//:users_of_algo_cache"],
    deps = [
        ":problem",
        "//algo_cache/worker",
    ],
)
