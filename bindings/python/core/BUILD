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
    ]),
    additional_linker_inputs = ["exports.lds"],
    linkopts = ["-Wl,--version-script=$(location exports.lds)"],
    linkshared = True,
    tags = ["python"],
    visibility = ["//bindings/python:__pkg__"],
    deps = [
        "//algo_cache",
        "//algo_cache/store:lock_file",
        "//algo_cache/store:maintenance",
        "//config",
        "//ops",
        "@deps//:dlpack",
        "@deps//:nanobind",
    ],
)
