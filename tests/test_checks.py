"""Verdicts, as a learner sees them in a kernel, and the probes behind them."""

import pytest
from langchain.agents import create_agent
from langchain.agents.structured_output import ToolStrategy
from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.output_parsers import JsonOutputParser
from lesson_code import LessonCode
from nbgrader.utils import determine_grade
from pydantic import BaseModel
from support import run_cells, text_of, verdict_of

from helpers import check, show
from helpers.checks import ProbeEmbeddings, ProbeModel, tool_call
from helpers.checks.probes import ProbeObjection
from helpers.checks.verdicts import Crashed, Wrong

START = """\
import logging, sys, warnings
from helpers import chat_model, check, setup
from helpers.checks import ProbeModel, raises
setup("00-start")
logging.basicConfig()
model, llm = "the notebook's own", chat_model()"""
CHECK = """\
with check("09.1"):
    model = ProbeModel(replies=["Friday"])
    result = answer(model)
    assert result == "Friday", "Return the reply."
    with raises(ValueError, "Refuse None."):
        answer(None)"""
GUARD = "if m is None: raise ValueError\n    "
CASES = {  # The answer's body, its verdict, and what must be shown.
    "right": (f"{GUARD}return m.invoke('When?').text", "passed", ["Exercise 09.1: passed."]),
    "stub": ("raise NotImplementedError()", "NotStarted", ["not started"]),
    "wrapped stub": (
        "try: raise NotImplementedError\n    except Exception: raise RuntimeError",
        "NotStarted",
        [],
    ),
    "wrong": (
        "return m.invoke('When?').text.lower()",
        "Wrong",
        ["wrong. Return the reply.", "result = 'friday'", "HumanMessage('When?')"],
    ),
    "crash": ("x = 1\n    return m.invok()", "Crashed", ["At line 4 of your", "return m.invok()"]),
    "own assert": ("assert False, 'mine'", "Crashed", ["AssertionError: mine"]),
    "own typo": ("return reslt", "Crashed", ["NameError"]),
    "exit": ("sys.exit()", "Crashed", ["SystemExit"]),
    "endless": ("while True: m.invoke('Again')", "Wrong", ["more often than its script"]),
    "wrong model": ("return llm.invoke('When?')", "Wrong", ["Use the model that is passed"]),
    "no error": ("return 'Friday'", "Wrong", ["Refuse None.", "Nothing was raised"]),
    "other error": ("return m.invoke('When?').text", "Wrong", ["Refuse None.", "AttributeError"]),
    "noisy": (
        "warnings.warn('w'); logging.warning('logged'); print('e', file=sys.stderr)\n    "
        f"{GUARD}return 'Friday'",
        "passed",
        ["logged"],
    ),
}


@pytest.fixture(scope="module")
def cells():
    answers = [f"# Exercise 09.1: a\ndef answer(m):\n    {case[0]}" for case in CASES.values()]
    pairs = [source for answer in answers for source in (answer, CHECK)]
    last = "print(model, 'result' in globals(), file=sys.stderr)"
    _, undefined, *ran, after = run_cells([START, CHECK, *pairs, last])
    return {"undefined": undefined, "after": after, **dict(zip(CASES, ran[1::2], strict=True))}


@pytest.mark.parametrize("name", CASES)
def test_verdict_and_nbgrader_score(cells, name):
    cell, (_, verdict, phrases) = cells[name], CASES[name]
    assert verdict_of(cell) == verdict
    assert all(phrase in text_of(cell) for phrase in phrases), text_of(cell)
    cell.metadata.nbgrader = {"grade": True, "points": 2}
    assert determine_grade(cell) == (2 if verdict == "passed" else 0, 2)


def test_an_answer_cell_that_was_never_run_is_not_started(cells):
    assert verdict_of(cells["undefined"]) == "NotStarted"


def test_a_check_leaves_the_notebook_as_it_found_it(cells):
    (output,) = cells["after"].outputs
    assert (output.name, output.text) == ("stderr", "the notebook's own False\n")


HIDDEN = """\
with check("09.1"):
    assert answer({"nightly": 1}, "x") == 1, "Return the rate."
    ### BEGIN HIDDEN TESTS
    for rates in [{"nightly": 2}, {"secret": 3}]:
        result = answer(rates, "")
        assert result == 2, "Any rate."
    ### END HIDDEN TESTS"""
RIGHT = "# Exercise 09.1: a\ndef answer(rates, note):\n    return rates.get('nightly', 2)"
STORIES = {  # Cells that run after a right answer, the verdict, and what must be shown.
    "no longer compiles": ([f"{RIGHT} +", HIDDEN], "Crashed", ["answer did not run. SyntaxError"]),
    "stops early": ([f"import nowhere\n{RIGHT}", HIDDEN], "Crashed", ["No module named 'nowhere'"]),
    "fixed again": ([f"{RIGHT} +", RIGHT, HIDDEN], "passed", []),
    "fails after defining": ([f"{RIGHT}\n1 / 0", HIDDEN], "passed", []),
    "try-out fails": (["answer(None, None)", HIDDEN], "passed", []),
    "helper failed": (
        ["import nowhere\ndef tidy(x): return x", RIGHT.replace("rates.", "tidy(rates)."), HIDDEN],
        "Crashed",
        ["defines tidy did not run. ModuleNotFoundError", "At line 3 of your answer"],
    ),
    "renamed": (["del answer", HIDDEN], "NotStarted", ["needs answer, which is not defined"]),
    "hidden crash": (
        [RIGHT.replace(".get('nightly', 2)", "['nightly']"), HIDDEN],
        "Crashed",
        ["a hidden check", "At line 3", "answer(rates: dict, note: '')", "rates = {'secret': 3}"],
    ),
    "hidden wrong": (
        [RIGHT.replace(", 2)", ")"), HIDDEN],
        "Wrong",
        ["a hidden check", "result = answer(rates, '')", "rates = {'secret': 3}", "result = None"],
    ),
    "text": (
        [
            'with check("09.1"):\n    got = ProbeModel(replies=["Hi\\n"]).invoke("?").text\n'
            '    assert got == "Hi", "Strip it."'
        ],
        "Wrong",
        ["got = 'Hi\\n'"],
    ),
}


def test_a_verdict_gives_the_true_cause():
    steps = [step for story, _, _ in STORIES.values() for step in [RIGHT, *story]]
    cells = run_cells([START, *steps, "ProbeModel(replies=[]).invoke('Hi')"])
    checks = [cell for cell in cells if cell.source.startswith("with check")]
    for cell, (name, (_, verdict, phrases)) in zip(checks, STORIES.items(), strict=True):
        assert verdict_of(cell) == verdict, (name, text_of(cell))
        assert all(phrase in text_of(cell) for phrase in phrases), (name, text_of(cell))
        assert ("hidden check" in text_of(cell)) == name.startswith("hidden")
    assert len(text_of(cells[-1]).splitlines()) == 2 and "make a new one" in text_of(cells[-1])


def test_what_a_hidden_check_tried_is_only_among_the_values():
    answer = RIGHT.replace(".get('nightly', 2)", "['nightly']")
    with pytest.raises(Crashed) as caught:
        LessonCode("00-start").load(["from helpers import check", answer, HIDDEN])
    assert "secret" not in str(caught.value.explanation) and "secret" in str(caught.value.values)


def test_outside_a_kernel_a_failure_is_raised():
    with pytest.raises(Wrong, match="Too small."), check("09.1"):
        raise_it = 1
        assert raise_it > 1, "Too small."


class Day(BaseModel):
    day: int


def test_a_dict_reply_fits_every_way_of_asking_for_structure():
    def clock() -> str:
        """The time."""
        return "nine"

    model = ProbeModel(replies=[{"day": 10}, {"day": 11}, tool_call("clock"), {"day": 12}])
    assert (model | JsonOutputParser()).invoke("When?") == {"day": 10}
    assert model.with_structured_output(Day, method="function_calling").invoke("When?").day == 11
    agent = create_agent(model, [clock], response_format=ToolStrategy(Day))
    assert agent.invoke({"messages": ["When?"]})["structured_response"].day == 12
    assert model.calls[-1].roles == ["human", "ai", "tool"] and model.calls[-1].last == "nine"


def test_a_probe_refuses_a_method_that_no_client_has():
    with pytest.raises(ValueError, match="not 'function_call'"):
        ProbeModel().with_structured_output(Day, method="function_call")


def test_a_probe_refuses_an_orphaned_tool_result():
    with pytest.raises(ProbeObjection, match="real service would refuse"):
        ProbeModel(replies=["x"]).invoke(["Hi", ToolMessage("9", tool_call_id="1")])


def test_probe_embeddings_put_shared_words_close():
    texts = ["Hotel limit", "the hotel limit is 400", "pay day", "酒店", "住酒店", "!"]
    vectors = ProbeEmbeddings().embed_documents(texts)

    def similarity(a, b):
        return sum(x * y for x, y in zip(vectors[a], vectors[b], strict=True))

    assert similarity(0, 1) > 0.6 > similarity(0, 2) and similarity(3, 4) > 0.8
    assert similarity(5, 5) == pytest.approx(1)


def test_views_keep_model_text_as_text():
    text = "<img src=x onerror=alert(1)>"
    probe = ProbeModel(replies=[tool_call(text, query=text)])
    reply = probe.invoke(text)
    views = [show.transcript([text, reply]), show.calls(probe), show.chunks([text])]
    views += [show.table([{text: text}]), show.stack(text)]
    pages = [view._repr_html_() for view in views]
    pages.append(show.explore(lambda typed: typed, typed=text).children[-1].value)
    assert all("<img" not in page and "&lt;img" in page for page in pages)


def test_a_malformed_call_needs_its_result_like_any_other():
    broken = AIMessage("", invalid_tool_calls=[{"name": "pay", "args": "{1", "id": "7"}])
    answered = ["Pay.", broken, ToolMessage("Not JSON.", tool_call_id="7")]
    assert ProbeModel(replies=["Sorry."]).invoke(answered).text == "Sorry."
    with pytest.raises(ProbeObjection, match="must be answered"):
        ProbeModel(replies=["Sorry."]).invoke(["Pay.", broken, "Well?"])
