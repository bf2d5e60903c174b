"""Decides which fetched releases could have caused a failure."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from planning.advisors.runbooks.index import Index, content_stems
from planning.advisors.runbooks.phrases import says
from planning.advisors.runbooks.reading import read
from planning.advisors.runbooks.symptoms import Line, Match
from planning.core.facts import Fact, FactKind
from planning.core.runbooks import Remedy, Vote

RECENT = timedelta(hours=24)
RARE = 0.8
_COSMETIC = ("readme|docs|documentation|changelog|copyright|wording|translation|favicon|footer|typo",)
_COMMONPLACE = content_stems("add added fix new use update improve support service user page and or when all more")


def recent_releases(facts: Sequence[Fact], now: datetime | None) -> list[Fact]:
    """Changes from the day before the incident opened, or from the last day, newest first."""
    opened = next((fact.at for fact in facts if fact.kind is FactKind.INCIDENT and fact.source == "opened"), None)
    moments = [moment for moment in (opened, now) if moment]
    dated = [(fact.at, fact) for fact in facts if fact.kind is FactKind.DEPLOYMENT and fact.data and fact.at]
    # Clocks differ a little, so a release may be stamped just after the moment that it preceded.
    recent = [(at, fact) for at, fact in dated if any(-RECENT / 96 <= moment - at <= RECENT for moment in moments)]
    return [fact for _, fact in sorted(recent, key=lambda pair: pair[0], reverse=True)]


def related_release(
    releases: Iterable[Fact], match: Match, index: Index, lines: Sequence[Line], service: str
) -> Fact | None:
    for release in releases:
        change = read(release.data.get("change", ""))
        if says(change, *_COSMETIC):
            continue
        if match.runbook.category != "bad_deploy":
            related = bool(match.seen) and match.runbook.category in change.touches
        else:
            shared = {word for line in lines for word in read(line.text).stems & change.stems}
            shared -= _COMMONPLACE | content_stems(service)
            blamed = any(sign.strength in ("decisive", "strong") for sign in match.seen)
            related = blamed or any(word.isalpha() and index.rarity(word) >= RARE for word in shared)
        if related:
            return release
    return None


def release_name(release: Fact) -> str:
    return f"release {release.data['version']}" if release.data.get("version") else "the latest change"


def rollback(release: Fact) -> Remedy:
    return Remedy(
        text=f"Roll back {release_name(release)}.",
        commands=("kubectl -n <namespace> rollout undo deployment/<workload>",),
        risk="Everything else in that release goes too, and so does any later one. Check first for a data migration.",
        undo="Deploy the same version again.",
        vote=Vote(action="ROLLBACK", effect=3, risk=1, cost=1),
    )
