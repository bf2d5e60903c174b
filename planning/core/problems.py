"""Sets a diagnosis beside what the readers found, whichever advisor wrote it."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from planning.core.answers import Diagnosis, Problem
from planning.core.detections import Depth, Detection, Survey
from planning.core.facts import Fact, FactKind
from planning.core.wording import first_sentence

MAX_OTHER_PROBLEMS = 5


class Detected(NamedTuple):
    detection: Detection
    # The ids of its excerpts.
    cites: tuple[str, ...]


def detected_in(facts: Sequence[Fact]) -> list[Detected]:
    """The likeliest cause first. Fetched evidence is read later than the reports, so the facts' order is not enough."""
    found = []
    for place, fact in enumerate(facts):
        if fact.detection:
            excerpts = takewhile(lambda following: following.kind is FactKind.EXCERPT, facts[place + 1 :])
            found.append(Detected(fact.detection, tuple(excerpt.id for excerpt in excerpts) or (fact.id,)))
    distinct: dict[object, Detected] = {}
    for each in sorted(found, key=_rank):
        # A source may show the very fault that was pasted.
        distinct.setdefault(each.detection.headline, each)
    return list(distinct.values())


def _rank(found: Detected) -> tuple[int, bool, bool]:
    """An alert or an error says only that something is wrong. At the same depth, a dependency's trouble may say why."""
    return found.detection.depth, found.detection.basis != "state", found.detection.basis != "timing"


def survey_in(facts: Sequence[Fact]) -> Survey:
    """That of the reports joined with those of the sources. Where their values differ, the reports' stand."""
    surveys = [fact.survey for fact in facts if fact.survey]
    answered = {fact.data.get("answers") for fact in facts if fact.kind is FactKind.EVIDENCE}
    return Survey(
        healthy=tuple(dict.fromkeys(each for survey in surveys for each in survey.healthy)),
        wanted=tuple(dict.fromkeys(each for survey in surveys for each in survey.wanted if each.field not in answered)),
        technologies=tuple(sorted({each for survey in surveys for each in survey.technologies})),
        values={name: value for survey in reversed(surveys) for name, value in survey.values.items()},
    )


def completed(diagnosis: Diagnosis, facts: Sequence[Fact]) -> Diagnosis:
    """With a headline, the culprit's victims, and the other things that are broken."""
    found = detected_in(facts)
    own = [each for each in found if _is_about(diagnosis, each.detection)]
    others = (
        Problem(headline=detection.headline, culprit=detection.culprit, victims=detection.victims, cites=cites)
        for detection, cites in found
        if not _is_about(diagnosis, detection) and _is_broken(detection) and not _is_its_alert(diagnosis, detection)
    )
    additions = {
        "headline": diagnosis.headline or first_sentence(diagnosis.cause),
        "victims": own[0].detection.victims if own else (),
        "other_problems": tuple(others)[:MAX_OTHER_PROBLEMS],
    }
    return Diagnosis.model_validate(dict(diagnosis) | additions)


def names_the_same_culprit(diagnosis: Diagnosis, detection: Detection) -> bool:
    # A signature's culprit is often a general one, such as a setting, which a model would name in other words.
    if detection.basis == "signature" or not diagnosis.culprit or not detection.culprit:
        return detection.category == diagnosis.category
    # A model may say "shop/web" or "deployment/web" for "web".
    named = diagnosis.culprit.name.casefold()
    return detection.culprit.name.casefold() in (named, *re.split(r"[/ ]", named))


def _is_about(diagnosis: Diagnosis, detection: Detection) -> bool:
    """One culprit may have two faults."""
    return detection.category == diagnosis.category and names_the_same_culprit(diagnosis, detection)


def _is_its_alert(diagnosis: Diagnosis, detection: Detection) -> bool:
    """An alert that only says that the culprit is unwell tells of the same problem."""
    is_symptom = detection.basis == "alert" and detection.depth is Depth.SYMPTOM
    return is_symptom and detection.culprit is not None and detection.culprit == diagnosis.culprit


def _is_broken(detection: Detection) -> bool:
    """A recognised error that is no cause is most often the diagnosed fault's own effect."""
    return detection.depth <= (Depth.CAUSE if detection.basis in ("signature", "timing") else Depth.SYMPTOM)
