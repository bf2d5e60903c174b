import pytest
from django.contrib import admin
from django.contrib.auth.models import User

from planning.admin.audit import AuditedAdmin
from planning.library.prompts import role_prompts
from planning.models import AuditEntry, RoutingProfile, TeamRunbook
from tests.planning.admin.prompt_pages import opened, save, seen_in
from tests.support.people import user_with_role
from tests.support.sources import add_source

CONFLICT = "Someone else saved this"
NO_QUERIES = {"queries-TOTAL_FORMS": 0, "queries-INITIAL_FORMS": 0}


def a_user():
    return user_with_role("viewer"), {"username": "viewer", "role": "viewer", "is_active": "on"}, "username"


def a_profile():
    return RoutingProfile.objects.create(name="money", description="Bills."), {"description": "Bills."}, "name"


def a_runbook():
    return TeamRunbook.objects.create(slug="ledger", markdown="# L\n\nText"), {"markdown": "# L\n\nText"}, "slug"


def a_source():
    fields = {"kind": "deployments", "url": "http://releases.example/mcp", "timing": "before_planning"}
    return add_source(fields["url"], secret="a-long-secret"), fields | NO_QUERIES, "name"


def page_of(row):
    return f"/admin/{row._meta.app_label}/{row._meta.model_name}/{row.pk}/change/"


def test_every_admin_that_can_change_a_row_refuses_stale_saves(rf, admin_user):
    request = rf.get("/")
    request.user = admin_user
    editable = [each for each in admin.site._registry.values() if each.has_change_permission(request)]
    assert editable and all(isinstance(each, AuditedAdmin) for each in editable)


@pytest.mark.parametrize("make", [a_user, a_profile, a_runbook, a_source])
def test_a_save_over_someone_elses_is_held_back_once_and_says_what_they_changed(admin_client, make):
    row, fields, name = make()
    form = fields | seen_in(admin_client.get(page_of(row)))
    assert admin_client.post(page_of(row), form | {name: "theirs"}).status_code == 302
    refused = admin_client.post(page_of(row), form | {name: "mine"})
    row.refresh_from_db()
    assert str(row) == "theirs" and 'value="mine"' in refused.text
    assert CONFLICT in refused.text and f"{name} to &quot;theirs&quot;" in refused.text
    admin_client.post(page_of(row), form | {name: "mine"} | seen_in(refused))
    row.refresh_from_db()
    assert str(row) == "mine"


def test_saving_a_role_does_not_undo_a_deactivation(admin_client):
    user, fields, _ = a_user()
    form = fields | seen_in(admin_client.get(page_of(user)))
    admin_client.post(page_of(user), form | {"is_active": ""})
    assert "active to &quot;no&quot;" in admin_client.post(page_of(user), form | {"role": "responder"}).text
    assert not User.objects.get(pk=user.pk).is_active


def test_a_sign_in_meanwhile_is_no_conflict(admin_client, client):
    user, fields, _ = a_user()
    form = fields | seen_in(admin_client.get(page_of(user)))
    client.force_login(user)
    assert admin_client.post(page_of(user), form).status_code == 302


def test_someone_elses_new_query_or_secret_is_a_conflict_that_shows_no_secret(admin_client):
    source, fields, _ = a_source()
    form = fields | {"name": source.name, "enabled": "on"} | seen_in(admin_client.get(page_of(source)))
    admin_client.post(page_of(source), form | {"new_secret": "another-long-secret"})
    source.queries.create(title="Errors", promql="up")
    page = admin_client.post(page_of(source), form).text
    assert "secret; Prometheus queries." in page
    assert "long-secret" not in page + "".join(AuditEntry.objects.values_list("text", flat=True))


def test_a_prompts_model_is_not_changed_over_someone_elses_choice(admin_client):
    form = opened(admin_client, "plan")
    save(admin_client, "plan", form["text"], model="theirs")
    assert "changed the model to theirs" in save(admin_client, "plan", "Plan less.", form=form, model="mine").text
    assert (role_prompts()["plan"].model, role_prompts()["plan"].current.text) == ("theirs", "Plan less.")
