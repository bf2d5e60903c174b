from harness.chaos import MISHAPS, run_chaos


def test_no_run_is_lost_stuck_or_accepted_twice_through_one_of_each_mishap():
    report = run_chaos(runs=30, mishaps=len(MISHAPS), seed=1, lease_seconds=3)

    assert (report.lost, report.stuck, report.accepted_twice) == (0, 0, 0)
    assert report.leads_lost_or_repeated == 0
    assert report.ready == 30
    slack = report.slack
    assert (slack.incidents_never_named, slack.unfinished, slack.replies_lost_or_repeated) == (0, 0, 0)
