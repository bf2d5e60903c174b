import json
from pathlib import Path

SAMPLES = Path(__file__).parents[2] / "evaluation" / "samples.jsonl"


def test_every_sample_reaches_an_outcome_with_no_key_and_raises_no_finding(site):
    cases = [json.loads(line) for line in SAMPLES.read_text().splitlines()]
    site.serve()
    runs = [site.start_run(case["report"], case["title"], case["service"], case["priority"]) for case in cases]
    results = [site.outcome_of(run) for run in runs]

    assert len(results) == 50
    assert {result["outcome"] for result in results} <= {"RECOMMENDATION_READY", "NEEDS_INFORMATION"}
    assert sum(len(result["findings"]) for result in results) == 0
