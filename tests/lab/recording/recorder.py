"""Causes each scenario's fault, applies each of its moves, and writes what was printed back into its file."""

import sys
from concurrent.futures import ThreadPoolExecutor

from planning.drills.scenarios.catalog import SHIPPED
from planning.drills.scenarios.files import dump_scenario, load_scenario
from tests.lab.recording import cluster_faults, host, host_faults
from tests.lab.recording.branches import branches_of, filled_in
from tests.lab.recording.cluster import shop_cluster


def load(name):
    return load_scenario((SHIPPED / f"{name}.yaml").read_text())


def save(scenario, takes):
    recorded = filled_in(scenario, takes)
    (SHIPPED / f"{scenario.name}.yaml").write_text(dump_scenario(recorded))
    print(scenario.name, "recovers in:", *(state.name for state in recorded.states if state.recovered), flush=True)


def record_on_host(scenario):
    # Side by side, as some faults are left to stand for minutes.
    with ThreadPoolExecutor(8) as pool:
        save(scenario, list(pool.map(lambda branch: host.record(scenario.name, branch), branches_of(scenario))))


def record(names):
    names = names or [*host_faults.FAULTS, *cluster_faults.FAULTS]
    if unknown := set(names) - {*host_faults.FAULTS, *cluster_faults.FAULTS}:
        sys.exit(f"The lab has no fault for {', '.join(sorted(unknown))}.")
    for name in (name for name in names if name in host_faults.FAULTS):
        record_on_host(load(name))
    if on_cluster := [load(name) for name in names if name in cluster_faults.FAULTS]:
        with shop_cluster() as shop:
            for scenario in on_cluster:
                save(scenario, shop.record(cluster_faults.FAULTS[scenario.name], branches_of(scenario)))
