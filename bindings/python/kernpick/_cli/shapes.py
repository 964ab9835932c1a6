"""List the distinct convolutions, products and attentions in a file, without measuring."""

import argparse

from kernpick._text import counted, printable

from . import terminal, workload_flags


def add_arguments(parser: argparse.ArgumentParser) -> None:
    workload_flags.add_to(parser)


def run(arguments: argparse.Namespace) -> int:
    loaded = workload_flags.load(arguments)
    problems = loaded.problems
    if arguments.json:
        entries = [workload_flags.to_json(problem) for problem in problems]
        terminal.print_json(
            {"workload": arguments.workload, **loaded.to_json(), "problems": entries}
        )
        return 0
    rows = [
        (p.label, str(p.uses.count), f"{p.flops / 1e6:.2f}", printable(", ".join(p.uses.names)))
        for p in problems
    ]
    terminal.print_layers(["layer", "count", "MFLOP"], rows, "<>>")
    calls = counted(sum(problem.uses.count for problem in problems), "call")
    flops = sum(problem.uses.count * problem.flops for problem in problems)
    source = " and ".join(loaded.formats)
    print(f"\n{counted(len(problems), 'problem')} in {calls}, {flops / 1e9:.2f} GFLOP ({source}).")
    for note in loaded.notes():
        print(note)
    return 0
