import sqlite3
import subprocess
import sys
from io import StringIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from cryptography.fernet import Fernet
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command

from planning.models.encryption import is_encrypted, key_file
from planning.models.sources import EvidenceSource
from sitrep import environment
from sitrep.operations.doctor import Verdict, check_everything
from sitrep.operations.stored_secrets import encrypt_plain_secrets
from tests.support.api_stubs import LokiStub
from tests.support.people import user_with_role
from tests.support.sources import add_source, only_report, save_source

SECRET, HEADERS = "plain-words-as-a-token", {"X-Gate": "plain-words-as-a-value"}
URL = "http://127.0.0.1:1/never-asked"
PAGES = "/admin/planning/evidencesource/"


@pytest.fixture(autouse=True)
def embedded(settings, data_dir):
    settings.SHARED_DATA_DIR = True


@pytest.fixture
def admin(db, client):
    client.force_login(user_with_role("admin"))
    return client


@pytest.fixture
def source(db):
    with LokiStub() as loki:
        source = add_source(loki.url, "loki", secret=SECRET, headers=HEADERS)
        source.requests = loki.requests
        yield source


def stored():
    return EvidenceSource.objects.get()


def new_key():
    return Fernet.generate_key().decode()


def rotate():
    call_command("rotate_key", stdout=StringIO())


def doctor():
    return next(line for line in check_everything() if line.subject == "Secrets")


def test_they_are_stored_encrypted_under_a_private_key_of_their_own(source, settings):
    assert "plain-words" not in str(EvidenceSource.objects.values().get())
    assert key_file().stat().st_mode & 0o777 == 0o600
    settings.SECRET_KEY = "another"
    assert (stored().secret, stored().headers, doctor().verdict) == (SECRET, HEADERS, Verdict.OK)


def test_a_secret_that_is_itself_a_fernet_token_stays_what_it_is(db):
    token = Fernet(new_key()).encrypt(b"x").decode()
    add_source(URL, secret=token)
    assert (stored().secret, token in stored().stored_secret) == (token, False)


def test_hosts_that_share_no_key_keep_working_and_are_told_until_they_get_one(admin, settings):
    settings.SHARED_DATA_DIR = False
    with LokiStub() as loki:
        save_source(admin, kind="loki", url=loki.url, new_secret=SECRET)
        encrypt_plain_secrets()
        assert (stored().stored_secret, key_file().exists()) == (SECRET, False)
        assert "Set SITREP_ENCRYPTION_KEY" in doctor().text
    assert "Stored unencrypted" in admin.get(f"{PAGES}add/").content.decode()
    with pytest.raises(CommandError, match="There is no key"):
        rotate()
    settings.ENCRYPTION_KEYS = [new_key()]
    encrypt_plain_secrets()
    assert (is_encrypted(stored().stored_secret), stored().secret, key_file().exists()) == (True, SECRET, False)


def test_rotating_moves_them_to_a_new_key_and_keeps_the_old_for_backups(source):
    old, before = key_file().read_text().strip(), stored()
    rotate()
    new, kept = key_file().read_text().split()
    assert (kept, before.secret) == (old, SECRET)
    key_file().write_text(new)
    assert (stored().secret, stored().headers, bool(before.key_problem)) == (SECRET, HEADERS, True)


def test_rotating_moves_them_from_the_file_to_the_variable_and_on(source, settings):
    settings.ENCRYPTION_KEYS = [first := new_key()]
    rotate()
    key_file().unlink()
    settings.ENCRYPTION_KEYS = [second := new_key(), first]
    rotate()
    settings.ENCRYPTION_KEYS = [second]
    assert (stored().secret, stored().headers) == (SECRET, HEADERS)


@pytest.mark.parametrize("left", [None, b"", b"\xff not a key", Fernet.generate_key()], ids=range(4))
def test_a_lost_key_is_said_everywhere_and_nothing_is_sent(incident, admin, source, left):
    key_file().unlink() if left is None else key_file().write_bytes(left)
    assert "Enter the secret and headers again" in only_report(incident).error
    assert "Enter the secret and headers again" in admin.get(f"{PAGES}{source.pk}/change/").content.decode()
    assert "Enter the secret and headers again" in admin.post(f"{PAGES}{source.pk}/test/").content.decode()
    assert "Enter the secret again" in admin.get(PAGES).content.decode()
    assert (doctor().verdict, "Enter the secret again" in doctor().text) == (Verdict.FAILED, True)
    assert source.requests == []


def test_neither_saving_nor_rotating_destroys_what_a_lost_key_encrypted(admin, source):
    key = key_file().read_text()
    key_file().unlink()
    save_source(admin, f"{source.pk}/change", kind="loki", url=source.url, description="Edited")
    with pytest.raises(CommandError, match="evidence source releases"):
        rotate()
    key_file().write_text(key_file().read_text() + key)
    assert (stored().description, stored().secret, stored().headers) == ("Edited", SECRET, HEADERS)


def test_entering_them_again_mends_a_lost_key(incident, admin, source):
    key_file().unlink()
    save_source(admin, f"{source.pk}/change", kind="loki", url=source.url, new_secret="new", remove_headers="on")
    assert (only_report(incident).error, source.requests[0][2]["Authorization"]) == ("", "Bearer new")


def test_a_key_that_cannot_be_kept_is_a_form_error(admin):
    key_file().mkdir()
    assert "The key cannot be kept" in save_source(admin, url=URL, new_secret=SECRET)


def test_a_bad_key_stops_start_up_and_is_not_repeated(monkeypatch):
    monkeypatch.setenv("SITREP_ENCRYPTION_KEY", f"{new_key()},hunter2")
    with pytest.raises(ImproperlyConfigured, match=r"^SITREP_ENCRYPTION_KEY must list keys(?!.*hunter2)"):
        environment.encryption_keys("SITREP_ENCRYPTION_KEY")


@pytest.mark.slow
def test_an_old_backup_ends_up_encrypted_and_a_new_one_holds_neither_secret_nor_key(tmp_path, monkeypatch):
    def sitrep(site, *words):
        monkeypatch.setenv("SITREP_DATA_DIR", str(tmp_path / site))
        command = [sys.executable, "-c", "from sitrep.cli import main; main()", *words]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    monkeypatch.delenv("DATABASE_URL", raising=False)
    sitrep("old", "restore", Path(__file__).parents[2] / "releases/7cee45a/backup.zip")
    assert not any(b"not-a-secret" in file.read_bytes() for file in (tmp_path / "old").glob("sitrep.sqlite3*"))
    key = (tmp_path / "old/encryption-keys").read_bytes().strip()
    query = "SELECT secret FROM planning_evidencesource WHERE secret != ''"
    ((value,),) = sqlite3.connect(tmp_path / "old/sitrep.sqlite3").execute(query)
    assert Fernet(key).decrypt(value.split()[1]) == b"not-a-secret"
    sitrep("old", "backup", tmp_path / "new.zip")
    with ZipFile(tmp_path / "new.zip") as backup:
        everything = b"".join(map(backup.read, backup.namelist()))
        sources = backup.read("tables/planning.evidencesource.jsonl")
    assert b"not-a-secret" not in sources and key not in everything
    assert "enter the secret again for: evidence source" in sitrep("new", "restore", tmp_path / "new.zip")
