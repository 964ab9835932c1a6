load("//tests/support:pytest.bzl", "pytest")

pytest(
    name = "docs_test",
    data = [
        "//:docs",
        "//bindings/c:sources",
        "//bindings/python:stub_patterns.txt",
        "//bindings/python/core:sources",
        "//examples:custom_kernel",
        "//examples:fit_conv",
        "//examples:tune_conv",
        "//ops:sources",
        "//tests/options:sources",
        "//tools:core_stub.py",
        "//tools:generate.py",
    ],
)
