"""A precompiled header, which halves the time of a build. .bazelrc forces it into each file."""

load("@bazel_tools//tools/cpp:toolchain_utils.bzl", "find_cpp_toolchain", "use_cpp_toolchain")

# Keeps std::format out of <chrono>. Its templates, which nothing here uses, cost each file 0.6 s.
NO_CHRONO_IO = "_GLIBCXX_CHRONO_IO_H"

def _impl(ctx):
    # Generated, so that GCC finds it only beside its compiled forms.
    header = ctx.actions.declare_file(ctx.label.name + ".h")
    includes = "".join(["#include <%s>\n" % name for name in ctx.attr.headers])
    ctx.actions.write(header, "#define %s\n%s" % (NO_CHRONO_IO, includes))
    toolchain = find_cpp_toolchain(ctx)
    features = cc_common.configure_features(ctx = ctx, cc_toolchain = toolchain)
    libraries = cc_common.merge_compilation_contexts(
        compilation_contexts = [dep[CcInfo].compilation_context for dep in ctx.attr.deps],
    )
    files = [header]

    # GCC takes the form whose flags match, and else reads the text.
    for index, flags in enumerate(ctx.attr.variants):
        files.append(ctx.actions.declare_file("%s.gch/%d" % (header.basename, index)))
        variables = cc_common.create_compile_variables(
            feature_configuration = features,
            cc_toolchain = toolchain,
            source_file = header.path,
            output_file = files[-1].path,
            user_compile_flags = ctx.fragments.cpp.copts + flags.split(" ") + ["-xc++-header"],
            system_include_directories = libraries.system_includes,
            use_pic = True,
        )
        ctx.actions.run(
            executable = toolchain.compiler_executable,
            arguments = cc_common.get_memory_inefficient_command_line(
                feature_configuration = features,
                action_name = "c++-compile",
                variables = variables,
            ),
            inputs = depset([header], transitive = [libraries.headers]),
            outputs = [files[-1]],
            mnemonic = "PrecompileHeader",
        )
    own = cc_common.create_compilation_context(headers = depset(files))
    return [CcInfo(
        compilation_context = cc_common.merge_compilation_contexts(
            compilation_contexts = [own, libraries],
        ),
    )]

precompiled_header = rule(
    implementation = _impl,
    attrs = {
        "deps": attr.label_list(providers = [CcInfo]),
        "headers": attr.string_list(),
        "variants": attr.string_list(doc = "The flags that each compiled form adds."),
    },
    fragments = ["cpp"],
    toolchains = use_cpp_toolchain(),
)
