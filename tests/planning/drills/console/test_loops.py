import pytest

from planning.drills.console.lines import split_line
from tests.support.console import Console


@pytest.mark.parametrize(
    ("loop", "commands"),
    [
        ("for p in a b; do cat /$p ${p}x $px; done", "cat /a ax $px; cat /b bx $px"),
        ("for i in $(seq 2); do ls $i | wc; done && date", "ls 1 | wc; ls 2 | wc; date"),
        ("date; for i in `seq 2 3` w-{1..0}; do ls $i; done", "date; ls 2; ls 3; ls w-1; ls w-0"),
        ("for q in 'a b'\ndo\n  ls $q \"$q\"\ndone", "ls a b 'a b'"),
        ("""for p in a; do ls '$p' \\$p "'$p'" '; done'; done""", """ls '$p' '$p' "'a'" '; done'"""),
        ("for a in 1; do ls $a; done; for b in 2; do ls $b; done", "ls 1; ls 2"),
    ],
)
def test_a_loop_stands_for_its_commands(loop, commands):
    assert split_line(loop) == split_line(commands)


def test_a_loop_over_pages_gives_the_status_of_each():
    curl = 'curl -s -o /dev/null -w "%{http_code}\\n" https://shop.example.com/$p'
    console = Console("empty-carts")
    assert console.look(f"for p in cart products; do {curl}; done") == "503\n200"
    assert console.look(f"for p in cart; do echo $p; {curl}; sleep 1; done") == "cart\n503"


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("for i in {1..999999999}; do date; done", "20 rounds"),
        ("for i in $(seq 20); do date; date; date; done", "40 commands"),
        (f"for i in {{1..20}}; do ls {'a' * 600}; done", "10,000 characters"),
        ("for a in 1; do for b in 2; do date; done; done", "only loop"),
        ("for a in 1 2; do date; done | sort", "only loop"),
        ("for a in 1 2; do date", "only loop"),
        ("for f in /var/log/*; do ls $f; done", "plain words"),
        ("for f in $(ls); do ls $f; done", "plain words"),
        ("for f in 'a; redis-cli flushall'; do ls $f; done", "plain words"),
    ],
)
def test_any_other_loop_is_refused_with_the_reason(line, said):
    assert said in Console("empty-carts").refusal(line)
