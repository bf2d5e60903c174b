"""Reads the database's index of stems, which holds only resolved incidents with a confirmed cause."""

from collections.abc import Sequence

from django.db import connection

NEWEST_PER_WORD = 100

_SQLITE = f"""
    SELECT column1, (
        SELECT group_concat(id) FROM (
            SELECT rowid AS id FROM incident_stems WHERE incident_stems MATCH '"' || column1 || '"'
            ORDER BY rowid DESC LIMIT {NEWEST_PER_WORD}
        )
    ) FROM (VALUES {{words}})
"""
_POSTGRESQL = f"""
    SELECT column1, array_to_string(ARRAY(
        SELECT incident_id FROM incident_stems
        WHERE stem = stems[1] ORDER BY incident_id DESC LIMIT {NEWEST_PER_WORD}
    ), ',') FROM (VALUES {{words}}) AS words, ts_lexize('english_stem', column1) AS stems
"""


def newest_with(words: Sequence[str]) -> dict[str, list[int]]:
    """The newest incidents that hold some form of each word. Words are letters and digits only."""
    sql = _SQLITE if connection.vendor == "sqlite" else _POSTGRESQL
    with connection.cursor() as cursor:
        cursor.execute(sql.format(words=", ".join(["(%s)"] * len(words))), words)
        return {word: [int(pk) for pk in ids.split(",")] if ids else [] for word, ids in cursor.fetchall()}
