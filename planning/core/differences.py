"""How one text differs from another, word by word, since prompts are prose and get rewrapped."""

import re
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

_WORDS = re.compile(r"\S+\s*|\s+")


class Passage(NamedTuple):
    change: Literal["kept", "removed", "added"]
    text: str


def differences(old: str, new: str) -> list[Passage]:
    """Without the removed passages it reads as `new`; without the added ones, as `old` but for white space."""
    before, after = _WORDS.findall(old), _WORDS.findall(new)
    matcher = SequenceMatcher(None, [word.strip() for word in before], [word.strip() for word in after])
    passages = []
    for operation, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        if operation != "equal":
            passages.append(Passage("removed", "".join(before[old_start:old_end])))
        passages.append(Passage("kept" if operation == "equal" else "added", "".join(after[new_start:new_end])))
    return [passage for passage in passages if passage.text]
