"""The two reads that every step repeats."""

from incidents.statements import select
from planning.models import Run, Step


def read_run(run_id: int) -> Run:
    """Without its report, which is fetched if it is used."""
    if runs := select(Run, "WHERE id = %s", run_id, defer="report"):
        return runs[0]
    raise Run.DoesNotExist


def read_steps(run_id: int) -> list[Step]:
    return select(Step, "WHERE run_id = %s ORDER BY id", run_id)
