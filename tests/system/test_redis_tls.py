import subprocess

import pytest

from harness.processes import free_port, require_program, wait_for


@pytest.fixture(scope="module")
def redis_with_tls(tmp_path_factory):
    """Its port, and its self-signed certificate, which is for localhost alone."""
    folder, port = tmp_path_factory.mktemp("tls"), free_port()
    request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=localhost"
    command = [require_program("openssl"), *request.split(), "-addext", "subjectAltName=DNS:localhost"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    options = f"--port 0 --tls-port {port} --tls-cert-file cert.pem --tls-key-file key.pem --tls-auth-clients no"
    log = folder / "log"
    command = [require_program("redis-server"), *options.split(), "--bind", "127.0.0.1", "--logfile", log]
    with subprocess.Popen(command, cwd=folder) as server:
        wait_for(lambda: log.exists() and "Ready to accept" in log.read_text())
        yield port, folder / "cert.pem"
        server.kill()


@pytest.mark.parametrize(
    ("host", "query", "verdict", "words"),
    [
        ("localhost", "", "FAILED", "ssl_ca_certs"),
        ("localhost", "?ssl_ca_certs={ca}", "ok", "answered"),
        ("127.0.0.1", "?ssl_ca_certs={ca}", "FAILED", "mismatch"),
        ("127.0.0.1", "?ssl_cert_reqs=none", "note", "not checked"),
    ],
)
def test_the_certificate_is_verified_unless_the_url_says_not_to(site, redis_with_tls, host, query, verdict, words):
    port, certificate = redis_with_tls
    site.environment["REDIS_URL"] = f"rediss://{host}:{port}/0{query.format(ca=certificate)}"
    [line] = [line for line in site.run("doctor").stdout.splitlines() if "Queue:" in line]
    assert line.startswith(verdict) and words in line
