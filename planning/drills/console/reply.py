from typing import Literal

from planning.core.frozen import Frozen
from planning.drills.scenarios.scenario import Action


class Reply(Frozen):
    kind: Literal["look", "action", "help", "not_recorded"]
    # What the program printed. For help, and for what was not recorded, the console's own words.
    output: str
    # The state that the drill is in afterwards.
    state: str
    # What a look was at, alike for every spelling of it, such as "kubectl get pods". Safe to show.
    subject: str = ""
    # Its name, verdict and reason give the answer away.
    action: Action | None = None
