"""Claims that something was deployed or changed."""

import re
from collections.abc import Iterator

from planning.core.facts import Fact, FactKind
from planning.core.grounding.record import Record, stated
from planning.core.grounding.sentences import Claim, Sentence, Stance, any_of, whole_words

CUE = re.compile(
    r"deploy|releas|roll|ship|chang|push|upgrad|migrat|updat|flag|merg|went|gone|new |hotfix|build|commit|bump|canary"
    r"|patch|modif|edit|launch|touch|version|newly|recently|install|switch"
)
EVENT = any_of("""
    deploy(?:ment)?s? releases? roll-?outs? hotfix(?:es)? upgrades? migrations? canary
    (?:code|config|configuration|schema|flag|infrastructure|dependency|library|image|terraform|policy|rule|version)_(?:change|push|update|bump)e?s?
""")
# A deployment's history is not an event.
NOT_AN_EVENT = re.compile(
    r"'s|[/-]| "
    + any_of("history data records? logs? information info pipeline source status spec manifest notes freeze evidence")
    + r"\b"
)

_DAY = any_of("today yesterday tonight this_(?:morning|afternoon|evening|week) last_(?:night|week) \\w+day")
_RECENT = any_of("recent latest last new newest bad faulty broken earlier morning overnight \\d[\\d:]+ v\\d[\\w.]*")
_CAUSED = any_of("""
    at_\\d of_v?\\d that which made introduced caused broke triggered changed added earlier increased removed locked
    went shipped doubled dropped raised lowered reduced contains? includes? included
""")
_WORDS = r"(?: [\w.'-]+){0,2}?"
# "The release" takes one as given, even in a guess or a proposal.
_GIVEN = re.compile(
    rf"\b(?:(?P<dated>{_DAY}(?: \w+)?'s{_WORDS} (?:{EVENT}|change|push|build|launch|patch\w*|update)"
    rf"|the{_WORDS} (?:{EVENT}|change) (?:(?:that|which) (?:\w+ed|went|broke|was)|made|from {_DAY}|(?:at|of) \d+:\d\d))"
    rf"|(?:the|this|that|our) (?!new build){_RECENT}{_WORDS} (?:{EVENT}|build|commit)"
    r"|the (?:recent|latest) (?:change|update)"
    rf"|(?:after|since|following|by|with|from|during|in) the{_WORDS} (?!deployment\b){EVENT}"
    r"|(?:after|since|following|during) the(?: [\w.-]+)? deployment"
    rf"|the{_WORDS} {EVENT}(?= {_CAUSED})"
    rf"|the{_WORDS} (?:(?:release|deployment) of the new|upgrade to|roll-?out of))\b"
)
_SHIPPED = any_of("(?:re)?deployed shipped rolled_out upgraded merged launched went_live")
_SETTING = any_of("config\\w* settings? rules? polic(?:y|ies) values flag manifest chart schema")
_HAPPENED = re.compile(
    rf"\b(?:(?:a|an|recent)(?: [\w.-]+){{0,3}}? {EVENT}|a recent change|a new (?:version|image|build)"
    r"|a change (?:to|in) the (?:code|config)\w*"
    r"|an?(?: [\w-]+)? (?:update|patch) (?:to|of)|newly (?:deployed|installed|released|shipped|enabled|introduced)"
    r"|the new(?:ly \w+)? (?:version|code|image|build)(?= [a-z])"
    rf"|(?P<verb>(?:was|were|been|got|we|team|someone|engineers|just|recently)(?: just| recently| also)? {_SHIPPED}"
    r"|recently (?:switched|moved|migrated|changed|updated|enabled|introduced|installed|reconfigured)"
    r"|(?:version|build|code|image|change|config|feature|update|patch|v\d[\w.]*)(?: \w+){0,2} "
    r"(?:deployed|released|shipped|pushed|rolled out|went (?:out|live))"
    r"|flag(?: [\w.-]+)? (?:was|has been) (?:enabled|flipped|toggled|turned on|switched on)"
    rf"|{_SETTING} (?:was|were|has been)(?: recently)? (?:changed|updated|modified|edited)"
    r"|(?:someone|somebody|team|engineer|developer) (?:changed|modified|edited|pushed|released|merged)))\b"
)
_HAS_A_PAST = whole_words("was were went introduced caused broke")
_OPEN_QUESTION = whole_words(
    "ruled_out excluded unlikely unknown unclear not_known would can often usual(?:ly)? typically"
)
_KUBERNETES_OBJECT = re.compile(
    r"(?:a|the)(?: [\w-]+)? deployment (?:with|whose|that (?:has|sets|runs)|has|sets|is|to)\b"
)

_RELEASE = (
    r"\b(?:re)?deploy(?:s|ed|ing)?\b(?!/)|\breleas(?:e|es|ed)\b|roll(?:ed|ing)?[ -]?(?:out|back)|\bshipp|\bpush|upgrad"
    r"|\bmerg|hotfix|\bbump|went (?:out|live)|new (?:version|build|image|code|pods)|canary|revision|\brevert"
    r"|(?:after|since|following|during|last|latest|recent|new|'s|\d) (?:the |a |our )?(?:[\w-]+ )?deployment\b"
    r"|\bdeployment(?: of [\w.-]+)? (?:at|went|finished|completed|started|v?\d)|image (?:\w+ )?(?:updated|changed)"
)
_ANY_CHANGE = re.compile(
    rf"{_RELEASE}|migrat|\bchang(?:e|ed|es|ing)\b(?! freeze)|\bupdated|\bflag|\bedited"
    r"|\bappl(?:y|ied)\b(?! fail)|\bswitched"
)
# A claim of one of these kinds needs a fact of its kind: a changed firewall rule does not show a new image.
_KINDS = [
    (re.compile("migrat|schema"), re.compile(r"migrat|schema|alter table|index|column")),
    (re.compile("flag"), re.compile(r"flag|toggle|enabled")),
    (re.compile(r"image|version|releas|code|build|commit"), re.compile(rf"{_RELEASE}|\bv?\d+\.\d+\.\d|\bv\d")),
]
_SAYS_NONE = whole_words("no none nothing 0")


def unrecorded_changes(sentence: Sentence, record: Record) -> Iterator[Claim]:
    if not CUE.search(sentence.lower):
        return
    for match in (*_GIVEN.finditer(sentence.lower), *_HAPPENED.finditer(sentence.lower)):
        if _is_claimed(sentence, match) and not _is_recorded(match[0], record):
            yield "deployment", match
            return


def lists_a_change(fact: Fact, text: str) -> bool:
    return fact.kind is FactKind.DEPLOYMENT and bool(fact.data or not _SAYS_NONE.search(text))


def _is_claimed(sentence: Sentence, match: re.Match[str]) -> bool:
    start = match.start()
    before, after = sentence.clause(start)
    if NOT_AN_EVENT.match(sentence.lower, match.end()) or _KUBERNETES_OBJECT.match(after) or sentence.is_denied(start):
        return False
    if match.lastgroup == "dated":
        return not re.search(r"\b(?:if|whether)\b", sentence.lower)
    if sentence.stance in {Stance.EXPECTED, Stance.SUPPOSED} and not re.search(r"\d", match[0]):
        return False
    if sentence.is_unreal(start) or sentence.is_conditional(start) or _OPEN_QUESTION.search(after):
        return False
    if "rul" in before[-12:] or (sentence.stance is Stance.PROPOSED and not _HAS_A_PAST.search(after)):
        return False
    # "A release" in a guess only names a possibility, unless the hedge is about something else.
    happened = match.lastgroup == "verb" or re.match(r" (?:was|went|shipped)\b", sentence.lower[match.end() :])
    return match.re is _GIVEN or not (sentence.is_hedged_before(start) if happened else sentence.is_hedged)


def _is_recorded(claim: str, record: Record) -> bool:
    changes = record.view(_changes)
    needed = next((evidence for kind, evidence in _KINDS if kind.search(claim)), None)
    return any(not needed or needed.search(change) for change in changes)


def _changes(record: Record) -> list[str]:
    """The text of each fact that tells of a change."""
    return [
        f"{text} release" if fact.data.get("version") else text
        for fact, text in record.entries
        if lists_a_change(fact, text) or (fact.kind is not FactKind.DEPLOYMENT and stated(text, _ANY_CHANGE))
    ]
