"""Alertmanager's webhook body, and Grafana's, which adds to it."""

import re
from typing import Annotated, Literal
from urllib.parse import unquote_plus

from pydantic import BaseModel, BeforeValidator, Field

from incidents.models import AlertState
from sitrep.api.bodies import BodyTooLarge, parse_json
from sitrep.intake.annotations import described
from sitrep.intake.fields import Labels, Moment, Pairs, Text, folded, validated
from sitrep.intake.formats.format import Format, Message
from sitrep.intake.grouping import parted
from sitrep.intake.incoming import Delivery, IncomingAlert, digest

MAX_BYTES = 8 * 1024 * 1024
MAX_ALERTS = 5000
# Whoever presses Test in Grafana can change the labels, but not this.
_TEST_GROUP_KEY = re.compile(r"[^{}]+-[0-9a-f]{16}-\d{10}")
_EXPRESSION = re.compile(r"[?&]g0\.expr=([^&#]+)")

State = Annotated[Literal["firing", "resolved"], BeforeValidator(folded)]


class _Alert(BaseModel):
    status: State | None = None
    labels: Labels
    annotations: Labels = {}
    fingerprint: Text = ""
    starts_at: Moment = Field(None, alias="startsAt")
    ends_at: Moment = Field(None, alias="endsAt")
    generator_url: Text = Field("", alias="generatorURL")
    dashboard_url: Text = Field("", alias="dashboardURL")
    panel_url: Text = Field("", alias="panelURL")
    silence_url: Text = Field("", alias="silenceURL")
    values: Pairs = {}


class _Body(BaseModel):
    status: State = "firing"
    alerts: list[_Alert] = Field(fail_fast=True)
    group_key: Text = Field("", alias="groupKey")
    group_labels: Labels = Field({}, alias="groupLabels")
    truncated: int | None = Field(0, alias="truncatedAlerts", ge=0, le=10**9)


def read_alerts(data: bytes, sender: str) -> Message:
    value = parse_json(data)
    if isinstance(value, dict) and isinstance(value.get("alerts"), list) and len(value["alerts"]) > MAX_ALERTS:
        raise BodyTooLarge(f"A body holds at most {MAX_ALERTS:,} alerts. Set the receiver's max_alerts.")
    body = validated(_Body, value)
    parts = parted([_notice(alert, body, sender) for alert in body.alerts], body.group_labels)
    group, hidden = (sender, body.group_key, body.group_labels), body.truncated or 0
    deliveries = [
        Delivery(sender=sender, group=digest(*group, name), notices=part, hidden=hidden, tells_state=True)
        for name, part in parts.items()
    ]
    return Message(deliveries)


def _notice(alert: _Alert, body: _Body, sender: str) -> IncomingAlert:
    expression = unquote_plus(found[1]) if (found := _EXPRESSION.search(alert.generator_url)) else ""
    links = {"Source": alert.generator_url, "Dashboard": alert.dashboard_url, "Panel": alert.panel_url}
    notice = IncomingAlert(
        series=digest(sender, alert.fingerprint or alert.labels),
        occurrence=alert.starts_at.isoformat() if alert.starts_at else None,
        state=AlertState(alert.status or body.status),
        values=alert.values | ({"expr": expression} if expression else {}),
        expression=expression,
        links=[*links.items(), ("Silence", alert.silence_url)],
        started_at=alert.starts_at,
        ended_at=alert.ends_at,
        is_test=_is_test(alert, body),
    )
    return described(notice, alert.labels, alert.annotations)


def _is_test(alert: _Alert, body: _Body) -> bool:
    default_labels = (alert.labels.get("alertname"), alert.labels.get("instance")) == ("TestAlert", "Grafana")
    return default_labels or bool(_TEST_GROUP_KEY.fullmatch(body.group_key[:300]))


ALERTMANAGER = Format(
    name="alertmanager",
    description="Alertmanager's webhook body, version 4.",
    max_bytes=MAX_BYTES,
    read=lambda body, _: read_alerts(body, "Alertmanager"),
)
