load("//tests/support:pytest.bzl", "pytest")

pytest(
    name = "tuning_test",
    data = ["//tests/bindings:conftest.py"],
)
