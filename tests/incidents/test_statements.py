import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from incidents.changes import lock_incident, open_incident
from incidents.models import Incident
from incidents.statements import first_column, marks


@pytest.mark.django_db(transaction=True)
def test_a_transaction_works_on_a_connection_that_was_opened_again():
    for _ in range(2):
        open_incident(title="Pods restart", service="auth", priority="P2")
        connection.close()

    assert Incident.objects.count() == 2


@pytest.mark.django_db
def test_django_can_start_logging_statements_in_the_middle_of_a_transaction():
    first_column("SELECT 1")
    with CaptureQueriesContext(connection) as logged:
        first_column("SELECT 2")

    assert [query["sql"] for query in logged] == ["SELECT 2"]


@pytest.mark.django_db
@pytest.mark.parametrize(("wanted", "found"), [([], []), ([2], []), ([2, 1], [1])])
def test_a_list_of_values_may_have_any_length(wanted, found):
    assert first_column(f"SELECT 1 WHERE 1 IN ({marks(len(wanted))})", *wanted) == found


@pytest.mark.django_db
def test_an_incident_that_has_gone_cannot_be_locked():
    with pytest.raises(Incident.DoesNotExist), transaction.atomic():
        lock_incident(404)
