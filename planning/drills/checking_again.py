"""Check again, in a drill: the commands that the advice rested on are typed again, as the trainee's own."""

from django.db import transaction

from planning.drills.clock import lock_running
from planning.drills.commands import look_again
from planning.engine.start import start_recheck
from planning.models import Drill, DrillCommand, Run


@transaction.atomic
def check_again(drill: Drill, advice: Run) -> tuple[Run, list[DrillCommand]]:
    """The check, and what it added to the console. A refusal, such as the facilitator's hold, leaves nothing there."""
    drill = lock_running(drill)
    lines = drill.commands.filter(pk__in=advice.setup.gathered).values_list("line", flat=True)
    typed = [look_again(drill, line) for line in dict.fromkeys(lines)]
    ids = tuple(command.pk for command in typed)
    check = start_recheck(advice, actor=drill.owner_name, clicked=True, typed_again=ids)
    if set(ids) <= set(check.setup.gathered):
        return check, typed
    # The same check was already under way, with commands of its own.
    transaction.set_rollback(True)
    return check, []
