"""Who is at the root of a queue for a lock."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from planning.core.wording import counted
from planning.readers.databases.quantities import quoted

_MOST_ROOTS = 50
_MOST_VICTIMS = 8

# For each waiting session, the sessions that it waits for.
Waits = Mapping[str, set[str]]


@dataclass(frozen=True)
class LockQueue:
    root: str
    # Those that wait for the root itself come first.
    waiters: tuple[str, ...]
    direct: int
    # How many other sessions block some without waiting themselves.
    other_roots: int

    @property
    def size(self) -> str:
        return counted(len(self.waiters), "session")

    def describe(self, first_statement: str) -> str:
        first = f"Session {self.waiters[0]}" + (f" ({quoted(first_statement)})" if first_statement else "")
        behind = len(self.waiters) - self.direct
        text = f"{first} waits for it" + (
            f", with {counted(behind, 'session')} further back in the queue." if behind else "."
        )
        others = f" Locks are also held by {counted(self.other_roots, 'other session')}." if self.other_roots else ""
        return f"{text} A lock is kept until its transaction ends.{others}"

    def victims(self, label: Callable[[str], str]) -> tuple[str, ...]:
        return tuple(f"session {label(waiter)}" for waiter in self.waiters[:_MOST_VICTIMS])


def longest_queue(waits: Waits, is_idle: Callable[[str], bool]) -> LockQueue | None:
    """Of two roots with equal queues, an idle one leads: a busy one will let go by itself."""
    blocked: dict[str, list[str]] = defaultdict(list)
    for waiter, holders in waits.items():
        for holder in sorted(holders - {waiter}):
            blocked[holder].append(waiter)
    roots = [holder for holder in blocked if not waits.get(holder, set()) - {holder}]
    busiest = sorted(roots, key=lambda root: (-len(blocked[root]), not is_idle(root)))[:_MOST_ROOTS]
    queues = (LockQueue(root, _behind(root, blocked), len(blocked[root]), len(roots) - 1) for root in busiest)
    return max(queues, key=lambda queue: (len(queue.waiters), is_idle(queue.root)), default=None)


def _behind(root: str, blocked: Mapping[str, list[str]]) -> tuple[str, ...]:
    queue, known = [root], {root}
    for holder in queue:
        fresh = [waiter for waiter in blocked.get(holder, ()) if waiter not in known]
        known.update(fresh)
        queue += fresh
    return tuple(queue[1:])
