cc_test(
    name = "store_test",
    size = "small",
    srcs = ["store_test.cc"],
    # Every later release must open these records as they are.
    data = glob(["format1/**"]),
    deps = [
        "//algo_cache/store",
        "//tests/support",
        "@deps//:xxhash",
    ],
)
