"""Splits libraries in two, so that their code can go into one shared library that others use."""

def _objects_impl(ctx):
    linked = cc_common.merge_cc_infos(cc_infos = [dep[CcInfo] for dep in ctx.attr.deps])
    return [DefaultInfo(files = depset([
        file
        for input in linked.linking_context.linker_inputs.to_list()
        for library in input.libraries
        for file in library.pic_objects
    ]))]

cc_objects = rule(
    doc = "Every object file of `deps` and of what they depend on, used or not.",
    implementation = _objects_impl,
    attrs = {"deps": attr.label_list(providers = [CcInfo])},
)

def _interface_impl(ctx):
    linked = cc_common.merge_cc_infos(cc_infos = [dep[CcInfo] for dep in ctx.attr.deps])
    flags = [
        flag
        for input in linked.linking_context.linker_inputs.to_list()
        for flag in input.user_link_flags
    ]
    own = cc_common.create_linker_input(owner = ctx.label, user_link_flags = flags)
    return [CcInfo(
        compilation_context = linked.compilation_context,
        linking_context = cc_common.create_linking_context(linker_inputs = depset([own])),
    )]

cc_interface = rule(
    doc = "The headers of `deps` and the system's libraries that they need, without their code.",
    implementation = _interface_impl,
    attrs = {"deps": attr.label_list(providers = [CcInfo])},
)
