"""Runs every benchmark, or those named, each in a process of its own: python -m benchmarks [--short] [NAME ...]"""

import argparse
import os
import platform
import subprocess
import sys
from pathlib import Path

BENCHMARKS = {
    "loop": [],
    "storm": [],
    "footprint": [],
    "recovery": [],
    "chaos": [],
    "pages": [],
    "alerts": [],
    "grounding": ["evaluation/held-out-grounding.jsonl", "--totals"],
    "condensing": [],
    "reading": [],
    "clusters": [],
    "kubernetes": [],
    "team_pages": [],
    "drills": [],
}
# These fail if a floor is missed, and each has a short form.
FLOORS = ("loop", "alerts", "footprint", "chaos")


def succeeds(name: str, *, short: bool) -> bool:
    print(f"\n== {name} (load average {os.getloadavg()[0]:.1f})", flush=True)
    command = [sys.executable, "-u", "-m", f"benchmarks.{name}", *BENCHMARKS[name]]
    command += ["--short"] if short and name in FLOORS else []
    return subprocess.run(command, cwd=Path(__file__).parents[1]).returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    parser.add_argument("--short", action="store_true", help=f"The short forms of {', '.join(FLOORS)}.")
    options = parser.parse_args()
    names = options.names or list(FLOORS if options.short else BENCHMARKS)
    if unknown := [name for name in names if name not in BENCHMARKS]:
        parser.error(f"There is no benchmark named {unknown[0]}. Choose from {', '.join(BENCHMARKS)}.")
    print(f"{os.cpu_count()} cores, Python {platform.python_version()}, {platform.platform()}")
    if failed := [name for name in names if not succeeds(name, short=options.short)]:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
