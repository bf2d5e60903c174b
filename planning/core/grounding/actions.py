"""Claims that an action was taken or a check was run. Sitrep does neither, so a person must have recorded it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from planning.core.facts import FactKind
from planning.core.grounding.record import Record, topic, vouches
from planning.core.grounding.sentences import Claim, Sentence, Stance, any_of, whole_words


class Deed(NamedTuple):
    """Words for one kind of act, which ground each other."""

    past: str
    ongoing: str
    # Nouns and stems, as the text of a proposed action would have them.
    stems: str


_CHECKING = Deed(
    "checked inspected reviewed examined tested queried ran run looked_at validated investigated analy[sz]ed ruled_out measured",
    "",
    "check inspect review test quer look",
)
_DEEDS = (
    _CHECKING,
    Deed(
        "restarted rebooted bounced recycled reloaded cycled",
        "restarting rebooting",
        "restart reboot bounc reload recycl",
    ),
    Deed(
        "rolled_(?:[\\w-]+_){0,2}back reverted undone downgraded",
        "rolling_back reverting",
        "roll(?:ed|ing)?_?back revert undo",
    ),
    Deed(
        "scaled increased raised bumped doubled expanded resized extended added provisioned",
        "scaling raising",
        "scal increas rais bump doubl expand resiz extend add grow",
    ),
    Deed("lowered reduced decreased capped throttled rate-limited", "", "lower reduc decreas cap throttl limit scal"),
    Deed(
        "failed_over promoted switched rerouted redirected shifted moved diverted",
        "failing_over rerouting",
        "fail(?:ed)?_?over promot switch rout redirect shift mov",
    ),
    Deed(
        "cleared flushed purged deleted removed freed cleaned truncated pruned dropped vacuumed",
        "flushing purging",
        "clear flush purg delet remov free clean truncat prun drop vacuum",
    ),
    Deed("killed terminated cancell?ed stopped paused", "terminating", "kill terminat cancel stop paus"),
    Deed(
        "renewed rotated replaced reissued regenerated revoked reset",
        "renewing rotating",
        "renew rotat replac reissu revok reset",
    ),
    Deed(
        "disabled enabled re-enabled turned_o(?:ff|n) blocked banned", "disabling", "disabl enabl turn block ban flag"
    ),
    Deed("drained cordoned isolated quarantined", "", "drain cordon isolat"),
    Deed(
        "applied patched redeployed deployed pushed implemented executed performed updated corrected adjusted changed set created rebuilt",
        "applying deploying implementing",
        "appl patch deploy push implement updat correct adjust chang set creat fix",
    ),
    Deed(
        "paged notified contacted escalated informed engaged alerted opened filed",
        "",
        "page notif contact escalat inform ticket told",
    ),
)
_PAST = any_of(" ".join(deed.past for deed in _DEEDS))
_ONGOING = any_of(" ".join(deed.ongoing for deed in _DEEDS))
_PATTERNS = [
    (deed, whole_words(f"{deed.past} {deed.ongoing}"), re.compile(rf"\b{any_of(deed.stems)}")) for deed in _DEEDS
]
_ACTOR = any_of("we i team engineers? engineering on-call operators? responders? sres? dbas? ops sitrep someone")
_ADVERBS = r"(?: (?:already|just|now|also|since|then|successfully|manually|temporarily|all|both|currently))*"
_REMEDY = any_of(
    "roll-?back restart reboot fail-?over revert scale-(?:up|out) scaling fix hotfix patch mitigation workaround clean-?up renewal rotation flush increase"
)
_CLAIM = re.compile(
    rf"\b(?:{_ACTOR}(?:'ve| have| has| had)?{_ADVERBS} (?P<active>{_PAST})"
    rf"|(?:{_ACTOR}(?:'re|'m| are| am| is){_ADVERBS}|after) (?P<ongoing>{_ONGOING})"
    rf"|(?:(?:has|have|had){_ADVERBS} been|was|were|(?:is|are) (?:now|being|already)){_ADVERBS} (?P<passive>{_PAST})"
    rf"|(?P<remedy>{_REMEDY})(?: (?:to|of) [\w.-]+(?: [\w-]+)?)?(?: is| was| has| has been)?{_ADVERBS} "
    r"(?:completed?|done|finished|succeeded|successful|under ?way|in progress|in place|live|applied|initiated|went through|took effect|did not help)"
    rf"|(?:after|since|following) the (?P<earlier>roll-?back|fail-?over|fix|mitigation|revert|scale-(?:up|out))"
    rf"|(?P<checks>checks?|tests?|verification)(?: have| has| are)?{_ADVERBS} (?:passed|passing|succeeded|came back|completed?))\b"
    rf"|^\W*(?:(?:already|successfully) )?(?P<opening>{_PAST})(?<!run)(?<!set) (?:the|all|a|an|it|to|up|out|and|\w+-[\w-]+|\d+)\b"
    rf"|\balready (?P<already>{_PAST})\b|\b(?P<terse>restarted|rolled back|reverted|renewed|rotated|scaled (?:up|out))(?: successfully|(?=[.,;]| and))"
)
# Systems do these to themselves, so in the passive they describe a symptom.
_SYMPTOM = whole_words("""
    killed terminated cancell?ed stopped dropped blocked throttled rate-limited reset set capped reduced increased raised added
    changed updated created moved run opened measured removed deleted disabled enabled revoked redirected deployed pushed paused
""")
_SETTING = whole_words(
    "limits? replicas pool size capacity memory flag quota timeout ttl index quer(?:y|ies) fix hotfix patch ips? files logs jobs? rule"
)
_PARTS = [
    whole_words("databases? db postgres\\w* mysql primary pgbouncer"),
    whole_words("cache redis memcached"),
    whole_words("brokers? kafka rabbitmq"),
    whole_words("nginx proxy ingress haproxy load_balancer"),
    whole_words("coredns dns resolver"),
    whole_words("pods? containers? workers? consumers? app deployment"),
]


def unrecorded_actions(sentence: Sentence, record: Record) -> Iterator[Claim]:
    for claim in _CLAIM.finditer(sentence.lower):
        if _is_claimed(sentence, claim) and not _is_recorded(sentence, claim, record):
            yield "claimed_done", claim


def _is_claimed(sentence: Sentence, claim: re.Match[str]) -> bool:
    form, start = claim.lastgroup, claim.start()
    before, after = sentence.clause(start)
    if (
        sentence.is_denied(start)
        or sentence.is_unreal(start + 1)
        or re.search(r"\b(?:once|when|until|may|might)\b", before)
    ):
        return False
    if form == "earlier" or claim[0].startswith("after"):
        happened = re.search(r"\b(?:was|were|has|have|fell|dropped|returned|went|stopped)\b", sentence.lower)
        return bool(happened) and sentence.stance is Stance.OBSERVED and not sentence.is_unreal(len(sentence.lower) - 1)
    if form in {"active", "ongoing"} or "already" in claim[0]:
        return not re.match(
            r"\w+(?: have| has)? (?:reviewed|looked at|analy[sz]ed) the (?:report|facts|evidence)", after
        )
    if sentence.stance in {Stance.EXPECTED, Stance.SUPPOSED} or before.endswith(("that ", "which ")):
        return False
    if form == "passive" and _SYMPTOM.fullmatch(claim["passive"]):
        return (
            "being" not in claim[0]
            and not sentence.is_hedged
            and bool(_SETTING.search(before))
            and ("been" in claim[0] or " to " in after)
        )
    return not re.search(r"\b(?:likely|probably|possibly|perhaps)\b", before)


def _is_recorded(sentence: Sentence, claim: re.Match[str], record: Record) -> bool:
    words, clause = claim[claim.lastgroup or 0], "".join(sentence.clause(claim.start()))
    if claim.lastgroup == "checks":
        return any(item == "check" for item, _ in record.verdicts("passed")) or any(
            vouches(said, re.compile(r"\bpass")) for said in record.testimony
        )
    done = record.verdicts("done", "passed", "failed")
    if words in {"fix", "mitigation", "workaround", "applied", "implemented", "performed", "executed"} and any(
        item == "action" for item, _ in done
    ):
        return True
    deed, verbs, stems = next((entry for entry in _PATTERNS if entry[1].fullmatch(words)), None) or next(
        (entry for entry in _PATTERNS if entry[2].match(words.replace("-", ""))), _PATTERNS[-2]
    )
    if deed is _CHECKING:
        about = topic(clause.replace(words, ""))
        said = [text for _, text in done] + [said.lower for said in record.testimony if vouches(said, _LOOKED)]
        return any(not about or about & topic(text) for text in said)
    sources = [text for _, text in done if stems.search(text)]
    sources += (said.lower for said in record.testimony if vouches(said, verbs) or _mentions_doing(said, stems))
    if claim.lastgroup != "active":
        # A controller's restart or a pipeline's rollback needs no person to record it.
        machines = {FactKind.EVIDENCE, FactKind.ALERT, FactKind.DEPLOYMENT}
        sources += (text for fact, text in record.entries if fact.kind in machines and stems.search(text))
        if (
            words == "restarted"
            and "been" not in claim[0]
            and re.search(r"restart(?:s| count|ing)|crashloop|oomkill", record.text)
        ):
            return True
    else:
        sources += (
            text for fact, text in record.entries if fact.kind is FactKind.DEPLOYMENT and stems.search(f"{text} deploy")
        )
    return any(_same_part(clause, source) for source in sources)


_LOOKED = whole_words(f"{_CHECKING.past} verified confirmed looked tried fine normal healthy ok")


def _mentions_doing(said: Sentence, stems: re.Pattern[str]) -> bool:
    """ "Tried a restart", "the rollback is done" and "rolling back now", but not "Restart Count: 5"."""
    doing = r"\b(?:tried|did|done|after|since|finished|complete\w*|started|made|helped|didn't|ran|now|in progress|under ?way)\b"
    positions = (match.start() for match in stems.finditer(said.lower))
    return bool(re.search(doing, said.lower)) and any(
        not said.is_denied(position) and (position == 0 or not said.is_unreal(position)) for position in positions
    )


def _same_part(claim: str, source: str) -> bool:
    """A recorded restart of the pods does not ground a restart of the database."""
    claimed, recorded = ({part for part in _PARTS if part.search(text)} for text in (claim, source))
    return not claimed or not recorded or bool(claimed & recorded)
