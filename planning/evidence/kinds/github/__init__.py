"""A service's deployments, and the commits that each brought, from GitHub."""

import asyncio
import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django import forms
from django.conf import settings

from planning.core.evidence import SourceReport
from planning.core.facts import FactKind
from planning.core.lookups import ListChanges, Look, Lookup
from planning.evidence.commits import commit_facts
from planning.evidence.concurrency import gather_or_cancel
from planning.evidence.fetch import Fetch, UnusableSource
from planning.evidence.kinds.github.api import Comparison, Deployment, Status, get, gh_command
from planning.evidence.kinds.github.repositories import (
    RepositoriesField,
    environment_of,
    parse_repositories,
    repository_of,
)
from planning.evidence.releases import NEAR, Release, is_near, release_facts
from planning.evidence.source_kind import Remark, SourceKind
from planning.models.sources import EvidenceSource

# Each deployment costs a request for its statuses, and each comparison one more.
_EACH_SIDE, _MAX_COMPARISONS, _MAX_PAGES = 5, 2, 3
_NOT_BEGUN = ("queued", "waiting")


class Rollout(NamedTuple):
    deployment: Deployment
    # The status that says how far it got, if it has any.
    status: Status | None

    @property
    def state(self) -> str:
        return self.status.state if self.status else "none"

    @property
    def at(self) -> datetime:
        return self.status.created_at if self.status and self.state == "success" else self.deployment.created_at

    @property
    def version(self) -> str:
        ref, sha = self.deployment.ref, self.deployment.sha
        # A branch's name would be the same for every release.
        return ref if re.search(r"\d\.\d", ref) else sha[:7]


class Difference(NamedTuple):
    """What a deployment brought. The comparison is None if it could not be read."""

    rollout: Rollout
    comparison: Comparison | None
    look: Look


class GitHub(SourceKind):
    name = "github"
    label = "GitHub"
    reports_deployments = True
    fields = {
        "repositories": RepositoriesField(
            max_length=20_000,
            widget=forms.Textarea({"rows": 3, "class": "vLargeTextField"}),
            help_text="One on each line, as in auth = example/login. A line such as example/{service} covers the rest. "
            "The address above is https://api.github.com, or https://HOST/api/v3 for Enterprise Server.",
            error_messages={"required": "Name a repository."},
        ),
        "environment": forms.CharField(
            required=False,
            max_length=255,
            widget=forms.TextInput({"class": "vTextField", "placeholder": "production"}),
            help_text="The environment that is deployed to. It may hold {service}.",
        ),
    }

    def prepare(self, fetch: Fetch) -> str:
        return repository_of(fetch.source, fetch.service)

    async def read(self, fetch: Fetch) -> SourceReport:
        if not fetch.prepared:
            raise UnusableSource(f"It names no repository for the {fetch.service} service.")
        deployments = await _deployments(fetch)
        later = sum(each.created_at > fetch.started_at for each in deployments)
        chosen = deployments[max(later - _EACH_SIDE, 0) : later + _EACH_SIDE]
        rollouts = await gather_or_cancel(_rollout(fetch, deployment) for deployment in chosen)
        begun = [each for each in rollouts if is_near(fetch, each.at) and each.state not in _NOT_BEGUN]
        differences = await gather_or_cancel(_compare(fetch, *pair) for pair in _pairs(fetch, begun, rollouts))
        compared = {each.rollout.deployment.id: each.comparison for each in differences}
        releases = [_release(each, compared.get(each.deployment.id)) for each in begun]
        if_none = f"GitHub has no deployment of {fetch.service} within {NEAR.days} days of the incident's start."
        unread = sum(is_near(fetch, each.created_at) for each in deployments if each not in chosen)
        facts = release_facts(fetch, releases, if_none=if_none, unread=unread)
        for new, comparison, look in differences:
            if comparison:
                facts += commit_facts(fetch, _release(new, None), comparison.newest_first(), comparison.total_commits)
            else:
                facts.append(fetch.fact(FactKind.OMISSION, look.found))
        why = "" if fetch.lookup else "To see what changed before the incident."
        listing = fetch.look(f"The deployments of {fetch.prepared}", facts[0].text, self.command(fetch), why=why)
        return fetch.report(facts=facts, trail=[listing, *(each.look for each in differences)])

    def lookups(self, source: EvidenceSource) -> dict[type[Lookup], str]:
        return {ListChanges: "deployments, and the commits that they brought"}

    def command(self, fetch: Fetch) -> str:
        path = f"deployments?{urlencode({'environment': environment_of(fetch)})}"
        return gh_command(fetch, path, ".[] | [.created_at, .ref, .sha] | @tsv") if fetch.prepared else ""

    def describe(self, source: EvidenceSource) -> str:
        return "Recent deployments of the service, and their commits."

    def applies(self, source: EvidenceSource, service: str | None) -> bool:
        return super().applies(source, service) and (service is None or bool(repository_of(source, service)))

    async def probe(self, fetch: Fetch) -> SourceReport:
        if fetch.service or fetch.prepared:
            return await self.read(fetch)
        await get(fetch, "rate_limit", dict[str, Any])
        return fetch.report()

    def probe_remark(self, fetch: Fetch, report: SourceReport) -> Remark:
        if report.facts:
            return super().probe_remark(fetch, report)
        return Remark("It answered. No repository was read, since no service is known yet.")

    def service_lists(self, source: EvidenceSource) -> list[str]:
        return [source.services, *parse_repositories(source.settings.get("repositories", ""))]


KIND = GitHub()


async def _deployments(fetch: Fetch) -> list[Deployment]:
    """Newest first. The list has no filter by time, so it is read until it passes the incident's start."""
    found: list[Deployment] = []
    for page in range(1, _MAX_PAGES + 1):
        query = urlencode({"environment": environment_of(fetch), "per_page": 100, "page": page})
        listed, has_more = await get(fetch, f"repos/{fetch.prepared}/deployments?{query}", list[Deployment])
        found += listed
        if not has_more or sum(each.created_at <= fetch.started_at for each in found) > _EACH_SIDE:
            break
    if not found:
        where = f'{fetch.prepared} has never been deployed to "{environment_of(fetch)}" through GitHub'
        raise UnusableSource(f"{where}, so its changes are not known. Check the environment's name.")
    if has_more and all(each.created_at > fetch.started_at for each in found):
        raise UnusableSource(f"Its newest {len(found):,} deployments are all after the incident's start.")
    return sorted({each.id: each for each in found}.values(), key=lambda each: each.created_at, reverse=True)


async def _rollout(fetch: Fetch, deployment: Deployment) -> Rollout:
    path = f"repos/{fetch.prepared}/deployments/{deployment.id}/statuses?per_page=100"
    statuses, _ = await get(fetch, path, list[Status])
    # The newest is first. A success that a later deployment has replaced ends as "inactive".
    active = (status for status in statuses if status.state != "inactive")
    return Rollout(deployment, next(active, statuses[0] if statuses else None))


def _pairs(fetch: Fetch, begun: Sequence[Rollout], rollouts: Sequence[Rollout]) -> Iterator[tuple[Rollout, Rollout]]:
    """Each with the one that it replaced: first the last before the incident's start, then the newest."""
    suspect = [each for each in begun if each.deployment.created_at <= fetch.started_at][:1]
    for new in [*suspect, *(each for each in begun if each not in suspect)][:_MAX_COMPARISONS]:
        earlier = rollouts[rollouts.index(new) + 1 :]
        if old := next((each for each in earlier if each.state in ("success", "inactive", "none")), None):
            yield old, new


async def _compare(fetch: Fetch, old: Rollout, new: Rollout) -> Difference:
    """A comparison that fails or is slow does not cost the deployments."""
    path = f"compare/{old.deployment.sha}...{new.deployment.sha}"
    what = f"The commits from {old.version} to {new.version}"
    command, why = gh_command(fetch, path, ".commits[].commit.message"), f"To see what {new.version} changed."
    try:
        async with asyncio.timeout(settings.EVIDENCE_TIMEOUT / 2):
            comparison, _ = await get(fetch, f"repos/{fetch.prepared}/{path}", Comparison)
    except (UnusableSource, TimeoutError) as error:
        found = f"{what} could not be read. {str(error) or 'GitHub did not answer in time.'}"
        return Difference(new, None, fetch.look(what, found, command, why=why, failed=True))
    return Difference(new, comparison, fetch.look(what, _change(comparison), command, why=why))


def _change(comparison: Comparison) -> str:
    if comparison.status == "behind":
        return f"It went back to an earlier commit, undoing {comparison.behind_by:,}."
    subjects = dict.fromkeys(commit.subject for commit in comparison.newest_first())
    return "; ".join(subjects) or ("The same commit as before." if comparison.status == "identical" else "")


def _release(rollout: Rollout, comparison: Comparison | None) -> Release:
    change = _change(comparison) if comparison else rollout.deployment.description or ""
    url = comparison.html_url if comparison else (rollout.status and rollout.status.log_url) or ""
    doubt = {"success": "", "none": "GitHub has no status for it"}.get(rollout.state, f"GitHub says {rollout.state}")
    return Release(rollout.version, change, rollout.at, url=url, unconfirmed=doubt)
