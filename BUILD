exports_files([".clang-tidy"])

# Dependencies run one way: bindings -> ops -> algo_cache -> config. Anything may use a layer, in
# another workspace too, except the layers below it.
package_group(
    name = "users_of_algo_cache",
    packages = [
        "-//config/...",
        "public",
    ],
)

package_group(
    name = "users_of_ops",
    packages = [
        "-//algo_cache/...",
        "-//config/...",
        "public",
    ],
)

# Only this workspace's .bazelrc uses precompiled headers, so another need not build them.
config_setting(
    name = "precompiling",
    define_values = {"precompile": "true"},
    visibility = ["//config:__pkg__"],
)

filegroup(
    name = "docs",
    srcs = [
        "CHANGELOG.md",
        "README.md",
    ] + glob(["docs/**"]),
    visibility = ["//tests/docs:__pkg__"],
)
