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

# Each file's place in the package. include/ and lib/ are also what the tarball holds.
FILES = {source.removeprefix("kernpick/"): source for source in SOURCES} | {
    "_core.so": "//bindings/python/core:_core.so",
    "include/dlpack/dlpack.h": "@deps//:dlpack/dlpack/dlpack.h",
    "include/kernpick.h": "//bindings/c:include/kernpick.h",
    "lib/cmake/kernpick/kernpick-config-version.cmake": "//bindings/c:kernpick-config-version.cmake",
    "lib/cmake/kernpick/kernpick-config.cmake": "//bindings/c:package/kernpick-config.cmake",
    "lib/kernpick/kernpick-worker": "//bindings/shared:kernpick-worker",
    "lib/kernpick/libkernpick_core.so": "//bindings/shared:libkernpick_core.so",
    "lib/libkernpick.so": "//bindings/c:libkernpick.so",
    "lib/pkgconfig/kernpick.pc": "//bindings/c:kernpick.pc",
}

# Gathers them in one folder, site/, that Python can import from.
genrule(
    name = "package",
    srcs = FILES.values(),
    outs = ["site/kernpick/" + place for place in FILES],
    cmd = " && ".join([
        "cp $(location %s) $(location site/kernpick/%s)" % (file, place)
        for place, file in FILES.items()
    ]),
    tags = ["python"],
    visibility = ["//tests:__subpackages__"],
)
