"""pytest as an sh_test, since rules_python would have to be downloaded."""

def pytest(name, data = []):
    native.sh_test(
        name = name,
        srcs = ["//tests/support:pytest.sh"],
        args = ["$(rootpath @deps//:bin/python)", native.package_name()],
        data = native.glob(["*.py"]) + data + ["//bindings/python:package", "@deps//:bin/python"],
        tags = ["python"],
    )
