"""Finds the part of a check that would change something. A program that is not known here passes."""

import re
from itertools import dropwhile

from planning.core.grounding.programs import changes_something
from planning.core.grounding.sentences import any_of, lower_case
from planning.core.grounding.shell import simple_commands
from planning.core.grounding.statements import is_write_statement

MAX_NESTING = 6

# Programs that run another, with their options that take a value.
_WRAPPERS = {
    "sudo": "-u -g",
    "watch": "-n",
    "xargs": "-n -I -P -L -d",
    "timeout": "-s -k",
    "nice": "-n",
    "ionice": "-c -n",
    "nsenter": "-t",
    "ssh": "-i -p -l -o -J -F",
    **dict.fromkeys(["env", "time", "nohup", "exec", "do", "then", "else", "if", "while", "until", "$", "{", "!"], ""),
}
_TAKE_A_TARGET = frozenset({"ssh", "timeout"})
_SHELLS = frozenset({"sh", "bash", "zsh", "ash", "su"})
_CONTAINERS = frozenset({"kubectl", "oc", "k", "docker", "podman", "crictl", "docker-compose"})
_ASSIGNMENT = re.compile(r"\w+=")
_CODE = re.compile(r"`([^`]+)`|\b(?:[Rr]un|[Ee]xecute|[Tt]ry|with|using):? ([^`\n]{1,300})")
_LOOKS_TYPED = re.compile(r"\b(?:[a-z]{1,20}(?:ctl|-cli|sql) |[a-z]{1,20} -|sudo )")
_NOT_OFFERED = re.compile(r"\b(?:not|never|avoid|without|after|before|once)\b|n't", re.IGNORECASE)
_ORDER = re.compile(
    r"(?:^\W{0,5}|(?:\bthen|\btry|\bby|\btry to) )"
    + any_of("""
        restart(?:ing)? reboot(?:ing)? delet(?:e|ing) kill(?:ing)? flush(?:ing)? drop(?:ping)? truncat(?:e|ing)
        purg(?:e|ing) drain(?:ing)? terminat(?:e|ing) roll(?:ing)?_back fail(?:ing)?_over wip(?:e|ing) remov(?:e|ing)
        stop(?:ping)? scal(?:e|ing)_(?:down|up) disabl(?:e|ing) clear(?:ing)? recreat(?:e|ing) redeploy(?:ing)?
        force-delete
    """)
    + r" (?:the|all|a|an|one|each|every|it|its|that|this|to|and|redis|postgres\w*|nginx|\w+-[\w-]+)\b[^.,;\n]{0,80}"
    r"|^\W{0,5}(?:run|do|perform|trigger|force|try|attempt|initiate) an? (?:[\w-]+ )?"
    r"(?:restart|reboot|fail-?over|roll-?back|flush|purge|redeploy|vacuum|reindex)\b[^.,;\n]{0,80}"
)


def destructive_part(line: str, depth: int = 0) -> str:
    """The first command in a shell line, or bare statement, that changes something. Empty if there is none."""
    if depth == 0 and is_write_statement(line.strip("` \n")):
        return line
    for words in simple_commands(line) if depth < MAX_NESTING else ():
        if _is_destructive(words, depth):
            return " ".join(words)
    return ""


def destructive_step(wording: str) -> str:
    """The same for a check in prose, which may order a change or hold a command."""
    if order := _ORDER.search(lower_case(wording)):
        return wording[order.start() : order.end()]
    for code in _CODE.finditer(wording):
        command = code[1] or code[2]
        offered = not _NOT_OFFERED.search(wording, max(code.start() - 30, 0), code.start())
        # In prose, ">" compares.
        if offered and (code[1] or _LOOKS_TYPED.search(command)) and destructive_part(command.replace(" > ", " ")):
            return command
    return destructive_part(wording) if _LOOKS_TYPED.match(wording) else ""


def _is_destructive(words: list[str], depth: int) -> bool:
    words = list(dropwhile(_ASSIGNMENT.match, words))
    if not words or depth >= MAX_NESTING:
        return False
    program, arguments = words[0].rpartition("/")[2].removesuffix(".sh"), words[1:]
    if program in _WRAPPERS:
        inner = _after_options(arguments, _WRAPPERS[program].split())[program in _TAKE_A_TARGET :]
    elif program in _SHELLS:
        inner = arguments[-1:]
    elif program in _CONTAINERS and {"exec", "run", "debug"} & set(arguments[:6]):
        inner = _in_container(arguments)
    elif program == "find" and "-exec" in arguments:
        inner = arguments[arguments.index("-exec") + 1 :]
    else:
        return changes_something(program, arguments)
    return bool(destructive_part(inner[0], depth + 1)) if len(inner) == 1 else _is_destructive(inner, depth + 1)


def _in_container(arguments: list[str]) -> list[str]:
    if "--" in arguments:
        return arguments[arguments.index("--") + 1 :]
    verb = next(n for n, word in enumerate(arguments) if word in {"exec", "run", "debug"})
    return _after_options(arguments[verb + 1 :], ["-u", "-e", "-w", "-n", "-c", "-v"])[1:]


def _after_options(arguments: list[str], valued: list[str]) -> list[str]:
    position = 0
    while position < len(arguments) and arguments[position].startswith("-"):
        position += 1 + (arguments[position] in valued)
    return arguments[position:]
