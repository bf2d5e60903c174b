"""Whether a stated cause blames a release, and which."""

import re
from collections.abc import Sequence

from planning.core.facts import Fact, FactKind
from planning.core.stated_cause import Statement

# "Deployment web" is a Kubernetes object, and a lock is released too, so only these forms name a change of code.
_RELEASE = re.compile(
    r"(?<!\bto )(?<!n't )(?<!\bnever )\b(?:release|deploy|roll-?out|commit|pull request|PR|upgrade|hotfix)\b"
    r"(?! (?:the|its|their|key|token|pipeline|user|job|lock|latency)s?\b)"
    r"|\b(?:bad|last|latest|new|today's|yesterday's|morning's) (?:deployment|version|build|image)\b"
    r"|\b(?:deployment of|deployed|shipped)\b|\b(?:version|build) (?=\S*\d)|(?<![\w/-])(?=v\d+\.\d)",
    re.IGNORECASE,
)
_VERSION = re.compile(r"(?: of)? ?(#?(?=[\w.-]*\d)\w(?:[\w.+-]*\w)?)(?![\w:%]|\.\d)")
_CLAUSE_END = re.compile(r"[;:,.](?:\s|$)| [-\u2013\u2014] | but ")
_CLEARED_BEFORE = re.compile(r"(?:\b(?:not|no|nothing|never|unrelated|before|without)\b|n't)(?: \S+){0,4} $", re.I)
_CLEARED_AFTER = re.compile(r"(?: ?\S+){0,2} (?:is|was) (?:not|fine|ok|unrelated|innocent|a coincidence)\b", re.I)


def mentions_a_release(statement: Statement) -> bool:
    return not statement.category and bool(_RELEASE.search(statement.text))


def blamed_release(statement: Statement | None, facts: Sequence[Fact]) -> Fact | None:
    """The fetched release, if it is named. Otherwise one with no id, known only from the person's words."""
    if statement is None or statement.category:
        return None
    versions = [
        version[1] if (version := _VERSION.match(clause, found.end())) else ""
        for clause in _CLAUSE_END.split(statement.text)
        for found in _RELEASE.finditer(clause)
        if not _CLEARED_BEFORE.search(clause, 0, found.start()) and not _CLEARED_AFTER.match(clause, found.end())
    ]
    if not versions:
        return None
    named = next(filter(None, versions), "")
    fetched = (fact for fact in facts if fact.kind is FactKind.DEPLOYMENT and _is_called(fact, named))
    return next(fetched, Fact(kind=FactKind.DEPLOYMENT, text=statement.text, data={"version": named}))


def _is_called(release: Fact, named: str) -> bool:
    """People shorten a commit's hash, and drop a tag's v."""
    version, named = (text.lower().removeprefix("v") for text in (release.data.get("version", ""), named))
    is_hash = re.fullmatch("[0-9a-f]{6,}", named)
    return bool(named) and (version.startswith(named) if is_hash else version == named)
