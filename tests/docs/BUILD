load("//tests/support:pytest.bzl", "pytest")

pytest(
    name = "docs_test",
    data = [
        "//:docs",
        "//examples:custom_kernel",
        "//examples:fit_conv",
        "//examples:tune_conv",
        "//tests/options:sources",
        "//tools:generate.py",
    ],
)
