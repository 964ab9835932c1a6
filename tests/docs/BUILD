load("//tests/support:pytest.bzl", "pytest")

pytest(
    name = "docs_test",
    data = [
        "//:docs",
        "//examples:tune_conv",
        "//tests/options:sources",
        "//tools:generate.py",
    ],
)
