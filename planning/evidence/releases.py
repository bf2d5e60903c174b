"""Turns releases into facts, wherever they came from."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from planning.core.facts import Fact, FactKind
from planning.core.wording import utc
from planning.evidence.fetch import Fetch
from planning.evidence.wording import relative_to_start

MAX_RELEASES = 20
NEAR = timedelta(days=7)


class Release(NamedTuple):
    version: str
    change: str
    at: datetime
    url: str = ""
    # Why it may not have reached production, or not all of it.
    unconfirmed: str = ""


def is_near(fetch: Fetch, moment: datetime) -> bool:
    return abs(moment - fetch.started_at) <= NEAR


def release_facts(
    fetch: Fetch, releases: Sequence[Release], *, if_none: str, unread: int = 0, sample: bool = False
) -> list[Fact]:
    """The releases nearest to the incident's start, newest first. `unread` counts those that the source left out."""
    label = "Sample data: " if sample else ""
    nearest = sorted(releases, key=lambda release: abs(release.at - fetch.started_at))[:MAX_RELEASES]
    facts = [_fact(fetch, release, label) for release in sorted(nearest, key=lambda release: release.at, reverse=True)]
    facts = facts or [fetch.fact(FactKind.DEPLOYMENT, label + if_none)]
    if left_out := len(releases) - len(nearest) + unread:
        facts.append(fetch.fact(FactKind.OMISSION, f"Left out: {left_out:,} further from the incident's start."))
    return facts


def _fact(fetch: Fetch, release: Release, label: str) -> Fact:
    version, change = fetch.safe_line(release.version, 200), fetch.safe_line(release.change, 500)
    what = f"Release {version} of {fetch.service} was deployed" if version else f"A change to {fetch.service} was made"
    data = {"version": version, "change": change, **fetch.link(release.url)}
    if release.unconfirmed:
        data["unconfirmed"] = fetch.safe_line(release.unconfirmed, 100)
        what = f"A deployment of release {version} of {fetch.service} ({data['unconfirmed']}) began"
    text = f"{label}{what} at {utc(release.at)}, {relative_to_start(release.at, fetch.started_at)}"
    text += f": {change}" if change else "."
    return fetch.fact(FactKind.DEPLOYMENT, text, release.at, **data)
