import pytest

from tests.support.console import Console

HANDSHAKE = "echo | openssl s_client -servername shop.example.com -connect localhost:443 2>/dev/null"
SITE = "/etc/nginx/conf.d/shop.conf"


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
    ],
)
def test_a_look_is_taken_out_of_what_was_recorded(line, output):
    assert Console("empty-carts").look(line) == output


def test_a_stand_in_says_what_was_really_recorded():
    assert Console("empty-carts").look("netstat -tulpn | grep 6379").endswith("\n# Recorded as: ss -ltnp")


@pytest.mark.parametrize(
    "line",
    ["redis-cli -p 6380 ping", "curl -X POST localhost/cart", "curl example.org", "cat /etc/passwd", "df /mnt", "ls /"],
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


def test_two_releases_can_be_compared():
    line = "diff /srv/shop/releases/2.3.0/pricing.py /srv/shop/releases/2.4.0/pricing.py"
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
