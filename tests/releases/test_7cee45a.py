"""What release 7cee45a stored, opened by today's commands. `7cee45a/make.py` wrote the files."""

import gzip
import json
import re
import shutil
import socket
import sqlite3
from collections import Counter
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from zipfile import ZipFile

import pytest

from harness.processes import Site
from harness.scripted_model import ScriptedModel
from harness.services import Postgres, query
from planning.models.encryption import decrypt
from tests.releases.browsing import Visitor

FILES = Path(__file__).with_name("7cee45a")
ANSWERS = json.loads(gzip.decompress((FILES / "answers.json.gz").read_bytes()))
RUNS = {path: answer for path, answer in ANSWERS["api"].items() if re.fullmatch(r"/runs/\d+", path)}
# Django renumbers these as models come and go.
REBUILT_TABLES = ("tables/contenttypes.", "tables/auth.permission.")


def losses(old, new, place=""):
    """Each place where `new` lacks or contradicts `old`. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [loss for key in old for loss in losses(old[key], new.get(key, "<missing>"), f"{place}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [loss for n, pair in enumerate(zip(old, new, strict=True)) for loss in losses(*pair, f"{place}[{n}]")]
    return [] if old == new else [f"{place}: {old!r:.200} became {new!r:.200}"]


def tables(backup):
    with ZipFile(backup) as archive:
        names = [name for name in archive.namelist() if name.endswith(".jsonl") and not name.startswith(REBUILT_TABLES)]
        return {name: [json.loads(line) for line in archive.open(name)] for name in names}


def put_data_directory(site):
    for source, target in (("runbook.md", "runbooks/ledger-stall.md"), ("specialist.md", "specialists/logs.md")):
        (site.data_dir / target).parent.mkdir(parents=True)
        shutil.copy(FILES / source, site.data_dir / target)
    (site.data_dir / "sitrep.sqlite3").write_bytes(gzip.decompress((FILES / "sitrep.sqlite3.gz").read_bytes()))


def rows(site, sql):
    if url := site.environment.get("DATABASE_URL"):
        return query(url, sql)
    with closing(sqlite3.connect(site.data_dir / "sitrep.sqlite3")) as database:
        return database.execute(sql).fetchall()


@contextmanager
def upgraded(origin, directory, model):
    with ExitStack() as stack:
        site = stack.enter_context(Site(directory, OPENAI_BASE_URL=model.url))
        site.token = "sitrep_not_a_secret"
        if origin == "backup on PostgreSQL":
            site.environment["DATABASE_URL"] = stack.enter_context(Postgres()).new_database()
        if origin == "database":
            put_data_directory(site)
        done = site.run("migrate") if origin == "database" else site.run("restore", FILES / "backup.zip")
        assert (done.returncode, done.stderr) == (0, "")
        yield site


@pytest.fixture(
    scope="module",
    params=[
        "database",
        *(pytest.param(f"backup on {name}", marks=pytest.mark.slow) for name in ("SQLite", "PostgreSQL")),
    ],
)
def origin(request):
    return request.param


@pytest.fixture(scope="module")
def idle_site(origin, tmp_path_factory):
    """A server with no worker, so that the unfinished runs stay as they were left."""
    with (
        ScriptedModel() as model,
        upgraded(origin, tmp_path_factory.mktemp("idle"), model) as site,
        socket.socket() as no_redis,
    ):
        assert site.run("backup", "upgraded.zip").returncode == 0
        no_redis.bind(("127.0.0.1", 0))
        site.environment["REDIS_URL"] = f"redis://127.0.0.1:{no_redis.getsockname()[1]}/0"
        yield site.serve()


@pytest.fixture(scope="module")
def admin(idle_site):
    return Visitor(idle_site, "admin", "not-a-secret")


def test_every_row_keeps_its_values(idle_site, settings):
    settings.DATA_DIR = idle_site.data_dir
    now = tables(idle_site.directory / "upgraded.zip")
    for source in now["tables/planning.evidencesource.jsonl"]:
        source["secret"] = decrypt(source["stored_secret"])
    assert losses(tables(FILES / "backup.zip"), now) == []


def test_the_api_still_says_all_that_the_release_said(idle_site):
    # The release was wrong to call an unsent update fresh after its incident had been resolved.
    corrected = ["./runs/6/update.out_of_date: False became True"]
    assert losses(ANSWERS["api"], {path: idle_site.get(path) for path in ANSWERS["api"]}) == corrected


@pytest.mark.parametrize(("text", "incident"), [("ErrorRatio", 4), ("limit+was+low", 1)])
def test_what_was_stored_is_in_todays_search_index(idle_site, text, incident):
    assert [item["id"] for item in idle_site.get(f"/incidents/search?q={text}")["items"]] == [incident]


def test_every_page_renders(idle_site, admin):
    paths = ["/", "/status", "/insights", "/insights/cases.jsonl", "/admin/"]
    for (incident,) in rows(idle_site, "SELECT id FROM incidents_incident"):
        parts = ("", "/edit", "/resolve", "/poll", "/timeline", "/compare", "/postmortem")
        paths += (f"/incidents/{incident}{part}" for part in parts)
    for (run,) in rows(idle_site, "SELECT id FROM planning_run WHERE kind IN ('recommendation', 'event')"):
        paths += (f"/runs/{run}", f"/runs/{run}/report")
    paths += (f"/steps/{step}" for (step,) in rows(idle_site, "SELECT id FROM planning_step"))

    statuses = admin.crawl(paths)

    assert {path: status for path, status in statuses.items() if status != 200} == {}
    assert "/admin/planning/replay/1/change/" in statuses


def test_a_replay_is_offered_the_runs_that_the_release_offered(admin):
    """One incident was resolved and reopened before its run, which only its old timeline entries show."""
    _, page = admin.get("/admin/planning/promptsetting/plan/replay/?version=shipped")

    assert sorted(map(int, re.findall(r'name="run" value="(\d+)"', page))) == ANSWERS["replayable_runs"]


def test_unfinished_runs_finish_and_the_teams_files_are_used(origin, tmp_path):
    unfinished = {path: run for path, run in RUNS.items() if run["outcome"] is None}
    with ScriptedModel() as model, upgraded(origin, tmp_path, model) as site:
        site.serve()
        results = {path: site.outcome_of(run["id"]) for path, run in unfinished.items()}

        assert [result["outcome"] for result in results.values()] == ["RECOMMENDATION_READY"] * 4
        for path, run in unfinished.items():
            assert losses(run["results"], results[path]["results"]) == []
        # The model's half-done run had its plan and diagnosis, so only the run that waited behind it asks for them.
        calls = Counter(model.roles)
        assert (calls["plan"], calls["diagnose"], calls["mitigate"], calls["review"]) == (1, 1, 2, 2)

        incident = site.post("/incidents", {"title": "Settlement is late", "service": "ledger", "priority": "P3"})
        request = {"report": "Reconciliation stalls with ERR_LEASE_HELD", "advisor": "runbooks"}
        run = site.post(f"/incidents/{incident['id']}/runs", request)["id"]
        assert site.outcome_of(run)["results"]["DIAGNOSE"]["runbook"] == "ledger-stall"
        _, page = Visitor(site, "admin", "not-a-secret").get("/admin/planning/teamspecialist/")
        assert "Reads the service" in page and "Weighs the cost" in page
