from typing import Any

from django import template

from planning.advisors.runbooks import related_pages
from planning.advisors.runbooks.team.catalog import Entry, entries_of
from planning.core.answers import Diagnosis
from planning.library.runbook_format import Runbook
from planning.library.runbooks import address_of, is_a_teams_own, library
from planning.views.advice import Advice

register = template.Library()
register.filter("runbook_address", address_of)
register.filter(is_a_teams_own)


@register.inclusion_tag("runbooks/links.html")
def runbook_links(advice: Advice) -> dict[str, Any]:
    """The runbook that the advice follows, and the team's pages that may help though they do not apply."""
    answer = advice.diagnosis.answer if advice.diagnosis else None
    slug = answer.runbook if isinstance(answer, Diagnosis) else ""
    config = advice.run.effective_config()
    in_force = library(practice=config.practice)
    related = related_pages(in_force, advice.run.facts, config.service, slug, config.runbooks)
    return {
        "followed": in_force.find(slug),
        "related": [page for page in related if page not in advice.service_runbooks],
    }


@register.filter
def entries(page: Runbook) -> list[Entry]:
    return entries_of(page)
