import runpy
from importlib.util import find_spec

import pytest

from harness.processes import Site
from sitrep import environment


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SITREP_CONTEXT_TOKENS", "lots"),
        ("SITREP_CALL_TIMEOUT", "nan"),
        ("SITREP_JSON_MODE", "yaml"),
        ("SITREP_REASONING_EFFORT", "hard"),
        ("SITREP_MODEL_PRICES", "small=1/2,large=3"),
        ("SITREP_AUTO_RUN", "P7"),
        ("OPENAI_BASE_URL", "localhost:11434"),
        ("DATABASE_URL", "mysql://root:hunter2@db/x"),
        ("REDIS_URL", "rediss://:hunter2@queue/0?ssl_cert_reqs=off"),
        ("SITREP_DATA_DIR", "/dev/null/data"),
    ],
)
def test_a_bad_value_stops_start_up_and_is_named(tmp_path, name, value):
    done = Site(tmp_path, **{name: value}).run("token", "x")
    assert (done.returncode, done.stdout) == (2, "")
    assert name in done.stderr
    assert "Traceback" not in done.stderr
    assert "hunter2" not in done.stderr


def test_prices_are_read_for_each_model(monkeypatch):
    monkeypatch.setenv("SITREP_MODEL_PRICES", "gpt-6-luna=0.1/.4, vendor/large:70b = 2 / 10")
    prices = runpy.run_path(find_spec("sitrep.settings").origin)["MODEL_PRICES"]
    assert prices == {"gpt-6-luna": (0.1, 0.4), "vendor/large:70b": (2, 10)}


def test_a_secret_can_come_from_a_file(tmp_path, monkeypatch):
    (tmp_path / "key").write_bytes(b"\xef\xbb\xbfsk-key\r\n")
    monkeypatch.setenv("OPENAI_API_KEY_FILE", str(tmp_path / "key"))
    assert environment.text("OPENAI_API_KEY") == "sk-key"


def test_the_generated_secret_is_private_and_kept(tmp_path):
    path = tmp_path / "secret-key"
    assert environment.generated_secret(path) == environment.generated_secret(path)
    assert (path.stat().st_mode & 0o777, list(tmp_path.iterdir())) == (0o600, [path])


@pytest.mark.parametrize(
    ("published", "url"),
    [
        ("8080", "http://127.0.0.1:8080"),
        ("0.0.0.0:80", "http://127.0.0.1:80"),
        ("192.0.2.7:8000", "http://192.0.2.7:8000"),
        ("[::1]:8000", "http://[::1]:8000"),
        ("8000-8010", ""),
    ],
)
def test_the_address_that_compose_publishes_becomes_a_url(monkeypatch, published, url):
    monkeypatch.setenv("SITREP_PUBLISH", published)
    assert environment.published_address("SITREP_PUBLISH") == url
