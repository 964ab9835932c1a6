exports_files([".clang-tidy"])

# Dependencies run one way: bindings -> ops -> algo_cache -> config.
# Each layer is visible only to the group above it.
package_group(
    name = "above_algo_cache",
    includes = [":above_ops"],
    packages = ["//ops/..."],
)

package_group(
    name = "above_ops",
    packages = [
        "//benchmarks/...",
        "//bindings/...",
        "//examples/...",
        "//tests/...",
    ],
)

filegroup(
    name = "docs",
    srcs = ["README.md"] + glob(["docs/*.md"]),
    visibility = ["//tests/docs:__pkg__"],
)
