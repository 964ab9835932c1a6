exports_files(
    ["generate.py"],
    visibility = ["//tests/docs:__pkg__"],
)
