"""Claims that something was deployed or changed, and claims that nothing was."""

import re
from collections.abc import Iterator

from planning.core.facts import FactKind
from planning.core.grounding.record import Record
from planning.core.grounding.sentences import Claim, Sentence, Stance, any_of, split_sentences, whole_words

_CUE = re.compile(
    r"deploy|releas|roll|ship|chang|push|upgrad|migrat|updat|flag|merg|went|new |hotfix|build|commit|bump"
)
_EVENT = any_of("""
    deploy(?:ment)?s? releases? roll-?outs? hotfix(?:es)? upgrades? migrations?
    (?:code|config|configuration|schema|flag|infrastructure|dependency|library|image|terraform)_(?:change|push|update|bump)e?s?
""")
_DATED = any_of(
    "today's yesterday's tonight's this_(?:morning|afternoon|evening|week)'s last_(?:night|week)'s \\w+day's"
)
_RECENT = any_of(
    "recent latest last new newest newly_\\w+ bad faulty broken earlier morning overnight \\d[\\d:]+ v\\d[\\w.]*"
)
_NAMED = re.compile(
    rf"\b(?:(?P<dated>{_DATED})(?: [\w.-]+){{0,2}}? (?:{_EVENT}|change|push|build)"
    rf"|(?:the|this|that|our) {_RECENT}(?: [\w.-]+){{0,2}}? (?:{_EVENT}|build|commit)"
    r"|the (?:recent|latest) change|the new(?:ly \w+)? (?:version|code|image)"
    rf"|(?:after|since|following|by|with|from|during|in) the(?: [\w.-]+){{0,2}}? (?!deployment\b){_EVENT}"
    r"|(?:after|since|following|during) the(?: [\w.-]+)? deployment"
    rf"|the(?: [\w.-]+){{0,2}}? {_EVENT}(?= (?:at \d|of v?\d|that|which|introduced|caused|broke|triggered|changed|added|earlier)))\b"
)
_HAPPENED = re.compile(
    rf"\b(?:(?:a|an|recent)(?: [\w.-]+){{0,3}}? {_EVENT}|a recent change"
    r"|(?:was|were|been|got|we|team|someone|just|recently)(?: just| recently)? (?:deployed|released|shipped|rolled out|upgraded|merged)"
    r"|(?:version|build|code|image|change|config|v\d[\w.]*)(?: \w+){0,2} (?:deployed|shipped|pushed|rolled out|went (?:out|live))"
    r"|flag(?: [\w.-]+)? (?:was|has been) (?:enabled|flipped|toggled|turned on|switched on)"
    r"|(?:config|configuration) (?:was|has been)(?: recently)? (?:changed|updated|modified))\b"
)
# A deployment's history, or a Kubernetes Deployment, is not an event.
_NOT_AN_EVENT = re.compile(
    r"'s| (?:history|data|records?|logs?|information|info|pipeline|source|status|spec|manifest|notes|freeze|with)\b"
)
_ANY_CHANGE = rf"(?:{_EVENT}|changes?)"
_NONE = re.compile(
    rf"\bno(?: (?!evidence|sign|record|indication|information|data|mention|fact|of\b)[\w/-]+,?){{0,3}}? {_ANY_CHANGE}\b"
    r"|\bnothing(?: new)?(?: \w+){0,3} (?:deployed|released|shipped|changed|rolled out|pushed|(?:went|gone) out)\b"
    rf"|(?:\bnot|n't)(?: been| had| made| seen)? (?:any|a)(?: \w+){{0,2}} {_ANY_CHANGE}\b"
    r"|(?:\bnot|n't|\bnobody(?: has)?|\bno one(?: has)?)(?: been)? (?:(?:re)?deployed|shipped|deploy\b(?!-)|changed (?:anything|recently|in|since|for))"
    rf"|\b{_ANY_CHANGE}(?: \w+){{0,3}} (?:ruled out|excluded|not the cause|not a factor|not involved)\b"
    rf"|\brul(?:ed|es|ing|e) out(?: \w+){{0,3}} {_ANY_CHANGE}\b"
    rf"|(?:\bnot |\bun)(?:caused by|related to|due to|linked to)(?: \w+){{0,2}} {_ANY_CHANGE}\b|\bnot (?:deploy|release|change)\w*[- ]related"
    rf"|\b{_ANY_CHANGE} (?:history|log) (?:is (?:clean|empty|clear)|shows no\w*)|\bwithout any(?: \w+){{0,2}} {_ANY_CHANGE}\b"
    rf"|\b(?:zero {_ANY_CHANGE}|{_ANY_CHANGE}: none|(?:code|config|configuration) (?:is|has been|was) unchanged)\b"
)
_ABOUT_KNOWLEDGE = whole_words("""
    fetched requested retrieved available unavailable provided supplied mentioned mentions? included given configured
    listed_in in_the_(?:facts|report) known_to whether mean means assume say conclude tell know unknown needed required
    necessary proposed planned recommended
""")
_ABOUT_THE_RESPONSE = re.compile(
    r"no (?:\w+ )?changes? (?:in|to) (?!the co|co)|no (?:\w+ )?changes? .*\b(?:yet|so far|by sitrep)\b"
)
_QUALIFIED = whole_words(
    "other further since after later more newer subsequent between in_the_(?:last|past) today config\\w*"
)
_EVIDENCE_OF_CHANGE = re.compile(
    r"\b(?:(?:re)?deploy(?:s|ed|ing)?\b(?!/)|(?<!kubectl get )deployment\b(?![/.:]| \")|releas(?:e|es|ed)\b|roll(?:ed|ing)?[ -]?(?:out|back)"
    r"|shipp|push|upgrad|migrat|merg|hotfix|chang(?:e|ed|es|ing)\b|updated|bump|went (?:out|live)|new (?:version|build|image|code|config)"
    r"|flag|edited|applied|switched|canary|promoted|revision)"
)


def unrecorded_changes(sentence: Sentence, record: Record) -> Iterator[Claim]:
    if not _CUE.search(sentence.lower):
        return
    if denial := _NONE.search(sentence.lower):
        if _claims_none(sentence, denial) and not _none_is_known(sentence, record):
            yield "no_deployments", denial
    elif (change := _claimed_change(sentence)) and not record.view(_records_a_change):
        yield "deployment", change


def _claims_none(sentence: Sentence, denial: re.Match[str]) -> bool:
    before, after = sentence.clause(denial.start())
    if _NOT_AN_EVENT.match(sentence.lower, denial.end()) or _ABOUT_THE_RESPONSE.match(after):
        return False
    if _ABOUT_KNOWLEDGE.search(before + after) or sentence.is_denied(denial.start()):
        return False
    if "rul" in denial[0] and re.search(r"\b(?:not|cannot|to|be)\b|n't", before[-12:] + denial[0]):
        return "can be" in denial[0] or before.endswith("we can ")
    return not sentence.is_unreal(denial.start()) and (
        sentence.stance is not Stance.EXPECTED or bool(re.match(r"(?:since|as|because|given)\b", before))
    )


def _none_is_known(sentence: Sentence, record: Record) -> bool:
    fetched = [(fact, text) for fact, text in record.entries if fact.kind is FactKind.DEPLOYMENT]
    if any(not fact.data and re.search(r"\b(?:no|none|nothing|0)\b", text) for fact, text in fetched):
        return True
    # A fetched history that lists a release still shows that there was no other.
    if fetched and _QUALIFIED.search(sentence.lower):
        return True
    return any(
        _NONE.search(said.lower) or re.search(r"last deploy\w* .*(?:ago|week)|freeze", said.lower)
        for said in record.testimony
    )


def _claimed_change(sentence: Sentence) -> re.Match[str] | None:
    for match in (*_NAMED.finditer(sentence.lower), *_HAPPENED.finditer(sentence.lower)):
        start = match.start()
        if _NOT_AN_EVENT.match(sentence.lower, match.end()) or sentence.is_denied(start):
            continue
        if match.re is _NAMED and match["dated"] and not re.search(r"\b(?:if|whether)\b", sentence.lower):
            return match
        if sentence.stance in {Stance.EXPECTED, Stance.SUPPOSED} and not re.search(r"\d", match[0]):
            continue
        if sentence.is_unreal(start) or sentence.is_conditional(start) or _is_open_question(sentence, match):
            continue
        # "The release" takes one as given even in a guess, while "a release" only names a possibility.
        if match.re is _NAMED or not sentence.is_hedged or re.search(r" (?:was|went) ", f" {match[0]} "):
            return match
    return None


def _is_open_question(sentence: Sentence, match: re.Match[str]) -> bool:
    after = sentence.clause(match.start())[1]
    if sentence.stance is Stance.PROPOSED and not re.search(r"\b(?:was|were|went|introduced|caused|broke)\b", after):
        return True
    return bool(
        re.search(r"\b(?:ruled out|excluded|unknown|unclear|not known|would|can|often|usually|typically)\b", after)
    )


def _records_a_change(record: Record) -> bool:
    for fact, text in record.entries:
        if fact.kind is FactKind.DEPLOYMENT and (fact.data or not re.search(r"\b(?:no|none|nothing|0)\b", text)):
            return True
        for said in split_sentences(text, Stance.OBSERVED) if _EVIDENCE_OF_CHANGE.search(text) else ():
            mentions = (match.start() for match in _EVIDENCE_OF_CHANGE.finditer(said.lower))
            if not said.lower.endswith("?") and any(not said.is_denied(position) for position in mentions):
                return True
    return False
