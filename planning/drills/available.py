"""The scenarios that can be started, and the copies that drills and classes keep of them."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache

from incidents.inputs import InvalidInput
from incidents.text import clean_line
from planning.drills.labs import has_labs, lab_scenario
from planning.drills.scenarios.catalog import LEVELS, shipped_scenarios
from planning.drills.scenarios.files import load_scenario
from planning.drills.scenarios.scenario import Scenario
from planning.models import ScenarioCopy, StoredScenario

MAX_STORED = 100


def available_scenarios() -> Mapping[str, Scenario]:
    """By name, the easiest first. Every page and route that offers a scenario asks here."""
    scenarios = dict(built_in_scenarios())
    for name, version in StoredScenario.objects.values_list("name", "version"):
        # It may have been edited or deleted this instant.
        with suppress(StoredScenario.DoesNotExist):
            scenarios[name] = _stored_scenario(version)
    return dict(sorted(scenarios.items(), key=lambda pair: (has_labs(pair[1]), LEVELS.index(pair[1].level))))


def built_in_scenarios() -> Mapping[str, Scenario]:
    return {**shipped_scenarios(), lab_scenario().name: lab_scenario()}


@lru_cache(maxsize=2 * MAX_STORED)
def _stored_scenario(version: str) -> Scenario:
    return load_scenario(StoredScenario.objects.get(version=version).text)


def find_scenario(name: str) -> Scenario:
    if scenario := available_scenarios().get(clean_line(name).lower()):
        return scenario
    raise InvalidInput(f"There is no scenario named {name[:80]!r}. GET /api/v1/scenarios lists them.")


def keep_copy(scenario: Scenario) -> str:
    """Returns the copy's digest. Drills of the same scenario share one."""
    text = scenario.model_dump_json(exclude_defaults=True)
    digest = hashlib.sha256(text.encode()).hexdigest()
    if not ScenarioCopy.objects.filter(pk=digest).exists():
        ScenarioCopy.objects.bulk_create([ScenarioCopy(digest=digest, text=text)], ignore_conflicts=True)
    return digest


@lru_cache(maxsize=64)
def kept_scenario(digest: str) -> Scenario:
    return Scenario.model_validate_json(ScenarioCopy.objects.get(pk=digest).text)
