"""The text indexes, which the database keeps current by itself.

`incident_words` serves `incidents.search`, and `incident_stems` serves `incidents.stem_index`.

On SQLite, Django alters most columns by remaking the table, which drops its triggers. A later migration that
does so to `incidents_incident` must end with `RunPython(create_indexes)`, which starts afresh.
"""

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

_LISTED = "title, service, description, status, priority"
_LEARNED = "title, description, cause, fix, status"


def _confirmed(row: str) -> str:
    return f"{row}.status = 'resolved' AND {row}.cause <> ''"


def _story(row: str) -> str:
    return " || ' ' || ".join(f"substr({row}.{column}, 1, 2000)" for column in ("title", "cause", "fix", "description"))


def _sqlite_index(table: str, options: str, columns: str, watched: str, values: str, wanted: str) -> list[str]:
    """In `values` and `wanted`, ROW stands for the incident."""
    add = f"INSERT INTO {table} (rowid, {columns}) SELECT ROW.id, {values}"
    remove = f"INSERT INTO {table} ({table}, rowid, {columns}) SELECT 'delete', ROW.id, {values}"
    add_new = f"{add} WHERE {wanted};".replace("ROW", "new")
    remove_old = f"{remove} WHERE {wanted};".replace("ROW", "old")
    return [
        f"CREATE VIRTUAL TABLE {table} USING fts5({columns}, content='', columnsize=0, {options})",
        f"{add} FROM incidents_incident AS past WHERE {wanted}".replace("ROW", "past"),
        f"CREATE TRIGGER {table}_insert AFTER INSERT ON incidents_incident BEGIN {add_new} END",
        f"CREATE TRIGGER {table}_delete AFTER DELETE ON incidents_incident BEGIN {remove_old} END",
        f"CREATE TRIGGER {table}_update AFTER UPDATE OF {watched} ON incidents_incident BEGIN {remove_old} {add_new} END",
    ]


def _sqlite() -> list[str]:
    listed = ", ".join(f"ROW.{column}" for column in _LISTED.split(", "))
    words = "tokenize='unicode61 remove_diacritics 0', prefix='1 2 3 4'"
    stems = "tokenize='porter unicode61'"
    return [
        *_sqlite_index("incident_words", words, _LISTED, _LISTED, listed, "TRUE"),
        *_sqlite_index("incident_stems", stems, "story", _LEARNED, _story("ROW"), _confirmed("ROW")),
    ]


def _postgresql(collation: str) -> list[str]:
    def stems(row: str) -> str:
        return f"tsvector_to_array(to_tsvector('english', regexp_replace({_story(row)}, '[[:punct:]]', ' ', 'g')))"

    return [
        # PostgreSQL's own parser would keep a host name or a path as one word.
        f"""CREATE FUNCTION incident_words(text) RETURNS tsvector LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
            SELECT array_to_tsvector(ARRAY(
                SELECT left(word, 200)
                FROM regexp_split_to_table(lower(left($1, 100000) COLLATE "{collation}"), '[^[:alnum:]]+') AS word
                WHERE word <> ''
            ))
        $$""",
        """ALTER TABLE incidents_incident ADD COLUMN words tsvector
            GENERATED ALWAYS AS (incident_words(title || ' ' || service || ' ' || description)) STORED""",
        # Every search reads the whole pending list, so it is kept short.
        "CREATE INDEX incident_words ON incidents_incident USING gin (words) WITH (gin_pending_list_limit = 256)",
        # A table, since GIN cannot stop after a stem's newest few incidents.
        'CREATE TABLE incident_stems (stem text COLLATE "C", incident_id bigint, PRIMARY KEY (stem, incident_id))',
        f"""INSERT INTO incident_stems
            SELECT unnest({stems("past")}), id FROM incidents_incident AS past WHERE {_confirmed("past")}""",
        f"""CREATE FUNCTION keep_incident_stems() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            IF TG_OP = 'TRUNCATE' THEN
                TRUNCATE incident_stems;
            END IF;
            IF {_confirmed("old")} THEN
                DELETE FROM incident_stems WHERE stem = ANY({stems("old")}) AND incident_id = old.id;
            END IF;
            IF {_confirmed("new")} THEN
                INSERT INTO incident_stems SELECT unnest({stems("new")}), new.id ON CONFLICT DO NOTHING;
            END IF;
            RETURN NULL;
        END $$""",
        f"""CREATE TRIGGER incident_stems_change AFTER INSERT OR DELETE OR UPDATE OF {_LEARNED}
            ON incidents_incident FOR EACH ROW EXECUTE FUNCTION keep_incident_stems()""",
        """CREATE TRIGGER incident_stems_truncate AFTER TRUNCATE
            ON incidents_incident EXECUTE FUNCTION keep_incident_stems()""",
    ]


def _unicode_collation(editor: BaseDatabaseSchemaEditor) -> str:
    """Under the C locale, only ICU knows the letters beyond ASCII."""
    with editor.connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM pg_collation WHERE collname = 'und-x-icu'")
        return "und-x-icu" if cursor.fetchone() else "default"


def create_indexes(apps: object, editor: BaseDatabaseSchemaEditor) -> None:
    drop_indexes(apps, editor)
    for statement in _sqlite() if editor.connection.vendor == "sqlite" else _postgresql(_unicode_collation(editor)):
        editor.execute(statement, None)


def drop_indexes(apps: object, editor: BaseDatabaseSchemaEditor) -> None:
    if editor.connection.vendor == "sqlite":
        for table in ("incident_words", "incident_stems"):
            for event in ("insert", "delete", "update"):
                editor.execute(f"DROP TRIGGER IF EXISTS {table}_{event}")
            editor.execute(f"DROP TABLE IF EXISTS {table}")
    else:
        editor.execute("DROP FUNCTION IF EXISTS incident_words, keep_incident_stems CASCADE")
        editor.execute("DROP TABLE IF EXISTS incident_stems")


class Migration(migrations.Migration):
    dependencies = [("incidents", "0001_initial")]
    operations = [migrations.RunPython(create_indexes, drop_indexes)]
