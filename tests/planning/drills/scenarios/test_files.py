import random
import re
from pathlib import Path

import pytest

from incidents.inputs import InvalidInput
from planning.drills.scenarios.files import dump_scenario, load_scenario
from tests.support.console import Console, scenario_of

MANUAL = (Path(__file__).parents[4] / "docs" / "scenarios.md").read_text()
EXAMPLE = re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1]


def line_of(text):
    return EXAMPLE[: EXAMPLE.index(text)].count("\n") + 1


def test_the_manuals_example_can_be_played_to_its_end():
    console = Console(load_scenario(EXAMPLE))
    assert [console.type(line).kind for line in console.scenario.good_path] == ["look", "look", "action", "look"]
    assert console.recovered


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_that_windows_saved_is_the_same_scenario(encoding):
    assert load_scenario(EXAMPLE.replace("\n", "\r\n").encode(encoding)) == load_scenario(EXAMPLE)


def test_any_output_survives_a_dump_and_a_load():
    chance, pieces = (
        random.Random(17),
        [*" \n\t#:-|'\"\\é●😀~", "null", "no", "1.10", "---", "\x1b[31m", "\r\n", "\x90"],
    )
    for _ in range(100):
        scenario = scenario_of({"cat /a": "".join(chance.choices(pieces, k=chance.randrange(8)))})
        assert load_scenario(dump_scenario(scenario)) == scenario


def test_output_is_dumped_as_it_looked():
    assert "|2-\n       pid\n      -----\n" in dump_scenario(scenario_of({"psql": " pid \n-----\n"}))


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("format: 1", "format: 2", "This version of Sitrep reads format 1 only."),
        ("title:", "titel:", "titel is not a field here."),
        ("level: beginner", "level: easy", "level: It must be 'beginner', 'intermediate' or 'advanced'."),
        ("name: uploads-fail", "name: Uploads fail", "name: Use only small letters, digits and hyphens."),
        ("priority: P2", "priority: [P2]", "priority: It must be 'P1', 'P2', 'P3' or 'P4'."),
        ("after_seconds: 120", "after_seconds: 2m", "after_seconds: It must be a whole number."),
        ("after: cleared", "after: clear", "after: No state is named clear."),
        ("based_on: opening", "based_on: cleared", "based_on: No earlier state is named cleared."),
        ("  service: uploads", "\tservice: uploads", "This is not valid YAML: indent with spaces, not tabs."),
        ("- name: clear-cache\n  verdict: right", "- name: clear-cache", "verdict is missing."),
    ],
)
def test_a_bad_file_is_refused_with_its_line(old, new, said):
    with pytest.raises(InvalidInput) as refusal:
        load_scenario(EXAMPLE.replace(old, new, 1))
    assert str(refusal.value) == f"Line {line_of(old)}: {said}"


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("", "is empty"),
        ("- a", "must be 'key: value' lines"),
        (f"{EXAMPLE}---\n{EXAMPLE}", "a second begins here"),
        (f"{EXAMPLE}title: Again", "title is given twice"),
        ("#" * 2_000_001, "at most 2 MB"),
        (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 30}]", "at most 2 MB"),
        (f"name: {'[' * 40}{']' * 40}", "32 levels"),
    ],
    ids=range(7),
)
def test_a_file_of_the_wrong_shape_or_size_is_refused(content, said):
    with pytest.raises(InvalidInput, match=said):
        load_scenario(content)


@pytest.mark.parametrize(
    ("text", "named"), [("the Upload caches filled it", True), ("/srv/cache", True), ("uploads", False)]
)
def test_the_culprit_is_named_by_all_the_words_of_one_spelling(text, named):
    assert load_scenario(EXAMPLE).answer.is_named_in(text) == named
