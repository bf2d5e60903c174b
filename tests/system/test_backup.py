import json
import sqlite3
from contextlib import closing
from zipfile import ZipFile

from harness.processes import Site
from harness.services import Postgres
from tests.support.working import OOM_REPORT

# Rows that only Slack, a browser or the admin would make.
OTHER_ROWS = """
from django.contrib.auth.models import User
from django.utils import timezone
from incidents.models import TimelineEntry
from planning import models
from planning.models.sources import EvidenceSource
from sitrep.accounts.models import SentForm
from sitrep.slack.linking import link, new_code
from sitrep.slack.models import SlackEvent

entry, now = TimelineEntry.objects.filter(incident=1).last(), timezone.now()
EvidenceSource.objects.create(name="logs", kind="loki", enabled=False, secret="hunter2222", headers={"A": "b"})
models.OutgoingMessage.objects.create(incident_id=1, kind="update", heading="P1", entry=entry, state="sent")
models.SlackChannel.objects.create(name="")
models.SlackThread.objects.create(incident_id=1, channel="#incidents", channel_id="C1", ts="1.1")
models.TimelineCursor.objects.create(last_entry_id=entry.pk, missing=[[2, 1700000000]])
models.UpdateReminder.objects.create(incident_id=1, told_for=now)
SlackEvent.objects.create(key="Ev1", kind="reply", slack_user="U1", incident_id=1, entry=entry, due_at=None)
link(new_code(User.objects.create_user("responder")), "U1", "responder")
new_code(User.objects.create_user("viewer"))
SentForm.objects.bulk_create([SentForm(digest="a"), SentForm(digest="b", answer={"status": 302})])
drill_class = models.DrillClass.objects.create(title="Class", facilitator="user:1", link_key="key", expires_at=now)
drill_class.scenarios.set(models.ScenarioCopy.objects.all())
drill_class.trainees.create(person="guest:1", name="trainee-1")
"""


def contents(path):
    with ZipFile(path) as archive:
        return {
            name: [json.loads(line) for line in archive.open(name)] if name.endswith(".jsonl") else archive.read(name)
            for name in archive.namelist()
        }


def sqlite_rows(site):
    """Read without Sitrep's code, so that a table that a backup left out would show."""
    with closing(sqlite3.connect(site.data_dir / "sitrep.sqlite3")) as database:
        tables = [name for _, name, kind, *_ in database.execute("PRAGMA main.table_list") if kind == "table"]
        ours = [name for name in tables if not name.startswith("sqlite_") and name != "django_migrations"]
        return {name: database.execute(f'SELECT count(*) FROM "{name}"').fetchone() for name in ours}


def work_on_an_incident_and_a_drill(site):
    """Returns the routes that show the work."""
    site.post("/incidents/1/follow-ups", {"text": "Alert on memory", "due_on": "2030-01-02"})
    for route, body in (("postmortem", {"markdown": "# A leak"}), ("update", {"text": "Sign-in is slow."})):
        assert site.request("PATCH", f"/incidents/1/{route}", {"version": 0, **body})[0] == 200
    drill = site.post("/drills", {"scenario": site.get("/scenarios")["items"][0]["name"]})["id"]
    site.post(f"/drills/{drill}/commands", {"command": "help"})
    site.post(f"/drills/{drill}/pause", {"paused": True})
    assert site.run("shell", "--no-imports", "-c", OTHER_ROWS).stderr == ""
    of_incident = (f"/incidents/1/{route}" for route in ("follow-ups", "postmortem", "update"))
    return [*of_incident, f"/drills/{drill}", f"/drills/{drill}/commands"]


def test_nothing_is_lost_from_sqlite_to_postgresql_and_back(site, scripted, tmp_path):
    site.serve("--demo")
    (site.data_dir / "runbooks").mkdir()
    (site.data_dir / "runbooks" / "ours.md").write_text("# Our runbook\n\nRestart the widget.")
    routes = work_on_an_incident_and_a_drill(site)
    saved = site.outcome_of(site.start_run(f"{OOM_REPORT} ☃"))
    site.post(f"/incidents/{saved['incident']}/resolve", {"category": "memory", "cause": "A leak"})
    service = site.post("/services", {"name": "cart", "aliases": ["basket"], "depends_on": ["auth"]})
    site.post("/incidents/1/links", {"incident": 2})
    site.post("/incidents/2/merge", {"into": 3})
    shown = [site.get(route) for route in routes]
    assert site.run("backup", tmp_path / "live.zip").returncode == 0
    site.stop()
    site.run("backup", tmp_path / "first.zip")
    assert (tmp_path / "first.zip").stat().st_mode & 0o777 == 0o600
    assert "hunter2222" not in str(contents(tmp_path / "first.zip"))

    with Postgres() as postgres, Site(tmp_path / "moved", DATABASE_URL=postgres.new_database()) as moved:
        restored = moved.run("restore", tmp_path / "first.zip")
        assert (restored.stderr, "enter the secret again for: evidence source logs" in restored.stdout) == ("", True)
        moved.run("backup", tmp_path / "second.zip")
        assert contents(tmp_path / "second.zip") == contents(tmp_path / "first.zip")
        moved.token = site.token
        assert moved.serve().get(f"/runs/{saved['id']}") == saved
        assert [moved.get(route) for route in routes] == shown
        assert moved.get("/services/basket") == service
        assert (moved.get("/incidents/2")["merged_into"], moved.get("/incidents/1/links")["items"][0]["incident"]) == (
            3,
            3,
        )
        following = moved.outcome_of(moved.start_run(OOM_REPORT))
        assert following["incident"] == saved["incident"] + 1
        assert any(f"Earlier incident #{saved['incident']}" in fact["text"] for fact in following["facts"])

    back = Site(tmp_path / "back")
    assert back.run("restore", tmp_path / "second.zip").stderr == ""
    assert sqlite_rows(back) == sqlite_rows(site)
    assert (back.data_dir / "runbooks" / "ours.md").read_text().endswith("Restart the widget.")

    refused = back.run("restore", tmp_path / "live.zip")
    assert (refused.returncode, "already in use" in refused.stderr) == (2, True)


def test_a_file_that_is_not_a_whole_backup_is_refused(site):
    (site.directory / "cut.zip").write_bytes(b"PK\x03\x04")
    done = site.run("restore", "cut.zip")
    assert (done.returncode, "not a whole Sitrep backup" in done.stderr) == (2, True)
