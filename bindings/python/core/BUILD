load("//tools/bazel:unity.bzl", "cc_binary")

filegroup(
    name = "sources",
    srcs = glob(["**"]),
    visibility = ["//tests/docs:__pkg__"],
)

cc_binary(
    name = "_core.so",
    srcs = glob([
        "**/*.cc",
        "**/*.h",
    ]) + ["//bindings/shared:libkernpick_core.so"],
    additional_linker_inputs = ["exports.lds"],
    linkopts = [
        "-Wl,--version-script=$(location exports.lds)",
        "-Wl,-rpath,$$ORIGIN/lib/kernpick",
    ],
    linkshared = True,
    tags = ["python"],
    visibility = ["//bindings/python:__pkg__"],
    deps = [
        "//bindings/shared:interface",
        "@deps//:nanobind",
    ],
)
