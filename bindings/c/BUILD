load("//tools/bazel:unity.bzl", "cc_library")
load("//tools/bazel:version.bzl", "VERSION")

package(default_visibility = [
    "//benchmarks:__pkg__",
    "//bindings:__subpackages__",
    "//examples:__subpackages__",
    "//tests:__subpackages__",
])

cc_library(
    name = "header",
    hdrs = ["include/kernpick.h"],
    includes = ["include"],
    deps = ["@deps//:dlpack"],
)

cc_library(
    name = "functions",
    srcs = glob([
        "**/*.cc",
        "*.h",
        "operators/*.h",
    ]),
    copts = ["-fvisibility=hidden"],
    deps = [
        ":header",
        "//bindings/shared:interface",
    ],
    alwayslink = True,
)

cc_binary(
    name = "libkernpick.so",
    srcs = ["//bindings/shared:libkernpick_core.so"],
    additional_linker_inputs = ["exports.lds"],
    linkopts = [
        "-Wl,--version-script=$(location exports.lds)",
        "-Wl,-soname,libkernpick.so",
        "-Wl,-rpath,$$ORIGIN/kernpick",
        "-Wl,-z,nodelete",
    ],
    linkshared = True,
    deps = [":functions"],
)

# The shared library, as a program outside Bazel would use it.
cc_library(
    name = "c",
    srcs = [
        ":libkernpick.so",
        "//bindings/shared:libkernpick_core.so",
    ],
    data = ["//bindings/shared:kernpick-worker"],
    deps = [":header"],
)

[genrule(
    name = file + ".fill",
    srcs = ["package/" + file + ".in"],
    outs = [file],
    cmd = "sed 's/@VERSION@/%s/' $< >$@" % VERSION,
) for file in [
    "kernpick-config-version.cmake",
    "kernpick.pc",
]]

exports_files([
    "include/kernpick.h",
    "package/kernpick-config.cmake",
])

filegroup(
    name = "sources",
    srcs = glob([
        "**/*.cc",
        "**/*.h",
    ]),
)
