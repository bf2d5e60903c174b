"""Reads YAML as nodes, which remember their lines and never become objects: `no` and `1.10` stay as typed."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TypeVar

import yaml

from incidents.inputs import InvalidInput
from incidents.text import clean_text

Parsed = TypeVar("Parsed")

MAX_NESTING = 32
MAX_ALIASES = 1_000
# Counted with each alias written out, since a few lines of aliases can stand for billions of values.
MAX_VALUES = 100_000

_NULLS = ("", "~", "null", "Null", "NULL")
_HINTS = {"\t": "indent with spaces, not tabs", "```": "remove the code fence"}
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class BadLine(InvalidInput):
    def __init__(self, line: int, problem: str) -> None:
        super().__init__(f"Line {line}: {problem}")


class Value:
    """A place in a document, which may be empty. It refuses the wrong shape with its name and its line."""

    def __init__(self, node: yaml.Node | None, name: str, line: int, *, merges: int = 0) -> None:
        is_null = isinstance(node, yaml.ScalarNode) and not node.style and node.value in _NULLS
        self._node, self.name, self._merges = None if is_null else node, name, merges
        self.line = node.start_mark.line + 1 if node and not is_null else line

    def __bool__(self) -> bool:
        return self._node is not None

    def __getitem__(self, key: str) -> "Value":
        return self.fields.get(key) or Value(None, key, self.line)

    @property
    def is_text(self) -> bool:
        return isinstance(self._node, yaml.ScalarNode)

    @property
    def is_list(self) -> bool:
        return isinstance(self._node, yaml.SequenceNode)

    @cached_property
    def fields(self) -> dict[str, "Value"]:
        if self._node is None:
            return {}
        if not isinstance(self._node, yaml.MappingNode):
            raise BadLine(self.line, f"{self.name} must be 'key: value' lines.")
        fields: dict[str, Value] = {}
        for key_node, node in self._node.value:
            key = Value(key_node, "A key", self.line)
            if (name := key.text()) in fields:
                raise BadLine(key.line, f"{name[:80]} is given twice. Entities need a '---' line between them.")
            fields[name] = Value(node, name[:80], key.line)
        for merged in fields.pop("<<").items() if "<<" in fields else ():
            if self._merges >= MAX_NESTING:
                raise BadLine(merged.line, f"This merges mappings more than {MAX_NESTING} levels deep.")
            fields = Value(merged._node, "<<", merged.line, merges=self._merges + 1).fields | fields
        return fields

    def items(self) -> list["Value"]:
        """A single value counts as a list of one."""
        nodes = self._node.value if isinstance(self._node, yaml.SequenceNode) else [self._node]
        return [item for node in nodes if (item := Value(node, self.name, self.line))]

    def text(self) -> str:
        return self.verbatim().strip()

    def verbatim(self) -> str:
        if self._node is None:
            return ""
        if not self.is_text:
            raise BadLine(self.line, f"{self.name} must be text.")
        return clean_text(self._node.value)

    def parsed(self, parse: Callable[[str], Parsed]) -> Parsed:
        text = self.text()
        try:
            return parse(text)
        except InvalidInput as error:
            raise BadLine(self.line, str(error)) from None


def documents(text: str) -> Iterator[Value]:
    try:
        _refuse_expansion(text)
        nodes = list(yaml.compose_all(text, Loader=_LOADER))
    except yaml.MarkedYAMLError as error:
        raise _explained(error, text) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, text.find(chr(error.character))) + 1
        raise BadLine(line, "This is not valid YAML: it has a control character.") from None
    return (document for node in nodes if (document := Value(node, "An entity", 1)))


def _explained(error: yaml.MarkedYAMLError, text: str) -> BadLine:
    line, began = (mark.line + 1 if mark else 0 for mark in (error.problem_mark, error.context_mark))
    start = "".join(text.split("\n")[line - 1 : line]).lstrip(" ")
    if hint := next((hint for prefix, hint in _HINTS.items() if start.startswith(prefix)), ""):
        return BadLine(line, f"This is not valid YAML: {hint}.")
    context = f", {error.context} from line {began}" if began and began != line else ""
    return BadLine(line, f"This is not valid YAML: {error.problem}{context}.")


def _refuse_expansion(text: str) -> None:
    sizes: dict[str | None, int] = {}
    # The anchor of each collection that is still open, and the count of values when it began.
    unclosed: list[tuple[str | None, int]] = []
    values = aliases = 0
    for event in yaml.parse(text, Loader=_LOADER):
        line = event.start_mark.line + 1 if event.start_mark else 0
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in sizes or any(anchor == event.anchor for anchor, _ in unclosed):
                raise BadLine(line, f"The alias *{event.anchor!s:.40} has no finished anchor before it.")
            values, aliases = values + sizes[event.anchor], aliases + 1
        elif isinstance(event, yaml.ScalarEvent):
            values, sizes[event.anchor] = values + 1, 1
        elif isinstance(event, yaml.CollectionStartEvent):
            unclosed.append((event.anchor, values))
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = unclosed.pop()
            sizes[anchor] = values - before
        if len(unclosed) > MAX_NESTING:
            raise BadLine(line, f"This is nested more than {MAX_NESTING} levels deep.")
        if aliases > MAX_ALIASES:
            raise BadLine(line, f"The file has more than {MAX_ALIASES:,} YAML aliases.")
        if values > MAX_VALUES:
            raise BadLine(line, f"The file has more than {MAX_VALUES:,} values, with its YAML aliases written out.")
