load("//tools/bazel:unity.bzl", "cc_library")

package(default_visibility = ["//visibility:private"])

# The bottom layer: anything may depend on it, an embedding program included.
cc_library(
    name = "config",
    srcs = [
        "credentials.cc",
        "credentials.h",
        "errors.cc",
        "fork.cc",
        "option.cc",
        "options.cc",
        "process_values.cc",
        "process_values.h",
        "redis_url.cc",
        "registry.cc",
        "scope.cc",
        "startup.cc",
        "text.cc",
        "text_file.cc",
        "toml.cc",
        "toml_file.cc",
        "value.cc",
        "views.h",
    ],
    hdrs = [
        "errors.h",
        "fork.h",
        "option.h",
        "options.h",
        "overlay.h",
        "redis_url.h",
        "registry.h",
        "scope.h",
        "text.h",
        "text_file.h",
        "toml.h",
        "toml_file.h",
        "value.h",
    ],
    visibility = ["//visibility:public"],
    deps = [
        "@deps//:absl",
        "@deps//:fmt",
        "@deps//:toml",
    ] + select({
        "//:precompiling": ["//tools/bazel:common"],
        "//conditions:default": [],
    }),
    # Options register themselves, so the linker must keep those that nothing names.
    alwayslink = True,
)
