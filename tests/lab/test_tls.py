import pytest

from harness.processes import require_program, shell, transcript, wait_for
from tests.lab.advice import ask
from tests.lab.nginx_server import Nginx

pytestmark = pytest.mark.usefixtures("db")

NEW_KEY = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes"
AUTHORITY = """\
[ca]
default_ca = lab
[lab]
database = index
new_certs_dir = .
rand_serial = yes
default_md = sha256
unique_subject = no
copy_extensions = copy
policy = names
[names]
commonName = supplied
"""


class Site:
    """An nginx that serves TLS, under a root and an intermediate authority of its own."""

    def __init__(self, directory):
        require_program("openssl")
        self.directory, self.nginx = directory, Nginx(directory)
        self.address, self.served = f"localhost:{self.nginx.port}", directory / "served.pem"
        self.curl = f"curl -sS --noproxy localhost --cacert {directory}/root.pem https://{self.address}/"
        self.handshake = f"openssl s_client -connect {self.address} -CAfile {directory}/root.pem </dev/null"
        (directory / "ca.cnf").write_text(AUTHORITY)
        (directory / "index").touch()
        self._openssl(f"req -x509 {NEW_KEY} -keyout root.key -out root.pem -subj /CN=Root -days 900")
        self._openssl(
            f"req {NEW_KEY} -keyout issuer.key -out issuer.csr -subj /CN=Issuer -addext basicConstraints=CA:TRUE"
        )
        self._sign("root", "issuer", "-days 800")
        self._openssl("genpkey -algorithm EC -pkeyopt ec_paramgen_curve:prime256v1 -out leaf.key")

    def issue(self, name="localhost", dates="-days 90", *, with_issuer=True):
        self._openssl(f"req -new -key leaf.key -out leaf.csr -subj /CN={name} -addext subjectAltName=DNS:{name}")
        self._sign("issuer", "leaf", dates)
        parts = ["leaf.pem", "issuer.pem"] if with_issuer else ["leaf.pem"]
        return "".join((self.directory / part).read_text() for part in parts)

    def renewed_file(self):
        (self.directory / "renewed.pem").write_text(self.issue())
        return str(self.directory / "renewed.pem")

    def serve(self, chain):
        self.served.write_text(chain)
        files = f"ssl_certificate {self.served};", f"ssl_certificate_key {self.directory}/leaf.key;"
        self.nginx.start(*files, "return 200;", listen="ssl")
        assert not self.is_trusted()

    def is_trusted(self):
        return shell(self.curl).returncode == 0

    def ask(self, *commands):
        advice = ask(transcript(*commands, f"{self.nginx.command} -T"))
        assert advice.diagnosis["culprit"] == {"kind": "certificate", "name": self.address}
        return advice

    def _sign(self, signer, name, dates):
        keys = f"-cert {signer}.pem -keyfile {signer}.key"
        self._openssl(f"ca -batch -notext -config ca.cnf {keys} -in {name}.csr -out {name}.pem {dates}")

    def _openssl(self, arguments):
        done = shell(f"cd {self.directory} && openssl {arguments}")
        assert done.returncode == 0, done.stdout


LAPSED = "-startdate 20200101000000Z -enddate 20200401000000Z"


@pytest.fixture
def site(tmp_path):
    site = Site(tmp_path)
    yield site
    site.nginx.stop()


def test_an_expired_certificate_is_replaced(site):
    site.serve(site.issue(dates=LAPSED))

    advice = site.ask(site.curl, site.handshake)

    assert "expired" in advice.diagnosis["headline"] and "2020-04-01" in advice.diagnosis["headline"]
    advice.apply(new_certificate_file=site.renewed_file())
    wait_for(site.is_trusted)


def test_a_renewed_certificate_that_was_never_loaded_is_loaded(site):
    site.serve(site.issue(dates=LAPSED))
    site.served.write_text(site.issue())

    site.ask(site.handshake, f"openssl x509 -noout -subject -dates -in {site.served}").apply()

    wait_for(site.is_trusted)


def test_an_incomplete_chain_is_completed(site):
    site.serve(site.issue(with_issuer=False))

    advice = site.ask(site.curl, site.handshake)

    assert "without that of its issuer, Issuer" in advice.diagnosis["headline"]
    advice.apply(issuer_file=str(site.directory / "issuer.pem"))
    wait_for(site.is_trusted)


def test_a_certificate_for_another_name_is_replaced(site):
    site.serve(site.issue("other.test"))

    advice = site.ask(site.curl.replace("-sS", "-sSv"))

    assert "is for other.test, and does not cover localhost" in advice.diagnosis["headline"]
    advice.apply(new_certificate_file=site.renewed_file())
    wait_for(site.is_trusted)
