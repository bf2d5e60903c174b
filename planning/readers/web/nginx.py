"""Groups nginx's errors by upstream and reason, and compares them with its configuration where that was pasted."""

import re
from collections.abc import Sequence

from planning.core.answers import Culprit
from planning.core.detections import Detection
from planning.core.wording import counted
from planning.readers.blocks import excerpt
from planning.readers.hosts.listeners import Listing, listings_in
from planning.readers.hosts.shell import Shell, shell_of
from planning.readers.reader import Observations, Paste
from planning.readers.web.nginx_config import Config, newest_config
from planning.readers.web.nginx_edits import Nginx
from planning.readers.web.nginx_errors import Failure, failures_in
from planning.readers.web.nginx_limits import body_over_limit, header_over_buffer
from planning.readers.web.nginx_upstreams import failing_upstream, nothing_listening

MAX_GROUPS = 12

_VARYING = re.compile(r'"[^"]*"|\d+')
# The machine's own limits, which other readers and signatures explain.
_NOT_THE_UPSTREAM = ("No space left", "Too many open files")


def read_nginx(paste: Paste) -> Observations:
    seen, config = Observations(), newest_config(paste.blocks)
    if config:
        seen.mark_understood(config.lines)
    groups: dict[tuple[str, str], list[Failure]] = {}
    for block in paste.blocks:
        for failure in failures_in(block):
            if not any(words in failure.message for words in _NOT_THE_UPSTREAM):
                groups.setdefault((_VARYING.sub("", failure.message), failure.upstream or failure.server), []).append(
                    failure
                )
    if not groups:
        return seen
    nginx = Nginx(shell_of(config.block), config.main_file) if config else Nginx(Shell(), "")
    listings = [each for each in listings_in(paste.blocks) if not config or each.shell.way_in == nginx.shell.way_in]
    total = sum(map(len, groups.values()))
    for failures in sorted(groups.values(), key=len, reverse=True)[:MAX_GROUPS]:
        is_judged, detection = _compared(failures, config, listings, nginx)
        detection = detection if is_judged else _from_log_alone(failures, paste)
        if detection:
            share = f"The log has {counted(len(failures), 'such error')}" + f", of {total}" * (total > len(failures))
            seen.detections.append(detection.model_copy(update={"detail": f"{detection.detail} {share}."}))
        if detection or is_judged:
            seen.mark_understood(failure.line for failure in failures)
    return seen


def _compared(
    failures: Sequence[Failure], config: Config | None, listings: Sequence[Listing], nginx: Nginx
) -> tuple[bool, Detection | None]:
    """Whether other output settles these errors, and the fault if there still is one."""
    newest = failures[-1]
    if "Connection refused" in newest.message and listings:
        found = nothing_listening(newest, listings[-1], config, nginx)
        return bool(found), found
    if not config or not (server := config.server_for(newest.server, newest.port)):
        return False, None
    if "intended to send too large" in newest.message:
        found = body_over_limit(failures, server, nginx)
        return bool(found) or config.block.report > newest.report, found
    if "upstream sent too big header" in newest.message:
        return True, header_over_buffer(failures, server, nginx, config_is_newer=config.block.report > newest.report)
    return False, None


def _from_log_alone(failures: Sequence[Failure], paste: Paste) -> Detection | None:
    newest = failures[-1]
    if not (hits := paste.signatures.find([newest.line])):
        return failing_upstream(newest) if newest.upstream and "upstream" in newest.message else None
    known = hits[0].detection
    upstream = Culprit(kind="upstream", name=newest.upstream) if newest.upstream else None
    culprit = upstream if upstream and (not known.culprit or known.culprit.kind == "proxy") else known.culprit
    shown = excerpt(*(failure.line for failure in failures[-2:]))
    return known.model_copy(update={"culprit": culprit, "excerpts": (shown,)})
