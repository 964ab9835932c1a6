"""All that a WORKSPACE needs to build kernpick, be it kernpick's own or another."""

load(":deps.bzl", "conda_deps")

def _stub_impl(ctx):
    stubs = ctx.path(Label("//:WORKSPACE")).dirname.get_child("third_party", "stubs")
    for entry in stubs.get_child(ctx.name).readdir():
        ctx.symlink(entry, entry.basename)

_stub = repository_rule(implementation = _stub_impl, local = True)

def kernpick_workspace(name = "deps"):
    """Declares the locked environment's libraries and compiler.

    Args:
      name: the repository that holds them. kernpick's own targets call it @deps.
    """
    conda_deps(name = name)
    native.register_toolchains("@%s//:toolchain" % name)

    # Bazel 7 loads these while reading its own built-in BUILD files, and would download them.
    for rules in ["bazel_skylib", "rules_cc", "rules_python"]:
        if not native.existing_rule(rules):
            _stub(name = rules)
