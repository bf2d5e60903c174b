"""Times redaction and condensing on ordinary and hostile text: python -m benchmarks.condensing

Each input is run at two sizes. With linear time, four times the text takes about four times as long.
"""

import random
import string
import time
from collections.abc import Callable
from functools import partial

from planning.core.condensing import condense
from planning.core.facts import FactKind
from planning.core.redaction import redact

MEGABYTE = 1_000_000
FATAL = "2026-03-01T02:11:09Z FATAL could not write to pg_wal: No space left on device"
# Each is repeated into one giant line. They start a pattern again and again, and never complete it.
HOSTILE = [
    *(
        "a",
        "1",
        " ",
        "a.",
        "a@",
        "@a.",
        "%40a.",
        "://",
        "://a:",
        "eyJ",
        "sk-",
        "key ",
        "token ",
        "password=",
        "password ",
    ),
    *('secret="', "password is ", "curl ", "mysql -p ", "cookie:", "bearer ", "authorization:", "get /", "a@b.co "),
    *("-----BEGIN PRIVATE KEY-----", "-----END PRIVATE KEY-----", "x\n"),
]


def log(size: int, *, distinct: bool) -> str:
    chance = random.Random(1)
    lines = []
    for n in range(size // 80):
        user = "".join(chance.choices(string.ascii_lowercase, k=8)) if distinct else f"{n:08}"
        lines.append(
            f"2026-03-01T02:{n // 60 % 60:02}:{n % 60:02}Z ERROR api request for {user} took {n % 900:03}ms, retrying"
        )
    lines.insert(len(lines) // 2, FATAL)
    return "\n".join(lines)


def condensed(text: str) -> list[str]:
    return [fact.text for fact in condense(text, 8_000, kind=FactKind.REPORT, source="report")]


def milliseconds(work: Callable[[str], object], text: str, repeats: int = 1) -> float:
    """Processor time, the best of `repeats`."""
    spent = []
    for _ in range(repeats):
        started = time.process_time()
        work(text)
        spent.append(time.process_time() - started)
    return min(spent) * 1000


def repeated(piece: str, size: int) -> str:
    return piece * (size // len(piece))


def report(label: str, make: Callable[[int], str]) -> None:
    small, large = make(MEGABYTE // 2), make(2 * MEGABYTE)
    times = (milliseconds(work, text) for work in (redact, condensed) for text in (small, large))
    print(f"{label:32}", *(f"{spent:12.0f}" for spent in times), flush=True)


def main() -> None:
    print(f"redact, one log line: {milliseconds(redact, FATAL, 200):.3f} ms")
    print(f"redact, 10 kB of log: {milliseconds(redact, log(10_000, distinct=True), 50):.2f} ms")
    print(f"The fatal line survives 1 MB of errors: {FATAL in condensed(log(MEGABYTE, distinct=True))}")
    print(f"{'ms':32}", *(f"{heading:>12}" for heading in ("redact 0.5MB", "2MB", "condense 0.5", "2MB")))
    report("log of repeats", partial(log, distinct=False))
    report("log of distinct lines", partial(log, distinct=True))
    for piece in HOSTILE:
        report(repr(piece), partial(repeated, piece))


if __name__ == "__main__":
    main()
