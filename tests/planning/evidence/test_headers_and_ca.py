import base64
import ssl
import subprocess
import textwrap

import pytest

from harness.processes import require_program
from planning.models.sources import EvidenceSource
from tests.support.api_stubs import LokiStub
from tests.support.sources import add_source, only_report, save_source

URL = "http://127.0.0.1:1/never-asked"
VALUE = "plain-words-as-a-value"


@pytest.fixture(scope="module")
def pem(tmp_path_factory):
    """The folder of a CA, a certificate that it signed for loopback, and an unrelated CA."""
    folder = tmp_path_factory.mktemp("certificates")
    signed = ["-CA", "ca.crt", "-CAkey", "ca.key", "-addext", "subjectAltName=IP:127.0.0.1"]
    for name, options in {"ca": [], "other": [], "server": signed}.items():
        new = f"req -x509 -newkey ed25519 -nodes -subj /CN={name} -keyout {name}.key -out {name}.crt".split()
        subprocess.run([require_program("openssl"), *new, *options], cwd=folder, check=True, capture_output=True)
    return folder


@pytest.fixture
def private(pem):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem / "server.crt", pem / "server.key")
    with LokiStub(context) as stub:
        yield stub


@pytest.mark.parametrize(
    "written",
    [
        lambda text: text,
        lambda text: "\ufeff# Café CA\r\n" + textwrap.indent(text, "    ").replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\\n"),
        lambda text: base64.b64encode(text.encode()).decode(),
    ],
)
def test_a_source_trusts_its_own_ca_however_it_was_pasted(incident, admin, private, pem, written):
    save_source(admin, kind="loki", url=private.url, ca_certificate=written((pem / "ca.crt").read_text()))
    assert only_report(incident).error == ""


@pytest.mark.parametrize("ca", ["", "other.crt"])
def test_a_certificate_from_another_ca_is_refused_and_named(incident, private, pem, ca):
    add_source(private.url, "loki", ca_certificate=ca and (pem / ca).read_text())
    assert "is not trusted: unable to get local issuer certificate. Check" in only_report(incident).error
    assert private.requests == []


def test_a_damaged_certificate_is_refused_and_kept_in_the_form(admin, pem):
    lines = (pem / "ca.crt").read_text().splitlines()
    assert "Give the whole certificate" in save_source(admin, url=URL, ca_certificate="\n".join(lines[:-1]))
    page = save_source(admin, url=URL, ca_certificate="\n".join(lines[:2] + lines[3:]))
    assert "Certificate 1 is damaged" in page and lines[1] in page


def test_a_private_key_is_refused_and_not_shown_again(admin, pem):
    key = (pem / "ca.key").read_text()
    page = save_source(admin, url=URL, ca_certificate=(pem / "ca.crt").read_text() + key)
    assert "holds a private key" in page
    assert key.splitlines()[1] not in page


def test_headers_are_sent_kept_and_never_shown(incident, admin, settings):
    # So that PostgreSQL has a key too.
    settings.SHARED_DATA_DIR = True
    with LokiStub() as loki:
        loki.override = lambda path, query: (400, {}, f"tenant storefront may not use {VALUE}")
        typed = f"X-Scope-OrgID:storefront\r\n\r\n X-Gate: Key {VALUE} "
        pages = [save_source(admin, kind="loki", url=loki.url, new_headers=typed)]
        change = f"{EvidenceSource.objects.get().pk}/change"
        pages += [save_source(admin, change, kind="loki", url=loki.url), save_source(admin, change, new_headers=typed)]
        pages += [admin.get(f"/admin/planning/evidencesource/{change}/").content.decode()]
        error = only_report(incident).error
    sent = loki.requests[0][2]
    assert (sent["X-Scope-OrgID"], sent["X-Gate"]) == ("storefront", f"Key {VALUE}")
    assert "tenant storefront may not use [redacted]" in error
    assert "Set: X-Scope-OrgID, X-Gate." in pages[-1]
    assert VALUE not in "".join(pages) + EvidenceSource.objects.get().stored_headers


def test_an_mcp_server_gets_them_too(incident, mcp):
    add_source(mcp.url, headers={"authorization": f"Key {VALUE}"})
    assert (only_report(incident).error, set(mcp.authorizations)) == ("", {f"Key {VALUE}"})


def test_headers_do_not_follow_a_source_to_another_server(admin):
    change = f"{add_source(URL, headers={'X-Gate': VALUE}).pk}/change"
    assert "Enter the headers again" in save_source(admin, change, url="http://127.0.0.1:2")
    save_source(admin, change, url="http://127.0.0.1:2", remove_headers="on")
    assert EvidenceSource.objects.get().headers == {}


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (f"A: b\n{VALUE}", "Line 2 is not a name, a colon and a value"),
        ("X-Empty:", "Line 1 is not a name"),
        (f"X-Gate: “{VALUE}”", "a character that no header has"),
        (f"x-a: 1\nX-A: {VALUE}", "Line 2 gives X-A a second time"),
        ("content-length: 5", "Sitrep sets content-length itself"),
        ("\n".join(f"X-{n}: v" for n in range(21)), "The limit is 20 headers"),
        (f"Authorization: {VALUE}", "but not both"),
    ],
)
def test_a_bad_header_is_named_without_its_value(admin, typed, message):
    page = save_source(admin, url=URL, new_headers=typed, new_secret="a-token")
    assert message in page
    assert VALUE not in page
