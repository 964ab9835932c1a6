load("//tests/support:pytest.bzl", "pytest")

pytest(
    name = "workloads_test",
    data = ["//tests/bindings:conftest.py"],
)
