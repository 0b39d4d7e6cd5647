"""The labelled questions of lesson 10, and the fairness and stability of its comparison."""

import hashlib
import json
import re
from collections import Counter
from difflib import SequenceMatcher
from itertools import combinations, product

import pytest
from lesson_code import LessonCode
from support import text_of

from helpers import DATA

LESSON = LessonCode("10-tool-routing")
QUESTIONS = json.loads((DATA / "routing_questions.json").read_text(encoding="utf-8"))
SIZES = {"train": 80, "validation": 40, "test": 80}
INTENTS = ["leave", "expenses", "rooms", "it", "none"]

# Run after the lesson's own cells. A second solver stands in for another machine's arithmetic.
MEASURE = """
from sklearn.base import clone

other = clone(classifier).set_params(logisticregression__solver="newton-cg")
other.fit([each["text"] for each in TRAIN], [each["intent"] for each in TRAIN])
texts = [*NEEDS, *(each["text"] for each in VALIDATION + TEST)]
gaps = []
for name in ("classifier", "centroid"):
    for scored, limits in ((validation[name], GRID), (test[name], [thresholds[name]])):
        for _, scores in scored:
            *_, second, best = sorted(scores.values())
            gaps += [best - second, *(abs(best - limit) for limit in limits)]
shown = classifier.predict_proba(list(NEEDS)) * 100
print(json.dumps({
    "drift": abs(other.predict_proba(texts) - classifier.predict_proba(texts)).max(),
    "gap": min(gaps),
    "rounding gap": abs(shown % 1 - 0.5).min() / 100,
    "keywords": [word for words in KEYWORDS.values() for word in words],
    "right": {name: tally(test[name], thresholds[name])["right"] for name in ROUTERS},
}))
"""


def test_the_file_states_its_version_and_origin():
    assert QUESTIONS["version"] == 1
    assert "model-written and model-labelled" in QUESTIONS["note"].lower()


@pytest.mark.parametrize("split", SIZES)
def test_a_split_has_every_intent_equally_in_both_languages_and_every_kind(split):
    questions = QUESTIONS[split]
    counts = Counter((each["intent"], each["language"]) for each in questions)
    assert counts == dict.fromkeys(product(INTENTS, ["en", "zh"]), SIZES[split] // 10)
    kinds = {(each["kind"], each["language"]) for each in questions}
    assert kinds == set(product(QUESTIONS["kinds"], ["en", "zh"]))
    for each in questions:
        assert (each["language"] == "zh") == bool(re.search("[\u4e00-\u9fff]", each["text"]))
        assert (each["intent"] == "none") == (each["kind"] in ("chat", "lookalike"))


def test_no_question_is_repeated_or_nearly_repeated_in_any_split():
    texts = [re.sub(r"\W", "", each["text"].lower()) for s in SIZES for each in QUESTIONS[s]]
    for first, second in combinations(texts, 2):
        matcher = SequenceMatcher(None, first, second)
        assert matcher.quick_ratio() < 0.8 or matcher.ratio() < 0.8, (first, second)


def test_the_held_out_questions_are_as_they_were_before_any_router_ran():
    """Editing them to suit a router would void the comparison. Write a new split instead."""
    digest = hashlib.sha256(json.dumps(QUESTIONS["test"], sort_keys=True).encode()).hexdigest()
    assert digest[:16] == "9d15a9b7f1f9b87f"


@pytest.fixture(scope="module")
def measured():
    """Run the lesson with its test split taken away until every router has been fixed."""
    sources = LESSON.without("answer", "check", "widget")
    (loaded,) = [n for n, source in enumerate(sources) if "routing_questions.json" in source]
    (opened,) = [n for n, source in enumerate(sources) if source.startswith("TEST = ")]
    fixed = "repr((KEYWORDS, thresholds, centroids, classifier[-1].coef_.tolist()))"
    sources.insert(opened, f'QUESTIONS["test"], before = locked_away, {fixed}')
    sources.insert(loaded + 1, 'locked_away = QUESTIONS.pop("test")')
    cells = LESSON.run([*sources, f"assert before == {fixed}", MEASURE])
    return json.loads(text_of(cells[-1]))


@pytest.mark.full
def test_the_routers_are_fitted_without_the_test_split_and_score_as_the_prose_says(measured):
    assert measured["right"] == {"keyword": 43, "classifier": 58, "centroid": 69}


@pytest.mark.full
def test_every_keyword_comes_from_the_training_split(measured):
    training = "\n".join(each["text"].lower() for each in QUESTIONS["train"])
    assert [word for word in measured["keywords"] if word not in training] == []


@pytest.mark.full
def test_no_result_is_near_enough_to_a_tie_to_differ_between_machines(measured):
    assert measured["drift"] < 1e-5
    assert min(measured["gap"], measured["rounding gap"]) > 1e-4
