"""Score a learner's answer beside a baseline, on a real model's replies only."""

import operator
from collections.abc import Callable, Mapping
from typing import Any

from langchain_core.language_models import BaseChatModel

from helpers.checks.evidence import shorten
from helpers.errors import CourseError
from helpers.language import translate
from helpers.providers.failures import explain_if_live
from helpers.providers.settings import load_settings
from helpers.replay.misses import miss_behind
from helpers.runtime.models import real_model
from helpers.show.views import View, stack, table

Attempt = Callable[[BaseChatModel, Any], Any]


def measure(
    cases: Mapping[Any, Any],
    baseline: Attempt,
    yours: Attempt,
    is_right: Callable[[Any, Any], bool] = operator.eq,
) -> View:
    """Call `baseline(model, case)` and `yours(model, case)` for each case, and score both.

    `cases` maps each case to its label, and `is_right(result, label)` judges a result. An exception
    counts as wrong. With no model, only the baseline runs, on replies recorded from a real one.
    """
    model, origin = real_model()
    attempts, notes = {translate("baseline"): baseline}, []
    if load_settings().mode == "replay":
        notes.append(translate("To score your own answer too, run python start.py model."))
    else:
        attempts[translate("yours")] = yours
    rows = [{translate("case"): case, translate("label"): label} for case, label in cases.items()]
    scores = []
    for name, attempt in attempts.items():
        try:
            results = [_judge(attempt, model, case, cases[case], is_right) for case in cases]
        except NotImplementedError:
            notes.append(translate("Solve the exercise, then run this cell again to score it."))
            continue
        for row, (right, shown) in zip(rows, results, strict=True):
            row[name] = f"{'✓' if right else '✗'} {shorten(' '.join(shown.split()), 160)}"
        count = sum(right for right, _ in results)
        scores.append(
            translate("{name}: {right} of {total}", name=name, right=count, total=len(rows))
        )
    caution = translate(
        "Replies: {origin}. With only {total} cases, and labels that a model wrote, a gap of one "
        "or two may be chance.",
        origin=origin,
        total=len(rows),
    )
    return stack(table(rows), *scores, caution, *notes)


def _judge(
    attempt: Attempt, model: BaseChatModel, case: Any, label: Any, is_right: Callable[..., bool]
) -> tuple[bool, str]:
    try:
        result = attempt(model, case)
        return bool(is_right(result, label)), str(result)
    except NotImplementedError:
        raise
    except Exception as error:
        if reason := miss_behind(error) or explain_if_live(error):  # No reply came to be judged.
            raise CourseError(reason) from None
        return False, f"{type(error).__name__}: {error}"
