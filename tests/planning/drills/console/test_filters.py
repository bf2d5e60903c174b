import random
import shlex
import shutil
import subprocess

import pytest

from tests.support.console import Console, scenario_of

LOG = """\
10 INFO web started a|b
9 ERROR cart refused 10.0.0.7:8081
9 ERROR cart refused 10.0.0.7:8081
2 info (cart) retry
100 WARN web slow
7 error carts gone
31 INFO web done"""
PIPES = [
    *("grep ERROR", "grep -i error", "grep -iv error", "grep -c cart", "grep -nw cart", "grep -m1 cart"),
    *("grep 'a|b'", r"grep 'WARN\|done'", "grep -E 'WARN|done'", "grep -F '(cart)'", "grep '(cart)'"),
    *("grep -e slow -e gone", "grep -A1 started", "grep -n -B 1 -e retry -e done", "grep -C1 -e started -e done"),
    *("grep -oE '[0-9.]+:[0-9]+'", "grep -o '^[0-9]*'", "grep -oE '[a-z]+$'", "grep '[[:upper:]]\\{5\\}'"),
    *("head -2", "head -n 3", "head -n -2", "tail -2", "tail -n +6", "tail -n 0", "tail -n 99", "wc -l", "tac"),
    *("sort -n", "sort -rn", "sort -nu -k1 | wc -w | wc -l", "uniq -c", "uniq -d", "cut -d ' ' -f 2,4-", "cut -c1-4"),
    *("awk '{print $2, $NF}'", "awk '/cart/ {print $1}'", "awk 'NR>5'", "awk -F: '{print $2}' | grep ."),
    *("sed -n 2,3p", "sed -n '/retry/,/gone/p'", "sed /cart/d", "sed 's/r/R/g'", "sed -E 's#[0-9]+#<&>#; $d'"),
]


@pytest.fixture
def console():
    return Console(scenario_of({"cat /var/log/app.log": LOG}))


def really(pipe):
    done = subprocess.run(pipe, shell=True, input=f"{LOG}\n", text=True, capture_output=True, env={"LC_ALL": "C"})
    return done.stdout.rstrip("\n")


needs_the_programs = pytest.mark.skipif(not shutil.which("tac"), reason="This test needs GNU's text programs.")


@needs_the_programs
@pytest.mark.parametrize("pipe", PIPES)
def test_a_pipe_prints_what_the_real_program_does(console, pipe):
    assert console.look(f"cat /var/log/app.log | {pipe}") == really(pipe)


@needs_the_programs
def test_random_patterns_match_what_the_real_grep_matches(console):
    chance, pieces = random.Random(17), ["r", "e", ".", "[0-9]", "[^ ]+", "t*", "(a|e)", " ", "R{2}", "s?"]
    for _ in range(40):
        pipe = f"grep -oE {shlex.quote(''.join(chance.choices(pieces, k=3)))}"
        assert console.look(f"cat /var/log/app.log | {pipe}") == really(pipe), pipe


def test_a_filter_reads_a_recorded_file_by_its_name_or_a_pattern(console):
    assert console.look("tail -1 /var/log/app.log") == console.look("grep done /var/log/*.log") == "31 INFO web done"


def test_a_pattern_that_would_hang_python_is_answered():
    console = Console(scenario_of({"cat /a": "a" * 5_000 + "!"}))
    assert console.look("grep -cE '^(a+)+$' /a") == "0"


@pytest.mark.parametrize(
    ("pipe", "said"),
    [
        ("grep -E '((a{99}){99}){99}'", "repeat 500 times"),
        (f"grep {'a' * 301}", "300 characters"),
        (r"grep -E '(a)\1'", "back-references"),
        ("grep -E '('", "cannot read that pattern"),
        ("grep --include=x a", "--include"),
        ("head -n many", "not a number"),
        ("awk '{system(\"id\")}'", "awk knows only"),
        ("sed 'w /a'", "sed knows"),
        ("xargs rm", "After a pipe, the console knows grep"),
        (" | ".join([f"sed 's/./{'&' * 200}/g'"] * 3), "too much text"),
    ],
)
def test_what_a_pipe_cannot_do_is_refused_with_its_cause(console, pipe, said):
    assert said in console.refusal(f"cat /var/log/app.log | {pipe}")
