load("//tools/bazel:unity.bzl", "cc_library")

package(
    default_testonly = True,
    default_visibility = ["//tests:__subpackages__"],
)

exports_files([
    "programs.py",
    "pytest.sh",
])

cc_library(
    name = "support",
    srcs = [
        "fixture.cc",
        "scripted.cc",
    ],
    hdrs = [
        "fixture.h",
        "scripted.h",
    ],
    deps = [
        "//algo_cache",
        "//config",
        "//tools/bazel:testing",
        "@deps//:gtest",
    ],
)

cc_library(
    name = "tensors",
    srcs = ["tensors.cc"],
    hdrs = ["tensors.h"],
    deps = [
        "//ops",
        "//tools/bazel:testing",
    ],
)

cc_library(
    name = "gpu",
    srcs = ["gpu.cc"],
    hdrs = ["gpu.h"],
    deps = [
        ":support",
        ":tensors",
        "//ops",
        "//tests/ops/cuda/standin",
    ],
)

cc_library(
    name = "misbehaving",
    srcs = ["misbehaving.cc"],
    hdrs = ["misbehaving.h"],
    deps = [
        ":tensors",
        "//algo_cache",
        "@deps//:gtest",
    ],
    alwayslink = True,  # It has main().
)
