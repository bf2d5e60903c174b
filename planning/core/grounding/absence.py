"""Claims that nothing was deployed or changed. History that was not fetched is unknown, and not empty."""

import re
from collections.abc import Iterator

from planning.core.facts import FactKind
from planning.core.grounding.changes import CUE, EVENT, NOT_AN_EVENT, lists_a_change
from planning.core.grounding.record import Record
from planning.core.grounding.sentences import Claim, Sentence, Stance, any_of, whole_words

_CHANGE = rf"(?:{EVENT}|changes?)"
_SHIPPED = any_of("(?:re)?deployed released shipped rolled_out pushed (?:went|gone)_out")
_LONG_AGO = r"(?:ago|last (?:week|month)|(?:days|weeks|months) old)"
_NONE = re.compile(
    "|".join(
        (
            rf"\bno(?: (?!evidence|sign|record|indicat|inform|data|mention|fact|of\b)[\w/-]+,?){{0,3}}? {_CHANGE}\b",
            rf"\bno (?:new )?(?:code|software|builds?)(?: \w+){{0,3}} (?:{_SHIPPED}|gone to|reached)\b",
            rf"\b(?:nobody|no one)(?: has)? (?:{_SHIPPED}|made)(?: \w+){{0,4}} (?:{_CHANGE}|code|anything)\b",
            rf"\bexclude(?: \w+){{0,2}} {_CHANGE}\b",
            rf"\bnothing(?: \w+){{0,4}} (?:{_SHIPPED}|changed)\b",
            rf"(?:\bnot|n't)(?: been| had| made| seen)? (?:any|a)(?: \w+){{0,2}} {_CHANGE}\b",
            r"(?:\bnot|n't|\b(?:nobody|no one)(?: has)?)(?: been)? (?:(?:re)?deployed|shipped|deploy\b(?!-)"
            r"|(?:changed?|released?|pushed|ship|updated|touched) (?:anything|recently|today|in|since|for))",
            rf"\b{_CHANGE}(?: \w+){{0,3}} (?:ruled out|excluded|not (?:the cause|a factor|involved|to blame))\b",
            rf"\brul(?:ed|es|ing|e) out(?: \w+){{0,3}} {_CHANGE}\b",
            rf"(?:\bnot |n't |\bun)(?:caused by|related to|due to|linked to)(?: \w+){{0,2}} {_CHANGE}\b",
            r"\bneither(?: \w+){2,6} changed\b|\b(?:nobody|no one)(?: has)? (?:touched|changed)\b",
            r"\bnot (?:deploy|release|change)\w*[- ]related",
            rf"\b{_CHANGE} (?:history|log) (?:(?:is|was) (?:clean|empty|clear|quiet)|shows no\w*)",
            rf"\b(?:without|absence of|absent|lack of|zero)(?: any| a| recent){{0,2}} {_CHANGE}\b",
            rf"\b{_CHANGE}: (?:none|0)\b",
            rf"\b(?:last|latest|most recent) {_CHANGE} (?:was|is)(?: \w+){{0,3}} (?:days?|weeks?|months?) ago",
            r"\b(?:code|config\w*|version|image|build)\b[\w ,]{0,40} (?:unchanged|(?:has|have) not changed)\b",
        )
    )
)
_ABOUT_KNOWLEDGE = whole_words("""
    fetched requested retrieved available unavailable provided supplied mentioned mentions? included configured
    in_the_(?:facts|report) known_to whether mean assume say conclude tell know unknown needed required necessary
    proposed planned recommended
""")
# "No change in latency" and "nothing has been changed yet" are not about what came before the incident.
_ABOUT_THE_RESPONSE = re.compile(r"no change (?:in|to) (?!(?:the )?co)|.*\b(?:yet|so far|by sitrep|in response)\b")
_QUALIFIED = whole_words("other further since after later more newer subsequent between in_the_(?:last|past) today ago")
_QUIET = re.compile(rf"(?:deploy|release|change)\w* .{{0,40}}{_LONG_AGO}|freeze")
_A_REASON = re.compile(r"(?:since|as|because|given)\b")


def unrecorded_absence(sentence: Sentence, record: Record) -> Iterator[Claim]:
    denial = CUE.search(sentence.lower) and _NONE.search(sentence.lower)
    if denial and _is_claimed(sentence, denial) and not _is_recorded(sentence, record):
        yield "no_deployments", denial


def _is_claimed(sentence: Sentence, denial: re.Match[str]) -> bool:
    start = denial.start()
    before, after = sentence.clause(start)
    if NOT_AN_EVENT.match(sentence.lower, denial.end()) or _ABOUT_THE_RESPONSE.match(after):
        return False
    if _ABOUT_KNOWLEDGE.search(before + after) or sentence.is_denied(start):
        return False
    if sentence.stance is Stance.EXPECTED and not _A_REASON.match(before):
        return False
    if re.search(r"\brul|exclude", denial[0]):
        if re.search(r"\b(?:not|cannot|to|should|must|would|will)\b|n't", before + denial[0]):
            return False
        return not sentence.is_conditional(0) and (before.endswith("can ") or not sentence.is_unreal(start))
    return not sentence.is_unreal(start) and not sentence.is_hedged_before(start)


def _is_recorded(sentence: Sentence, record: Record) -> bool:
    fetched = [lists_a_change(fact, text) for fact, text in record.entries if fact.kind is FactKind.DEPLOYMENT]
    # A fetched history that lists a release still shows that there was no other.
    if not all(fetched) or (fetched and _QUALIFIED.search(sentence.lower)):
        return True
    told = (said.lower for said in record.testimony if not said.lower.endswith("?"))
    # In "tried it, no change", it is the symptom that did not change.
    return any(_NONE.search(re.sub(r"\bno change\b", "", text)) or _QUIET.search(text) for text in told)
