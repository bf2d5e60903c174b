import pytest

from planning.library.current import current_library
from planning.models import PromptVersion, RoutingProfile, TeamRunbook, TeamSpecialist
from tests.planning.admin.prompt_pages import draft, save

PROFILES, RUNBOOKS, SPECIALISTS = (
    f"/admin/planning/{model}/" for model in ("routingprofile", "teamrunbook", "teamspecialist")
)
COST = "---\nname: cost\ndescription: Weighs the bill.\n---\nCount the money."


def pinning(client, name, prompt="plan", **fields):
    draft(client, prompt, f"As {name} likes it.")
    profile = RoutingProfile.objects.create(name=name, description="Some incidents.", **fields)
    profile.prompts.add(PromptVersion.objects.latest("pk"))
    return profile


@pytest.fixture
def cost(db):
    return TeamSpecialist.objects.create(name="COST", markdown=COST)


def rename(client, row, name):
    return client.post(f"{SPECIALISTS}{row.pk}/change/", {"markdown": COST.replace("cost", name), "enabled": "on"})


def test_a_renamed_specialist_keeps_its_prompt_model_versions_and_profiles(admin_client, cost):
    pinning(admin_client, "money", "cost", specialists=["COST"])
    save(admin_client, "cost", "Count it twice.", model="large")
    rename(admin_client, cost, "spend")
    library = current_library()
    assert (library.prompts["spend"].version, library.prompts["spend"].model) == ("v2", "large")
    assert (library.profiles[0].specialists, library.profiles[0].prompts["spend"].version) == (("SPEND",), "v1")


def test_a_deleted_specialists_prompts_are_listed_and_never_overwritten(admin_client, cost):
    spend = TeamSpecialist.objects.create(name="SPEND", markdown=COST.replace("cost", "spend"))
    for name in ("cost", "spend"):
        save(admin_client, name, "Count it twice.")
    spend.delete()
    assert '<b>SPEND</b> <span class="hint">was deleted' in admin_client.get(SPECIALISTS).text
    assert "An earlier specialist named SPEND" in rename(admin_client, cost, "spend").text
    assert TeamSpecialist.objects.get().name == "COST"


def test_a_pin_stays_ticked_while_its_specialist_is_off(admin_client, cost):
    profile = pinning(admin_client, "money", "cost")
    admin_client.post(f"{SPECIALISTS}switch/COST/", {"off": ""})
    page = admin_client.get(f"{PROFILES}{profile.pk}/change/")
    assert "cost v1 (not in force)" in page.text
    ticked = [box.data["value"].value for box in page.context["adminform"].form["prompts"] if box.data["selected"]]
    admin_client.post(f"{PROFILES}{profile.pk}/change/", {"name": "bills", "description": "Bills.", "prompts": ticked})
    assert [str(version) for version in RoutingProfile.objects.get(name="bills").prompts.all()] == ["cost v1"]


@pytest.mark.parametrize(
    ("profile", "truth"),
    [
        ("default", "v2 is active, but no run uses it: the default profile pins v1. Untick that"),
        ("money", "The next run uses v2 of plan, except that the money profile pins v1."),
    ],
)
def test_activating_says_which_profile_overrules_it(admin_client, model, profile, truth):
    pinning(admin_client, profile)
    assert truth in save(admin_client, "plan", "Plan less.").text
    assert f"{profile} pins v1" in admin_client.get("/admin/planning/promptsetting/").text


def test_a_specialist_that_no_profile_offers_is_said_to_be_unused(admin_client):
    profile = RoutingProfile.objects.create(name="default", description="All.")
    page = admin_client.post(f"{SPECIALISTS}add/", {"markdown": COST, "enabled": "on"}, follow=True).text
    assert "No run uses COST yet" in page and "No run uses it" in page
    profile.specialists = ["COST"]
    profile.save()
    assert "No run uses" not in admin_client.get(SPECIALISTS).text


@pytest.fixture
def ledger(db):
    RoutingProfile.objects.create(name="money", description="Bills.", services=["billing"], runbooks=["ledger"])
    return TeamRunbook.objects.create(slug="ledger", markdown="# Ledger\n\nText")


def test_each_way_to_lose_a_profiles_only_runbook_warns_first(admin_client, ledger):
    pages = (
        admin_client.get(f"{RUNBOOKS}{ledger.pk}/delete/"),
        admin_client.post(RUNBOOKS, {"action": "delete_selected", "_selected_action": [ledger.pk]}),
        admin_client.get(f"{RUNBOOKS}{ledger.pk}/change/"),
    )
    assert all("incidents of billing get no runbooks" in page.text for page in pages)
    assert TeamRunbook.objects.exists()


def test_deleting_a_runbook_that_a_file_stands_in_for_needs_no_warning(admin_client, ledger, data_dir):
    (data_dir / "runbooks").mkdir()
    (data_dir / "runbooks/ledger.md").write_text(ledger.markdown)
    assert "money profile" not in admin_client.get(f"{RUNBOOKS}{ledger.pk}/delete/").text


def test_a_renamed_runbook_stays_in_its_profiles(admin_client, ledger):
    admin_client.post(f"{RUNBOOKS}{ledger.pk}/change/", {"slug": "books", "markdown": ledger.markdown, "enabled": "on"})
    assert RoutingProfile.objects.get().runbooks == ["books"]


def test_deleting_a_profile_lists_only_the_profile(admin_client):
    page = admin_client.get(f"{PROFILES}{pinning(admin_client, 'money').pk}/delete/").text
    assert "Routing profile: money" in page and "relationship" not in page
