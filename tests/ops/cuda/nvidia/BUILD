# Against NVIDIA's real libraries, with no GPU. Sanitizer builds leave out what is tagged "nvidia".
load("//tests/support:pytest.bzl", "pytest")

package(default_testonly = True)

[cc_library(
    name = name,
    srcs = [
        name + "_test.cc",
        "installed.h",
    ],
    data = glob(["profiles/*"]),
    tags = tags,
    deps = [
        "//algo_cache:tuning",
        "//ops",
        "//ops:cuda",
        "//tests/support",
    ],
    alwayslink = True,
) for name, tags in {
    "conformance": [],
    "planner": ["nvidia"],
}.items()]

cc_test(
    name = "planner_test",
    data = ["//bindings/python:kernpick/_workloads/conv.csv"],
    shard_count = 2,
    tags = ["nvidia"],
    deps = [":planner"],
)

cc_test(
    name = "conformance_test",
    size = "small",
    tags = ["nvidia"],
    deps = [":conformance"],
)

cc_test(
    name = "standin_conformance_test",
    size = "small",
    data = ["//tests/ops/cuda/standin:libraries"],
    env = {"STANDIN_FOLDER": "tests/ops/cuda/standin"},
    deps = [":conformance"],
)

pytest(
    name = "ptx_test",
    data = [
        "//ops:cuda_kernel_files",
        "//tools:generate_ptx.py",
    ],
)
