"""Finds incidents by words and filters, a page at a time. Nothing here counts or scans them all."""

import re
from dataclasses import dataclass
from typing import Self

from django.db import connection
from django.db.models import Q, QuerySet, Value
from django.db.models.expressions import RawSQL
from django.db.models.functions import Lower

from incidents.inputs import InvalidInput, parse_priority, parse_service, parse_status, parse_text
from incidents.models import Incident, Status
from incidents.search_words import query_words
from incidents.text import clean_line

PAGE_SIZE = 50
MAX_QUERY_CHARACTERS = 200
UNRESOLVED = "unresolved"

_WORD = re.compile(r"[^\W_]+")
_NUMBER = re.compile(r"(#?) ?([0-9]{1,18})")
_LARGEST_ID = 2**63 - 1
_NEAREST_ROWS = 1_000


@dataclass(frozen=True)
class Search:
    text: str = ""
    status: str = ""
    priority: str = ""
    service: str = ""
    # A user's id.
    lead: int | None = None
    # With `lead`: the ids of more incidents that are that user's, since they were mentioned there.
    mentioned_on: tuple[int, ...] = ()

    @classmethod
    def parse(cls, text: str = "", status: str = "", priority: str = "", service: str = "") -> Self:
        status = clean_line(status).lower()
        return cls(
            text=parse_text(clean_line(text), "search", MAX_QUERY_CHARACTERS, required=False),
            status=status if status in ("", UNRESOLVED) else parse_status(status),
            priority=clean_line(priority) and parse_priority(priority),
            service=clean_line(service) and parse_service(service),
        )

    @property
    def statuses(self) -> list[str]:
        if self.status == UNRESOLVED:
            return [status for status in Status.values if status != Status.RESOLVED]
        return [self.status] if self.status else []

    def filtered(self) -> QuerySet[Incident]:
        incidents = on_service(self.service) if self.service else Incident.objects.all()
        incidents = incidents.filter(status__in=self.statuses) if self.status else incidents
        incidents = incidents.filter(Q(assignee=self.lead) | Q(pk__in=self.mentioned_on)) if self.lead else incidents
        return incidents.filter(priority=self.priority) if self.priority else incidents


@dataclass(frozen=True)
class Page:
    # Newest first.
    ids: list[int]
    # The `after` and the `before` of the pages on either side, where there are any.
    newer: int | None
    older: int | None


@dataclass(frozen=True)
class _Walk:
    """A direction through the ids, from a point that is itself left out."""

    start: int
    backwards: bool

    @property
    def order(self) -> str:
        return "DESC" if self.backwards else "ASC"

    def over(self, incidents: QuerySet[Incident]) -> QuerySet[Incident]:
        if self.backwards:
            return incidents.filter(pk__lt=self.start).order_by("-pk")
        return incidents.filter(pk__gt=self.start).order_by("pk")


def on_service(service: str) -> QuerySet[Incident]:
    return Incident.objects.alias(service_key=Lower("service")).filter(service_key=Lower(Value(service)))


def parse_position(value: str) -> int | None:
    if value and not re.fullmatch(r"[0-9]{1,18}", value):
        raise InvalidInput(f"A page starts at an incident's number, not at {value[:40]!r}.")
    return int(value) if value else None


def find_page(search: Search, *, before: int | None = None, after: int | None = None) -> Page:
    """Pages start at an id, so a deep one costs no more than the first and a new incident shifts none."""
    walk = _Walk(before or _LARGEST_ID, backwards=True) if after is None else _Walk(after, backwards=False)
    found = sorted(set(_matches(search, walk)), reverse=walk.backwards)
    ids, more = sorted(found[:PAGE_SIZE], reverse=True), len(found) > PAGE_SIZE
    if not ids:
        return Page([], None, None)
    has_newer, has_older = (bool(before), more) if walk.backwards else (more, True)
    return Page(ids, ids[0] if has_newer else None, ids[-1] if has_older else None)


def _matches(search: Search, walk: _Walk) -> list[int]:
    """The nearest ids: one more than a page holds, if there are that many."""
    incidents = walk.over(search.filtered())
    if not search.text:
        return list(incidents.values_list("pk", flat=True)[: PAGE_SIZE + 1])
    number = _NUMBER.fullmatch(search.text)
    numbered = list(incidents.filter(pk=number[2]).values_list("pk", flat=True)) if number else []
    words = query_words(search.text)
    if not words or (number and number[1]):
        return numbered
    query = _sqlite_query if connection.vendor == "sqlite" else _postgresql_query
    with connection.cursor() as cursor:
        cursor.execute(*query(search, words, walk))
        return numbered + [row[0] for row in cursor.fetchall()]


def _sqlite_query(search: Search, words: list[str], walk: _Walk) -> tuple[str, list[str | int]]:
    # Words hold only letters and digits, and quotes keep AND or NEAR from being an operator.
    clauses = [f'{{title service description cause stated_cause extra_words}}: "{word}"*' for word in words]
    # With the filters in the match, a common word and a rare filter skip through the index together.
    service = " ".join(_WORD.findall(search.service))
    for column, values in {"status": search.statuses, "priority": [search.priority], "service": [service]}.items():
        if any(values):
            clauses.append(column + ": (" + " OR ".join(f'"{value}"' for value in values) + ")")
    filtered, parameters = search.filtered().values("id").query.sql_with_params()
    sql = f"""
        SELECT id FROM incident_words CROSS JOIN ({filtered}) ON id = incident_words.rowid
        WHERE incident_words MATCH %s AND incident_words.rowid {"<" if walk.backwards else ">"} %s
        ORDER BY incident_words.rowid {walk.order} LIMIT {PAGE_SIZE + 1}
    """
    return sql, [*parameters, " AND ".join(clauses), walk.start]


def _postgresql_query(search: Search, words: list[str], walk: _Walk) -> tuple[str, list[str | int]]:
    """GIN finds every match before it can sort them, so it is asked only if the nearest rows do not fill the page."""
    incidents = walk.over(search.filtered()).values("id", words=RawSQL("words", []))
    nearest, nearest_parameters = incidents[:_NEAREST_ROWS].query.sql_with_params()
    every, every_parameters = incidents.order_by().query.sql_with_params()
    match = " & ".join(f"'{word}':*" for word in words)
    # Sorting by `id + 0` keeps the planner from walking the whole primary key for a rare word.
    sql = f"""
        WITH near AS (
            SELECT id FROM ({nearest}) AS nearest WHERE words @@ %s::tsquery
            ORDER BY id {walk.order} LIMIT {PAGE_SIZE + 1}
        )
        SELECT id FROM near UNION ALL (
            SELECT id FROM ({every}) AS every WHERE (SELECT count(*) FROM near) <= {PAGE_SIZE} AND words @@ %s::tsquery
            ORDER BY id + 0 {walk.order} LIMIT {PAGE_SIZE + 1}
        )
    """
    return sql, [*nearest_parameters, match, *every_parameters, match]
