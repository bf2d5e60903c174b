"""What the recordings say is in the cluster."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from planning.drills.console.documents import read_document
from planning.drills.console.options import parse_options
from planning.drills.console.outcomes import NotRecorded
from planning.drills.console.programs.kubectl.kinds import EVENTS, Kind, kind_named
from planning.drills.console.programs.kubectl.request import Request, read_request
from planning.drills.console.programs.kubectl.tables import Row, read_tables
from planning.drills.console.recorded import Recorded


@dataclass(frozen=True)
class Item:
    kind: Kind
    # Empty if the kind has none.
    namespace: str
    name: str

    def __str__(self) -> str:
        return f"{self.kind.prefix}/{self.name}"


@dataclass
class Listing:
    """Every object of one kind, in one namespace or in all."""

    namespace: str
    wide: bool
    rows: dict[Item, Row] = field(default_factory=dict)


class Cluster:
    def __init__(self, recorded: Recorded) -> None:
        entries = recorded.of("kubectl")
        named = Counter(parse_options(entry.words[1:], valued="n,namespace")["namespace"] for entry in entries)
        # Where a command with no -n looks.
        self.namespace = next((name for name, _ in named.most_common() if name), "default")
        self.requests = [(read_request(entry.words, self.namespace), entry.output) for entry in entries]
        self.listings: dict[Kind, list[Listing]] = {}
        # By "yaml", "describe", "logs" or "logs --previous", and the object.
        self.texts: dict[tuple[str, Item], str] = {}
        for request, output in self.requests:
            self._learn(request, output)

    def listing(self, kind: Kind, namespace: str, *, wide: bool = False) -> Listing | None:
        """The newest that covers the namespace, and is as wide as was asked if any is."""
        covering = [
            one for one in self.listings.get(kind, ()) if one.namespace in ("", namespace) or not kind.namespaced
        ]
        return max(reversed(covering), key=lambda one: one.wide == wide, default=None)

    def items(self, kind: Kind, namespace: str) -> list[Item]:
        listing = self.listing(kind, namespace)
        known = listing.rows if listing else dict.fromkeys(item for _, item in self.texts if item.kind == kind)
        return [item for item in known if not namespace or item.namespace in ("", namespace)]

    def text(self, form: str, item: Item) -> str:
        if (form, item) not in self.texts:
            raise NotRecorded(f"That was not recorded of {item}.")
        return self.texts[form, item]

    def document(self, item: Item) -> dict[str, Any]:
        document = read_document(self.text("yaml", item))
        if not isinstance(document, dict):
            raise NotRecorded(f"What was recorded of {item} is not an object.")
        return document

    def labels(self, item: Item) -> dict[str, str]:
        for listing in reversed(self.listings.get(item.kind, ())):
            if "LABELS" in listing.rows.get(item, ()):
                pairs = (pair.partition("=") for pair in listing.rows[item]["LABELS"].split(","))
                return {key: value for key, equals, value in pairs if equals}
        raise NotRecorded(f"The labels of {item.kind.plural} were not recorded.")

    def _learn(self, request: Request, output: str) -> None:
        options, (kind, name) = request.options, request.targets[0] if request.targets else (EVENTS, "")
        item = Item(kind, request.namespace * kind.namespaced, name)
        is_one = len(request.targets) == 1 and name
        if request.verb == "logs" and is_one:
            self.texts["logs --previous" if "previous" in options else "logs", item] = output
        elif request.verb == "get" and is_one and options["output"] == "yaml":
            self.texts["yaml", item] = output
        elif request.verb == "describe" and len(request.kinds) == 1:
            for text in re.split(r"(?m)^(?=Name: +\S)", output)[1:]:
                self.texts["describe", Item(kind, item.namespace, text.split()[1])] = text.rstrip()
        elif request.verb == "get" and _lists_everything(request):
            self._learn_tables(request, output)

    def _learn_tables(self, request: Request, output: str) -> None:
        rows = [row for table in read_tables(output) for row in table]
        if not rows and not output.startswith("No resources found"):
            return
        listings = {kind: Listing(request.namespace, request.options["output"] == "wide") for kind in request.kinds}
        for number, row in enumerate(rows):
            prefix, _, name = row.get("NAME", str(number)).rpartition("/")
            kind = kind_named(prefix) if prefix else request.kinds[0]
            item = Item(kind, row.pop("NAMESPACE", request.namespace) * kind.namespaced, name)
            listings.setdefault(kind, Listing(request.namespace, wide=False)).rows[item] = row
        for kind, listing in listings.items():
            self.listings.setdefault(kind, []).append(listing)


def _lists_everything(request: Request) -> bool:
    plain = request.options.given.keys() <= {"output", "show-labels", "sort-by"}
    unnamed = bool(request.targets) and not any(name for _, name in request.targets)
    return plain and unnamed and request.options["output"] in ("", "wide")
