load("//tools/bazel:unity.bzl", "cc_library")

cc_library(
    name = "parts",
    srcs = [
        "channel.cc",
        "message.cc",
        "pool.cc",
        "process.cc",
        "signals.cc",
        "spawn.cc",
        "worker_runner.cc",
    ],
    hdrs = [
        "channel.h",
        "message.h",
        "pool.h",
        "process.h",
        "signals.h",
        "spawn.h",
        "worker_runner.h",
    ],
    linkopts = ["-ldl"],
    visibility = [
        "//algo_cache:__pkg__",
        "//tests/algo_cache:__subpackages__",
        "//tests/fuzz:__pkg__",
    ],
    deps = ["//algo_cache:runner"],
)

cc_library(
    name = "worker",
    srcs = ["worker.cc"],
    hdrs = ["worker.h"],
    implementation_deps = [":parts"],
    visibility = ["//algo_cache:__pkg__"],
    deps = ["//algo_cache:problem"],
)
