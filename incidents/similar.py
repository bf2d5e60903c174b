"""Finds resolved incidents about the same failure. The index proposes a few, and their whole texts decide."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping

from django.db.models.functions import Left

from incidents.models import Incident
from incidents.recurrences import confirmed, recurrences
from incidents.search import on_service
from incidents.search_words import query_words
from incidents.stem_index import NEWEST_PER_WORD, newest_with
from incidents.terms import terms_of, weight

_TEXT_CHARACTERS = 2_000
_MAX_TERMS = 60
_CANDIDATES_BY_WORDS = 12
_CANDIDATES_BY_SERVICE = 6
# A word in one incident in twenty has its usual weight. A rarer one has more, up to this many times.
_USUAL_RARITY = math.log(20)
_MAX_RARITY = 1.5
# A report holds much that is beside the point, which a title or a confirmed cause does not.
_REPORT_WEIGHT = 0.6
_SAME_SERVICE_BOOST = 1.5
_MIN_SHARED_WEIGHT = 1.5
_MIN_RESEMBLANCE = 0.3
# The same title, alert or culprit is enough by itself, and on the same service it goes before any likeness of words.
_RECURRED, _RECURRED_HERE = _MIN_RESEMBLANCE, 2.0

Vector = Mapping[str, float]


def similar_incidents(
    incident: Incident, report: str = "", limit: int = 3, culprits: Iterable[str] = ()
) -> list[Incident]:
    """Resolved incidents with a confirmed cause that resemble this one, best first. A drill has none.

    `culprits` are those that a new report shows, which no advice has named yet.
    """
    if incident.practice:
        return []
    newest = list(confirmed(Incident.objects.all(), incident).values_list("pk", flat=True)[:NEWEST_PER_WORD])
    if not newest:
        return []
    details = f"{_ends(incident.description)}\n{_ends(report)}"
    terms = dict(list(terms_of(f"{incident.title}\n{details}").items())[:_MAX_TERMS])
    by_word = newest_with(list(terms.values())) if terms else {}
    own_id = incident.pk
    holders = {term: [pk for pk in by_word[word] if pk != own_id] for term, word in terms.items()}
    rarity = {term: _rarity(ids, newest) for term, ids in holders.items()}
    wanted = _vector(incident.title, details, incident.service, rarity)
    recurred = recurrences(incident, culprits, limit)
    ids = [*recurred, *_candidates(incident, holders, wanted, limit)]
    candidates = list(Incident.objects.filter(pk__in=ids).order_by("-pk"))
    reports = _reports(candidates)
    scored = [(_resemblance(incident, wanted, past, reports.get(past.pk, ""), rarity), past) for past in candidates]
    scored = [(score + _recurrence(incident, past, recurred), past) for score, past in scored]
    scored.sort(key=lambda pair: pair[0], reverse=True)
    return [past for score, past in scored[:limit] if score >= _MIN_RESEMBLANCE]


def _recurrence(incident: Incident, past: Incident, recurred: set[int]) -> float:
    # The index of titles ignores only letter case. Among the candidates, punctuation and accents go too.
    words = query_words(incident.title)
    if past.pk not in recurred and not (words and words == query_words(past.title)):
        return 0
    return _RECURRED_HERE if past.service.lower() == incident.service.lower() else _RECURRED


def _ends(text: str) -> str:
    """People describe the trouble first, and a log shows it last."""
    half = _TEXT_CHARACTERS // 2
    return text if len(text) <= _TEXT_CHARACTERS else f"{text[:half]}\n{text[-half:]}"


def _rarity(holders: list[int], newest: list[int]) -> float:
    """Both lists are cut short, so the word's share is judged from how far back through the ids each reaches."""
    if not holders:
        return 1
    reach = min(holders) if len(holders) >= NEWEST_PER_WORD - 1 else 0
    confirmed_per_id = len(newest) / (newest[0] - newest[-1] + 1)
    count = confirmed_per_id * (newest[0] - reach) if len(newest) == NEWEST_PER_WORD else len(newest)
    # The twenty keep a word from looking common only because there are few incidents yet.
    return min(max(math.log((count + 20) / len(holders)) / _USUAL_RARITY, 0.05), _MAX_RARITY)


def _candidates(incident: Incident, holders: Mapping[str, list[int]], wanted: Vector, limit: int) -> list[int]:
    votes: dict[int, float] = defaultdict(float)
    for term, ids in holders.items():
        vote = wanted.get(term, 0) ** 2
        for pk in ids:
            votes[pk] += vote
    best = sorted(votes, key=lambda pk: (votes[pk], pk), reverse=True)[: max(_CANDIDATES_BY_WORDS, limit)]
    # Reports are not in the index, so the service's latest incidents get a hearing whatever their words.
    neighbours = confirmed(on_service(incident.service), incident).values_list("pk", flat=True)
    return [*best, *neighbours[:_CANDIDATES_BY_SERVICE]]


def _reports(incidents: Iterable[Incident]) -> dict[int, str]:
    """The start of each incident's first report."""
    asked = Incident.objects.filter(pk__in=[past.pk for past in incidents], runs__lane="advice")
    return dict(asked.order_by("-runs__id").values_list("pk", Left("runs__report", _TEXT_CHARACTERS // 2)))


def _vector(headline: str, details: str, service: str, rarity: Vector) -> Vector:
    places = dict.fromkeys(terms_of(details), _REPORT_WEIGHT) | dict.fromkeys(terms_of(headline), 1.0)
    # Most incidents name their own service, which says nothing of the failure.
    named = terms_of(service)
    return {term: place * weight(term) * rarity.get(term, 1) for term, place in places.items() if term not in named}


def _resemblance(incident: Incident, wanted: Vector, past: Incident, report: str, rarity: Vector) -> float:
    """The cosine of the two texts, or 0 if they share too little to be about one failure."""
    headline = f"{past.title}\n{_ends(past.cause)}"
    held = _vector(headline, f"{_ends(past.fix)}\n{_ends(past.description)}\n{report}", past.service, rarity)
    shared = wanted.keys() & held.keys()
    if sum(map(weight, shared)) < _MIN_SHARED_WEIGHT:
        return 0
    product = sum(wanted[term] * held[term] for term in shared)
    cosine = product / (math.hypot(*wanted.values()) * math.hypot(*held.values()))
    return cosine * (_SAME_SERVICE_BOOST if past.service.lower() == incident.service.lower() else 1)
