import pytest

from harness.processes import free_port, require_program, shell, transcript, wait_for
from tests.lab.advice import ask
from tests.lab.nginx_server import Nginx, application

pytestmark = pytest.mark.usefixtures("db")


@pytest.fixture
def nginx(tmp_path):
    server = Nginx(tmp_path)
    yield server
    server.stop()


def proxy_to(port):
    return f"location / {{ proxy_pass http://127.0.0.1:{port}; }}"


@pytest.mark.parametrize("line", ["client_max_bdy_size 2m;", "brotli_static on;"], ids=["misspelt", "no module"])
def test_an_unknown_directive_no_longer_blocks_a_reload(nginx, line):
    nginx.start("return 503;")
    nginx.write(line, "return 200;")

    advice = ask(transcript(f"{nginx.command} -t"))

    assert advice.diagnosis["culprit"]["name"] == f"{nginx.site}:3"
    advice.apply()
    wait_for(lambda: nginx.status() == "200")
    assert ("client_max_body_size 2m;" in nginx.site.read_text()) == line.startswith("client")


@pytest.mark.parametrize("limit", ["client_max_body_size 10k;", ""], ids=["set", "default"])
def test_a_body_over_the_limit_is_admitted_until_the_undo(nginx, tmp_path, limit):
    (tmp_path / "upload").write_bytes(b"x" * 1_500_000)
    upload = f"--data-binary @{tmp_path}/upload"
    with application() as port:
        nginx.start(limit, proxy_to(port))
        assert nginx.status(upload) == "413"

        advice = ask(transcript(f"tail {nginx.log}", f"{nginx.command} -T"))

        assert advice.diagnosis["culprit"]["name"] == "client_max_body_size"
        advice.apply()
        wait_for(lambda: nginx.status(upload) == "200")
        assert shell(advice.actions[0]["undo_command"]).returncode == 0
        wait_for(lambda: nginx.status(upload) == "413")


def test_a_header_too_big_for_the_buffer_gets_through(nginx):
    with application(cookie_length=12_000) as port:
        nginx.start("proxy_buffer_size 4k;", "proxy_busy_buffers_size 8k;", proxy_to(port))
        assert nginx.status() == "502"

        advice = ask(transcript(f"tail {nginx.log}", f"{nginx.command} -T"))

        assert advice.diagnosis["culprit"]["name"] == "proxy_buffer_size"
        advice.apply()
        wait_for(lambda: nginx.status() == "200")


def test_an_upstream_on_the_wrong_port_is_repointed(nginx):
    require_program("ss")
    with application() as port:
        wrong = free_port()
        nginx.start(proxy_to(wrong))
        assert nginx.status() == "502"

        listeners = f"ss -ltnp '( sport = :{wrong} or sport = :{port} )'"
        advice = ask(transcript(f"tail {nginx.log}", f"{nginx.command} -T", listeners))

        assert advice.diagnosis["culprit"]["name"] == f"127.0.0.1:{wrong}"
        assert f"listens on {port}" in advice.diagnosis["headline"]
        advice.apply()
        wait_for(lambda: nginx.status() == "200")
