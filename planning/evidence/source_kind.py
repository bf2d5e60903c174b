"""Everything that Sitrep needs to know about one kind of source."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, NamedTuple

from django import forms

from planning.core.evidence import SourceReport
from planning.core.lookups import ListChanges, Lookup
from planning.evidence.fetch import Fetch
from planning.models.sources import EvidenceSource, covers


class Remark(NamedTuple):
    text: str
    is_warning: bool = False


class SourceKind(ABC):
    """A subclass gives `name`, `label` and `read`. Only `read`, `look_up` and `probe` are kept from the database."""

    # Stored with each source, so it never changes. A slug of up to 40 characters.
    name: ClassVar[str]
    label: ClassVar[str]
    # Its own fields in the admin, beside the address and secret that every source has. Their values, which must
    # be fit for JSON, are in `source.settings`. They are shown again, so none may be a secret.
    fields: ClassVar[dict[str, forms.Field]] = {}
    # For settings that are rows of a model with a foreign key to the source.
    row_form: ClassVar[type[forms.ModelForm[Any]] | None] = None
    needs_url: ClassVar[bool] = True
    # False if only Sitrep makes sources of this kind.
    editable: ClassVar[bool] = True
    # Whether its answer says what was deployed, so that an empty one means that nothing was.
    reports_deployments: ClassVar[bool] = False
    # The name of the source that Sitrep itself makes of this kind, if any. No admin may take it.
    reserved_name: ClassVar[str] = ""
    # Where that source is set up, for `sitrep doctor` to point to.
    built_in_settings: ClassVar[str] = "the log"

    @abstractmethod
    async def read(self, fetch: Fetch) -> SourceReport:
        """Raises UnusableSource, with the cause, if there is no evidence. It shares an event loop: never block."""

    def lookups(self, source: EvidenceSource) -> dict[type[Lookup], str]:
        """The lookups that `look_up` answers, each with a few words for a model on what it may ask for, or none."""
        return {}

    async def look_up(self, fetch: Fetch, lookup: Lookup) -> SourceReport:
        """Answers one of `lookups`, as `read` would. The lookup is also `fetch.lookup`, for `prepare` to see.

        If the lookup names a service or a search, they are already `fetch.service` and `fetch.search`.
        """
        return await self.read(fetch)

    def subject(self, fetch: Fetch) -> str:
        """The first look's name in the trail. A lookup with the same `what` is a repeat of it, and is not run."""
        if self.reports_deployments:
            return ListChanges(service=fetch.service).what
        return (fetch.source.description or self.describe(fetch.source)).rstrip(".")

    def command(self, fetch: Fetch) -> str:
        """What a person would type to see the same. It goes in the trail when a report brings none, or fails."""
        return ""

    def prepare(self, fetch: Fetch) -> Any:
        """Blocking work before the source is asked, such as a database query. The result is `fetch.prepared`."""
        return None

    def describe(self, source: EvidenceSource) -> str:
        """Helps a model to decide whether to ask, where the admin has written no description."""
        return f"{self.label}."

    def takes_search(self, source: EvidenceSource) -> bool:
        """Whether `read` uses the words that a specialist asks for, `fetch.values["search"]`."""
        return False

    def applies(self, source: EvidenceSource, service: str | None) -> bool:
        """Whether to ask about this service. None is a service that triage has yet to name."""
        return covers(source.services, service)

    def serves(self, source: EvidenceSource, incident_id: int | None) -> bool:
        """Whether this incident's runs may use it at all."""
        return True

    async def probe(self, fetch: Fetch) -> SourceReport:
        """For the admin's Test and `sitrep doctor`. `fetch.service` is empty if no service is known yet."""
        return await self.read(fetch)

    def probe_remark(self, fetch: Fetch, report: SourceReport) -> Remark:
        """What to say of a probe that did not fail."""
        return Remark(f"It answered about {fetch.service}." if fetch.service else "It answered.")

    def service_lists(self, source: EvidenceSource) -> list[str]:
        """The comma-separated services that its settings name. A probe asks about the first."""
        return [source.services]

    def built_in_source(self) -> EvidenceSource | None:
        """An unsaved source named `reserved_name`, such as one that environment variables set up."""
        return None

    def report_missing(self, name: str) -> SourceReport:
        """For a source that a run was accepted with, and that its worker does not have."""
        return SourceReport(name=name, error="It was switched off or removed after the run was accepted.")
