"""Prometheus with no PromQL written: alerts' expressions, ready queries, related services and lookups."""

import shlex
import subprocess
import urllib.request
from itertools import accumulate
from urllib.parse import quote_plus, urlencode

import pytest
from django.utils import timezone

from harness.scripted_model import asking, text_of
from incidents.models import Alert, Incident
from incidents.services.lookup import ensure_service
from planning.core.lookups import ReadMetric
from planning.core.problems import survey_in
from planning.core.workflows import fetched_evidence
from planning.evidence.kinds.prometheus.conventions import MEASURES
from planning.evidence.probing import probe_all, trial_fetch
from planning.reports.saved_result import saved_result
from tests.sitrep.intake.samples import alert, deliver_group
from tests.support.api_stubs import Stub
from tests.support.evidence_servers import prometheus
from tests.support.sources import add_source, looked_up, only_report, texts
from tests.support.working import drain, recommend

MIB = 2**20
POD = 'namespace="shop",pod="auth-7d9f8b6c5d-2xk4p",container="app"'
VAGUE = "Customers say that something is wrong"


def gauge(before, since=None):
    return [before] * 70 + [before if since is None else since] * 10


def counter(before, since=None):
    return list(accumulate(gauge(before, since)))


def histogram(name, labels, *, slow):
    scale, fast = 1000 if name.endswith("milliseconds") else 1, counter(60, 0 if slow else 60)
    buckets = {0.1 * scale: fast, 2.0 * scale: counter(60), "+Inf": counter(60)}
    return {f'{name}_bucket{{{labels},le="{bound}"}}': values for bound, values in buckets.items()}


def requests(name, labels, label, good, bad):
    return {
        f'{name}{{{labels},{label}="{good}"}}': counter(60, 30),
        f'{name}{{{labels},{label}="{bad}"}}': counter(0, 30),
    }


# Each service is named for the convention that it follows.
FAILING = {
    "otel": ("http_server_request_duration_seconds_count", 'job="shop/otel"', "http_response_status_code", 200, 503),
    "old": ("http_server_duration_milliseconds_count", 'service_name="old"', "http_status_code", 200, 500),
    "spring": ("http_server_requests_seconds_count", 'app="Spring"', "status", 200, 500),
    "plain": ("http_requests_total", 'pod="plain-0"', "status", "2xx", "5xx"),
    "node": ("http_request_duration_seconds_count", 'job="node"', "status_code", 404, 502),
    "mesh": ("istio_requests_total", 'app="mesh",reporter="destination"', "response_code", 200, 503),
    "grpc": ("grpc_server_handled_total", 'job="grpc"', "grpc_code", "NotFound", "DeadlineExceeded"),
    "rpc": ("rpc_server_duration_milliseconds_count", 'job="rpc"', "rpc_grpc_status_code", 0, 14),
}
SLOW = {
    "otel": ("http_server_request_duration_seconds", 'job="shop/otel"'),
    "old": ("http_server_duration_milliseconds", 'service_name="old"'),
    "spring": ("http_server_requests_seconds", 'app="Spring"'),
    "plain": ("http_request_duration_seconds", 'pod="plain-0"'),
    "mesh": ("istio_request_duration_milliseconds", 'app="mesh",reporter="destination"'),
    "grpc": ("grpc_server_handling_seconds", 'job="grpc"'),
    "rpc": ("rpc_server_duration_milliseconds", 'job="rpc"'),
}
SERIES = {
    f"container_memory_working_set_bytes{{{POD}}}": gauge(100 * MIB, 250 * MIB),
    'container_memory_working_set_bytes{namespace="shop",pod="auth-proxy-0",container="app"}': gauge(900 * MIB),
    'container_memory_working_set_bytes{namespace="test",pod="auth-0",container="app"}': gauge(700 * MIB),
    f'kube_pod_container_resource_limits{{{POD},resource="memory"}}': gauge(256 * MIB),
    f"container_cpu_cfs_throttled_periods_total{{{POD}}}": counter(240),
    f"container_cpu_cfs_periods_total{{{POD}}}": counter(600),
    f"kube_pod_container_status_restarts_total{{{POD}}}": gauge(4),
    'kube_pod_info{namespace="shop",pod="auth-7d9f8b6c5d-2xk4p",node="n2"}': gauge(1),
    **{f'kube_pod_info{{pod="{name}-0",node="n1"}}': gauge(1) for name in ("web", "grpc", "plain")},
    'kube_node_status_condition{node="n3",condition="DiskPressure",status="true"}': gauge(0, 1),
    'kube_pod_info{pod="batch-0",node="n3"}': gauge(1),
    'kube_node_status_condition{node="n2",condition="DiskPressure",status="true"}': gauge(0),
    'http_requests_total{job="auth",code="200"}': counter(6000),
    'http_requests_total{job="auth",code="500"}': counter(0, 6),
    'http_requests_total{job="batch"}': counter(60),
    'http_requests_total{job="a\\"b.(c",code="200"}': counter(60),
    **histogram("http_request_duration_seconds", 'job="auth"', slow=False),
    **histogram("http_request_duration_seconds", 'job="web"', slow=True),
    **{name: values for case in FAILING.values() for name, values in requests(*case).items()},
    **{name: values for case in SLOW.values() for name, values in histogram(*case, slow=True).items()},
    'queue_depth{job="orders",pod="orders-1"}': gauge(10, 80),
    'queue_depth{job="orders",pod="orders-2"}': gauge(900),
    'queue_depth{job="orders",pod="o\\"$1"}': gauge(60),
    'pool_waits_total{job="auth"}': counter(0, 120),
}


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with prometheus(tmp_path_factory.mktemp("prometheus"), SERIES) as url:
        yield url


@pytest.fixture
def source(db, url):
    auth = ensure_service("auth")
    auth.namespace = "shop"
    auth.save()
    return add_source(url, "prometheus", "metrics")


class Frontend(Stub):
    """Passes requests on to the real Prometheus, after `override` has seen or changed them."""

    def __init__(self, upstream):
        super().__init__()
        self.upstream = upstream

    def answer(self, path, query):
        with urllib.request.urlopen(f"{self.upstream}{path}?{urlencode(query)}") as response:
            return 200, {}, response.read().decode()


@pytest.fixture
def frontend(source):
    with Frontend(source.url) as frontend:
        source.url = frontend.url
        source.save()
        yield frontend


def symptoms(report):
    return [fact.text for fact in report.facts if "quiet" not in fact.data]


def test_the_ready_queries_whose_metrics_exist_are_charted_and_only_what_has_changed_is_a_symptom(incident, source):
    report = only_report(incident)
    assert [chart.title for chart in report.charts] == [each.title for each in MEASURES if "gRPC" not in each.title]
    usage, share = symptoms(report)
    assert usage.startswith("Memory usage rose from 100 MiB to 250 MiB")
    assert "Before the incident it was usually 100 MiB." in usage
    assert "rose from 39.1% to 97.7%" in share
    assert any(text.startswith("CPU throttling stayed at 40%") for text in texts(report))


def test_a_run_follows_the_metric_that_has_changed_and_not_the_one_that_is_always_high(incident, source):
    incident.title = VAGUE
    assert saved_result(recommend(incident, VAGUE)).results["DIAGNOSE"]["category"] == "memory"


@pytest.mark.parametrize(("service", "category"), [("web", None), ("node", None), ("batch", "disk")])
def test_latency_or_errors_alone_name_no_cause(incident, source, service, category):
    incident.service, incident.title = service, VAGUE
    assert saved_result(recommend(incident, VAGUE)).results.get("DIAGNOSE", {}).get("category") == category


@pytest.mark.parametrize("service", sorted(FAILING | SLOW))
def test_errors_and_latency_are_found_in_each_convention(incident, source, service):
    incident.service = service
    found = " ".join(symptoms(only_report(incident)))
    assert "error rate rose from 0% to 50%" in found
    assert ("latency p95 rose from 95 ms to 1.9" in found) == (service in SLOW)


def test_requests_with_no_status_are_no_data_and_the_node_s_pressure_is_told(incident, source):
    incident.service = "batch"
    report = only_report(incident)
    assert texts(report)[0].startswith("No data for HTTP error rate")
    assert symptoms(report)[-1].endswith("condition=DiskPressure, node=n3")


@pytest.mark.parametrize(("service", "charts"), [('a"b.(c', 1), ('"} or up{job=~".+', 0), (".*", 0), ("$by \\", 0)])
def test_a_service_s_name_stays_text(incident, source, service, charts):
    incident.service = service
    report = only_report(incident)
    assert (report.error, len(report.charts), symptoms(report)) == ("", charts, [])
    assert charts or texts(report)[0].startswith("Prometheus has no usual metric")


def test_a_source_with_its_own_queries_runs_only_those_unless_told(incident, source):
    source.queries.create(title="Queue", promql="queue_depth")
    assert [chart.title for chart in only_report(incident).charts] == ["Queue"]
    source.settings = {"ready": "always"}
    source.save()
    assert [chart.title for chart in only_report(incident).charts][:2] == ["Queue", "HTTP error rate"]


def test_each_command_in_the_trail_runs_and_holds_no_secret(incident, source):
    source.secret = "a-secret-token"
    source.save()
    report = only_report(incident)
    assert len(report.trail) == len(report.charts)
    command = report.trail[2].command
    assert "$TOKEN" in command
    assert "a-secret-token" not in report.model_dump_json()
    assert f"{250 * MIB} @" in subprocess.run(shlex.split(command), capture_output=True, text=True, check=True).stdout


def alerted(api, expression, *, host="http://prometheus.invalid", **labels):
    fired = alert(starts=timezone.now().isoformat(), job="orders", cluster="eu", **labels)
    deliver_group(api, fired | {"generatorURL": f"{host}/graph?g0.expr={quote_plus(expression)}&g0.tab=1"})
    return fetched_evidence(recommend(Incident.objects.get(), VAGUE).records()).sources[0]


def test_an_alert_s_own_series_is_charted_with_its_threshold_and_its_host_is_never_asked(api, responder, source):
    with Stub() as elsewhere:
        report = alerted(api, "queue_depth > 50 # too deep", host=elsewhere.url)
    (chart,) = report.charts
    assert [(series.values[0], series.values[-1]) for series in chart.series] == [(10, 80)]
    assert "looks for a value above 50. It has been so since " in texts(report)[1]
    assert (elsewhere.requests, symptoms(report)) == ([], [])
    assert "Threshold 50" in responder.get(f"/incidents/{Incident.objects.get().pk}/evidence", follow=True).text


@pytest.mark.parametrize(("expression", "is_asked"), [("queue_depth > 50", False), ("misspelt > 50", True)])
def test_nobody_is_asked_what_a_charted_alert_measures(api, source, expression, is_asked):
    alerted(api, expression)
    wanted = survey_in(Incident.objects.get().runs.get().facts).wanted
    assert ("What OrdersSlow measures" in [each.field for each in wanted]) == is_asked


def test_an_alert_s_labels_stay_text_and_its_link_may_have_no_host(api, source):
    (chart,) = alerted(api, "50 < queue_depth", host="", pod='o"$1').charts
    assert [series.values[-1] for series in chart.series] == [60]


def test_other_series_are_not_passed_off_as_the_alert_s(api, source):
    assert "may be about something else" in " ".join(texts(alerted(api, "queue_depth > 50", pod="gone")))


def test_an_expression_with_no_plain_threshold_is_charted_whole(api, source):
    (chart,) = alerted(api, "queue_depth > 50 or queue_depth < 1").charts
    assert (chart.threshold, chart.series[0].values[0], chart.series[0].values[-1]) == (None, None, 80)


def test_an_expression_that_is_refused_is_a_gap_and_stops_no_run(api, source):
    report = alerted(api, 'count_over_time({app="orders"} |= "error" [5m]) > 0')
    assert report.error == ""
    assert texts(report)[0].startswith("Some metrics were not read, so they are unknown. Prometheus refused")


def test_an_expression_that_holds_a_secret_is_not_kept(api, source):
    assert alerted(api, 'probe_success{instance="https://user:hunter2hunter2@example.com"} == 0').charts == ()
    assert Alert.objects.get().expression == ""


def depend(**graph):
    for name, others in graph.items():
        ensure_service(name).depends_on.set(map(ensure_service, others.split()))


def test_the_deepest_slow_service_leads_the_diagnosis_of_a_latency_alert(api, source):
    depend(web="otel auth", otel="rpc")
    deliver_group(api, alert("", alertname="HighLatency", service="web", starts=timezone.now().isoformat()))
    diagnosis = saved_result(recommend(Incident.objects.get(), VAGUE)).results["DIAGNOSE"]
    assert diagnosis["headline"] == "web may be slow because of rpc, the deepest slow service that it depends on."
    assert (diagnosis["confidence"], "No slower: auth." in diagnosis["cause"]) == ("medium", True)


def test_slow_services_with_no_common_dependency_point_to_their_node(incident, source):
    depend(web="grpc plain auth")
    incident.service, incident.title = "web", VAGUE
    saved = saved_result(recommend(incident, VAGUE))
    assert any(fact.text.startswith("Possibly the node n1") for fact in saved.facts)
    assert (saved.outcome, saved.first_look.culprit.name) == ("RECOMMENDATION_READY", "n1")


def test_a_service_that_is_no_slower_blames_no_dependency(incident, source):
    depend(auth="web", web="rpc")
    assert not any(fact.detection for fact in only_report(incident).facts)


@pytest.mark.parametrize(
    ("name", "service", "expected"),
    [
        ("cpu THROTTLING", "", "CPU throttling stayed at 40%"),
        ("gRPC error rate", "grpc", "gRPC error rate rose"),
        ("gRPC error rate", "", "Prometheus has no metric for gRPC error rate"),
        ("pool_waits", "", "The rate of pool_waits_total for auth rose from 0 per second to 2 per second"),
        ("http_request_duration_seconds", "web", "The p95 of http_request_duration_seconds_bucket for web rose"),
        ("queue_depth", "", "queue_depth for everything, as no label names auth,"),
        ("misspelt", "", "Prometheus has no metric named misspelt"),
        ('{__name__=~".+"}', "", "It takes no PromQL."),
    ],
)
def test_a_lookup_takes_a_title_or_a_metric_s_name(incident, source, name, service, expected):
    lookup = ReadMetric(name=name, service=service)
    (look,) = looked_up(incident, source, lookup).trail
    assert (look.what, look.found[: len(expected)]) == (lookup.what, expected)


def test_a_model_asks_for_a_metric_and_is_shown_it(model, incident, source):
    model.script("diagnose", asking({"why": "The pool may be full.", "tool": "metric", "name": "pool_waits_total"}))
    look = saved_result(recommend(incident)).trail[-1]
    first, second = map(text_of, model.requests_for("diagnose"))
    assert ("to 2 per second" in first, "to 2 per second" in second) == (False, True)
    assert (look.turn, look.why, look.command[:20]) == (1, "The pool may be full.", "promtool query range")


def test_refreshing_shows_new_charts_and_leaves_the_run_as_it_was(api, responder, incident, source, frontend):
    query = source.queries.create(title="Queue", promql="vector(1111)")
    run = recommend(incident)
    saved, page = api.get(f"/api/v1/runs/{run.pk}").json(), f"/incidents/{incident.pk}/evidence"
    assert "Refresh charts" in responder.get(page, follow=True).text
    query.promql = "vector(2222)"
    query.save()
    recheck = api.post(f"/api/v1/runs/{run.pk}/rechecks").json()["id"]
    assert "Refreshing" in responder.get(page, follow=True).text
    drain()
    assert api.get(f"/api/v1/rechecks/{recheck}").json()["sources"][0]["charts"][0]["series"][0]["values"][-1] == 2222
    fresh, _, original = responder.get(page, follow=True).text.partition("The charts that the advice rests on")
    assert ("<b>2,222</b>" in fresh, "<b>1,111</b>" in original) == (True, True)
    assert api.get(f"/api/v1/runs/{run.pk}").json() == saved

    frontend.override = lambda path, query: (502, {}, "")
    api.post(f"/api/v1/runs/{run.pk}/rechecks")
    drain()
    text = responder.get(page, follow=True).text
    assert ("The charts could not be refreshed. The server at" in text, "<b>1,111</b>" in text) == (True, True)


def test_a_slow_query_costs_only_its_own_answer(incident, source, frontend, settings):
    settings.EVIDENCE_TIMEOUT = 3
    frontend.override = lambda path, query: frontend.hang() if query["query"] == "slow" else None
    source.queries.create(title="Slow", promql="slow")
    source.queries.create(title="Queue", promql="queue_depth")
    report = only_report(incident)
    assert report.error.startswith('Prometheus did not answer the query "Slow" within')
    assert [chart.title for chart in report.charts] == ["Queue"]


@pytest.mark.parametrize("share", [0, 0.3, 0.99])
def test_points_that_a_frontend_has_aligned_to_the_step_still_reach_the_end(incident, source, frontend, share):
    def align(path, query):
        back = int(int(query["step"]) * share)
        query.update(start=int(query["start"]) - back, end=int(query["end"]) - back)

    frontend.override = align
    source.queries.create(title="Queue", promql="queue_depth")
    assert None not in only_report(incident).charts[0].series[0].values


def test_a_test_with_no_service_asks_about_none(source, frontend):
    (probe,) = probe_all([trial_fetch(source)])
    assert texts(probe.report)[0].startswith("The ready queries whose metrics exist: HTTP error rate, ")
    source.queries.create(title="Queue", promql='queue_depth{job="{service}"}')
    assert probe_all([trial_fetch(source)])[0].remark == (
        "It answered. Name a service to see what a run would get.",
        False,
    )
    assert not any("job" in str(query) for _, query, _ in frontend.requests)


@pytest.mark.parametrize("ready", ["", "never"])
@pytest.mark.parametrize("service", ["", "auth"])
def test_a_test_with_no_query_still_contacts_the_server(source, frontend, ready, service):
    source.settings, frontend.override = {"ready": ready}, lambda path, query: (401, {}, "")
    assert "Check its secret." in probe_all([trial_fetch(source, service)])[0].report.error
