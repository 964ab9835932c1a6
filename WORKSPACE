workspace(name = "kernpick")

load("//tools/bazel:workspace.bzl", "kernpick_workspace")

kernpick_workspace()
