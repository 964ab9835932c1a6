[cc_binary(
    name = name,
    srcs = [name + ".cc"],
    tags = ["benchmark"],
    deps = [
        "//config",
        "//ops",
        "//ops:cpu",
        "@deps//:benchmark",
    ],
) for name in [
    "first_choice",
    "overheads",
]]

cc_binary(
    name = "peak",
    srcs = ["peak.cc"],
    tags = ["benchmark"],
    deps = [
        "//ops:cpu",
        "//ops:simd",
    ],
)

cc_binary(
    name = "c_call",
    srcs = ["c_call.cc"],
    tags = ["benchmark"],
    deps = [
        "//bindings/c:header",
        "//ops",
    ],
)
