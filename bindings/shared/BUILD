# All of kernpick as one private shared library. The C and the Python bindings both link to it, so
# in one process they share their options and their cache.
load("//tools/bazel:shared.bzl", "cc_interface", "cc_objects")
load("//tools/bazel:version.bzl", "VERSION")

package(default_visibility = [
    "//benchmarks:__pkg__",
    "//bindings:__subpackages__",
    "//tests:__subpackages__",
])

CORE = [
    "//algo_cache",
    "//algo_cache/store:lock_file",
    "//algo_cache/store:maintenance",
    "//config",
    "//ops",
]

cc_objects(
    name = "objects",
    deps = CORE,
)

cc_interface(
    name = "core_interface",
    deps = CORE,
)

# For a binding's sources. Whatever links them adds the library, or else //ops.
cc_library(
    name = "interface",
    hdrs = ["dlpack_types.h"],
    defines = ["KERNPICK_VERSION=\\\"%s\\\"" % VERSION],
    deps = [
        ":core_interface",
        "@deps//:dlpack",
    ],
)

cc_binary(
    name = "libkernpick_core.so",
    srcs = [
        "find_worker.cc",
        ":objects",
    ],
    additional_linker_inputs = ["exports.lds"],
    linkopts = [
        "-Wl,--version-script=$(location exports.lds)",
        "-Wl,-soname,libkernpick_core.so",
        "-Wl,-Bsymbolic",  # Its calls to itself are direct.
        "-Wl,-z,nodelete",  # Its threads and fork handlers outlive a dlclose.
    ],
    linkshared = True,
    deps = [":core_interface"],
)

cc_binary(
    name = "kernpick-worker",
    srcs = [
        "worker_main.cc",
        ":libkernpick_core.so",
    ],
    linkopts = ["-Wl,-rpath,$$ORIGIN"],
    deps = [":core_interface"],
)

filegroup(
    name = "sources",
    srcs = glob([
        "*.cc",
        "*.h",
    ]),
)
