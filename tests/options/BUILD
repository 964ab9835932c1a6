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

WITH_WORKER = [
    "benchmark_timeout_test.cc",
    "benchmark_with_subprocess_test.cc",
]

# One target per option. //tests/docs fails if an option has none.
[cc_test(
    name = source.removesuffix(".cc"),
    size = "medium" if source in WITH_WORKER else "small",
    srcs = [source],
    deps = [":option_fixture"] + (["//tests/support:misbehaving"] if source in WITH_WORKER else []),
) for source in glob(["*_test.cc"])]

filegroup(
    name = "sources",
    srcs = glob(["*_test.cc"]),
    visibility = ["//tests/docs:__pkg__"],
)
