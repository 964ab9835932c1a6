exports_files(
    [
        "core_stub.py",
        "generate.py",
        "generate_ptx.py",
    ],
    visibility = ["//tests:__subpackages__"],
)
