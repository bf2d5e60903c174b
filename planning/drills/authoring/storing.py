"""Saves and deletes a team's own scenarios. A drill or a class that has begun keeps its copy."""

import hashlib

from django.db import IntegrityError, transaction
from django.utils import timezone

from incidents.changes import Conflict
from incidents.inputs import InvalidInput
from incidents.text import clean_text
from planning.drills.available import MAX_STORED, built_in_scenarios
from planning.drills.scenarios.files import MAX_FILE_BYTES, load_scenario, too_large
from planning.drills.scenarios.scenario import Scenario
from planning.models import AuditEntry, StoredScenario


class StaleScenario(Conflict):
    def __init__(self, saved: StoredScenario) -> None:
        super().__init__(f"{saved.saved_by} has saved another version of {saved.name} since you opened it.")
        self.saved = saved


def read_file(text: str) -> Scenario:
    """Its size is counted as it will be exported, so that whatever is stored can be imported again."""
    if len(text) > 2 * MAX_FILE_BYTES or len((text := clean_text(text)).encode()) > MAX_FILE_BYTES:
        raise too_large()
    return load_scenario(text)


def add_scenario(text: str, *, actor: str) -> StoredScenario:
    """The same text again gives the same scenario."""
    fields = _fields(text, actor)
    if same := StoredScenario.objects.filter(version=fields["version"]).first():
        return same
    _refuse_built_in_name(fields["name"])
    if StoredScenario.objects.count() >= MAX_STORED:
        raise Conflict(f"There are {MAX_STORED} stored scenarios, which is the limit. Delete one first.")
    try:
        with transaction.atomic():
            _audit(actor, f"Added the scenario {fields['name']}.")
            return StoredScenario.objects.create(**fields)
    except IntegrityError:
        if same := StoredScenario.objects.filter(version=fields["version"]).first():
            return same
        raise _name_taken(fields["name"]) from None


def replace_scenario(stored: StoredScenario, text: str, *, version: str, actor: str) -> StoredScenario:
    """`version` is the one that the edit began from."""
    fields = _fields(text, actor)
    if fields["name"] != stored.name:
        _refuse_built_in_name(fields["name"])
    row = StoredScenario.objects.filter(pk=stored.pk)
    try:
        with transaction.atomic():
            if row.filter(version=clean_text(version)).update(saved_at=timezone.now(), **fields):
                _audit(actor, f"Edited the scenario {fields['name']}.")
    except IntegrityError:
        raise _name_taken(fields["name"]) from None
    if (saved := row.first()) is None:
        raise Conflict(f"{stored.name} has been deleted.")
    if saved.version != fields["version"]:
        raise StaleScenario(saved)
    return saved


@transaction.atomic
def delete_scenario(stored: StoredScenario, *, actor: str) -> None:
    stored.delete()
    _audit(actor, f"Deleted the scenario {stored.name}.")


def _fields(text: str, actor: str) -> dict[str, str]:
    scenario, text = read_file(text), clean_text(text)
    version = hashlib.sha256(text.encode()).hexdigest()
    return {"name": scenario.name, "title": scenario.title, "text": text, "version": version, "saved_by": actor[:200]}


def _refuse_built_in_name(name: str) -> None:
    if name in built_in_scenarios():
        raise InvalidInput(f"A scenario that ships with Sitrep is named {name}. Change the name in the file.")


def _name_taken(name: str) -> Conflict:
    return Conflict(f"A scenario is already named {name}. Edit that one, or change the name in the file.")


def _audit(actor: str, text: str) -> None:
    AuditEntry.objects.create(actor=actor[:200], subject="scenario", text=text)
