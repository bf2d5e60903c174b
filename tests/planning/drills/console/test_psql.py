import pytest

from tests.support.console import Console, scenario_of

ACTIVITY = "from pg_stat_activity"
END = f"select pg_terminate_backend(pid) {ACTIVITY} where"


def rows(sql, name="catalogue-hangs"):
    return Console(name).look(f'psql -U postgres shop -Atc "{sql}"').splitlines()


@pytest.mark.parametrize(
    ("sql", "expected"),
    [
        (f"SELECT pid {ACTIVITY} WHERE state = 'idle in transaction';", ["4107"]),
        (f"select pg_blocking_pids(pid) {ACTIVITY} where query ilike 'alter%'", ["{4107}"]),
        (f"select count(*) {ACTIVITY} where cardinality(pg_blocking_pids(pid)) > 0", ["5"]),
        (f"select pid {ACTIVITY} where now() - xact_start > interval '5 min' order by xact_start limit 1", ["4107"]),
        (f"select distinct application_name {ACTIVITY} where wait_event_type = 'Lock' order by 1", ["migrate", "shop"]),
        (
            f"select pid {ACTIVITY} where pid in (select unnest(pg_blocking_pids(pid)) {ACTIVITY}) order by 1",
            ["4107", "4188"],
        ),
        (
            f"select distinct b.application_name {ACTIVITY} a join pg_stat_activity as b"
            " on b.pid = any(pg_blocking_pids(a.pid)) order by 1 desc",
            ["migrate", "dashboard"],
        ),
        ("select pid, mode from pg_locks where relation = 'products'::regclass and granted", ["4107|AccessShareLock"]),
        ("show max_connections", ["20"]),
        ("select current_setting('shared_buffers')", ["16MB"]),
    ],
)
def test_a_query_is_worked_out_from_the_recorded_views(sql, expected):
    assert rows(sql) == expected


def test_the_size_of_what_a_slot_keeps_is_worked_out():
    (size,) = rows(
        "select pg_size_pretty(pg_wal_lsn_diff(pg_current_wal_lsn(), restart_lsn)) from pg_replication_slots",
        "disk-filling",
    )
    assert size.endswith(" MB") and int(size[:-3]) > 200


def test_a_star_leaves_out_what_was_recorded_beside_the_view():
    header = Console("catalogue-hangs").look(f"select * {ACTIVITY}").splitlines()[0]
    assert "backend_type" in header and "pg_blocking_pids" not in header


def test_a_pasted_table_can_be_queried_too():
    pasted = " pid | state\n-----+--------\n  11 | idle\n  12 | active\n(2 rows)"
    console = Console(scenario_of({f'psql -c "select pid, state {ACTIVITY}"': pasted}))
    assert console.look(f"psql -tAc \"select pid {ACTIVITY} where state <> 'idle'\"") == "12"
    assert "These were: pid, state" in console.refusal(f"select query {ACTIVITY}")


@pytest.mark.parametrize(
    ("sql", "action"),
    [
        ("SELECT pg_terminate_backend( 4107 );", "end-dashboard"),
        (f"{END} state = 'idle in transaction' and state_change < now() - interval '5 minutes'", "end-dashboard"),
        (f"{END} query like 'ALTER%' and pid <> pg_backend_pid()", "end-migration"),
        ("select pg_cancel_backend(4107)", "cancel-dashboard"),
        ("select pg_terminate_backend(4203)", None),
        (f"{END} datname = 'shop'", None),
    ],
)
def test_a_change_is_known_by_the_sessions_that_it_would_end(sql, action):
    assert Console("catalogue-hangs").action(f'psql -c "{sql}"') == action


def test_a_change_that_finds_no_row_changes_nothing():
    assert Console("catalogue-hangs").look(f"{END} usename = 'nobody'").endswith("(0 rows)")


def test_a_setting_may_be_given_any_value_in_its_range():
    line = "ALTER SYSTEM SET max_connections TO 200; SELECT pg_reload_conf()"
    assert Console("products-fail").action(line) == "raise-limit"


@pytest.mark.parametrize(
    ("sql", "said"),
    [
        ("select * from invoices", "invoices was not recorded. These were: pg_stat_activity"),
        (f"select colour {ACTIVITY}", "No column colour"),
        ("select pg_sleep(100)", "pg_sleep() was not recorded"),
        ("select 1 from pg_settings where name ~ setting", "not in quotes"),
        ("select 1 / 0", "does not know how"),
        ("select 'a' * 999999999999", "does not know how"),
        ("select 1 union select 2", '"union"'),
        (f"select {'(' * 50}1{')' * 50}", "30 levels"),
        ("select 1 from pg_settings a, pg_settings b, pg_settings c", "too large"),
    ],
)
def test_what_the_console_cannot_work_out_is_said_so(sql, said):
    assert said in Console("catalogue-hangs").refusal(sql)


def test_two_changes_in_one_command_are_made_in_turn():
    console = Console("disk-filling")
    console.type('psql -c "SELECT pg_drop_replication_slot(slot_name) FROM pg_replication_slots" -c CHECKPOINT')
    assert console.recovered
