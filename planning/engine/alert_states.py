"""An alert's fact is written when it fires. This adds what has become of the alert since."""

from collections.abc import Sequence

from incidents.models import Alert
from planning.core.facts import Fact, FactKind
from planning.core.wording import utc


def with_alert_states(facts: Sequence[Fact]) -> list[Fact]:
    ids = [fact.data["alert"] for fact in facts if _is_an_alert(fact)]
    alerts = Alert.objects.only("state", "ended_at", "heard_at").in_bulk(ids)
    return [_as_it_is_now(fact, alerts.get(int(fact.data["alert"]))) if _is_an_alert(fact) else fact for fact in facts]


def _is_an_alert(fact: Fact) -> bool:
    return fact.kind is FactKind.ALERT and fact.data.get("alert", "").isdecimal()


def _as_it_is_now(fact: Fact, alert: Alert | None) -> Fact:
    if alert and alert.ended_at:
        quiet, news = "ended", f"This alert ended at {utc(alert.ended_at)}."
    elif alert and alert.stale:
        quiet, news = "stale", f"This alert is stale: it was last heard of at {utc(alert.heard_at)}."
    else:
        return fact
    return fact.model_copy(update={"text": f"{news} {fact.text}", "data": fact.data | {"quiet": quiet}})
