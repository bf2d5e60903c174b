import pytest

from planning.drills.console.unlisted import KEY_SURVEY
from tests.support.console import Console

HANDSHAKE = "echo | openssl s_client -servername shop.example.com -connect localhost:443 2>/dev/null"
SITE = "/etc/nginx/conf.d/shop.conf"
ABSENT = "No such file or directory"


@pytest.mark.parametrize(
    ("line", "output"),
    [
        ("redis-cli -h 127.0.0.1 -p 6379 PING", "PONG"),
        ("redis-cli CONFIG GET maxmemory-pol*", "maxmemory-policy\nnoeviction"),
        ("redis-cli Info Memory | grep '^#'", "# Memory"),
        ("curl -s -o /dev/null -w '%{http_code}\\n' https://shop.example.com/cart", "503"),
        ("curl localhost:8080/health/", '{"status": "ok", "version": "2.4.0"}'),
        ("curl -fsS shop.example.com/cart", "curl: (22) The requested URL returned error: 503"),
        ("curl -kI https://localhost/products | head -1", "HTTP/1.1 200 OK"),
        ("systemctl is-active redis nginx.service", "active\nactive"),
        ("journalctl -xeu shop -n 2 --no-pager | wc -l", "2"),
        ("df -h /var/lib/redis/dump.rdb | awk 'NR>1 {print $NF}'", "/var/lib/redis"),
        ("du -sh /var/lib/redis | awk '{print $2}'", "/var/lib/redis"),
        ("ls /etc/nginx/tls/", "shop.key\nshop.pem"),
        ("grep -r proxy_pass /etc/nginx | cut -d: -f1", SITE),
        ("pgrep redis", "802"),
        ("ls -d /var/lib/redis /srv/shop/releases/2.4*", "/var/lib/redis\n/srv/shop/releases/2.4.0"),
        (
            "ls /etc/nginx/conf.d /etc/nginx/a",
            f"/etc/nginx/conf.d:\nshop.conf\nls: cannot access '/etc/nginx/a': {ABSENT}",
        ),
        ("stat -c '%U:%G %a %n' /var/lib/redis/", "redis:redis 755 /var/lib/redis"),
        ("dig A Shop.Example.com. +short +time=2", "127.0.0.1"),
        ("host shop.example.com", "shop.example.com has address 127.0.0.1"),
        ("nslookup shop.example.com | grep Name", "Name:   shop.example.com"),
        ("sudo certbot certificates", "bash: certbot: command not found"),
        ("free -m | grep -c Gi", "0"),
        ("uptime | grep -c 'load average'", "1"),
        ("psql -Atc 'select count(*) from products where in_stock'", "48"),
        ("psql -Atc 'select count(*) from orders where id <= 7'", "7"),
    ],
)
def test_a_look_is_taken_out_of_what_was_recorded(line, output):
    assert Console("empty-carts").look(line) == output


def test_a_stand_in_says_what_was_really_recorded():
    assert Console("empty-carts").look("netstat -tulpn | grep 6379").endswith("\n# Recorded as: ss -ltnp")


@pytest.mark.parametrize(
    "line",
    ["redis-cli -p 6380 ping", "curl -X POST localhost/cart", "curl example.org", "cat /etc/passwd", "ls /"],
)
def test_another_server_or_file_gets_no_borrowed_answer(line):
    assert "recorded" in Console("empty-carts").refusal(line)


def test_the_served_certificate_is_not_the_one_on_the_disk_until_a_reload():
    console = Console("outside-probe-fails")
    served, stored = (
        f"{HANDSHAKE} | openssl x509 -noout -enddate",
        "openssl x509 -enddate -noout -in /etc/nginx/tls/shop.pem",
    )
    assert console.look(served) != console.look(stored)
    assert "expired" in console.look("curl https://shop.example.com")
    assert "products" in console.look("curl -k https://shop.example.com")
    console.type("sudo service nginx reload")
    assert console.look(served) == console.look(stored)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("date; while true; do date; done", "only loop"),
        ("du -sh /opt/*", "df -h"),
        ("ps aux --sort=wchan", "%mem"),
        ("dmesg -T | tail", "kernel's log was not recorded"),
        ("journalctl -k", "kernel's log was not recorded"),
        ("dig @192.0.2.1 shop.example.com", "own name server"),
        ("dig shop.example.com MX", "not recorded"),
        ("stat -c %i /var/lib/redis", "%U"),
        ("redis-cli scan 17", "first page"),
        ("diff /srv/a /srv/b", "both"),
        ("cat /srv/a", "help cat"),
        ("frobnicate", "chown"),
    ],
)
def test_a_refusal_says_why_and_names_no_file_of_the_fault(line, said):
    refusal = Console("orders-stopped").refusal(line)
    assert said in refusal and "pricing" not in refusal and "certbot" not in refusal


@pytest.mark.parametrize("line", ["keys 'session:*'", "--scan --pattern 'session:*'", "scan 0 match 'session:*'"])
def test_keys_are_a_sample_and_say_so(line):
    console = Console("empty-carts")
    *_, key, note = console.look(f"redis-cli {line}").splitlines()
    assert key.startswith("session:") and "dbsize counts them all" in note
    assert "session:" not in console.look(f"redis-cli {line.replace('session', 'cart')}")


def test_a_session_sees_its_own_query_and_a_locked_table_gives_no_rows():
    console, query = Console("catalogue-hangs"), "select query from pg_stat_activity where pid = pg_backend_pid()"
    assert console.look(f'psql -Atc "{query}"') == query
    assert "lock timeout" in console.refusal("select count(*) from products")


def test_a_snapshot_by_hand_is_right_only_once_it_can_succeed():
    console = Console("cannot-sign-in")
    assert console.type("redis-cli bgsave").action.verdict == "useless"
    console.type("chown redis /var/lib/redis")
    assert console.type("redis-cli bgsave").action.verdict == "right"


@pytest.mark.parametrize("file", ["", "/pricing.py"])
def test_two_releases_can_be_compared(file):
    line = f"diff -ru /srv/shop/releases/2.3.0{file} /srv/shop/releases/2.4.0{file}"
    assert '+    rate = RATES[cart["currency"]]' in Console("orders-stopped").look(line)


@pytest.mark.parametrize(
    ("name", "line", "action"),
    [
        ("empty-carts", "redis-cli CONFIG SET maxmemory 1GB", "raise-limit"),
        ("empty-carts", "redis-cli config set maxmemory 268435456", "raise-limit"),
        ("empty-carts", "redis-cli config set maxmemory 200m", "raise-limit"),
        ("empty-carts", "redis-cli config set maxmemory 32mb", None),
        ("every-page-fails", f"sed -i.bak -E 's|127.0.0.1:[0-9]+|127.0.0.1:8080|' {SITE}", "correct-port"),
        ("every-page-fails", f"sed -i 's/8081/8082/' {SITE}", None),
        ("every-page-fails", f"sed 's/8081/8080/' {SITE}", None),
        ("cannot-sign-in", "sudo chown redis:redis /var/lib/redis/ --recursive", "restore-owner"),
    ],
)
def test_a_change_is_known_in_its_other_spellings(name, line, action):
    assert Console(name).action(line) == action


def test_a_value_other_than_the_recorded_one_is_pointed_out():
    reply = Console("empty-carts").type("redis-cli config set maxmemory 1gb")
    assert reply.output == "OK\n# Recorded as: redis-cli config set maxmemory 256mb"


def test_a_copy_made_before_an_edit_does_not_stop_it():
    console = Console("every-page-fails")
    console.type(
        rf"cp -p {SITE} {SITE}.old && sed -i --follow-symlinks -e '8s/:8081\b/:8080/' {SITE} && nginx -s reload"
    )
    assert console.recovered


@pytest.mark.parametrize(("question", "said"), [("ttl", "-1"), ("PTTL", "-1"), ("type", "string"), ("exists", "1")])
def test_every_key_that_is_shown_can_be_asked_about(question, said):
    console = Console("empty-carts")
    keys = [*console.look("redis-cli scan 0 count 20").splitlines()[1:], console.look("redis-cli randomkey")]
    lasting = [key for key in keys if key.startswith("session:0000")]
    assert {console.look(f"redis-cli {question} {key}") for key in lasting} == {said}
    assert "not recorded" in console.refusal(f"redis-cli {question} {lasting[0].upper()}")


def test_a_key_that_expires_says_when_and_a_flushed_one_is_gone():
    console = Console("empty-carts")
    key, _, left = console.look(KEY_SURVEY).splitlines()[0].split()
    assert abs(int(console.look(f"redis-cli ttl {key}")) - int(left) / 1000) <= 0.5
    shown = console.look("redis-cli scan 0 count 20").splitlines()[1]
    console.type("redis-cli flushall")
    assert console.look(f"redis-cli ttl {shown}; redis-cli type {shown}; redis-cli exists {shown}") == "-2\nnone\n0"


def test_a_rewrite_keeps_a_changed_setting_and_is_useless_before_one():
    console = Console("empty-carts")
    assert console.type("redis-cli config rewrite").action.verdict == "useless"
    console.type("redis-cli config set maxmemory 256mb")
    assert console.type("redis-cli CONFIG REWRITE").output == "OK"
    assert console.recovered and console.look("grep '^maxmemory ' /etc/redis/redis.conf") == "maxmemory 256mb"


@pytest.mark.parametrize(("order", "column"), [("=-%mem", 5), (" -rss", 5), ("=-%cpu", 2), ("=-pcpu,pid", 2)])
def test_processes_are_sorted_under_their_header(order, column):
    console = Console("empty-carts")
    header, *rows = console.look(f"ps aux --sort{order}").splitlines()
    figures = [float(row.split()[column]) for row in rows]
    assert header.startswith("USER") and figures == sorted(figures, reverse=True)
    assert sorted([header, *rows]) == sorted(console.look("ps aux").splitlines())


def test_the_usual_looks_at_a_full_disk_are_answered():
    console = Console("disk-filling")
    assert "/var/log/nginx" in console.look("du -xsh /var/log/* | sort -h")
    assert "postgresql" not in console.refusal("du -sh /home")
    assert console.look("df -hT /srv | awk '{print $2, $3}'") == "Type Size\n- 2.0G\n# The types were not recorded."
    assert "pg_wal" not in console.look("sudo lsof -nP +L1")
    assert console.look("getent hosts shop-1") == console.look("getent hosts shop.example.com")
    assert console.look("getent hosts standby-2").startswith("# standby-2 is not in /etc/hosts")


def test_a_trainee_is_told_of_the_retired_standby_but_not_of_its_slot():
    scenario = Console("disk-filling").scenario
    (told,) = (event.text for event in scenario.events if "standby was retired" in event.text)
    assert not scenario.answer.is_named_in(told)
