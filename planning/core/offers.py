"""The lookups that a run offers its model, and how a model's answer asks for them."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from pydantic import TypeAdapter, create_model

from planning.core.frozen import Frozen
from planning.core.lookups import AnyLookup, Argument, Lookup

_TYPED: TypeAdapter[Lookup] = TypeAdapter(AnyLookup)


class Offer(Frozen):
    # A lookup's `tool`, or "mcp:" and a source's name.
    tool: str
    arguments: tuple[str, ...] = ()
    about: str = ""

    def as_text(self) -> str:
        return f"{self.tool}({', '.join(self.arguments)}): {self.about}"


class Request(Frozen):
    """Any lookup, as a model writes it. One flat shape is far shorter than a union, and every provider takes it."""

    why: Argument = ""
    tool: Argument = ""
    kind: Argument = ""
    name: Argument = ""
    namespace: Argument = ""
    container: Argument = ""
    previous: bool = False
    service: Argument = ""
    search: Argument = ""


def answer_type_with(answer_type: type[Frozen], offers: Sequence[Offer]) -> type[Frozen]:
    """With a last field, `lookups`, whose items have only the arguments that these offers take."""
    arguments = frozenset(name for offer in offers for name in offer.arguments)
    return _extended(answer_type, arguments) if offers else answer_type


def lookups_in(answer: Frozen, offers: Sequence[Offer], service: str) -> list[Lookup]:
    """What the answer asks for, among what was offered."""
    offered = {offer.tool.casefold(): offer for offer in offers}
    requests = (Request.model_validate(dict(each)) for each in getattr(answer, "lookups", ()))
    return [_lookup(each, offer, service) for each in requests if (offer := offered.get(each.tool.casefold()))]


def _lookup(request: Request, offer: Offer, service: str) -> Lookup:
    tool, _, source = offer.tool.partition(":")
    arguments = request.model_dump(include={"why", *offer.arguments})
    # Spelt out, so that naming the incident's service and leaving it out are one and the same call.
    if arguments.get("service") == "":
        arguments["service"] = service
    return _TYPED.validate_python(arguments | {"tool": tool, "source": source})


@cache
def _extended(answer_type: type[Frozen], arguments: frozenset[str]) -> type[Frozen]:
    fields = {name: field for name, field in Request.model_fields.items() if name in {"why", "tool", *arguments}}
    shapes: dict[str, Any] = {name: (field.annotation, field.default) for name, field in fields.items()}
    request: Any = create_model("Request", __base__=Frozen, **shapes)
    return create_model(answer_type.__name__, __base__=answer_type, lookups=(tuple[request, ...], ()))
