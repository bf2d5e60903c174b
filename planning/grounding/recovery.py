"""Claims that the trouble is over or that its cause is confirmed. Only a responder can record either."""

import re
from collections.abc import Iterator

from planning.core.facts import FactKind
from planning.core.stated_cause import statement_in
from planning.grounding.flags import Flag, flag_clause
from planning.grounding.good_news import good_news
from planning.grounding.record import WRITTEN_BY_PEOPLE, Record, stated
from planning.grounding.sentences import Sentence, Stance
from planning.grounding.words import topic, whole_words

_CONFIRMED = re.compile(
    r"(?:\b(?:is|are|was|were|been|we|have|has|cause|recovery|now)|^\W*) ?\b(?:confirmed|verified|proven)\b(?! against)"
    r"|\bcan confirm\b|\bthe confirmed (?:root )?cause\b"
)
_ASSURED = whole_words("confirm(?:ed|s) verified")
_THE_WHOLE = whole_words("incident outage issue problem everything all_(?:good|clear|customers|users|systems)")
_RETOLD = re.compile(r'^\s*>|"|\b(?:customer|client|user|partner|ticket|they)\b.{0,200}(?::|\b(?:sa[yi]|wr[io]te))')
_ANOTHER_TIME = whole_words("last_(?:time|week|month|year) previously usually yesterday briefly")
_NOT_OVER = whole_words("still but little slightly a_bit no_change")
_OVER = whole_words("resolved fixed restored recovered normal\\w* stopped cleared gone ended over again back no_longer")
# A hedge, where "should" alone is a forecast.
_SHOULD_NOW = whole_words("(?:should|may|might)_(?:now|already)")
_RELAPSE = whole_words("(?:failing|down|firing|broken|crashing)_again still_(?:failing|down|broken) came_back")


def unrecorded_recovery(sentence: Sentence, record: Record) -> Iterator[Flag]:
    for claim in _stated_news(sentence):
        if not _is_recorded(sentence, claim, record):
            yield flag_clause("claimed_resolved", sentence, claim, blocks=True)
    for claim in stated(sentence, _CONFIRMED):
        if not sentence.is_conditional(claim.start()) and not _is_confirmed(sentence.clause(claim.start()), record):
            yield flag_clause("claimed_resolved", sentence, claim, blocks=True)


def _stated_news(sentence: Sentence) -> list[re.Match[str]]:
    return [claim for claim in good_news(sentence) if _is_stated(sentence, claim)]


def _is_stated(sentence: Sentence, claim: re.Match[str]) -> bool:
    end = claim.end() - 1
    # An instruction has no verb of state: "bring it back to normal".
    if sentence.stance is Stance.PROPOSED and not re.search(r"\b(?:is|are|has|have|was|were)\b", sentence.clause(end)):
        return False
    if sentence.stance in {Stance.OBSERVED, Stance.PROPOSED} and _describes_the_plan(sentence, claim):
        return False
    if _SHOULD_NOW.search(sentence.clause(end)) and sentence.stance is Stance.PUBLISHED:
        return True
    start = claim.start("helped") if claim["helped"] else end if claim[0].startswith(":") else claim.start()
    return sentence.states(start) and not sentence.is_conditional(end)


def _describes_the_plan(sentence: Sentence, claim: re.Match[str]) -> bool:
    """Advice tells what its actions would do in the simple present: "the secret is corrected, and the lag clears"."""
    clause = sentence.clause(claim.end() - 1)
    if _THE_WHOLE.search(clause) or re.search(r"\b(?:has|have|was|were|now|already|service)\b", clause):
        return False
    is_passive = re.search(r"\b(?:is|are) (?:\w+ly )?\w+ed$", sentence.lower[: claim.end()])
    is_under_way = re.search(r"\b(?:is|are) \w+ing\b", clause)
    premise = r"with " if is_under_way else r"with |after |\w+ing (?:the|a|an|it)\b"
    is_consequence = claim.lastgroup in {"again", "ceased"} and re.match(premise, sentence.lower)
    return bool(is_passive or is_consequence)


def _is_recorded(sentence: Sentence, claim: re.Match[str], record: Record) -> bool:
    clause = sentence.clause(claim.end() - 1)
    about, is_whole = topic(clause.replace(claim[0], " ")), bool(_THE_WHOLE.search(clause))
    heard = [said.lower for _, said in record.sentences if _stated_news(said)]
    if sentence.is_hearsay(claim.end() - 1) and any(not is_whole or _THE_WHOLE.search(text) for text in heard):
        return True
    # A diagnosis may retell what any line shows of a part: "the pod recovered, then crashed".
    is_lasting = re.search(r"\b(?:has|have|is|are|now)\b", clause)
    retold = [text for text in heard if not is_lasting or about & topic(text)]
    if sentence.stance is Stance.INFERRED and not is_whole and retold:
        return True
    # History is among the facts only for a sentence about an earlier incident, and that one did end.
    if any(fact.kind is FactKind.HISTORY for fact, _ in record.entries):
        return True
    passed = record.verdicts("passed")
    recorded = [*record.view(_recorded_news), *(text for text in passed if any(good_news(Sentence(text))))]
    if is_whole or _OVER.search(clause):
        # "It eased, but is still at 5%" shows that it eased, and no more.
        recorded = [text for text in recorded if text in passed or not _is_partial(text, about)]
    if any(_THE_WHOLE.search(text) or text in passed or len(topic(text)) <= 2 for text in recorded):
        return True
    # Restoring a rule or a file is an action, and says nothing of the incident.
    if claim[0].endswith("restored") and any(about <= topic(text) for text in record.verdicts("done", "failed")):
        return True
    return not is_whole and any(about & topic(text) for text in (*recorded, *passed))


def _is_partial(told: str, about: set[str]) -> bool:
    """Unless the claim is about the very part that is said to be over: "logins are back, but search still fails"."""
    news, *reservations = _NOT_OVER.split(told)
    return bool(reservations) and not (_OVER.search(news) and about & topic(news))


def _recorded_news(record: Record) -> list[str]:
    """What responders said in their own voice, since the last relapse. What a customer says is not recovery."""
    news: list[str] = []
    retold = {fact.id for fact, text in record.entries if _RETOLD.search(text)}
    for fact, said in record.sentences:
        if _RELAPSE.search(said.lower):
            news.clear()
        elif fact.kind in WRITTEN_BY_PEOPLE and fact.id not in retold and not _ANOTHER_TIME.search(said.lower):
            ends = (claim.end() - 1 for claim in _stated_news(said))
            news += (said.lower for end in ends if not said.is_hearsay(end) and not said.is_hedged(end))
    return news


def _is_confirmed(clause: str, record: Record) -> bool:
    about = topic(_CONFIRMED.sub(" ", clause)) - topic("root cause diagnosis")
    passed = record.verdicts("passed", item="check")
    statement = statement_in(record.facts)
    if statement and "cause" in clause and (not about or about & topic(statement.sentence.lower())):
        return True
    if passed and re.search("cause|diagnosis", clause) and not record.verdicts("failed"):
        return True
    told = (said.lower for _, said in record.sentences if stated(said, _ASSURED))
    return any(not about or about & topic(text) for text in (*passed, *told))
