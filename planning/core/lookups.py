"""The read-only requests that follow a lead, and the record of each look.

A model fills these in, so they have few fields, and `why` comes first. Code chooses the time window.
"""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from planning.core.frozen import Frozen

MAX_ARGUMENT = 200


def _one_short_line(text: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in text[: MAX_ARGUMENT * 10]).split())[:MAX_ARGUMENT]


# Still untrusted: whoever puts one in a path, a query or a command must check or quote it.
Argument = Annotated[str, AfterValidator(_one_short_line)]


class Lookup(Frozen):
    why: Argument = ""

    @property
    def what(self) -> str:
        """Its name in the trail. Two lookups with the same `what`, in any letter case, ask the same."""
        raise NotImplementedError


class NamespacedLookup(Lookup):
    # Empty means the service's own. The engine refuses one that the incident has no tie to.
    namespace: Annotated[Argument, AfterValidator(str.lower)] = ""

    def _placed(self, text: str) -> str:
        return f"{text} in {self.namespace}" if self.namespace else text


class ListObjects(NamespacedLookup):
    tool: Literal["list"] = "list"
    kind: Argument

    @property
    def what(self) -> str:
        return self._placed(f"The list of {self.kind}")


class DescribeObject(NamespacedLookup):
    tool: Literal["describe"] = "describe"
    kind: Argument
    name: Argument

    @property
    def what(self) -> str:
        return self._placed(f"The state of {self.kind} {self.name}")


class ReadLogs(NamespacedLookup):
    tool: Literal["logs"] = "logs"
    # A pod, a workload or a service. Empty means the incident's service.
    name: Argument = ""
    container: Argument = ""
    # Those of the container that ran before the last restart.
    previous: bool = False
    # Plain text that each line must hold.
    search: Argument = ""

    @property
    def what(self) -> str:
        whose = "/".join(filter(None, (self.name or "the service", self.container)))
        text = self._placed(f"The {'previous ' if self.previous else ''}logs of {whose}")
        return f'{text}, for "{self.search}"' if self.search else text


class ReadMetric(Lookup):
    tool: Literal["metric"] = "metric"
    # The title of a ready query, or a metric's name. Never PromQL, whose cost and reach code could not bound.
    name: Argument
    # Empty means the incident's service.
    service: Argument = ""

    @property
    def what(self) -> str:
        return f"The metric {self.name}" + (f" of {self.service}" if self.service else "")


class ListChanges(Lookup):
    tool: Literal["changes"] = "changes"
    # Empty means the incident's service.
    service: Argument = ""

    @property
    def what(self) -> str:
        return f"Recent changes to {self.service or 'the service'}"


class ReadRunbook(Lookup):
    tool: Literal["runbook"] = "runbook"
    search: Argument

    @property
    def what(self) -> str:
        return f'A runbook on "{self.search}"'


class CallTool(Lookup):
    """An MCP tool that an admin has allow-listed, by its source's name. The words only ever fill `{search}`."""

    tool: Literal["mcp"] = "mcp"
    source: Argument
    search: Argument = ""

    @property
    def what(self) -> str:
        return f"The tool {self.source}" + (f', for "{self.search}"' if self.search else "")


AnyLookup = Annotated[
    ListObjects | DescribeObject | ReadLogs | ReadMetric | ListChanges | ReadRunbook | CallTool,
    Field(discriminator="tool"),
]


class Look(Frozen):
    """One entry of the trail. Each field is one redacted line."""

    what: str
    why: str = ""
    # What it showed, or why it failed.
    found: str = ""
    # What a person would type to see the same. It never holds a secret.
    command: str = ""
    failed: bool = False
