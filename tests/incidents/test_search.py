import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from incidents.changes import change_incident, open_incident
from incidents.models import Incident
from incidents.search import PAGE_SIZE, Search, find_page


def found(text="", **filters):
    return find_page(Search.parse(text, **filters)).ids


@pytest.fixture
def checkout(incident):
    description = "GET /api/v2/orders on db-7.eu.example.com: max_connections. Élodie's 7e9f8b is NOT near. Ошибка"
    return open_incident(title="Checkout returns 503", service="Web-Shop", priority="P1", description=description)


@pytest.mark.parametrize(
    "text",
    [
        *("checkout", "CHECK", "c 503", "returns checkout", "web-shop", "shop", "orders", "/api/v2", "eu.example"),
        *("max_conn", "connections", "éLODIE", "E\u0301lodie's", "7e", "ошиб", "NOT near", '"checkout', "checkout*"),
        *("-checkout", "(checkout) & !503", "checkout:*", " \ufeffcheckout\r\n"),
    ],
)
def test_the_start_of_any_word_finds_an_incident_in_any_case(checkout, text):
    assert found(text) == [checkout.pk]


@pytest.mark.parametrize("text", ["heckout", "checkout auth", "checkout OR auth", "title:checkout", "%", "open", "p1"])
def test_every_word_must_match_and_none_is_an_operator(checkout, text):
    assert found(text) == []


def test_a_number_finds_its_incident_and_without_a_hash_the_text_too(incident):
    mention = open_incident(title=f"Like {incident.pk}", service="auth", priority="P3")
    assert found(f"#{incident.pk}") == [incident.pk]
    assert found(str(incident.pk)) == [mention.pk, incident.pk]
    assert found(f"#{incident.pk}", priority="P3") == []


@pytest.mark.parametrize("text", ["", "checkout"])
def test_filters_take_any_spelling_and_combine(checkout, text):
    change_incident(checkout.pk, {"status": "in_progress"})
    assert found(text, status="In Progress", priority="sev1", service=" WEB-shop ") == [checkout.pk]
    assert found(text, status="Unresolved", priority="1") == [checkout.pk]
    for other in ({"status": "resolved"}, {"priority": "P4"}, {"service": "web"}, {"service": "web shop"}):
        assert found(text, **other) == []


def test_the_index_follows_edits_and_deletions(checkout):
    """This fails if a migration remakes the SQLite table and does not put the triggers back."""
    change_incident(checkout.pk, {"title": "Basket is slow"})
    assert (found("basket"), found("checkout")) == ([checkout.pk], [])
    number = checkout.pk
    checkout.delete()
    Incident.objects.create(pk=number, title="Other", service="other", priority="P4")
    assert (found("basket"), found("other")) == ([], [number])


@pytest.mark.parametrize("text", ["", "disk"])
def test_paging_reaches_each_match_once_in_both_directions(db, text):
    rows = (
        Incident(title="Disk" if n % 11 == 0 else "Other", service=f"s{n % 11}", priority="P3") for n in range(1300)
    )
    wanted = [row.pk for row in Incident.objects.bulk_create(rows) if row.title == "Disk"][::-1]
    search = Search.parse(text, service="" if text else "s0")
    pages = [find_page(search)]
    while pages[-1].older:
        pages.append(find_page(search, before=pages[-1].older))
    assert [pk for page in pages for pk in page.ids] == wanted
    assert [len(page.ids) for page in pages] == [PAGE_SIZE, PAGE_SIZE, 19]
    assert [find_page(search, after=page.newer) for page in pages[1:]] == pages[:-1]


def test_an_old_match_is_found_behind_many_newer_incidents(checkout):
    Incident.objects.bulk_create(Incident(title="Other", service="other", priority="P3") for _ in range(1100))
    assert found("checkout") == [checkout.pk]


@settings(max_examples=60, derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text("\"'*:&|!()<>-+^{}\\%_,.;\x00 ", max_size=12), st.text(max_size=20))
def test_punctuation_changes_nothing_and_no_text_breaks_the_query(checkout, noise, anything):
    assert found(f"{noise}checkout{noise}") == [checkout.pk]
    assert found(f"zzz {anything}", service=anything) == []


@pytest.mark.parametrize(
    ("title", "text"),
    [
        *(("KubePodCrashLooping", text) for text in ("CrashLoop", "crashloop", "pod crash loop", "KubePodCrash")),
        *(("Café is closed", text) for text in ("cafe", "CAFÉ", "Cafe\u0301")),
        *(("支付网关API超时严重", text) for text in ("网关", "超时", "付网关", "重", "api", "网关API超时")),
        *(
            ("Cafe", "café"),
            ("Łódź Straße", "lodz strasse"),
            ("OOMKilled", "killed"),
            ("決済サーバーが停止", "サーバー"),
        ),
    ],
)
def test_words_inside_words_and_without_their_accents_are_found(incident, title, text):
    other = open_incident(title=title, service="shop", priority="P3")
    assert found(text) == [other.pk]


def test_characters_that_are_not_neighbours_are_no_chinese_word(db):
    open_incident(title="支付网关超时", service="shop", priority="P3")
    assert found("支网") == []


@pytest.mark.parametrize("field", ["cause", "stated_cause"])
def test_a_cause_is_found_until_it_is_replaced(incident, field):
    change_incident(incident.pk, {field: "The naïve RetryStorm of zebras"})
    assert found("zebra naive storm") == [incident.pk]
    change_incident(incident.pk, {field: "Giraffes"})
    assert (found("zebra"), found("storm"), found("giraffe")) == ([], [], [incident.pk])


def test_rows_that_are_inserted_in_bulk_as_a_restore_does_are_indexed(db):
    (row,) = Incident.objects.bulk_create([Incident(title="Café CrashLooping", service="shop", priority="P3")])
    assert found("cafe looping") == [row.pk]


def test_the_longest_chinese_description_can_be_saved(db):
    text = "".join(chr(0x4E00 + (n * n + n // 20_000) % 20_011) for n in range(100_000))
    opened = open_incident(title="Long", service="shop", priority="P3", description=text)
    assert found(text[50:54]) == [opened.pk]
