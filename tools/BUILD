exports_files(
    [
        "generate.py",
        "generate_ptx.py",
    ],
    visibility = ["//tests:__subpackages__"],
)
