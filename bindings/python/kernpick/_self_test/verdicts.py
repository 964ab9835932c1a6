"""How a check ends, if not by returning what it saw."""


class Failed(Exception):
    pass


class Skipped(Exception):
    """This device has nothing for the check to show."""


def expect(condition: object, otherwise: str) -> None:
    if not condition:
        raise Failed(otherwise)
