"""Which of a runbook's remedies are open, given the releases that are known and what people have already tried."""

from collections.abc import Sequence

from planning.advisors.runbooks.phrases import says
from planning.advisors.runbooks.ranking import Ranking
from planning.advisors.runbooks.reading import read
from planning.advisors.runbooks.releases import cited_release, may_be_repaired, rollback, were_fetched
from planning.advisors.runbooks.wording import prose
from planning.core.answers import Action
from planning.core.facts import Fact
from planning.core.observations import was_tried_in_vain
from planning.library.runbook_format import Remedy, Runbook

_TRIED_IN_VAIN = {"ROLLBACK": "rollback futile", "RESTART": "restart futile", "SCALE_UP": "scaled futile"}


def open_remedies(runbook: Runbook, cites: Sequence[str], facts: Sequence[Fact], ranking: Ranking) -> list[Remedy]:
    """The runbook's remedies, and the rollback of a cited release, without those that have not helped."""
    remedies = list(runbook.remedies)
    # A team's procedure stays as it was written.
    if runbook.shipped and (release := cited_release(cites, facts)):
        remedies = [remedy for remedy in remedies if not _is_rollback(remedy)]
        remedies.insert(len(remedies) if may_be_repaired(release, facts) else 0, rollback(release, facts))
    elif runbook.shipped and not _knows_of_a_release(runbook, facts, ranking):
        remedies = [_without_undo(remedy) for remedy in remedies if not _is_only_a_rollback(remedy)]
    useless = reported_useless(ranking)
    return [
        remedy
        for remedy in remedies
        if not _was_tried(remedy, runbook, facts) and not (remedy.vote and remedy.vote.action in useless)
    ]


def _was_tried(remedy: Remedy, runbook: Runbook, facts: Sequence[Fact]) -> bool:
    # Our commands are one for each technology, and a team's are all to be run.
    commands = remedy.commands if runbook.shipped and remedy.commands else ("\n".join(remedy.commands),)
    return any(was_tried_in_vain(Action(action=prose(remedy.text), command=each), facts) for each in commands)


def reported_useless(ranking: Ranking) -> set[str]:
    """The ballots, such as RESTART, that the reporter says have been tried and changed nothing."""
    readings = [read(line.text) for line in ranking.lines]
    return {vote for vote, text in _TRIED_IN_VAIN.items() if any(says(line, text) for line in readings)}


def _knows_of_a_release(runbook: Runbook, facts: Sequence[Fact], ranking: Ranking) -> bool:
    if were_fetched(facts) and runbook.category != "bad_deploy":
        # The releases are known, and none of them is to blame.
        return False
    return any(says(read(line.text), "deploy|change") for line in ranking.lines)


def _is_rollback(remedy: Remedy) -> bool:
    return bool(remedy.vote and remedy.vote.action == "ROLLBACK")


def _is_only_a_rollback(remedy: Remedy) -> bool:
    undoes = any("rollout undo" in command for command in remedy.commands)
    return undoes and " or roll back" not in remedy.text


def _without_undo(remedy: Remedy) -> Remedy:
    commands = tuple(command for command in remedy.commands if "rollout undo" not in command)
    return remedy if commands == remedy.commands else remedy.model_copy(update={"commands": commands, "vote": None})
