"""What the update card shows."""

from dataclasses import dataclass

from django import template
from django.urls import reverse

from incidents.models import Incident, Status
from planning.models import Run
from planning.response.drafts import Draft, draft_of, newest_draft, own_draft, public_text_of
from planning.response.news import Seen

register = template.Library()
register.filter("public_text", public_text_of)
register.simple_tag(draft_of)


@dataclass(frozen=True)
class UpdateCard:
    shown: Draft | None
    # What the form replaces. While a run may still rewrite its update, that is the incident's own.
    edited: Draft | None
    # A person's unsent words, which a run's later draft has displaced.
    displaced: Draft | None
    address: str
    seen: Seen
    # Whether a person may say that it is still right, with no change to its words.
    may_still_hold: bool


@register.simple_tag
def update_card(incident: Incident, run: Run | None, of_run: Draft | None, *, pinned: bool = False) -> UpdateCard:
    """A run's own page is `pinned`, and shows that run's update whatever has been written since."""
    own = own_draft(incident)
    shown = of_run if pinned and of_run else newest_draft(incident, of_run, own)
    edited = shown if run and run.ended else own
    is_displaced = own and own is not shown and own.edited_by and not own.sent_by and not pinned
    run_id = edited and edited.run_id
    return UpdateCard(
        shown=shown,
        edited=edited,
        displaced=own if is_displaced else None,
        address=reverse("update", args=[run_id]) if run_id else reverse("own-update", args=[incident.pk]),
        seen=Seen.now(incident.pk),
        may_still_hold=bool(shown and shown.all_clear == (incident.status == Status.RESOLVED)),
    )
