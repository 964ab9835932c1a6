# Strict stand-ins for NVIDIA's libraries, under their real names. They never ship.
load("//tools/bazel:unity.bzl", "cc_binary")

package(
    default_testonly = True,
    default_visibility = ["//tests:__subpackages__"],
)

cc_library(
    name = "headers",
    hdrs = glob(["*.h"]),
    deps = [
        "@deps//:cuda",
        "@deps//:cudnn",
    ],
)

[cc_binary(
    name = name,
    srcs = srcs,
    linkopts = [
        "-Wl,-soname," + name,
        "-Wl,-rpath,$$ORIGIN",
    ],
    linkshared = True,
    deps = [
        ":headers",
        "//ops:cuda_kernels",
    ],
) for name, srcs in {
    "libcublasLt.so.13": [
        "cublaslt.cc",
        ":libcuda.so.1",
    ],
    "libcuda.so.1": [
        "driver.cc",
        "host_kernels.cc",
        "machine.cc",
    ],
    "libcudnn.so.9": [
        "cudnn.cc",
        "cudnn_conv.cc",
        "cudnn_engines.cc",
        ":libcuda.so.1",
    ],
    # It only has to be there.
    "libcudnn_graph.so.9": [],
    "libnvrtc.so.13": ["nvrtc.cc"],
}.items()]

filegroup(
    name = "libraries",
    srcs = [
        "libcublasLt.so.13",
        "libcuda.so.1",
        "libcudnn.so.9",
        "libcudnn_graph.so.9",
        "libnvrtc.so.13",
    ],
)

# For a test that calls the driver itself, as a host framework does.
cc_library(
    name = "standin",
    srcs = [":libcuda.so.1"],
    data = [":libraries"],
    deps = [":headers"],
)
