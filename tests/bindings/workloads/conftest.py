import json

import pytest


@pytest.fixture
def shapes(cli):
    """The problems that `shapes` finds in a file's text."""

    def run(text, *flags):
        status, out, err = cli("--json", *flags, file=text, command="shapes")
        assert status == 0, err
        return json.loads(out)["problems"]

    return run
