"""Which of nginx's upstreams fails, why, and whether anything listens where nginx sends its requests."""

import re

from planning.core.answers import Action, Check, Culprit
from planning.core.detections import Depth, Detection
from planning.readers.blocks import excerpt
from planning.readers.hosts.listeners import Listing
from planning.readers.web.nginx_config import Config, Directive
from planning.readers.web.nginx_edits import Nginx
from planning.readers.web.nginx_errors import Failure

_LOOPBACK = re.compile(r"(?:127\.0\.0\.1|\[::1\]|localhost):(\d{1,5})")


def failing_upstream(failure: Failure) -> Detection:
    """For a reason that no signature knows."""
    return Detection(
        fault="nginx-upstream",
        depth=Depth.SYMPTOM,
        confidence="low",
        category="dependency_outage",
        culprit=Culprit(kind="upstream", name=failure.upstream),
        headline=f"nginx's requests to upstream {failure.upstream} fail: {failure.message}.",
        detail="nginx only reports the failure. Its cause is at the upstream or on the way there.",
        excerpts=(excerpt(failure.line),),
        actions=(
            Action(
                action="Deal with what the upstream's own log shows.",
                risk="nginx's log alone does not prove the cause.",
                undo="Reverse that change.",
            ),
        ),
        checks=(
            Check(check="Read the upstream's own log for the same time.", expected="An error or a fresh start."),
            Check(check="Afterwards, read nginx's error log.", expected="No new line for this upstream."),
        ),
    )


def nothing_listening(failure: Failure, listing: Listing, config: Config | None, nginx: Nginx) -> Detection | None:
    """None unless the upstream is on nginx's own machine, and the listing shows its port unused."""
    local = _LOOPBACK.fullmatch(failure.upstream)
    if not local or listing.on(port := local[1]) or not listing.would_show(port):
        return None
    others = {each.port: each for each in listing.listeners if each.program and not each.is_standing_server}
    other = next(iter(others.values())) if len(others) == 1 else None
    named = _naming(port, config) if config else None
    start = Action(
        action=f"If the application belongs on port {port}, find why it stopped, and start it.",
        risk="It stops again if the reason is still there.",
        undo="Stop it.",
    )
    actions = [start]
    if named:
        text = "If the application listens on another port, point nginx at that port."
        script = f"{named.number}s/:{port}\\b/:<upstream-port>/"
        repoint = nginx.edit(text, named.file, [script], risk="Another program's port would expose that program.")
        actions.insert(0 if others else 1, repoint)
    elsewhere = f", while {other.program} listens on {other.port}" if other else ""
    return Detection(
        fault="nginx-upstream-not-listening",
        depth=Depth.CAUSE if other else Depth.FAILURE,
        confidence="medium",
        category="bad_config" if other else "dependency_outage",
        culprit=Culprit(kind="upstream", name=failure.upstream),
        headline=f"nginx sends requests to {failure.upstream}, where nothing listens{elsewhere}.",
        detail="Clients get status 502. Either nginx has the wrong port, or the application is not running.",
        excerpts=(
            excerpt(failure.line),
            *([excerpt(named.line)] if named else []),
            *([excerpt(listing.header, other.line)] if other else []),
        ),
        actions=tuple(actions),
        checks=(
            Check(
                check="See whether the application is among the listeners.",
                command=listing.shell.run("ss -ltnp"),
                expected="On another port, nginx has the wrong one. If it is absent, it is not running.",
            ),
            Check(check="Afterwards, repeat the request.", expected="The application's answer, and no 502."),
        ),
        values={"upstream-port": other.port} if other else {},
        runbook="proxy-routing" if other else "internal-dependency",
    )


def _naming(port: str, config: Config) -> Directive | None:
    """The one directive that sends requests to this local port."""
    sending = (each for each in config.directives if each.arguments and each.name.endswith(("_pass", "server")))
    found = [each for each in sending if (local := _LOOPBACK.search(each.arguments[0])) and local[1] == port]
    return found[0] if len(found) == 1 else None
