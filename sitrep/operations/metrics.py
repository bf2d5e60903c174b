"""Prometheus metrics, read from the database at each scrape, so that one target speaks for every worker."""

from collections import defaultdict
from collections.abc import Iterator

from django.db.models import Count, Sum
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from planning.core.progress import StepStatus
from planning.models import ModelCall, Run, RunStatus, Step
from sitrep.operations.state import current_state

_RECENT_STEPS = 1000


class DatabaseCollector(Collector):
    def collect(self) -> Iterator[Metric]:
        yield from _queue()
        yield _outcomes()
        yield _step_times()
        yield from _spending()


def _queue() -> Iterator[Metric]:
    state = current_state()
    for name, meaning, value in (
        ("queue_age_seconds", "How long the oldest queued step has been due.", state.oldest_queued_seconds),
        ("steps_queued", "Steps that wait for a worker or a retry.", state.queued_steps),
        ("steps_running", "Steps that a worker holds.", state.running_steps),
        ("workers", "Workers that have reported lately.", len(state.workers)),
        ("workers_listening", "Those of them that messages reach.", sum(each.listening for each in state.workers)),
        ("provider_failing", "1 while calls to the model fail.", int(state.provider in ("failing", "paused"))),
    ):
        yield GaugeMetricFamily(f"sitrep_{name}", meaning, value)


def _outcomes() -> Metric:
    # A gauge, since a resumed run leaves its first outcome.
    metric = GaugeMetricFamily("sitrep_runs", "Runs that have ended.", labels=["kind", "outcome"])
    ended = Run.objects.filter(status=RunStatus.ENDED).exclude(incident__practice=True)
    for kind, outcome, count in ended.values_list("kind", "outcome").annotate(Count("id")):
        metric.add_metric([kind, outcome], count)
    return metric


def _step_times() -> Metric:
    meaning = f"Working time of the finished steps among the newest {_RECENT_STEPS}."
    metric = GaugeMetricFamily("sitrep_step_seconds", meaning, labels=["role", "quantile"])
    times = defaultdict(list)
    steps = Step.objects.exclude(run__incident__practice=True).order_by("-id")
    for step in steps.only("role", "status", "started_at", "finished_at")[:_RECENT_STEPS]:
        if step.status == StepStatus.DONE:
            times[step.role.lower()].append(step.seconds or 0)
    for role, seconds in times.items():
        for quantile in (0.5, 0.95):
            metric.add_metric([role, str(quantile)], sorted(seconds)[int(quantile * len(seconds))])
    return metric


def _spending() -> Iterator[Metric]:
    tokens = CounterMetricFamily("sitrep_tokens", "Tokens used.", labels=["model", "direction"])
    cost = CounterMetricFamily("sitrep_cost", "What they cost, where prices are set.", labels=["model"])
    totals = {"sent": Sum("prompt_tokens"), "received": Sum("completion_tokens"), "paid": Sum("cost", default=0)}
    for model, sent, received, paid in ModelCall.objects.order_by().values_list("model").annotate(**totals):
        tokens.add_metric([model, "input"], sent)
        tokens.add_metric([model, "output"], received)
        cost.add_metric([model], paid)
    yield from (tokens, cost)
