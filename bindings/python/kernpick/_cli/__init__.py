"""The `kernpick` command."""
