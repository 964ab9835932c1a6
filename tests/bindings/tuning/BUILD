load("//tests/support:pytest.bzl", "pytest")

pytest(
    name = "tuning_test",
    data = [
        "format1.jsonl",
        "//tests/bindings:conftest.py",
    ],
)
