"""Turns the commits of a release into facts, whichever host keeps the repository."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from planning.core.facts import Fact, FactKind
from planning.evidence.fetch import Fetch
from planning.evidence.releases import Release

MAX_COMMITS = 15


class Commit(NamedTuple):
    sha: str
    message: str
    url: str

    @property
    def subject(self) -> str:
        """A merge commit's first line only names a branch, and its second is the pull request's title."""
        lines = self.message.strip().splitlines() or [""]
        return next(filter(None, lines[1:]), lines[0]) if lines[0].startswith("Merge pull request") else lines[0]


def commit_facts(fetch: Fetch, release: Release, newest_first: Sequence[Commit], total: int) -> Iterator[Fact]:
    """`total` counts those that the host did not list too."""
    shown = newest_first[:MAX_COMMITS]
    for commit in shown:
        text = fetch.safe_line(f"Commit {commit.sha[:7]}, in release {release.version}: {commit.subject}", 300)
        # "Fix the timeout" is no symptom.
        yield fetch.fact(FactKind.EVIDENCE, text, release.at, quiet="yes", **fetch.link(commit.url))
    if (left_out := total - len(shown)) > 0:
        yield fetch.fact(FactKind.OMISSION, fetch.safe_line(f"Left out: {left_out:,} more in {release.version}.", 300))
