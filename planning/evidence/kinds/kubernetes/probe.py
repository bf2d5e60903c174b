"""Tries every right that a run needs, for the admin's Test and `sitrep doctor`."""

from collections import defaultdict

from planning.core.evidence import SourceReport
from planning.core.facts import FactKind
from planning.evidence.concurrency import gather_or_cancel
from planning.evidence.fetch import Fetch, UnusableSource
from planning.evidence.kinds.kubernetes.api import Api, Unanswered, connect
from planning.evidence.kinds.kubernetes.resources import OF_A_NAMESPACE, OF_THE_CLUSTER, PODS
from planning.evidence.kinds.kubernetes.scope import Scope

# Rights are checked before an object is looked for, so asking for one that is not there costs nothing.
_NO_OBJECT = "sitrep-test"


async def try_rights(fetch: Fetch) -> SourceReport:
    scope: Scope = fetch.prepared
    namespace = next(filter(scope.allows, (*scope.named, *scope.allowed)), "")
    unread: dict[str, list[str]] = defaultdict(list)
    async with connect(fetch) as api:
        kinds = (*OF_A_NAMESPACE, *OF_THE_CLUSTER)
        listings = await gather_or_cancel(api.picked(each, [_NO_OBJECT], namespace * each.namespaced) for each in kinds)
        for listing in (listing for listing in listings if listing.problem):
            unread[listing.problem].append(listing.resource.plural)
        if all(listing.problem for listing in listings):
            raise UnusableSource(f"Nothing can be read, because {listings[0].problem}.")
        if problem := await _log_problem(api, namespace or "default"):
            unread[problem].append("logs")
    place = f"the namespace {namespace}" if namespace else "every namespace"
    gaps = [f"Cannot read {', '.join(kinds)}, because {problem}." for problem, kinds in unread.items()]
    facts = [fetch.fact(FactKind.OMISSION, gap) for gap in gaps]
    return fetch.report(facts=facts or [fetch.fact(FactKind.EVIDENCE, f"It has the rights that it needs in {place}.")])


async def _log_problem(api: Api, namespace: str) -> str:
    try:
        await api.extra(f"{PODS.path(namespace)}/{_NO_OBJECT}/log", {"tailLines": "1"})
    except Unanswered as error:
        return str(error) if error.status == 403 else ""
    return ""
