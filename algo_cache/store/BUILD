load("//tools/bazel:unity.bzl", "cc_library")

package(default_visibility = [
    "//algo_cache:__pkg__",
    "//tests/algo_cache:__subpackages__",
    "//tests/fuzz:__pkg__",
])

cc_library(
    name = "store",
    srcs = [
        "directory_store.cc",
        "file_system.cc",
        "guarded_store.cc",
        "record.cc",
        "record_store.cc",
        "redis_connection.cc",
        "redis_store.cc",
    ],
    hdrs = [
        "directory_store.h",
        "file_system.h",
        "guarded_store.h",
        "record.h",
        "record_store.h",
        "redis_connection.h",
        "redis_store.h",
        "store.h",
    ],
    implementation_deps = [
        "@deps//:hiredis",
        "@deps//:json",
        "@deps//:xxhash",
    ],
    deps = [
        "//algo_cache:measurement",
        "//config",
    ],
)

[cc_library(
    name = name,
    srcs = [name + ".cc"],
    hdrs = [name + ".h"],
    implementation_deps = [":store"],
    visibility = [
        "//algo_cache:__pkg__",
        "//bindings:__subpackages__",
        "//tests:__subpackages__",
    ],
    deps = ["//config"],
) for name in [
    "lock_file",
    "maintenance",
]]
