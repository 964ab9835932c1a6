load("//tests/support:pytest.bzl", "pytest")

pytest(
    name = "cuda_test",
    data = [
        "//tests/ops/cuda/standin:libraries",
        "//tests/support:programs.py",
    ],
)
