"""C++ rules that compile a target's sources in each folder as one file (a unity build).

Most of a small file's compile time goes into templates that its neighbours instantiate too. So the
sources of one folder must not reuse a file-local name.
"""

UnityInfo = provider("What a joined file was made from.", fields = ["sources"])

def _join_impl(ctx):
    ctx.actions.run_shell(
        inputs = ctx.files.srcs,
        outputs = [ctx.outputs.out],
        arguments = [ctx.outputs.out.path] + [source.path for source in ctx.files.srcs],
        command = """for file in "${@:2}"; do echo "#line 1 \\"$file\\"" && cat "$file"; done >"$1" """,
        mnemonic = "JoinSources",
    )
    return [UnityInfo(sources = ctx.files.srcs)]

_join = rule(
    implementation = _join_impl,
    attrs = {
        "out": attr.output(),
        "srcs": attr.label_list(allow_files = True),
    },
)

def _joined(name, srcs):
    folders = {}
    result = []
    for source in srcs:
        # Highway includes each source in simd/ again, once per instruction set.
        if source.endswith(".cc") and "/simd/" not in "/" + source:
            folders.setdefault(source[:source.rfind("/") + 1], []).append(source)
        else:
            result.append(source)
    for folder, sources in folders.items():
        if len(sources) == 1:
            result += sources
            continue
        unit = folder + name + ".unity"
        _join(name = unit, srcs = sources, out = unit + ".cc", visibility = ["//visibility:private"])
        result.append(":" + unit)
    return result

def cc_binary(name, srcs = [], **kwargs):
    native.cc_binary(name = name, srcs = _joined(name, srcs), **kwargs)

def cc_library(name, srcs = [], **kwargs):
    native.cc_library(name = name, srcs = _joined(name, srcs), **kwargs)

def cc_test(name, srcs = [], **kwargs):
    native.cc_test(name = name, srcs = _joined(name, srcs), **kwargs)
