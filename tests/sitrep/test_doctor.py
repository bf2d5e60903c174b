from io import StringIO

import pytest
from django.core.management import call_command
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from planning.models import Worker
from tests.evidence_servers import McpServer
from tests.scripted_model import Http
from tests.sources import add_source
from tests.system.processes import Site, free_port

pytestmark = pytest.mark.usefixtures("db", "data_dir")


def doctor():
    """The exit status, and the lines that report a failure."""
    output, status = StringIO(), 0
    try:
        call_command("doctor", stdout=output)
    except SystemExit as stop:
        status = stop.code
    return status, "\n".join(line for line in output.getvalue().splitlines() if line.startswith("FAILED"))


def test_a_fresh_data_directory_is_sound(tmp_path):
    done = Site(tmp_path).run("doctor")
    assert (done.returncode, done.stderr) == (0, "")
    assert "Database: SQLite is up to date." in done.stdout


def test_an_unreachable_database_and_broker_are_both_named_without_their_passwords(tmp_path):
    address = f"me:a-password@127.0.0.1:{free_port()}/0"
    done = Site(tmp_path, DATABASE_URL=f"postgresql://{address}", REDIS_URL=f"redis://{address}").run("doctor")
    assert (done.returncode, done.stderr) == (1, "")
    assert "Check DATABASE_URL" in done.stdout
    assert "Check REDIS_URL" in done.stdout
    assert "a-password" not in done.stdout


def test_a_pending_migration_fails():
    MigrationRecorder.Migration.objects.filter(app="sessions").delete()
    assert doctor() == (1, "FAILED Database: Migrations are pending (1). Run `sitrep migrate`.")


def test_production_needs_a_live_worker(settings):
    settings.EMBEDDED = False
    assert doctor() == (1, "FAILED Workers: None is running, so runs will wait. Start `sitrep worker`.")
    Worker.objects.create(name="one", concurrency=4, seen_at=timezone.now())
    assert doctor() == (0, "")


def test_a_refused_key_says_what_to_fix(model):
    model.script("connection", Http.error(401), {"ok": True})
    status, failures = doctor()
    assert (status, "OPENAI_API_KEY" in failures) == (1, True)
    assert doctor() == (0, "")


def test_each_source_is_tried():
    with McpServer() as server:
        add_source(server.url, name="sound")
        add_source(server.url, "tool", "misnamed", tool="searchLogs")
        status, failures = doctor()
    assert (status, failures.count("FAILED")) == (1, 1)
    assert "Source misnamed: The server has no tool named searchLogs" in failures


@pytest.mark.parametrize("folder", ["runbooks", "specialists"])
def test_a_broken_file_is_named(data_dir, folder):
    (data_dir / folder).mkdir()
    (data_dir / folder / "broken.md").write_text("---\nname: [\n---\nText")
    status, failures = doctor()
    assert (status, "broken.md" in failures) == (1, True)
