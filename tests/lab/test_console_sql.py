"""The console's SQL, held against PostgreSQL's own answers."""

import shlex

import pytest

from harness.processes import require_program, shell
from harness.services import Postgres, query
from tests.support.console import Console, scenario_of

TABLE = """create table sessions as select * from (values
    (11, 'web', 'active', '2027-01-01 10:00:00.5+00'::timestamptz, true, '{12}'::int[], 20000000),
    (12, 'batch', 'idle in transaction', '2026-12-30 09:00:00+00', false, '{}', 900),
    (13, 'web', null, null, false, '{11,12}', 70000),
    (14, 'Web admin', 'idle', '2027-01-01 09:58:30+00', true, '{}', 5)
) as rows (pid, name, state, began, waits, blockers, bytes)"""
NOON = "'2027-01-01 12:00:00+00'::timestamptz"
QUERIES = [
    "select * from sessions",
    "select pid, state from sessions where state <> 'active' or not waits order by state desc nulls last, 1",
    "select name, count(*), count(state) n, max(began) from sessions group by 1 having count(*) > 0 order by n, 1",
    "select count(*) filter (where waits), count(distinct name), sum(bytes) from sessions",
    "select count(*), min(pid) from sessions where pid not between 1 and 99",
    f"select pid, {NOON} - began as age from sessions where {NOON} - began > interval '2 hours' order by age",
    f"select extract(epoch from {NOON} - began) from sessions where began is not null",
    "select pid from sessions where name not ilike 'web%' or state ~ '^idle$' or pid in (11, 99)",
    "select a.pid, b.name from sessions a left join sessions b on b.pid = any(a.blockers) order by 1, b.pid",
    "select left(name, 2) || '-' || pid, coalesce(state, 'none'), pg_size_pretty(bytes::bigint) from sessions limit 3",
    "select case when waits then 'yes' else 'no' end as waiting, blockers[1], bytes / 7 * 2 from sessions",
    "select distinct name from (select name from sessions where pid > (select min(pid) from sessions)) s order by 1",
]


@pytest.fixture(scope="module")
def psql():
    require_program("psql")
    with Postgres() as server:
        query(server.url, TABLE)
        yield lambda arguments: shell(f"psql -X {server.url} {arguments}", {"PGTZ": "UTC"}).stdout


def test_each_query_prints_what_postgresql_prints(psql):
    whole = "--csv -c 'select * from sessions'"
    console = Console(scenario_of({f"psql {whole}": psql(whole)}))
    asked = [f"-c {shlex.quote(sql)}" for sql in QUERIES]
    for arguments in [*asked, *(f"{layout} {asked[1]}" for layout in ("-x", "-t", "-A", "--csv"))]:
        real = [line.rstrip() for line in psql(arguments).rstrip("\n").splitlines()]
        assert console.look(f"psql {arguments}").splitlines() == real, arguments
