package(
    default_testonly = True,
    default_visibility = ["//tests:__subpackages__"],
)

exports_files(["pytest.sh"])

cc_library(
    name = "support",
    srcs = [
        "fixture.cc",
        "scripted.cc",
    ],
    hdrs = [
        "fixture.h",
        "scripted.h",
    ],
    deps = [
        "//algo_cache",
        "//config",
        "@deps//:gtest",
    ],
)

cc_library(
    name = "tensors",
    srcs = ["tensors.cc"],
    hdrs = ["tensors.h"],
    deps = ["//ops"],
)
