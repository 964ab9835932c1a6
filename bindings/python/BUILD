exports_files(
    [
        "kernpick/_workloads/conv.csv",
        "stub_patterns.txt",
    ],
    visibility = ["//tests:__subpackages__"],
)

SOURCES = glob(
    ["kernpick/**"],
    exclude = ["**/__pycache__/**"],
)

# Gathers the sources and the extension in one folder, site/, that Python can import from.
genrule(
    name = "package",
    srcs = SOURCES + ["//bindings/python/core:_core.so"],
    outs = ["site/" + source for source in SOURCES] + ["site/kernpick/_core.so"],
    cmd = " && ".join([
        "cp $(location {0}) $(location site/{0})".format(source)
        for source in SOURCES
    ] + ["cp $(location //bindings/python/core:_core.so) $(location site/kernpick/_core.so)"]),
    tags = ["python"],
    visibility = ["//tests:__subpackages__"],
)
