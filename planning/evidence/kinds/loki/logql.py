"""Writes the LogQL for a service's lines."""

from collections.abc import Sequence

from planning.core.lookups import ReadLogs
from planning.evidence.fetch import Fetch
from planning.evidence.placeholders import fill_promql
from planning.evidence.quoting import quoted, regex_literal

SELECTOR = '{service_name="{service}"}'
ERRORS = (
    "(?i)error|exception|traceback|fatal|panic|crit|emerg|fail|refused|denied|timeout|timed out|unable|cannot"
    '|could not|too many|out of memory|no space|" 5[0-9][0-9] '
)


def service_of(fetch: Fetch) -> str:
    named = fetch.lookup.name if isinstance(fetch.lookup, ReadLogs) else ""
    return named.rpartition("/")[2] or fetch.service


def selector_of(fetch: Fetch) -> str:
    template = fetch.source.settings.get("selector") or SELECTOR
    selector = fill_promql(template, fetch.values | {"service": service_of(fetch)})
    for label, values in _wanted_labels(fetch).items():
        if choices := "|".join(regex_literal(value) for value in values if value):
            # The empty choice keeps the streams that have no such label.
            selector += f" | {label}=~{quoted(choices + '|')}"
    return selector


def _wanted_labels(fetch: Fetch) -> dict[str, Sequence[str]]:
    if not isinstance(lookup := fetch.lookup, ReadLogs):
        return {}
    # Otherwise leaving the namespace out would reach another service's logs in any namespace.
    tied = () if service_of(fetch) == fetch.service else fetch.namespaces
    return {"namespace": [lookup.namespace] if lookup.namespace else tied, "container": [lookup.container]}


def query_of(fetch: Fetch) -> str:
    search = fetch.values["search"]
    wanted = f"(?i){regex_literal(search)}" if search else fetch.source.settings.get("errors") or ERRORS
    return f"{selector_of(fetch)} |~ {quoted(wanted)}"
