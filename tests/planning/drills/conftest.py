import pytest

from planning.drills.people import Person
from planning.drills.starting import start_drill
from tests.support.drills import SCENARIO, Guest, class_of
from tests.support.people import user_with_role


@pytest.fixture
def drill(db):
    return start_drill(Person.of("token", 0, "trainee-1"), SCENARIO)


@pytest.fixture
def drill_class(db, client):
    """`client` is signed in as its facilitator."""
    user = user_with_role("responder", "lead-facilitator")
    client.force_login(user)
    return class_of(user)


@pytest.fixture
def guest(drill_class):
    return Guest(drill_class)
