"""Turns outputs into a state's recordings, within the limits of a scenario's file."""

from collections.abc import Sequence
from itertools import count

from planning.drills.authoring.changes import is_a_change
from planning.drills.authoring.outputs import Output
from planning.drills.authoring.spoilers import Spoilers, is_a_remark
from planning.drills.scenarios.files import MAX_FILE_BYTES
from planning.drills.scenarios.scenario import MAX_COMMAND, MAX_OUTPUT, Recording, tidy_output

MAX_RECORDINGS = 300
# Two states share the file with the story, and YAML may have to escape what they hold.
_BYTES_OF_A_STATE = MAX_FILE_BYTES // 3
_INDENT = 8
_CUT = "\n# Cut here: the middle was too long to keep.\n"


def recordings_of(outputs: Sequence[Output], spoilers: Spoilers) -> tuple[list[Recording], list[str]]:
    """A command's first output, and all that was left out."""
    kept: dict[str, Recording] = {}
    left_out, room, numbers = list[str](), _BYTES_OF_A_STATE, count(1)
    for output in outputs:
        text, remarks = _without_remarks(output, spoilers)
        left_out += remarks
        if output.command in kept or is_a_change(output.command) or not (text or output.command):
            continue
        command, text = output.command or f"cat pasted-{next(numbers)}.txt", _within_limit(text)
        size = len(f"{command}{text}".encode()) + _INDENT * text.count("\n")
        if size > room or len(kept) == MAX_RECORDINGS or len(command) > MAX_COMMAND:
            left_out.append(f"For lack of room, the output of: {command}")
        else:
            kept[command], room = Recording(command=command, output=text), room - size
    return list(kept.values()), left_out


def _without_remarks(output: Output, spoilers: Spoilers) -> tuple[str, list[str]]:
    """People write around what they paste, or beneath it after an empty line."""
    if output.is_fetched:
        return tidy_output(output.text), []
    printed, gap, last = output.text.rpartition("\n\n") if output.command else ("", "", output.text)
    lines = last.split("\n")
    if output.command and not (gap and all(map(is_a_remark, lines))):
        return tidy_output(output.text), []
    telling = dict.fromkeys(line for line in lines if is_a_remark(line) and spoilers.are_in(line))
    return tidy_output(printed + gap + "\n".join(line for line in lines if line not in telling)), list(telling)


def _within_limit(text: str) -> str:
    if len(text) <= MAX_OUTPUT:
        return text
    half = (MAX_OUTPUT - len(_CUT)) // 2
    return text[:half].rsplit("\n", 1)[0] + _CUT + text[-half:].split("\n", 1)[-1]
