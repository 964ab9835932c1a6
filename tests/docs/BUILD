load("//tests/support:pytest.bzl", "pytest")

pytest(
    name = "docs_test",
    data = [
        "//:docs",
        "//bindings/python:stub_patterns.txt",
        "//examples:custom_kernel",
        "//examples:fit_conv",
        "//examples:tune_conv",
        "//tests/options:sources",
        "//tools:core_stub.py",
        "//tools:generate.py",
    ],
)
