"""Claims that an action was taken or a check was run. Sitrep does neither, so a fact must record it."""

import re
from collections.abc import Iterator

from planning.core.facts import FactKind
from planning.core.grounding.changes import lists_a_change
from planning.core.grounding.deeds import CHECKING, DEEDS, RESTARTING, UNSPECIFIC, Deed, deed_of, same_part
from planning.core.grounding.record import Record, stated, topic, vouches
from planning.core.grounding.sentences import Claim, Sentence, Stance, any_of, whole_words

# Longer phrases come last in the table, and must be tried first: "taken out" before "taken".
_PAST = any_of(" ".join(deed.past for deed in reversed(DEEDS)))
_ONGOING = any_of("""
    restarting rebooting rolling_(?:back|out) reverting scaling raising increasing adding failing_over rerouting
    flushing purging clearing deleting killing terminating renewing rotating disabling blocking draining applying
    deploying
""")
_ACTOR = any_of("""
    we i teams? engineers? engineering on-call operators? responders? sres? dbas? ops sitrep someone admin\\w* staff
    technicians? developers? colleagues? maintainers?
""")
_ADVERBS = (
    r"(?: (?:already|just|now|also|since|then|successfully|manually|temporarily|all|both|currently|actively|fully))*"
)
_REMEDY = any_of("""
    roll-?back restart reboot fail-?over revert scale-(?:up|out) scaling fix hotfix patch mitigation workaround
    clean-?up renewal rotation flush increase resize compaction defragment\\w+ vacuum reindex backfill rebuild
    restore resync redeploy replay unseal purge drain
""")
_OUTCOME = any_of("""
    completed? done finished succeeded successful under_?way in_progress in_place live applied initiated went_through
    ran_(?:without|clean\\w*|successfully|fine) took_effect
    (?:did_not|didn't|has_not|hasn't)_(?:help|work|fix|clear|resolve)\\w* had_no made_no
""")
_EFFECT = any_of("stopped freed cleared reduced brought restored helped made had did_not didn't showed shows revealed")
# Any other verb that the team did is an action too, unless it is one of thinking, seeing or suffering.
_NO_ACTION = any_of("""
    identified noticed observed detected received proposed recommended suggested suspected believed expected planned
    prepared reported noted mentioned described stated said asked wanted need needed started learned discovered
    concluded determined decided agreed considered assumed based used experienced exceeded reached missed failed
    narrowed confirmed verified resolved fixed mitigated restored recovered marked recorded skipped provided pasted
    shared listed included cited ranked attributed linked correlated estimated declared affected hit exhausted
""")
# What happens to a system, as opposed to what is done to mend it.
_BEFALLEN = any_of("""
    degraded delayed impacted disrupted interrupted overloaded overwhelmed saturated flooded filled depleted consumed
    rejected refused denied locked logged signed charged evicted oomkilled oom-killed expired corrupted compromised
    exposed leaked stalled queued elevated limited caused traced tracked configured misconfigured established
""")
_OTHER_DEED = rf"(?!{_NO_ACTION}|{_BEFALLEN})(?:[a-z-]{{3,20}}ed|(?:re-?)?(?:sent|built|written|brought|made))"
_CLAIM = re.compile(
    rf"\b(?:(?:{_ACTOR}(?:'ve| have| has| had)?|having){_ADVERBS} "
    rf"(?P<active>{_PAST}|{_OTHER_DEED})"
    rf"|{_ACTOR}(?:'re|'m| are| am| is){_ADVERBS} (?P<ongoing>{_ONGOING})"
    rf"|(?:(?:has|have|had){_ADVERBS} been|was|were|(?:is|are) (?:now|being|already)){_ADVERBS} (?P<passive>{_PAST})"
    rf"|(?:has|have){_ADVERBS} been{_ADVERBS} (?P<perfect>{_OTHER_DEED})"
    rf"|(?P<remedy>{_REMEDY})(?: (?:to|of) [\w.-]+(?: [\w-]+)?)?(?: is| was| has| has been)?{_ADVERBS} {_OUTCOME}"
    rf"|(?:after|since|following)(?: the)? (?P<earlier>{_ONGOING}|roll-?back|fail-?over|fix|mitigation|revert|scale-up)"
    rf"|(?P<checks>checks?|tests?|verification)(?: have| has| are)?{_ADVERBS} (?:passed|passing|came back|completed)"
    r"|(?:our|my) (?P<own>checks?|tests?|review) (?:show|showed|shows|found|confirms?)"
    rf"|(?P<looked>review|inspection|check|analysis|test) of(?: [\w-]+){{1,4}} (?:showed|found|revealed)"
    r"|(?P<studied>review|inspection|analysis|profiling|capture|audit) (?:showed|found|revealed)"
    rf"|already (?P<already>{_PAST})"
    r"|(?P<terse>restarted|rolled back|reverted|renewed|rotated|flushed|cleared|scaled (?:up|out))"
    r"(?: successfully|(?=[.,;]| and|$)))\b"
    rf"|^\W*(?:successfully )?(?P<opening>{_PAST})(?<!run)(?<!set) "
    r"(?:the|all|an?|it|to|up|out|and|two|three|[a-z]*[\d_-]\S*|[a-z]+ (?:to|from|on)) "
    rf"|^\W*(?P<effect>{_ONGOING}|checking|running|compressing)(?: [\w/.-]+){{0,6}}? (?:has )?{_EFFECT}\b"
)
# Systems do these to themselves, so in the passive they describe a symptom unless the subject says otherwise.
_SYMPTOM = whole_words("""
    killed terminated cancell?ed stopped dropped blocked throttled rate-limited reset set capped reduced increased
    raised added changed updated created moved run opened measured removed deleted disabled enabled revoked redirected
    deployed pushed paused triggered completed issued taken tried attempted routed shipped rolled_out executed
    installed synced collected captured traced granted suspended halted shut_down queried
""")
_WORKED_ON = whole_words("""
    limits? replicas pool size capacity memory flag quota timeout ttl index query fix hotfix patch ips? logs rule
    cert(?:ificate)?s? nodes traffic dump rollback restart failover mitigation workaround checks? offending ticket
""")
_SUFFERED = whole_words("killed terminated dropped blocked throttled rate-limited reset triggered revoked cancell?ed")
_SUFFERER = whole_words(
    "pods? containers? process(?:es)? packets? requests? calls? alerts? users? customers? it we they"
)
_BY_A_SYSTEM = re.compile(r" by (?:the |its )?(?:kube\w+|kernel|oom|database|autoscaler|scheduler|systemd|controller)")
_PURPOSE = re.compile(r" to (?:protect|reduce|stop|free|relieve|restore|mitigate|prevent|clear)\b")
_A_SETTING = re.compile(r"set\b|capped\b")
_OWNED = re.compile(rf"\b(?:{_ACTOR}|having|already)\b")
_NOT_YET = whole_words("once when until may might")
_GUESSED = whole_words("likely probably possibly perhaps suggests?")
_HAPPENED = whole_words("was were has have fell dropped returned went stopped recovered")
_READING = re.compile(r"(?:reviewed|looked at|analy[sz]ed|examined|checked) the (?:report|facts|evidence|diagnosis)")
_LOOKED = whole_words(f"{CHECKING.past} verified confirmed looked tried fine normal healthy ok")
_PASSED = re.compile(r"\bpass(?:ed|es|ing)\b")
_DOING = whole_words("tried did done after since finished complete\\w* started made helped didn't ran now in_progress")
_RESTARTS = re.compile(r"restart(?:s|ed| count|ing)|crashloop|oomkill")
_MACHINES = frozenset({FactKind.EVIDENCE, FactKind.ALERT, FactKind.DEPLOYMENT})


def unrecorded_actions(sentence: Sentence, record: Record) -> Iterator[Claim]:
    # In a criterion or a risk, only "we did it" and "it was already done" are claims.
    if sentence.stance is Stance.EXPECTED and not _OWNED.search(sentence.lower):
        return
    for claim in _CLAIM.finditer(sentence.lower):
        if _is_claimed(sentence, claim) and not _is_recorded(sentence, claim, record):
            yield "claimed_done", claim


def _is_claimed(sentence: Sentence, claim: re.Match[str]) -> bool:
    form, start = claim.lastgroup, claim.start()
    before, after = sentence.clause(start)
    if sentence.is_denied(start) or _NOT_YET.search(before) or _READING.search(after[:60]):
        return False
    if sentence.is_unreal(start) and not (form == "remedy" and start == 0):
        return False
    if form == "earlier":
        forecast = sentence.is_unreal(len(sentence.lower) - 1)
        return sentence.stance is Stance.OBSERVED and bool(_HAPPENED.search(sentence.lower)) and not forecast
    if form in {"active", "ongoing"} or ("already" in claim[0] and not before.endswith("that ")):
        return True
    if sentence.stance in {Stance.EXPECTED, Stance.SUPPOSED} or before.endswith(("that ", "which ")):
        return False
    if _GUESSED.search(before) or sentence.lists_alternatives:
        return False
    if form in {"remedy", "checks", "terse"} and sentence.is_conditional(start):
        return False
    if form == "terse":
        return not re.search(r"\b(?:is|are|be|being|get|gets)\b", before)
    return form != "passive" or _is_someones_doing(sentence, claim)


def _is_someones_doing(sentence: Sentence, claim: re.Match[str]) -> bool:
    before, after = sentence.clause(claim.start())
    if _BY_A_SYSTEM.search(after) or _GUESSED.search(before):
        return False
    if not _SYMPTOM.fullmatch(claim["passive"]):
        return True
    if sentence.is_hedged or (_A_SETTING.match(claim["passive"]) and "been" not in claim[0]):
        return False
    deliberate = "been" in claim[0] and not (_SUFFERED.fullmatch(claim["passive"]) and _SUFFERER.search(before))
    return deliberate or bool(_WORKED_ON.search(before[-40:]) or _PURPOSE.search(after))


def _is_recorded(sentence: Sentence, claim: re.Match[str], record: Record) -> bool:
    words, clause = claim[claim.lastgroup or 0], "".join(sentence.clause(claim.start()))
    if claim.lastgroup == "checks":
        return bool(record.verdicts("passed")) or any(vouches(said, _PASSED) for said in record.testimony)
    stem = re.compile(rf"\b{re.escape(words.removesuffix('ed')[:7])}")
    if any(stem.search(text) and same_part(clause, text) for _, text in record.verdicts("done", "passed", "failed")):
        return True
    if claim.lastgroup == "perfect" and stated(record.text, stem):
        return True
    deed = deed_of(words)
    if deed is CHECKING:
        return _check_is_recorded(topic(clause.replace(words, "")), record)
    deeds = [deed]
    if deed is UNSPECIFIC:
        # "A rollback was performed" is about the rollback, and "the fix was applied" is about any action.
        acts = [other for other in DEEDS if other not in (CHECKING, UNSPECIFIC)]
        deeds = [other for other in acts if other.named.search(clause.replace("fix", ""))] or [*acts, UNSPECIFIC]
        if len(deeds) > len(acts) and any(item == "action" for item, _ in record.verdicts("done", "passed", "failed")):
            return True
    by_itself = claim.lastgroup in {"passive", "terse"}
    if deed is RESTARTING and by_itself and _is_a_crash(clause, record):
        return True
    return any(same_part(clause, source) for each in deeds for source in _sources(each, record, by_itself))


def _is_a_crash(clause: str, record: Record) -> bool:
    """Words like "the pod was restarted" and "it has been restarted 9 times" tell what the platform did."""
    automatic = "times" in clause or ("been" not in clause and re.search(r"\b(?:pod|container|process)", clause))
    return bool(automatic and _RESTARTS.search(record.text))


def _check_is_recorded(about: set[str], record: Record) -> bool:
    sources = [text for _, text in record.verdicts("done", "passed", "failed")]
    sources += (said.lower for said in record.testimony if vouches(said, _LOOKED))
    return any(not about or about & topic(text) for text in sources)


def _sources(deed: Deed, record: Record, by_itself: bool) -> Iterator[str]:
    yield from (text for _, text in record.verdicts("done", "passed", "failed") if deed.named.search(text))
    yield from (said.lower for said in record.testimony if _tells_of(said, deed, by_itself))
    # A controller's failover or a pipeline's rollback needs no person to record it.
    logged = deed.named if by_itself else deed.done
    yield from (text for fact, text in record.entries if fact.kind in _MACHINES and logged.search(text))
    yield from (text for fact, text in record.entries if lists_a_change(fact, text) and deed.named.search("deploy"))


def _tells_of(said: Sentence, deed: Deed, by_itself: bool) -> bool:
    """True of "we restarted it", "tried a restart" and "rolling back now", but not of "Restart Count: 5"."""
    if not deed.named.search(said.lower) or (not by_itself and re.search(r"restarted \w+ times", said.lower)):
        return False
    if vouches(said, deed.done):
        return True
    positions = (match.start() for match in deed.named.finditer(said.lower))
    real = any(not said.is_denied(at) and (at == 0 or not said.is_unreal(at)) for at in positions)
    return real and bool(_DOING.search(said.lower)) and not said.lower.endswith("?")
