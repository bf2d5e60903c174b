"""Answers "Should I restart the pods?" with what the current advice, and the marks on it, say of that remedy."""

import re
from collections.abc import Callable

from planning.advisors.runbooks.advice_parts import AdviceParts, described, listed, paragraphs
from planning.advisors.runbooks.index import content_stems
from planning.core.facts import FactKind

# Each remedy as messages, actions, commands and warnings name it.
_REMEDIES = (
    r"\brestart(?:ing)?\b(?<!keep restarting)(?<!are restarting)|\b(?:bounce|reboot|recycle)\b"
    r"|\b(?:delet|kill)(?:e|ing)? (?:\w+ ){0,2}pods?\b",
    r"\broll(?:ing)? ?(?:\w+ )?back\b|\brevert|\brollout undo\b|\bundo the (?:release|deploy)",
    r"\bscal(?:e|ing)\b|\b(?:add(?:ing)?|more) (?:\w+ )?(?:replicas|pods|instances|nodes)\b",
    r"\bfail(?:ing)? ?over\b|\bpromot(?:e|ing)\b",
    r"\b(?:rais(?:e|ing)|increas(?:e|ing)|bump(?:ing)?|doubl(?:e|ing))\b[^.]*\b(?:memory|limit)|\bmore memory\b",
)
_PROPOSES = re.compile(
    r"^(?:(?:ok|so|and|but),? )?(?:(?:should|shall|can|could|do) (?:i|we)(?: need to| just)?|is it (?:safe|ok|okay) to"
    r"|why not|would it help to) (?P<what>.+)"
)
# Asks about the trouble, or about a part of the advice, and proposes no remedy.
_NO_PROPOSAL = re.compile(r"^why (?!not|don't|can't)|^(?:is|are) (?:the|they|it still)\b")
_NO_REMEDY = re.compile(r"(?:check|verify|confirm|test|tell|avoid|do|undo|fix|be|trust|write|draft)\b")


def judged_proposal(message: str, advice: AdviceParts) -> str:
    """Empty if the message proposes nothing."""
    mentions = _mention_test(message)
    if not mentions:
        return ""
    # An action's risk may speak of restarts without proposing one.
    advised = [each for each in advice.open_actions if mentions(f"{each.action}\n{each.command or ''}")]
    marks = (fact for fact in advice.question.facts if fact.kind is FactKind.OBSERVATION)
    tried = [
        f"{mark.id}: {mark.text.splitlines()[0]}"
        for mark in marks
        if mark.data.get("item") == "action" and mentions(f"{mark.data.get('text')}\n{mark.data.get('command')}")
    ]
    notes = (listed("On record", tried), listed("Avoid", filter(mentions, advice.to_avoid)))
    if not advised:
        return paragraphs(f"That is not among its actions. {advice.cause()}", *notes, advice.first_action())
    earlier = "" if advised[0] is advice.open_actions[0] else advice.first_action()
    return paragraphs(advice.cause(), listed("Its actions include", map(described, advised)), *notes, earlier)


def _mention_test(message: str) -> Callable[[str], bool] | None:
    if _NO_PROPOSAL.search(message):
        return None
    if named := [remedy for remedy in _REMEDIES if re.search(remedy, message)]:
        return lambda text: any(re.search(remedy, text.casefold()) for remedy in named)
    proposal = _PROPOSES.match(message)
    if not proposal or _NO_REMEDY.match(proposal["what"]):
        return None
    wanted = content_stems(proposal["what"]) - content_stems("the a an it this that our to now")
    return (lambda text: wanted <= content_stems(text)) if wanted else None
