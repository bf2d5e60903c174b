"""Runs while workers are killed and Redis and PostgreSQL restart: python -m benchmarks.chaos [--short] [--seed N]"""

import argparse

from benchmarks.rig import Floors, benchmark_options
from harness.chaos import run_chaos


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    options, floors = benchmark_options(parser, runs=(500, 30), mishaps=(25, 5)), Floors()
    report = run_chaos(options.runs, options.mishaps, options.seed)
    print(report)
    floors.at_most("Accepted and not ready", report.accepted - report.ready, 0)
    floors.at_most("Stuck", report.stuck, 0)
    floors.at_most("Results saved twice", report.accepted_twice, 0)
    floors.at_most("Leads lost or repeated", report.leads_lost_or_repeated, 0)
    floors.at_most("Incidents that Slack never heard of", report.slack.incidents_never_named, 0)
    floors.at_most("Slack messages and events left undone", report.slack.unfinished, 0)
    floors.at_most("Slack replies lost or repeated", report.slack.replies_lost_or_repeated, 0)
    floors.at_most("Slack messages posted twice", report.slack.posted_twice, options.mishaps)
    floors.exit()


if __name__ == "__main__":
    main()
