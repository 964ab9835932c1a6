package(default_testonly = True)

cc_library(
    name = "option_fixture",
    srcs = ["option_fixture.cc"],
    hdrs = ["option_fixture.h"],
    deps = [
        "//tests/support:gpu",
        "@deps//:openmp",
    ],
)

# One target per option. //tests/docs fails if an option has none.
[cc_test(
    name = source.removesuffix(".cc"),
    size = "small",
    srcs = [source],
    deps = [":option_fixture"],
) for source in glob(["*_test.cc"])]

filegroup(
    name = "sources",
    srcs = glob(["*_test.cc"]),
    visibility = ["//tests/docs:__pkg__"],
)
