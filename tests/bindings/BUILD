load("//tests/support:pytest.bzl", "pytest")

pytest(name = "python_test")
