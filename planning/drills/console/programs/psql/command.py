"""psql -c: a query of the recorded views, a recorded listing, or a change."""

from contextlib import suppress

from planning.drills.console.lines import MAX_COMMANDS, Words
from planning.drills.console.options import Options
from planning.drills.console.outcomes import Change, NotRecorded, Outcome, SeveralChanges, Shown, instead
from planning.drills.console.programs.psql.database import Database, psql_options
from planning.drills.console.programs.psql.parser import parse_select
from planning.drills.console.programs.psql.printing import printed
from planning.drills.console.programs.psql.query import Query, Result
from planning.drills.console.programs.psql.syntax import Unreadable, statements
from planning.drills.console.recorded import Recorded

_CHANGING = ("alter", "checkpoint", "vacuum", "analyze", "reindex", "create", "drop", "truncate", "rollback")
_CHANGING_DATA = ("insert", "update", "delete", "grant", "revoke")


def run(words: Words, recorded: Recorded) -> Outcome:
    options, database = psql_options(words), recorded.index(Database)
    if not database.outputs:
        raise NotRecorded
    asked = [tokens for sql in options.all("command") + ["\\l"] * ("list" in options) for tokens in statements(sql)]
    if any(tokens[:2] == ["\\", "x"] for tokens in asked):
        options.given["expanded"] = [""]
    if not (asked := [tokens for tokens in asked if tokens[:2] != ["\\", "x"]]):
        raise NotRecorded('The console has no sessions. Put the query on the line, as in: psql -c "select now()"')
    if len(asked) > MAX_COMMANDS:
        raise NotRecorded(f"A command may have at most {MAX_COMMANDS} statements.")
    query = Query(database.running(options["command"]))
    return _together(asked, [_statement(tokens, options, query) for tokens in asked])


def _statement(tokens: list[str], options: Options, query: Query) -> Outcome:
    if tokens[0] in (*_CHANGING, *_CHANGING_DATA):
        return _change(tokens)
    try:
        return _show(tokens, options, query.database) if tokens[0] == "show" else _select(tokens, options, query)
    except NotRecorded:
        key = tuple(token for token in tokens if tokens[0] != "\\" or token != "+")
        if key in query.database.outputs:
            return Shown(query.database.outputs[key], f"psql {' '.join(key)}")
        if tokens[0] == "\\":
            return _columns_of(tokens[-1], options, query.database)
        raise


def _select(tokens: list[str], options: Options, query: Query) -> Outcome:
    select = parse_select(tokens)
    query.effects.clear()
    try:
        result = query.run(select)
    except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError):
        raise Unreadable("how to work that out with values of these types") from None
    with suppress(NotRecorded):
        # Ending one's own session as well changes nothing for anyone else.
        query.effects.discard(("pg_terminate_backend", query.database.result_of("pg_backend_pid", [])))
    if query.effects:
        return Change(f"sql {sorted(f'{name}({argument})' for name, argument in query.effects)}")
    views = [source.table for source in select.sources if isinstance(source.table, str)]
    return Shown(printed(result, options), f"psql {' '.join(dict.fromkeys(views)) or 'select'}")


def _show(tokens: list[str], options: Options, database: Database) -> Shown:
    name = "".join(tokens[1:])
    if name == "all":
        names = [str(row.get("name")) for row in database.table("pg_settings").rows]
        result = Result(["name", "setting"], [(one, database.setting(one)) for one in names])
    else:
        result = Result([name], [(database.setting(name),)])
    return Shown(printed(result, options), "psql pg_settings")


def _columns_of(name: str, options: Options, database: Database) -> Shown:
    if name not in database.tables:
        listings = [" ".join(key).replace("\\ ", "\\") for key in database.outputs if key[0] == "\\"]
        raise instead("That was not recorded. These were", listings)
    result = Result(["Column"], [(column,) for column in database.tables[name].columns])
    return Shown(printed(result, options), f"psql {name}", "Only the names of the columns were recorded.")


def _change(tokens: list[str]) -> Change:
    plain = [token.strip("'") for token in tokens if token not in ("(", ")", ",", "verbose")]
    if tokens[0] == "alter" and "set" in plain[:-2]:
        place = plain.index("set") + 2
        return Change(f"sql {plain[:place]}", {"value": "".join(plain[place + 1 :]).lower()})
    return Change(f"sql {plain}")


def _together(asked: list[list[str]], outcomes: list[Outcome]) -> Outcome:
    changes = [outcome for outcome in outcomes if isinstance(outcome, Change)]
    # It only completes the statement before it.
    changes = [change for change in changes if "pg_reload_conf" not in change.subject] or changes
    if len(changes) > 1:
        raise SeveralChanges([("psql", "-c", " ".join(tokens)) for tokens in asked])
    shown = [outcome for outcome in outcomes if isinstance(outcome, Shown)]
    return changes[0] if changes else Shown("\n\n".join(one.text for one in shown), shown[0].subject, shown[0].note)
