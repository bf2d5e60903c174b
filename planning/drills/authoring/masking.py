"""Takes out of an incident's text what a trainee has no business with: secrets, people, and sources' addresses."""

import re
from collections.abc import Iterable, Iterator
from urllib.parse import urlsplit

from django.contrib.auth.models import User

from incidents.models import EntryKind, Incident
from planning.core.redaction import redact
from planning.models.sources import EvidenceSource

# Accounts that are named for a role. In output, these words mean something else.
_ROLES = frozenset(
    {"admin", "root", "postgres", "sitrep", "responder", "viewer", "user", "ops", "sre", "oncall", "api"}
)
_MENTION = re.compile(r"(?<![^\s(])@[^\W\d][\w.-]*(?<![.-])(?![\w/.-]*/)")
_SHORTEST_NAME = 3


class Masker:
    def __init__(self, incident: Incident) -> None:
        people = enumerate(_people(incident), start=1)
        names = {name.lower(): f"person-{number}" for number, spellings in people for name in spellings}
        kept = _ROLES | {incident.service.lower()}
        self._stand_ins = {
            name: mask for name, mask in names.items() if len(name) >= _SHORTEST_NAME and name not in kept
        }
        self._stand_ins |= _source_hosts()
        longest_first = "|".join(map(re.escape, sorted(self._stand_ins, key=len, reverse=True))) or "(?!)"
        self._pattern = re.compile(rf"(?<!\w)(?:{longest_first})(?!\w)", re.IGNORECASE)
        # What was found, and what stands for it.
        self.replaced: dict[str, str] = {}

    def mask(self, text: str) -> str:
        return self._pattern.sub(self._stand_in, redact(text))

    def mask_prose(self, text: str) -> str:
        """In a person's words, whatever follows an @ is someone, known here or not."""
        return self.mask(_MENTION.sub("@someone", redact(text)))

    def _stand_in(self, found: re.Match[str]) -> str:
        return self.replaced.setdefault(found[0], self._stand_ins.get(found[0].lower(), "someone"))


def _people(incident: Incident) -> Iterator[Iterable[str]]:
    """Each one's spellings. Those with an account come last, so that all of theirs get one stand-in."""
    actors = incident.timeline.exclude(kind=EntryKind.ALERT).exclude(actor="").exclude(actor__endswith="(token)")
    for actor in sorted(set(actors.values_list("actor", flat=True))):
        yield _spellings(re.sub(r" \(.*\)$", "", actor))
    for user in User.objects.order_by("pk"):
        yield *_spellings(user.username), *_spellings(user.get_full_name())


def _spellings(name: str) -> tuple[str, ...]:
    name = name.removeprefix("@").partition("@")[0]
    return name, *re.split(r"[. ]", name)


def _source_hosts() -> dict[str, str]:
    """A bare name, such as prometheus, is also an ordinary word of the output."""
    hosts = ((urlsplit(url).hostname or "", name) for name, url in EvidenceSource.objects.values_list("name", "url"))
    return {host: f"{name}.example" for host, name in hosts if "." in host and not host.startswith("127.")}
