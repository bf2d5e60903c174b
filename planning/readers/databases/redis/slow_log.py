"""The command that takes the most time in SLOWLOG GET."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import pairwise

from planning.core.answers import Culprit
from planning.core.detections import Depth, Detection
from planning.core.wording import counted
from planning.readers.blocks import Line, excerpt
from planning.readers.databases.quantities import quoted, say_duration
from planning.readers.databases.redis.state import Redis

CUE = "3) (integer) "

_ITEM = re.compile(r' {0,12}(?P<index>(?:\d{1,4}\) {1,3}){0,3})(?:\(integer\) )?"?(?P<text>.{0,400}?)"?')
_OPENING = re.compile(r"\d{1,15}\n1\d{9}\n\d{1,12}\n[A-Za-z][\w.]{0,40}")
_ADDRESS = re.compile(r"[\w.:\[\]/-]{1,200}:\d{1,5}")
_MOST_ITEMS = 40
_SLOW_SECONDS = 0.1
_DAY = 86400


@dataclass(frozen=True)
class _Entry:
    at: datetime
    seconds: float
    words: list[str]
    caller: str
    lines: Sequence[Line]

    @property
    def command(self) -> str:
        return self.words[0].upper()


def slow_command(redis: Redis) -> Iterator[Detection]:
    blocks = [o.block for o in redis.outputs if CUE in o.block.text or "slowlog get" in o.block.command.lower()]
    logs = [entries for block in blocks if (entries := list(_entries(block.lines)))]
    if not logs:
        return
    redis.seen.mark_understood(line for entries in logs for entry in entries for line in entry.lines)
    slow = [entry for entry in logs[-1] if entry.seconds >= _SLOW_SECONDS]
    # The log keeps its entries for as long as the server runs, so a stray old one means nothing.
    if len(slow) < 3 and all((redis.paste.now - entry.at).total_seconds() > _DAY for entry in slow):
        redis.seen.healthy.append(f"The slow log of {redis.name} shows no recent command of 100 ms or more.")
        return
    time_taken = Counter[str]()
    for entry in slow:
        time_taken[entry.command] += int(entry.seconds * 1000)
    command = time_taken.most_common(1)[0][0]
    yield _detection(redis, [entry for entry in slow if entry.command == command])


def _entries(lines: Sequence[Line]) -> Iterator[_Entry]:
    """Each opens with its number, time, microseconds and command, with or without a terminal's numbering."""
    items = [match["text"] if (match := _ITEM.fullmatch(line.text)) else "" for line in lines]
    starts = [
        n for n in range(len(items) - 3) if items[n].isdigit() and _OPENING.fullmatch("\n".join(items[n : n + 4]))
    ]
    for start, limit in pairwise([*starts, len(items)]):
        rest = range(start + 4, min(limit, start + _MOST_ITEMS))
        address = next((place for place in reversed(rest) if _ADDRESS.fullmatch(items[place])), None)
        # With no address to close it, as before Redis 4, only numbered lines are surely the entry's.
        end = address or next((place for place in rest if ') "' not in lines[place].text), rest.stop)
        is_named = bool(address) and end + 1 < limit and " " not in items[end + 1]
        name = items[end + 1] if is_named else ""
        caller = (name or items[end].rpartition(":")[0]) if address else ""
        own = lines[start : end + bool(address) + is_named]
        at = datetime.fromtimestamp(int(items[start + 1]), UTC)
        yield _Entry(at, int(items[start + 2]) / 1e6, items[start + 3 : end], caller, own)


def _detection(redis: Redis, entries: list[_Entry]) -> Detection:
    client, worst = redis.client, max(entries, key=lambda entry: entry.seconds)
    command, latest = worst.command, max(entry.at for entry in entries)
    # Later arguments may be stored values.
    call = quoted(" ".join([command, *worst.words[1:2]]))
    stop = client.action(
        f"Stop {worst.caller or 'its caller'} from sending {command}, or have it work in small batches, as SCAN does.",
        None,
        risk="What needs that command stops working until it is rewritten.",
        undo="Let it run again.",
    )
    forbid = client.action(
        "Forbid KEYS to the Redis user that sends it, which is default unless it logs in as another.",
        client.run("acl setuser <redis-user> -keys"),
        risk="Every client of that user gets an error from KEYS, and has to use SCAN.",
        undo="Allow it again.",
        undo_command=client.run("acl setuser <redis-user> +keys"),
    )
    return Detection(
        fault="redis-slow-command",
        depth=Depth.FAILURE,
        confidence="medium",
        category="cache",
        culprit=Culprit(kind="command", name=command),
        headline=f"{call}{f' from {worst.caller[:50]}' if worst.caller else ''} blocked {redis.name} for"
        f" {say_duration(worst.seconds)}.",
        detail=f"Redis runs one command at a time, so every other client waited. The slow log has"
        f" {counted(len(entries), 'such call')}, the latest at {latest:%Y-%m-%d %H:%M} UTC.",
        excerpts=(excerpt(*worst.lines[:5]),),
        actions=(forbid, stop) if command == "KEYS" else (stop,),
        checks=(
            client.check("See whether it is still being sent.", "slowlog get 10", f"New entries for {command}."),
            client.check("Afterwards, read the slow log again.", "slowlog get 10", f"No new entry for {command}."),
        ),
        runbook="redis-blocked",
    )
