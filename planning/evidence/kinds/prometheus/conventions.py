"""The ready queries: each thing worth measuring, in the names that common exporters and libraries give it."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import Template

from planning.evidence.kinds.prometheus.baseline import Limits
from planning.evidence.kinds.prometheus.scope import SERVICE_LABELS
from planning.models.sources import Unit


@dataclass(frozen=True)
class Convention:
    # All of them must exist for the service.
    metrics: tuple[str, ...]
    # `$service` is the matchers that select it, `$window` a rate's range, and `$by` more labels to keep.
    template: str
    labels: tuple[str, ...] = SERVICE_LABELS

    def promql(self, matchers: str, window: str, by: str = "") -> str:
        return Template(self.template).substitute(service=matchers, window=window, by=f", {by}" if by else "")


@dataclass(frozen=True)
class Measure:
    title: str
    unit: str
    limits: Limits
    # The first that exists is used.
    conventions: tuple[Convention, ...]


def _of_pods(template: str, *metrics: str) -> tuple[Convention]:
    return (Convention(metrics, template, labels=("pod",)),)


def _errors(metric: str, statuses: Sequence[str], failing: str = "5..", also: str = "") -> Convention:
    def rate(pattern: str) -> str:
        each = (f'rate({metric}{{$service{also}, {status}=~"{pattern}"}}[$window])' for status in statuses)
        return f"sum({' or '.join(each)})"

    # With requests and no failures it is zero. With no status label it is no data, and never zero.
    return Convention((metric,), f"({rate(failing)} or 0 * {rate('.+')}) / {rate('.+')}")


def _latency(histogram: str, also: str = "") -> Convention:
    quantile = f"histogram_quantile(0.95, sum by (le$by) (rate({histogram}_bucket{{$service{also}}}[$window])))"
    return Convention((f"{histogram}_bucket",), quantile + " / 1000" * histogram.endswith("_milliseconds"))


_CONTAINERS = '$service, container!="", container!="POD"'
_WORKING_SET = f"container_memory_working_set_bytes{{{_CONTAINERS}}}"
_BY_CONTAINER = "max by (namespace, pod, container)"
_MEMORY = _of_pods(f"max by (container) ({_WORKING_SET})", "container_memory_working_set_bytes")
_MEMORY_SHARE = _of_pods(
    f"max by (container) ({_BY_CONTAINER} ({_WORKING_SET})"
    f' / {_BY_CONTAINER} (kube_pod_container_resource_limits{{$service, resource="memory"}} > 0))',
    "container_memory_working_set_bytes",
    "kube_pod_container_resource_limits",
)
_THROTTLING = _of_pods(
    f"max by (container) (rate(container_cpu_cfs_throttled_periods_total{{{_CONTAINERS}}}[$window])"
    f" / rate(container_cpu_cfs_periods_total{{{_CONTAINERS}}}[$window]))",
    "container_cpu_cfs_throttled_periods_total",
    "container_cpu_cfs_periods_total",
)
_RESTARTS = _of_pods(
    "round(sum by (container) (increase(kube_pod_container_status_restarts_total{$service}[$window])))",
    "kube_pod_container_status_restarts_total",
)
_NODE_PRESSURE = _of_pods(
    'max by (node, condition) (kube_node_status_condition{condition=~".+Pressure", status="true"})'
    " and on (node) kube_pod_info{$service}",
    "kube_pod_info",
)
_STATUSES = ("code", "status", "status_code")
_AT_THE_SERVER = ', reporter="destination"'
_HTTP_ERRORS = (
    _errors("http_server_request_duration_seconds_count", ["http_response_status_code"]),
    _errors("http_server_duration_milliseconds_count", ["http_status_code"]),
    _errors("http_server_requests_seconds_count", ["status"]),
    _errors("http_requests_total", _STATUSES),
    _errors("http_request_duration_seconds_count", _STATUSES),
    _errors("istio_requests_total", ["response_code"], also=_AT_THE_SERVER),
)
_HTTP_LATENCY = (
    _latency("http_server_request_duration_seconds"),
    _latency("http_server_duration_milliseconds"),
    _latency("http_server_requests_seconds"),
    _latency("http_request_duration_seconds"),
    _latency("istio_request_duration_milliseconds", also=_AT_THE_SERVER),
)
# The codes that are the server's fault, by name and by number.
_GRPC_FAULTS = "(?i)unknown|deadline_?exceeded|unimplemented|internal|unavailable|data_?loss"
_GRPC_ERRORS = (
    _errors("grpc_server_handled_total", ["grpc_code", "code"], _GRPC_FAULTS),
    _errors("rpc_server_duration_milliseconds_count", ["rpc_grpc_status_code"], "2|4|12|13|14|15"),
)
_GRPC_LATENCY = (_latency("grpc_server_handling_seconds"), _latency("rpc_server_duration_milliseconds"))

SLOW = Limits(harmless=0.05)
LATENCIES = (*_HTTP_LATENCY, *_GRPC_LATENCY)
_FAILING = Limits(harmless=0.01, harmful=0.25)
_ANY = Limits(harmful=1)

MEASURES = (
    Measure("HTTP error rate", Unit.RATIO, _FAILING, _HTTP_ERRORS),
    Measure("HTTP latency p95", Unit.SECONDS, SLOW, _HTTP_LATENCY),
    Measure("gRPC error rate", Unit.RATIO, _FAILING, _GRPC_ERRORS),
    Measure("gRPC latency p95", Unit.SECONDS, SLOW, _GRPC_LATENCY),
    Measure("Memory usage", Unit.BYTES, Limits(harmless=32 * 2**20), _MEMORY),
    Measure("Memory limit used", Unit.RATIO, Limits(harmless=0.8, harmful=0.98, growth=1.1), _MEMORY_SHARE),
    Measure("CPU throttling", Unit.RATIO, Limits(harmless=0.25, harmful=0.9), _THROTTLING),
    Measure("Container restarts", Unit.NUMBER, _ANY, _RESTARTS),
    Measure("Node pressure", Unit.NUMBER, _ANY, _NODE_PRESSURE),
)
