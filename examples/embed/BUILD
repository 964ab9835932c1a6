cc_library(
    name = "row_sums",
    srcs = ["row_sums.cc"],
    hdrs = ["row_sums.h"],
    deps = [
        "@kernpick//algo_cache",
        "@kernpick//config",
    ],
)

cc_binary(
    name = "main",
    srcs = ["main.cc"],
    deps = [":row_sums"],
)

cc_test(
    name = "row_sums_test",
    size = "small",
    srcs = ["row_sums_test.cc"],
    deps = [
        ":row_sums",
        "@deps//:gtest",
    ],
)
