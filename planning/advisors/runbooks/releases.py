"""Decides which fetched releases could have caused a failure."""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from incidents.times import parse_time
from planning.advisors.runbooks.blame import blamed_release, mentions_a_release
from planning.advisors.runbooks.index import Index, content_stems
from planning.advisors.runbooks.phrases import says
from planning.advisors.runbooks.reading import read
from planning.advisors.runbooks.symptoms import Line, Match
from planning.core.facts import Fact, FactKind
from planning.core.stated_cause import statement_in
from planning.library.runbook_format import Remedy, Vote

RECENT = timedelta(hours=24)
CLOCK_ERROR = timedelta(minutes=15)
RARE = 0.8
_QUICKEST_RESPONSE = timedelta(minutes=2)
_REPAIR = re.compile(
    r"^\W*(?:[\w-]+[]:)] *)?(?:(?:hot)?fix(?:e[sd])?|revert\w*|roll\w* ?back|restor\w+|undo|mitigat\w+|work ?around)\b"
    r"|\b(?:rais|increas|bump|doubl)\w* (?:\S+ ){0,4}(?:limit|replica|pool|timeout|quota|capacity)",
    re.IGNORECASE,
)
_COSMETIC = ("readme|docs|documentation|changelog|copyright|wording|translation|favicon|footer|typo",)
_ROUTINE = content_stems("add added fix update improve support allow release deploy version")


def recent_releases(facts: Sequence[Fact], now: datetime | None) -> list[Fact]:
    """Changes from the day before the incident opened, then those of the last day that are no repair. Newest first."""
    opened = _opening_time(facts)
    moments = [moment for moment in (opened, now) if moment]
    dated = [(fact.at, fact) for fact in facts if fact.kind is FactKind.DEPLOYMENT and fact.data and fact.at]
    # Clocks differ a little, so a release may be stamped just after the moment that it preceded.
    recent = [(at, fact) for at, fact in dated if any(-CLOCK_ERROR <= moment - at <= RECENT for moment in moments)]
    newest_first = [fact for _, fact in sorted(recent, key=lambda pair: pair[0], reverse=True)]
    earlier = [release for release in newest_first if not _came_later(release, opened)]
    later = [release for release in newest_first if _came_later(release, opened)]
    return earlier + [release for release in later if not _REPAIR.search(_change(release))]


def may_be_repaired(release: Fact, facts: Sequence[Fact]) -> bool:
    """Whether a newer release reads as a repair of this one."""
    subject = content_stems(f"{_change(release)} {release.data.get('version', '')}") - _ROUTINE
    repairs = (_change(newer) for newer in _newer_than(release, facts) if _REPAIR.search(_change(newer)))
    return any(subject & content_stems(repair) for repair in repairs)


def _newer_than(release: Fact, facts: Sequence[Fact]) -> list[Fact]:
    releases = (fact for fact in facts if fact.kind is FactKind.DEPLOYMENT and fact.data)
    return [other for other in releases if other.at and release.at and other.at > release.at]


def _change(release: Fact) -> str:
    return release.data.get("change", "")


def suspicion_of(release: Fact, facts: Sequence[Fact]) -> str:
    effect = "worsened" if _came_later(release, _opening_time(facts)) else "begun"
    return f"It may have {effect} with {release_name(release)}"


def _came_later(release: Fact, opened: datetime | None) -> bool:
    return bool(opened and release.at and release.at - opened > _QUICKEST_RESPONSE)


def _opening_time(facts: Sequence[Fact]) -> datetime | None:
    """From its fact's text, the only place where a saved run has it."""
    texts = (fact.text for fact in facts if fact.kind is FactKind.INCIDENT and fact.source == "opened")
    stamp = re.search(r"\d{4}-\d\d-\d\d \d\d:\d\d", next(texts, ""))
    return parse_time(stamp[0]) if stamp else None


def were_fetched(facts: Iterable[Fact]) -> bool:
    return any(fact.kind is FactKind.DEPLOYMENT for fact in facts)


def related_release(
    releases: Iterable[Fact], match: Match, index: Index, lines: Sequence[Line], service: str
) -> Fact | None:
    for release in releases:
        # A release may list several commits, and a cosmetic one does not clear the others.
        if not (parts := [part for part in _change(release).split("; ") if not says(read(part), *_COSMETIC)]):
            continue
        change = read("; ".join(parts))
        if match.runbook.category != "bad_deploy":
            related = bool(match.seen) and match.runbook.category in change.touches
        else:
            shared = {word for line in lines for word in read(line.text).wording & change.wording}
            shared -= _ROUTINE | content_stems(service)
            related = match.shows("decisive", "strong") or any(
                word.isalpha() and index.rarity(word) >= RARE for word in shared
            )
        if related:
            return release
    return None


def release_name(release: Fact) -> str:
    return f"release {release.data['version']}" if release.data.get("version") else "the latest change"


def rollback(release: Fact, facts: Sequence[Fact]) -> Remedy:
    command = "kubectl -n <namespace> rollout undo deployment/<workload>"
    risk = "Everything else in that release goes too. Check first for a data migration."
    if _newer_than(release, facts):
        # A bare undo goes back one revision, which could put the release that is to blame back in service.
        command += " --to-revision=<revision-before-it>"
        risk += " Later releases go as well, and one of them may be a repair. `rollout history` lists the revisions."
    elif not release.id:
        risk += " Check too that it is the latest release, since an undo goes back only one."
    return Remedy(
        text=f"Roll back {release_name(release)}.",
        commands=(command,),
        risk=risk,
        undo="Deploy the same version again.",
        vote=Vote(action="ROLLBACK", effect=3, risk=1, cost=1),
    )


def cited_release(cites: Sequence[str], facts: Sequence[Fact]) -> Fact | None:
    """A person's word on releases comes first, whether it blames one or clears them."""
    if (statement := statement_in(facts)) and mentions_a_release(statement):
        return blamed_release(statement, facts)
    return next((fact for fact in facts if fact.kind is FactKind.DEPLOYMENT and fact.data and fact.id in cites), None)
