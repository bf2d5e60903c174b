import random
import re
import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from planning.core.condensing import condense
from planning.core.facts import FactKind
from planning.core.tokens import fact_tokens

FATAL = "2026-03-01T02:11:09Z FATAL could not write to pg_wal: No space left on device"


def condensed(lines, tokens=4000):
    return condense("\n".join(lines), tokens, kind=FactKind.REPORT, source="report")


def texts(lines, tokens=4000):
    return [fact.text for fact in condensed(lines, tokens)]


def word(chance):
    return "".join(chance.choices(string.ascii_lowercase, k=8))


def log(message, count=10_000):
    chance = random.Random(1)
    return [f"2026-03-01T02:{n // 60 % 60:02}:{n % 60:02}Z {message(chance)}" for n in range(count)]


ROUTINE = {
    "repeats": lambda chance: f"INFO request {chance.getrandbits(64):016x} took {chance.randrange(900)}ms",
    "distinct": lambda chance: f"INFO {word(chance)} {word(chance)} {word(chance)}",
    "distinct errors": lambda chance: f"ERROR {word(chance)} {word(chance)} failed",
    "distinct fatals": lambda chance: f'FATAL role "{word(chance)}" does not exist',
}


def test_a_short_report_is_kept_whole_line_by_line():
    lines = ["Pods restart.", "  exit code 137", "  exit code 137", "数据库连接失败"]
    facts = condensed([*lines, "", "  "])
    assert [(fact.id, fact.kind, fact.source, fact.text) for fact in facts] == [
        ("", FactKind.REPORT, "report", line) for line in lines
    ]


def test_an_empty_text_has_no_facts():
    assert condensed([]) == []


@pytest.mark.parametrize("routine", ROUTINE)
def test_one_fatal_line_among_ten_thousand_survives(routine):
    lines = log(ROUTINE[routine])
    lines.insert(6_283, FATAL)
    assert FATAL in texts(lines, tokens=1000)


@pytest.mark.parametrize("routine", ROUTINE)
def test_a_rare_line_survives_without_any_alarming_word(routine):
    lines = log(ROUTINE[routine] if routine != "distinct" else lambda chance: f"INFO served {word(chance)}", 2000)
    lines.insert(700, rare := "2026-03-01T02:11:09Z INFO leadership lost, stepping down")
    assert rare in texts(lines, tokens=1000)


def test_the_operators_words_survive_in_the_middle_of_a_log():
    lines = log(ROUTINE["distinct errors"], 2000)
    lines.insert(900, words := "we moved the cron to the new cluster around then, not sure it matters")
    assert words in texts(lines, tokens=600)


def test_repeats_fold_into_their_first_and_last_with_a_count():
    lines = [f"Mar {n % 28 + 1} disk at {n / 10}% on api-7d9f8b6c5d-x{n % 10}k4p" for n in range(1000)]
    assert texts(lines) == [
        f"{lines[0]} [1,000 lines like this]",
        lines[-1],
        "Condensed to fit. Of 1,000 lines: 998 folded as repeats.",
    ]


def test_a_different_status_code_is_not_a_repeat():
    lines = [f'10.0.0.{n % 250} - - "GET /cart HTTP/1.1" {502 if n == 700 else 200} {n}' for n in range(2000)]
    assert lines[700] in texts(lines)


def test_one_giant_line_is_cut_around_what_matters():
    noise = "ERROR retrying; " * 20_000
    line, omission = texts([f"start {noise}panic: nil map write {noise}end"], tokens=500)
    assert re.fullmatch(r"start .* \[…\] .*panic: nil map write.* \[…\] .*end", line)
    assert omission == "Condensed to fit. Of 1 line: 1 shortened."


LINES = st.lists(
    st.sampled_from(["ERROR 7", "ok 1", "ok 22", "we see it", "x" * 900, "错误" * 90]) | st.text(), max_size=60
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(LINES, st.integers(-5, 1500))
def test_the_budget_holds_and_every_line_is_accounted_for(lines, tokens):
    facts = condensed(lines, tokens)
    assert sum(map(fact_tokens, facts)) <= max(tokens, 0)
    given_lines = [line for line in "\n".join(lines).splitlines() if line.strip()]
    if facts and facts[-1].kind is FactKind.OMISSION:
        cut = sum(map(int, re.findall(r"(\d+) (?:folded|left out)", facts[-1].text)))
        assert len(facts) - 1 + cut == len(given_lines)
    elif tokens > 100:
        assert [fact.text for fact in facts] == given_lines


def test_kept_lines_stay_in_their_order():
    lines = log(ROUTINE["distinct errors"], 500)
    positions = [lines.index(text) for text in texts(lines)[:-1]]
    assert len(positions) > 20
    assert positions == sorted(positions)
