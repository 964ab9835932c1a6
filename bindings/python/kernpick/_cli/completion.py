"""Print a script that makes a shell complete kernpick's commands and flags."""

import argparse
import glob
import os
from collections.abc import Sequence

from kernpick import _core, _workloads
from kernpick._workloads.workload import PASSES

from .option_flags import SWITCH

# The scripts ask kernpick itself, so they outlast an upgrade.
REQUEST = "--complete"
_FILES = "<files>"
_SCRIPTS = {
    "bash": r"""_kernpick() {
  local word current=${COMP_WORDS[COMP_CWORD]#=}
  COMPREPLY=()
  while IFS= read -r word; do
    if [[ $word == "<files>" ]]; then
      compopt -o filenames 2>/dev/null
      mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$current")
    else
      COMPREPLY+=("$word")
    fi
  done < <(kernpick --complete "${COMP_WORDS[@]:1:COMP_CWORD-1}" "$current" 2>/dev/null)
}
complete -F _kernpick kernpick""",
    "zsh": r"""_kernpick() {
  local word
  for word in ${(f)"$(kernpick --complete "${(@Q)words[2,CURRENT]}" 2>/dev/null)"}; do
    case $word in
      "<files>") _files ;;
      */) compadd -S "" -- $word ;;
      *) compadd -- $word ;;
    esac
  done
}
compdef _kernpick kernpick""",
    "fish": r"""function __kernpick
  set -l current (commandline -ct | string unescape)
  for word in (kernpick --complete (commandline -opc)[2..] "$current" 2>/dev/null)
    if test $word = "<files>"; __fish_complete_path "$current"; else; echo $word; end
  end
end
complete -c kernpick -f -a '(__kernpick)'""",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", choices=_SCRIPTS)


def run(arguments: argparse.Namespace) -> int:
    print(_SCRIPTS[arguments.shell])
    return 0


def suggest(parser: argparse.ArgumentParser, words: Sequence[str]) -> list[str]:
    """For the last word, which may be empty."""
    # Bash splits `--flag=value` into three words.
    *before, current = [word for word in words if word != "="] or [""]
    if "--" in before:
        return [_FILES]
    for word in before:
        parser = _commands(parser).get(word, parser)
    flags = {flag: action for action in parser._actions for flag in action.option_strings}
    flag, equals, typed = current.partition("=")
    if equals and flag in flags:
        values = _values(flags[flag], typed)
        # A shell would take the whole word for a path.
        values += _paths(typed) if _FILES in values else []
        options = [f"{flag}={value}" for value in values if value != _FILES]
    elif before and before[-1] in flags and _takes_value(flags[before[-1]]):
        options = _values(flags[before[-1]], current)
    elif current.startswith("-"):
        switches = [flag for flag, action in flags.items() if action.metavar == SWITCH]
        options = [*flags, *(flag.replace("--", "--no-", 1) for flag in switches)]
    else:
        positionals = [action for action in parser._actions if not action.option_strings]
        options = _values(positionals[0], current) if positionals else []
    return [option for option in options if option.startswith(current) or option == _FILES]


def _commands(parser: argparse.ArgumentParser) -> dict[str, argparse.ArgumentParser]:
    groups = (a.choices for a in parser._actions if isinstance(a, argparse._SubParsersAction))
    return next(groups, {})


def _takes_value(action: argparse.Action) -> bool:
    return action.nargs != 0 and action.metavar != SWITCH


def _paths(start: str) -> list[str]:
    return [
        path + "/" * os.path.isdir(path) for path in sorted(glob.glob(f"{glob.escape(start)}*"))
    ]


def _values(action: argparse.Action, typed: str) -> list[str]:
    for option in _core.describe_options():
        if option["name"] == action.dest:
            others = {"bool": ["true", "false"], "text": ["off", _FILES]}
            return list(option["choices"]) or others.get(option["kind"], [])
    if action.dest == "workload":
        return [*_workloads.built_in(), _FILES]
    if action.choices:
        return list(action.choices)
    if action.dest == "passes":
        earlier = typed[: typed.rfind(",") + 1]
        return [earlier + name for name in [*PASSES, "all"]]
    if action.dest == "device":
        return ["cpu", "cuda"]
    return [_FILES] if action.metavar in ("FILE", "FOLDER", "COMMAND", "A", "B") else []
