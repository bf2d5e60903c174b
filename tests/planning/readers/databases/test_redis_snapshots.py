import pytest

from tests.planning.readers.pasting import leading

PROCESS = "$ ps aux | grep redis\ncache  71  0.3  0.1  60832 12232 ?  Ssl  03:01  0:04 /usr/bin/redis-server *:6379\n"


def refusing(directory, client="redis-cli"):
    return (
        f"$ {client} set a 1\nMISCONF Redis is configured to save RDB snapshots, but it's unable to persist to disk.\n"
        f"$ {client} info persistence\nrdb_last_bgsave_status:err\n$ tail -n 1 redis.log\n"
        f"9:C 01 Jan 2026 03:01:34.601 # Failed opening the temp RDB file temp-9.rdb (in server root dir {directory})"
        " for saving: Permission denied\n"
    )


def test_the_directory_is_named_and_its_repair_comes_before_turning_the_protection_off():
    found = leading(refusing("/data/redis-6380") + PROCESS)

    assert found.culprit.name == "/data/redis-6380" and "/data/redis-6380" in found.headline
    assert found.actions[0].command == "sudo chown cache: /data/redis-6380"
    assert "stop-writes-on-bgsave-error no" in found.actions[1].command


def test_the_user_is_not_guessed():
    assert leading(refusing("/data/redis")).actions[0].command == "sudo chown <redis-user>: /data/redis"


@pytest.mark.parametrize(
    "output",
    [*map(refusing, ["/", "/etc/cron.d", "/etc/redis", "/var/spool/cron"]), refusing("/data/redis", "redis-cli -h db")],
)
def test_a_directory_of_the_system_or_of_another_host_is_not_given_away(output):
    assert leading(output + PROCESS).actions[0].command is None
