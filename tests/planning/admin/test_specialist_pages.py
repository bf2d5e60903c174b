import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from planning.core.specialists import BUILT_IN
from planning.library.current import current_library
from planning.models import AuditEntry, TeamSpecialist
from tests.planning.admin.prompt_pages import save, seen_in

LIST = "/admin/planning/teamspecialist/"
COST = "---\nname: cost\ndescription: Weighs the café's bill.\nrequires: []\n---\nCount the money."


def own():
    return [specialist.name for specialist in current_library().specialists if specialist.name not in BUILT_IN]


def add(client, **fields):
    return client.post(f"{LIST}add/", {"enabled": "on", **fields}, follow=True)


def test_the_examples_are_off_until_they_are_switched_on(admin_client):
    assert "SECURITY" in admin_client.get(LIST).text and own() == []
    for name in ("SECURITY", "DATABASE", "DATABASE"):
        admin_client.post(f"{LIST}switch/{name}/", {"on": ""})
    assert own() == ["SECURITY", "DATABASE"]
    admin_client.post(f"{LIST}switch/SECURITY/", {"off": ""})
    assert own() == ["DATABASE"]
    assert AuditEntry.objects.first().text == "Switched SECURITY off."


def test_an_imported_file_is_in_force_and_exports_as_clean_text(admin_client):
    add(admin_client, file=SimpleUploadedFile("cost.md", COST.replace("\n", "\r\n").encode("utf-16")))
    assert own() == ["COST"]
    assert admin_client.get(f"{LIST}export/cost.md").text == COST + "\n"
    assert AuditEntry.objects.get(subject="specialist").text == "Added COST."


@pytest.mark.parametrize(
    ("markdown", "reason"),
    [
        (COST.replace("[]", "[BUDGET]"), "requires BUDGET"),
        (COST.replace("[]", "[COST]"), "cycle"),
        (COST.replace("cost", "review"), "own roles"),
        (COST.replace("[]", "[a"), "not valid YAML"),
        (COST + " And again." * 2000, "the limit is"),
    ],
    ids=range(5),
)
def test_a_refused_import_names_the_file_and_comes_back_as_text_to_mend(admin_client, markdown, reason):
    page = add(admin_client, file=SimpleUploadedFile("mine.md", markdown.encode()))
    assert "mine.md: " in page.text and reason in page.text and "Count the money." in page.text
    assert not TeamSpecialist.objects.exists()


def test_a_name_that_a_row_or_a_file_has_is_refused(admin_client, data_dir):
    (data_dir / "specialists").mkdir()
    (data_dir / "specialists/security.md").write_text(COST.replace("cost", "security"))
    add(admin_client, markdown=COST)
    assert "already defined in the admin" in add(admin_client, markdown=COST).text
    assert "by specialists/security.md" in add(admin_client, markdown=COST.replace("cost", "Security")).text
    assert "stays off" in admin_client.post(f"{LIST}switch/SECURITY/", {"on": ""}, follow=True).text


def test_the_list_shows_broken_files_and_tools_that_do_not_exist(admin_client, data_dir):
    (data_dir / "specialists").mkdir()
    (data_dir / "specialists/notes.md").write_text("Some notes.")
    page = add(admin_client, markdown=COST.replace("requires: []", "tools: invoices")).text
    assert "specialists/notes.md: There is no front matter." in page
    assert "invoices: no such source" in page


def test_an_edit_over_someone_elses_is_held_back_once(admin_client):
    row = TeamSpecialist.objects.create(name="COST", markdown=COST)
    url = f"{LIST}{row.pk}/change/"
    stale = seen_in(admin_client.get(url)) | {"enabled": "on"}
    admin_client.post(url, stale | {"markdown": COST + " Twice."})
    page = admin_client.post(url, stale | {"markdown": COST + " Thrice."})
    assert "Someone else saved this" in page.text and "Thrice." in page.text
    assert current_library().prompts["cost"].text.endswith("Twice.")
    admin_client.post(url, stale | seen_in(page) | {"markdown": COST + " Thrice."})
    assert current_library().prompts["cost"].text.endswith("Thrice.")


def test_a_specialists_prompt_has_versions_like_any_other(admin_client):
    row = TeamSpecialist.objects.create(name="COST", markdown=COST)
    save(admin_client, "cost", "Count it twice.")
    page = admin_client.post(f"{LIST}{row.pk}/change/", {"markdown": COST + " Or not.", "enabled": "on"}, follow=True)
    assert "Runs use cost v1" in page.text
    assert current_library().prompts["cost"].text == "Count it twice."
