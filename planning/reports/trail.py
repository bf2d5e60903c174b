"""What a run looked at, why, and what it found."""

from planning.core.lookups import Look
from planning.core.progress import Steps
from planning.core.turns import is_fetch, looks_in


class SavedLook(Look):
    # Empty for a lookup that was refused before any source was asked.
    source: str
    # 0 for the first look, which code takes before planning. Each later fetch has the next number.
    turn: int
    round: int | None


def trail_of(steps: Steps) -> list[SavedLook]:
    turns = {step.key: turn for turn, step in enumerate(filter(is_fetch, steps), start=1)}
    return [
        SavedLook(**dict(look), source=source, turn=turns.get(step.key, 0), round=step.round)
        for step, source, look in looks_in(steps)
    ]
