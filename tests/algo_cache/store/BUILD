cc_test(
    name = "store_test",
    size = "small",
    srcs = glob(["*.cc"]),
    # Every later release must open these files as they are.
    data = glob(["format1/**"]),
    deps = [
        "//algo_cache/store",
        "//algo_cache/store:lock_file",
        "//algo_cache/store:maintenance",
        "//tests/support",
        "@deps//:xxhash",
    ],
)
