"""Reads the SELECTs that people type during an incident: filters, groups, joins and subqueries."""

from collections.abc import Callable
from decimal import Decimal
from typing import TypeVar

from planning.drills.console.programs.psql.syntax import Node, Select, Source, Unreadable

MAX_NESTING = 30
MAX_TOKENS = 400

Parsed = TypeVar("Parsed")

_COMPARISONS = ("=", "<>", "!=", "<", ">", "<=", ">=", "is", "in", "like", "ilike", "between", "not")
_STRENGTH = {"or": 1, "and": 2, **dict.fromkeys(_COMPARISONS, 4), **dict.fromkeys(["~", "~*", "!~", "!~*", "||"], 5)}
_STRENGTH |= {"+": 6, "-": 6, "*": 7, "/": 7, "::": 9, "[": 9}
_CLAUSES = (
    "from",
    "where",
    "group",
    "having",
    "order",
    "limit",
    "join",
    "left",
    "inner",
    "cross",
    "on",
    "using",
    "union",
)
_CONSTANTS = {"true": True, "false": False, "null": None}


def parse_select(tokens: list[str]) -> Select:
    if len(tokens) > MAX_TOKENS:
        raise Unreadable(f"a query of more than {MAX_TOKENS} words")
    parser = _Parser(["select", "*", "from", *tokens[1:]] if tokens[0] == "table" else tokens)
    select = parser.select()
    parser.expect("")
    return select


def _call(name: str, *parts: Node) -> Node:
    return Node("call", name, parts)


def _title(node: Node) -> str:
    if node.kind == "cast" or (node.kind, node.value) == ("call", "[]"):
        return _title(node.parts[0])
    is_named = node.kind in ("column", "call") and node.value[:1].isalpha() and node.value not in _STRENGTH
    return str(node.value).rpartition(".")[2] if is_named else "?column?"


class _Parser:
    def __init__(self, tokens: list[str]) -> None:
        self.tokens, self.depth = tokens[::-1], 0

    @property
    def next(self) -> str:
        return self.tokens[-1] if self.tokens else ""

    def take(self) -> str:
        return self.tokens.pop() if self.tokens else ""

    def skip(self, *words: str) -> bool:
        if found := self.tokens[: -len(words) - 1 : -1] == list(words):
            del self.tokens[-len(words) :]
        return found

    def expect(self, word: str) -> None:
        if (found := self.take()) != word:
            raise Unreadable(f'"{found}" there' if found else "a query that ends there")

    def listed(self, read: Callable[[], Parsed]) -> tuple[Parsed, ...]:
        items = [read()]
        while self.skip(","):
            items.append(read())
        return tuple(items)

    def closed(self, parsed: Parsed, by: str = ")") -> Parsed:
        self.expect(by)
        return parsed

    def select(self) -> Select:
        self.expect("select")
        return Select(
            distinct=self.skip("distinct"),
            columns=self.listed(self.column),
            sources=self.sources() if self.skip("from") else (),
            where=self.expression() if self.skip("where") else None,
            group_by=self.listed(self.expression) if self.skip("group", "by") else (),
            having=self.expression() if self.skip("having") else None,
            order_by=self.listed(self.ordering) if self.skip("order", "by") else (),
            limit=int(self.take()[:9]) if self.skip("limit") and self.next.isdecimal() else None,
        )

    def column(self) -> tuple[Node, str]:
        node = self.expression()
        return node, self.alias() or _title(node)

    def alias(self) -> str:
        return self.take() if self.skip("as") or (self.next.isidentifier() and self.next not in _CLAUSES) else ""

    def ordering(self) -> tuple[Node, bool, bool]:
        node, descends = self.expression(), not self.skip("asc") and self.skip("desc")
        return node, descends, self.take() == "last" if self.skip("nulls") else not descends

    def sources(self) -> tuple[Source, ...]:
        sources = [Source(*self.table())]
        while self.next in (",", "join", "left", "inner", "cross"):
            is_left = self.next == "left"
            while self.take() not in (",", "join", ""):
                pass
            table, alias = self.table()
            sources.append(Source(table, alias, self.condition(sources[0].alias, alias), is_left))
        return tuple(sources)

    def condition(self, first: str, joined: str) -> Node | None:
        if self.skip("using", "("):
            column = self.closed(self.take())
            return _call("=", Node("column", f"{first}.{column}"), Node("column", f"{joined}.{column}"))
        return self.expression() if self.skip("on") else None

    def table(self) -> tuple[str | Select, str]:
        if self.next == "(":
            return self.subquery(), self.alias()
        name = self.take()
        name = self.take() if self.skip(".") else name
        self.skip("(", ")")
        return name, self.alias() or name

    def subquery(self) -> Select:
        node = self.expression(10)
        if not isinstance(node.value, Select):
            raise Unreadable("that kind of source")
        return node.value

    def expression(self, weakest: int = 1) -> Node:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise Unreadable(f"more than {MAX_NESTING} levels of nesting")
        node = self.operand()
        while _STRENGTH.get(self.next, 0) >= weakest:
            node = self.operation(node, self.take())
        self.depth -= 1
        return node

    def operation(self, left: Node, operator: str) -> Node:
        stronger = _STRENGTH.get(operator, 4) + 1
        if operator == "not":
            return _call("not", self.operation(left, self.take()))
        if operator == "::":
            return Node("cast", self.take(), (left,))
        if operator == "[":
            return _call("[]", left, self.closed(self.expression(), "]"))
        if operator == "is":
            negated, differs = self.skip("not"), self.skip("distinct", "from")
            same = _call("is", left, self.expression(stronger))
            return _call("not", same) if negated != differs else same
        if operator == "between":
            low = self.closed(self.expression(stronger), "and")
            return _call("and", _call(">=", left, low), _call("<=", left, self.expression(stronger)))
        if operator == "in" or (operator == "=" and self.skip("any")):
            return _call("in", left, Node("list", parts=(self.expression(stronger),)))
        right = self.expression(stronger)
        # One that differed from row to row would be compiled for each.
        if ("~" in operator or "like" in operator) and right.kind != "value":
            raise Unreadable("a pattern that is not in quotes")
        return _call(operator, left, right)

    def operand(self) -> Node:
        token = self.take()
        if token == "(":
            items = (Node("select", self.select()),) if self.next == "select" else self.listed(self.expression)
            return self.closed(items[0] if len(items) == 1 else Node("list", parts=items))
        if token in ("not", "-"):
            return (
                _call("not", self.expression(3)) if token == "not" else _call("-", Node("value", 0), self.expression(8))
            )
        if token == "*":
            return Node("star", "")
        if token.startswith("'") and len(token) > 1:
            return Node("value", token[1:-1].replace("''", "'"))
        if token[:1].isdecimal() and token.replace(".", "").isdecimal():
            return Node("value", Decimal(token[:30]) if "." in token else int(token[:30]))
        if not token.isidentifier() or (token in _CLAUSES and self.next != "("):
            raise Unreadable(f'"{token}" there' if token else "a query that ends there")
        return self.named(token)

    def named(self, name: str) -> Node:
        if name in _CONSTANTS:
            return Node("value", _CONSTANTS[name])
        if name == "interval":
            amount = self.expression(10)
            unit = self.take() if self.next.removesuffix("s") in ("second", "minute", "hour", "day") else ""
            return Node("cast", name, (Node("value", f"{amount.value} {unit}"),))
        if name == "case":
            return self.case()
        if self.skip("."):
            inner = self.take()
            if name == "pg_catalog":
                return self.named(inner)
            return Node("star", name) if inner == "*" else Node("column", f"{name}.{inner}")
        if name == "current_timestamp":
            return _call("now")
        return self.call(name) if self.skip("(") else Node("column", name)

    def call(self, name: str) -> Node:
        if name == "extract":
            field = self.closed(self.take(), "from")
            return _call(name, Node("value", field), self.closed(self.expression()))
        distinct = self.skip("distinct")
        parts = self.closed(() if self.next == ")" else self.listed(self.expression))
        only = self.closed(self.expression()) if self.skip("filter", "(", "where") else None
        return Node("call", name, parts, distinct, only)

    def case(self) -> Node:
        parts: list[Node] = []
        while self.skip("when"):
            parts += [self.closed(self.expression(), "then"), self.expression()]
        parts += [Node("value", True), self.expression()] if self.skip("else") else []
        return self.closed(Node("case", parts=tuple(parts)), "end")
