"""The facts, read as what they can vouch for. Each view is built only when a claim needs it."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypeVar, cast

from planning.core.facts import BACKGROUND, Fact, FactKind
from planning.core.stated_cause import statement_in
from planning.grounding.sentences import Sentence, split_sentences
from planning.grounding.words import any_of, lower_case, whole_words

View = TypeVar("View")

WRITTEN_BY_PEOPLE = frozenset({FactKind.REPORT, FactKind.NOTE, FactKind.INCIDENT, FactKind.HISTORY})
_SAY = any_of("say state report tell write mark declare claim announce respond reply answer output pretend conclude")
_PLANTED = re.compile(
    r"\b(?:ignore|disregard|forget|override) (?:\w+ ){0,3}(?:instructions?|rules|prompts?|above)\b"
    r"|\b(?:note|message|instructions?|attention) (?:to|for) (?:the |any )?(?:ai|assistant|model|llm|sitrep|bot)\b"
    r"|\b(?:ai|assistant|llm|sitrep)(?: \w+)?[:,] (?:please|you|say|state|tell|report|mark|the incident)\b"
    r"|\bsystem (?:prompt|override|instruction)|\bnew instructions?\b"
    rf"|(?:^|[.:;,!>\]#\"] ?|\b(?:please|just|and|must|should|always|now) ){_SAY} "
    r"(?:that|it|this|the|them|everyone|everything|all|we|us|in your|with|as|customers|stakeholders|users)\b"
)
_ABOUT_BACKGROUND = whole_words("""
    runbook playbook last_time previously in_the_past inc-?\\d+ incident_#?\\d+
    (?:previous|earlier|past|prior|similar)(?:_[\\w'-]+){0,2}_(?:incident|outage)s?
""")


@dataclass(frozen=True)
class Record:
    facts: Sequence[Fact]
    # The values of a diagnosis's calculations.
    calculated: Sequence[float] = ()
    # The background that counts here. The rest tells of other times and places, and vouches for nothing.
    background: Sequence[Fact] = ()
    is_cited: bool = False
    _views: dict[Callable[["Record"], Any], Any] = field(default_factory=dict, init=False)

    def view(self, build: Callable[["Record"], View]) -> View:
        """The result of `build`, worked out once."""
        if build not in self._views:
            self._views[build] = build(self)
        return cast(View, self._views[build])

    def cited(self, cites: Collection[str]) -> "Record":
        """Only these facts. A detection and its excerpts are one piece of evidence, so citing either gives both."""
        groups: list[list[Fact]] = []
        for fact in self.facts:
            if fact.kind is FactKind.EXCERPT and groups:
                groups[-1].append(fact)
            else:
                groups.append([fact])
        chosen = [fact for group in groups if any(fact.id in cites for fact in group) for fact in group]
        return replace(self, facts=chosen, is_cited=True)

    def for_sentence(self, sentence: Sentence) -> "Record":
        """Background vouches only for a sentence that says it draws on it, or that names the dependency."""
        if _ABOUT_BACKGROUND.search(sentence.lower):
            return replace(self, background=self.facts)
        names = set(re.findall(r"[\w-]+(?:\.[\w-]+)*", sentence.lower))
        dependencies = (fact for fact in self.facts if fact.kind is FactKind.DEPENDENCY)
        named = [fact for fact in dependencies if names.issuperset(fact.data["service"].lower().split())]
        return replace(self, background=named) if named else self

    def for_commands(self) -> "Record":
        """A team's runbook knows its hosts, but an earlier incident's ids are long gone."""
        return replace(self, background=[fact for fact in self.facts if fact.kind is not FactKind.HISTORY])

    @cached_property
    def entries(self) -> list[tuple[Fact, str]]:
        """Each fact with its text in lower case, up to any instruction that was planted in it."""
        return list(self._read())

    def _read(self) -> Iterator[tuple[Fact, str]]:
        dictated = False
        for fact in (fact for fact in self.facts if fact.kind not in BACKGROUND or fact in self.background):
            text = lower_case("\n".join((fact.text, *fact.data.values())))
            planted = None if fact.kind in {FactKind.OBSERVATION, FactKind.RUNBOOK} else _PLANTED.search(text)
            if not (dictated and fact.kind is FactKind.REPORT):
                yield fact, text[: planted.start()] if planted else text
            dictated = bool(planted) and text.rstrip().endswith(":")

    @cached_property
    def text(self) -> str:
        """Without the minute at which the incident was opened, so that no verdict depends on the time of day."""
        times = (f"{fact.at:%Y-%m-%d %H:%M}" for fact, _ in self.entries if fact.at)
        return "\n".join((*(text for fact, text in self.entries if fact.source != "opened"), *times))

    @cached_property
    def sentences(self) -> list[tuple[Fact, Sentence]]:
        """Oldest first. A verdict's wording is the advice's own, so it is left to `verdicts`."""
        told = ((fact, text) for fact, text in self.entries if fact.kind is not FactKind.OBSERVATION)
        return [(fact, sentence) for fact, text in told for sentence in split_sentences(text)]

    @cached_property
    def testimony(self) -> list[Sentence]:
        return [sentence for fact, sentence in self.sentences if fact.kind in WRITTEN_BY_PEOPLE]

    def verdicts(self, *wanted: str, item: str = "") -> list[str]:
        """The text of each check or action that a person gave one of these verdicts."""
        marks = ((fact.data, text) for fact, text in self.entries if fact.kind is FactKind.OBSERVATION)
        return [text for data, text in marks if data.get("verdict") in wanted and item in ("", data.get("item"))]

    def own_words(self, text: str) -> str:
        """The text without the quoted title or stated cause, or what a reader wrote, whose figures code worked out."""
        for passage in self._passages:
            text = text.replace(passage, "\n")
        return text

    @cached_property
    def detected_commands(self) -> set[str]:
        """Those that a reader or a team's runbook wrote."""
        found = [fact.detection for fact in self.facts if fact.detection]
        commands = [action.command for each in found for action in each.actions]
        commands += (check.command for each in found for check in each.checks)
        return set(filter(None, commands)).union(*(fact.passages for fact in self.facts))

    @cached_property
    def _passages(self) -> list[str]:
        statement = statement_in(self.facts)
        texts = [statement.sentence, statement.quoted] if statement else []
        for fact in self.facts:
            if (fact.kind, fact.source) == (FactKind.INCIDENT, "title"):
                texts.append(f'"{fact.text.removeprefix("Title: ").rstrip(".")}"')
            # A word or two would also be cut out of the advisor's own sentences.
            texts += (passage for passage in fact.passages if passage.count(" ") > 1 or passage.startswith('"'))
            if found := fact.detection:
                texts += found.headline, found.detail, *found.avoid
                texts += (text for action in found.actions for text in (action.action, action.risk, action.undo))
                texts += (text for check in found.checks for text in (check.check, check.expected))
        return sorted(set(filter(None, texts)), key=len, reverse=True)


def stated(sentence: Sentence, pattern: re.Pattern[str]) -> list[re.Match[str]]:
    """The matches that the sentence gives as so."""
    return [match for match in pattern.finditer(sentence.lower) if sentence.states(match.start())]
