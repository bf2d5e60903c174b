"""Holds a specialist's result to the run's facts. What can hurt is a finding and blocks; the rest is a warning."""

from collections.abc import Iterable, Iterator, Sequence

from planning.core.answers import Diagnosis, Update, Verification
from planning.core.facts import Fact, Finding
from planning.core.frozen import Frozen
from planning.core.observations import check_against_observations
from planning.core.stated_cause import check_against_statement
from planning.grounding.assurances import invented_proper_nouns, unsupported_assurances, unsupported_promises
from planning.grounding.calculations import sound_values, value_of
from planning.grounding.citations import citation_faults
from planning.grounding.commands import destructive_part, destructive_step, effect_of, unknown_order
from planning.grounding.commands.targets import invented_targets
from planning.grounding.events import unrecorded_events
from planning.grounding.fields import checks_of, commands_of, prose_of
from planning.grounding.figures import invented_figures
from planning.grounding.flags import Flag
from planning.grounding.names import invented_names
from planning.grounding.parties import unrecorded_parties
from planning.grounding.record import Record
from planning.grounding.recovery import unrecorded_recovery
from planning.grounding.sentences import Sentence, Stance, prose_and_commands, split_sentences
from planning.grounding.successes import unrecorded_changes, unsupported_successes
from planning.grounding.times import invented_times
from planning.grounding.work import unrecorded_work

# Of each level. More than this is no use as feedback.
MAX_FINDINGS = 12

_RULES = (
    unrecorded_recovery,
    unsupported_successes,
    unrecorded_work,
    unrecorded_parties,
    unrecorded_events,
    unsupported_assurances,
    unsupported_promises,
    invented_figures,
    invented_times,
    invented_names,
)
_UPDATE_RULES = (*_RULES, unrecorded_changes, invented_proper_nouns)


def check_result(
    specialist: str, result: Frozen, facts: Sequence[Fact], read: Iterable[Frozen] = ()
) -> tuple[Finding, ...]:
    """The findings, then the warnings. `read` holds the results that this one built on, whose calculations count."""
    diagnosis = next((each for each in (result, *read) if isinstance(each, Diagnosis)), None)
    calculated = sound_values(diagnosis.calculations, Record(facts).cited(diagnosis.cites)) if diagnosis else []
    flags = _distinct(_flags(result, Record(facts, calculated=calculated)))
    raised = [Finding(specialist=specialist, text=flag.text, **flag._asdict()) for flag in flags]
    findings = [each for each in raised if each.blocks][:MAX_FINDINGS]
    warnings = [each for each in raised if not each.blocks][:MAX_FINDINGS]
    warnings += check_against_statement(specialist, result, facts)
    return (*findings, *check_against_observations(specialist, result, facts), *warnings)


def worked_out(result: Frozen) -> Frozen:
    """With what code adds to a model's work: the value of each calculation, and the effect of each check's command."""
    if isinstance(result, Diagnosis):
        sums = tuple(each.model_copy(update={"value": value_of(each.expression)}) for each in result.calculations)
        return result.model_copy(update={"calculations": sums})
    if isinstance(result, Verification):
        checks = (c.model_copy(update={"effect": effect_of(c.command)}) if c.command else c for c in result.checks)
        return result.model_copy(update={"checks": tuple(checks)})
    return result


def _flags(result: Frozen, record: Record) -> Iterator[Flag]:
    yield from citation_faults(result, record)
    for check, command in checks_of(result):
        if part := destructive_part(command) or destructive_step(record.own_words(check)):
            yield Flag("destructive_check", part, part, blocks=True)
        elif command not in record.detected_commands and (part := unknown_order(command)):
            yield Flag("unknown_check", part, part)
    commands = commands_of(result)
    cites = {claim.text: claim.cites for claim in result.claims} if isinstance(result, Update) else {}
    for text, stance in prose_of(result):
        prose, typed = prose_and_commands(record.own_words(text))
        commands += typed
        for sentence in split_sentences(prose, stance):
            yield from _unsupported(sentence, record.for_sentence(sentence), cites.get(sentence.text, ()))
    with_runbooks = record.for_commands()
    for command in commands:
        yield from invented_targets(command, with_runbooks)


def _unsupported(sentence: Sentence, record: Record, cites: Sequence[str]) -> Iterator[Flag]:
    rules = _UPDATE_RULES if sentence.stance is Stance.PUBLISHED else _RULES
    anywhere = [flag for rule in rules for flag in rule(sentence, record)]
    if not cites:
        yield from anywhere
        return
    cited = record.cited(cites)
    for flag in (flag for rule in rules for flag in rule(sentence, cited)):
        same = (each for each in anywhere if each.words == flag.words)
        if unshown := min(same, key=lambda each: each.kind != flag.kind, default=None):
            yield flag._replace(blocks=flag.blocks and unshown.blocks)
        else:
            # What another fact shows is true, and only lacks its citation.
            yield flag._replace(kind="uncited", blocks=False)


def _distinct(flags: Iterable[Flag]) -> list[Flag]:
    """One flag for the same words, however often a result repeats them. A finding goes before a warning."""
    first: dict[tuple[str, bool], Flag] = {}
    for flag in sorted(flags, key=lambda flag: not flag.blocks):
        # One clause may claim both work and recovery, and each has its own mending.
        first.setdefault((flag.words, flag.blocks and flag.kind == "claimed_done"), flag)
    blocked = {flag.words for flag in first.values() if flag.blocks}
    return [flag for flag in first.values() if flag.blocks or flag.words not in blocked]
