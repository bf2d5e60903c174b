"""What Redis would say of one key, worked out from the keys that the recordings show and the survey of them all."""

import re

from planning.drills.console.lines import Words
from planning.drills.console.outcomes import NotRecorded, Shown
from planning.drills.console.recorded import Entry, Recorded
from planning.drills.console.unlisted import KEY_SURVEY

QUESTIONS = ("ttl", "pttl", "type", "exists")
UNKNOWN_KEY = "That was not recorded of that key. Try dbsize, scan 0, --bigkeys or info keyspace."

_SURVEYED = re.compile(r"(.+) (\w+) (-1|\d{1,18})")
_BIGGEST = re.compile(r"""found (?:so far )?'"?(.+?)"?' (?:with|has) """)


def about_keys(question: str, keys: Words, replies: dict[Words, Entry], recorded: Recorded) -> Shown:
    if not (survey := recorded.verbatim(KEY_SURVEY)) or not keys or (len(keys) > 1 and question != "exists"):
        raise NotRecorded(UNKNOWN_KEY)
    subject, rows = f"redis-cli {question}", [_SURVEYED.fullmatch(line) for line in survey.output.splitlines()]
    if not all(rows):
        # The server refused the survey, or was down.
        return Shown(survey.output, subject)
    shown, is_all = _shown_keys(replies)
    known = dict.fromkeys(shown, ("string", -1)) | {row[1]: (row[2], int(row[3])) for row in rows if row}
    if not is_all and not known.keys() >= set(keys):
        raise NotRecorded(UNKNOWN_KEY)
    kind, left = known.get(keys[0], ("none", -2))
    seconds = left if left < 0 else (left + 500) // 1000
    answers = {"type": kind, "pttl": left, "ttl": seconds, "exists": sum(key in known for key in keys)}
    return Shown(str(answers[question]), subject)


def _shown_keys(replies: dict[Words, Entry]) -> tuple[list[str], bool]:
    """And whether those are all that there are."""
    keys: list[str] = []
    is_all = False
    for asked, entry in replies.items():
        lines = entry.output.splitlines()
        if asked[:2] == ("scan", "0"):
            keys += lines[1:]
            is_all = is_all or (lines[:1] == ["0"] and "match" not in asked)
        elif asked == ("randomkey",):
            keys += lines
        elif asked == ("--bigkeys",):
            keys += _BIGGEST.findall(entry.output)
    return keys, is_all
