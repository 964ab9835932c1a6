cc_library(
    name = "store",
    srcs = [
        "archive.cc",
        "directory_store.cc",
        "record.cc",
    ],
    hdrs = [
        "archive.h",
        "directory_store.h",
        "record.h",
        "store.h",
    ],
    implementation_deps = [
        "@deps//:json",
        "@deps//:xxhash",
    ],
    visibility = [
        "//algo_cache:__pkg__",
        "//tests/algo_cache:__subpackages__",
    ],
    deps = [
        "//algo_cache:measurement",
        "//config",
    ],
)
