load("//tests/support:pytest.bzl", "pytest")

pytest(
    name = "python_test",
    data = ["//tests/support:programs.py"],
)

exports_files(["conftest.py"])
