"""The checks of `sitrep doctor`. Each gives one line, which says what to fix."""

import ssl
from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from django.conf import settings
from django.db import Error, connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone
from kombu.exceptions import OperationalError
from redis import RedisError

from planning.advisors.model import check_connection, shutdown_date
from planning.core.faults import Fault
from planning.core.redaction import redact
from planning.engine.provider import prices_of
from planning.evidence.configured import enabled_sources
from planning.evidence.fetch import Fetch
from planning.evidence.probing import Probe, probe_all, trial_fetch
from planning.library import runbooks, specialists
from planning.library.prompts import role_prompts
from planning.models.encryption import can_encrypt, decrypt, is_encrypted, key_file
from sitrep.celery import app
from sitrep.operations.database import migrate
from sitrep.operations.state import live_workers
from sitrep.operations.storage import DISK_FULL, disk_is_full, free_bytes
from sitrep.operations.stored_secrets import stored_secrets
from sitrep.slack.checks import check_slack, recent_trouble

_LITTLE_SPACE_BYTES = 200_000_000


class Verdict(StrEnum):
    OK = "ok"
    NOTE = "note"
    FAILED = "FAILED"


class Line(NamedTuple):
    verdict: Verdict
    subject: str
    text: str


def check_everything() -> Iterator[Line]:
    yield (database := _database())
    yield from _disk()
    yield _queue()
    yield from _default_model()
    if database.verdict != Verdict.OK:
        yield Line(Verdict.NOTE, "Workers, sources and files", "Not checked, since they need the database.")
        return
    yield from _role_models()
    yield _workers()
    yield from _secrets()
    yield from _sources()
    yield from _slack()
    yield from _files("Runbooks", runbooks.problems())
    yield from _files("Specialists", specialists.problems())


def _database() -> Line:
    try:
        # Only an empty database is set up here: other processes may still need an older one as it is.
        if not connection.introspection.table_names():
            migrate()
        executor = MigrationExecutor(connection)
        pending = executor.migration_plan(executor.loader.graph.leaf_nodes())
    except Error as error:
        setting = "the file in SITREP_DATA_DIR" if connection.vendor == "sqlite" else "DATABASE_URL and the server"
        return Line(Verdict.FAILED, "Database", f"It cannot be used: {_cause(error)}. Check {setting}.")
    if pending:
        return Line(Verdict.FAILED, "Database", f"Migrations are pending ({len(pending)}). Run `sitrep migrate`.")
    return Line(Verdict.OK, "Database", f"{connection.display_name} is up to date.")


def _disk() -> Iterator[Line]:
    if disk_is_full():
        yield Line(Verdict.FAILED, "Disk", f"{DISK_FULL}. The data is in {settings.DATA_DIR}.")
    elif (free := free_bytes()) is not None and free < _LITTLE_SPACE_BYTES:
        yield Line(Verdict.NOTE, "Disk", f"Only {free // 1_000_000} MB is free for {settings.DATA_DIR}.")


def _queue() -> Line:
    if settings.EMBEDDED:
        return Line(Verdict.OK, "Queue", "Embedded in `sitrep serve`.")
    try:
        with app.connection_for_write() as broker:
            broker.ensure_connection(max_retries=0)
    except (OperationalError, RedisError) as error:
        advice = "Check REDIS_URL and the server."
        if "CERTIFICATE_VERIFY_FAILED" in str(error):
            advice = "Use the name on its certificate, and add ?ssl_ca_certs=FILE to REDIS_URL for your own CA."
        return Line(Verdict.FAILED, "Queue", f"It cannot be reached: {_cause(error)}. {advice}")
    if isinstance(broker.ssl, dict) and broker.ssl.get("ssl_cert_reqs") == ssl.CERT_NONE:
        return Line(Verdict.NOTE, "Queue", "The broker answered. As REDIS_URL asks, its certificate is not checked.")
    return Line(Verdict.OK, "Queue", "The broker answered.")


def _workers() -> Line:
    workers = live_workers()
    if deaf := ", ".join(worker.name for worker in workers if not worker.listening):
        return Line(Verdict.FAILED, "Workers", f"No message reaches {deaf}. If Redis is up, restart each one named.")
    if threads := [worker.concurrency for worker in workers]:
        return Line(Verdict.OK, "Workers", f"{len(threads)} running, with {sum(threads)} threads in all.")
    if settings.EMBEDDED:
        return Line(Verdict.NOTE, "Workers", "None is running. `sitrep serve` starts one.")
    return Line(Verdict.FAILED, "Workers", "None is running, so runs will wait. Start `sitrep worker`.")


def _default_model() -> Iterator[Line]:
    if settings.ADVISOR == "model":
        yield from _model("Model", settings.MODEL, "Set SITREP_MODEL to a newer one.")
    else:
        yield Line(Verdict.OK, "Model", "None is set, so runbooks advise. To use one, set OPENAI_API_KEY.")


def _role_models() -> Iterator[Line]:
    if settings.ADVISOR != "model":
        return
    roles = defaultdict(list)
    for prompt in role_prompts().values():
        if prompt.model not in ("", settings.MODEL):
            roles[prompt.model].append(prompt.name)
    for model, names in roles.items():
        yield from _model(f"Model for {', '.join(names)}", model, "Choose a newer one under Admin, Prompts.")


def _model(subject: str, model: str, how_to_replace: str) -> Iterator[Line]:
    try:
        yield Line(Verdict.OK, subject, check_connection(model))
    except Fault as fault:
        yield Line(Verdict.FAILED, subject, str(fault))
    if day := shutdown_date(model):
        ends = "shuts down" if day > timezone.now().date() else "was due to shut down"
        yield Line(Verdict.NOTE, subject, f"{model} {ends} on {day}. {how_to_replace}")
    if settings.MODEL_PRICES and not prices_of(model):
        yield Line(Verdict.NOTE, subject, f"{model} is not in SITREP_MODEL_PRICES, so costs leave out its calls.")


def _secrets() -> Iterator[Line]:
    secrets = list(stored_secrets())
    key = "SITREP_ENCRYPTION_KEY" if settings.ENCRYPTION_KEYS else key_file()
    if lost := ", ".join(dict.fromkeys(secret.owner for secret in secrets if decrypt(secret.value) is None)):
        text = f"No key here opens those of: {lost}. Enter the secret again, or give this process the key."
        yield Line(Verdict.FAILED, "Secrets", text)
    elif not all(is_encrypted(secret.value) for secret in secrets):
        fix = "Run `sitrep rotate_key`." if can_encrypt() else "Set SITREP_ENCRYPTION_KEY for every process."
        yield Line(Verdict.NOTE, "Secrets", f"Some are stored unencrypted. {fix}")
    elif secrets:
        yield Line(Verdict.OK, "Secrets", f"Encrypted. No backup holds the key, so keep a copy of {key}.")


def _sources() -> Iterator[Line]:
    sources = enabled_sources().values()
    if not sources:
        yield Line(Verdict.OK, "Sources", "None is set up, so runs fetch no evidence.")
    fetches = [trial_fetch(source) for source in sources]
    yield from map(_source, fetches, probe_all(fetches))


def _source(fetch: Fetch, probe: Probe) -> Line:
    subject = f"Source {fetch.source.name}"
    if probe.remark:
        return Line(Verdict.NOTE if probe.remark.is_warning else Verdict.OK, subject, probe.remark.text)
    where = "it under Admin, Evidence sources" if fetch.source.pk else fetch.kind.built_in_settings
    return Line(Verdict.FAILED, subject, f"{probe.report.error.rstrip('.')}. See {where}.")


def _slack() -> Iterator[Line]:
    try:
        yield Line(Verdict.OK, "Slack", check_slack())
    except Fault as fault:
        yield Line(Verdict.FAILED, "Slack", str(fault))
    if trouble := recent_trouble():
        yield Line(Verdict.NOTE, "Slack", trouble)


def _files(subject: str, problems: list[str]) -> list[Line]:
    return [Line(Verdict.FAILED, subject, problem) for problem in problems] or [Line(Verdict.OK, subject, "All load.")]


def _cause(error: Exception) -> str:
    return redact(str(error).partition("\n")[0]).rstrip(".")
