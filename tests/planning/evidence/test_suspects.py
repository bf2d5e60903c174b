import pytest

from planning.evidence.kinds.prometheus.suspects import Slowdown, explain

CHAIN = {"web": ["api"], "api": ["db"]}
FORK = {"web": ["api", "db"]}
TOGETHER = {"web": {"n1", "n2"}, "api": {"n1"}, "db": {"n1"}}


def verdict(slow, steady="", graph=CHAIN, nodes=None):
    found = explain(Slowdown("web", slow.split(), steady.split(), graph, nodes or {}))
    return found if isinstance(found, str) else f"{found.culprit.name}, {found.confidence}. {found.detail}"


@pytest.mark.parametrize(
    ("found", "expected"),
    [
        (verdict("web api db"), "db, medium"),
        (verdict("web db"), "db, medium"),
        (verdict("web api", "db"), "api, medium"),
        (verdict("web api"), "api, low"),
        (verdict("web api db", nodes=TOGETHER), "db, low"),
        (verdict("web db", "api"), "Nothing that web depends on was seen to be slow."),
        (verdict("web api db", graph=FORK), "api and db are each the deepest"),
        (verdict("web api db", graph=FORK, nodes=TOGETHER), "n1, low"),
        (verdict("web api db", "cache", FORK, TOGETHER | {"cache": {"n1"}}), "api and db are each"),
        (verdict("web api db", graph=FORK, nodes=TOGETHER | {"web": {"n1"}}), "api and db are each"),
        (verdict("web api db", graph=FORK, nodes={"web": {"n1", "n2"}, "api": {"n1"}}), "api and db are each"),
        (verdict("web api", graph={"web": ["api"], "api": ["web"]}), "They depend on one another in a cycle"),
    ],
)
def test_a_suspect_is_named_only_as_surely_as_the_evidence_allows(found, expected):
    assert found.startswith(expected)


def test_a_dependency_that_was_not_measured_is_named_as_a_doubt():
    assert "may lie deeper, in db, whose latency is unknown" in verdict("web api")
