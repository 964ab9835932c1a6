load("//tools/bazel:unity.bzl", "cc_test")

cc_test(
    name = "store_test",
    size = "medium",
    srcs = glob([
        "*.cc",
        "*.h",
    ]),
    # Every later release must open these files as they are.
    data = glob(["format1/**"]) + ["@deps//:bin/valkey-server"],
    env = {"VALKEY_SERVER": "$(rootpath @deps//:bin/valkey-server)"},
    deps = [
        "//algo_cache/store",
        "//algo_cache/store:lock_file",
        "//algo_cache/store:maintenance",
        "//tests/support",
        "@deps//:xxhash",
    ],
)
