package(default_visibility = ["//visibility:private"])

INSIDE = [
    "//algo_cache:__subpackages__",
    "//tests/algo_cache:__subpackages__",
]

cc_library(
    name = "measurement",
    hdrs = [
        "candidate.h",
        "measurement.h",
    ],
    visibility = INSIDE,
)

cc_library(
    name = "problem",
    srcs = [
        "check.cc",
        "explanation.cc",
    ],
    hdrs = [
        "check.h",
        "explanation.h",
        "problem.h",
    ],
    deps = [
        ":measurement",
        "//config",
    ],
)

cc_library(
    name = "tuning",
    srcs = [
        "choose.cc",
        "race.cc",
        "select.cc",
        "strategy.cc",
        "tuner.cc",
    ],
    hdrs = [
        "choose.h",
        "lru_cache.h",
        "race.h",
        "select.h",
        "strategy.h",
        "tuner.h",
    ],
    visibility = INSIDE + ["//tests/ops/cuda/nvidia:__pkg__"],
    deps = [
        ":problem",
        "//algo_cache/store",
    ],
)

cc_library(
    name = "algo_cache",
    srcs = ["selector.cc"],
    hdrs = ["selector.h"],
    implementation_deps = [":tuning"],
    visibility = ["//:above_algo_cache"],
    deps = [":problem"],
)
