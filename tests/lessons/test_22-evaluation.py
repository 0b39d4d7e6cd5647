"""Lesson 22's own gate: it passes the good agent, and blocks one whose code is really worse."""

import json
import re

import pytest
from lesson_code import LessonCode
from support import free_port, run_cells, text_of

LESSON = LessonCode("22-evaluation")

# Runs in the lesson's kernel, after its demonstrations. CELLS holds some of its own code.
SCENARIO = """
import ast
import json
from unittest import mock

from langchain_core.language_models import GenericFakeChatModel


def gated(agent, cases=CASES):
    outcomes = evaluate(agent, cases)
    return {"outcomes": outcomes, "reasons": gate(cases, outcomes)}


def edited(old, new):
    assert old in CELLS["rule"]
    names = dict(globals())
    exec(CELLS["rule"].replace(old, new), names)
    return assistant(scripted(), names["leave_days"])


def spans(agent, questions):
    handler = Timeline(itertools.count().__next__)
    for question in questions:
        with suppress(KeyError):
            agent.invoke({"messages": [question]}, {"callbacks": [handler]})
    return [list(span.values()) for span in handler.spans.values()]


class Fake(GenericFakeChatModel):
    def bind_tools(self, tools, **options):
        return self


asked = []
watched = assistant(scripted(), lambda years: asked.append(years) or leave_days(years))
everything = " ".join(fact for case in CASES for fact in case.facts)
passed = {case.name: "pass" for case in CASES}
seen = {
    "table": rows,
    "versions": {name: gated(assistant(scripted(), **parts)) for name, parts in VERSIONS.items()},
    "watched": gated(watched) | {"asked": asked},
    "edited": gated(edited("5 if years >= 1", "15 if years >= 1")),
    "none from five": gated(assistant(scripted(), lambda y: 0 if y >= 5 else leave_days(y))),
    "empty index": gated(assistant(scripted(), kb=KnowledgeBase())),
    "no tools": gated(create_agent(scripted(), [])),
    "guesser": gated(assistant(ProbeModel(respond=lambda call: everything))),
    "model down": gated(assistant(ProbeModel(respond=lambda call: TimeoutError()))),
    "loop": gated(assistant(ProbeModel(respond=lambda call: SCRIPT[MEI])), CASES[:1]),
    "never ran": [gate(CASES, {}), gate(CASES, dict(list(passed.items())[1:]))],
    "bad data set": [gate([], {}), gate([CASES[0], CASES[0]], passed)],
    "replayed": gated(assistant(llm)),
    "replayed, new prompt": gated(assistant(llm, prompt=RULES + " Be kind.")),
    "timelines": [spans(assistant(scripted()), [OMAR]) for _ in range(5)],
    "crash timeline": spans(assistant(scripted(), leave_from_table), [OMAR]),
    "fakes": [
        evaluate(assistant(kind(messages=iter(["Hello."]))), CASES[-1:])["greeting"]
        for kind in (GenericFakeChatModel, Fake)
    ],
}

exec(CELLS["inspect"])
CASES.append(Case("unscripted", "Sick leave?"))
seen["inspected"] = [inspect_case("rule as a dict", c).text for c in ("two years", "unscripted")]
CASES.pop()

seen["examples"] = []
for example in CELLS["examples"]:
    *steps, last = ast.parse(example).body
    exec(ast.unparse(steps))
    seen["examples"].append(eval(ast.unparse(last)))

# The live cell meets a stand-in with the installed client's signatures. No client is ever made.
from langsmith.evaluation import run_evaluator
from langsmith.schemas import ExampleCreate

settings = {"COURSE_MODE": "live", "LANGSMITH_API_KEY": "placeholder"}
with mock.patch("langsmith.Client", autospec=True) as kind, mock.patch.dict(os.environ, settings):
    kind.return_value.has_dataset.return_value = False
    exec(CELLS["live"])
run_evaluator(passes)  # Refuses argument names that LangSmith would not fill.
uploads = [ExampleCreate(**e) for e in client.create_examples.call_args.kwargs["examples"]]
references = json.loads(json.dumps([e.reference_outputs for e in uploads]))
seen["langsmith"] = {
    "evaluated": client.evaluate.call_count,
    "good": [passes(target(e.inputs), r) for e, r in zip(uploads, references)],
    "crashed": [passes(outputs, r) for r in references for outputs in ({}, {"output": None})],
}
"""


@pytest.fixture(scope="module")
def seen():
    sources = LESSON.without("check", "widget")
    (rule,) = (source for source in sources if "def leave_days(" in source)
    live, widget = LESSON.containing("from langsmith import", "def inspect_case(")
    examples = [code for code in LESSON.examples() if re.search(r"(better_reply|blockers)\(", code)]
    inspect = widget.partition("show.explore(")[0]
    own = {"rule": rule, "live": live, "inspect": inspect, "examples": examples}
    sources += [f"CELLS = {own!r}", SCENARIO, "print(json.dumps(seen))"]
    nowhere = f"http://127.0.0.1:{free_port()}"
    cells = LESSON.run(sources, may_miss=True, LANGSMITH_ENDPOINT=nowhere)  # The new prompt misses.
    return json.loads(text_of(cells[-1]))


@pytest.mark.full
def test_the_gate_passes_the_good_agent_whose_tools_really_ran(seen):
    for run in (seen["versions"]["original"], seen["watched"], seen["replayed"]):
        assert list(run["outcomes"].values()) == ["pass"] * 8
        assert run["reasons"] == []
    assert seen["watched"]["asked"] == [3, 1, 2, 5, 6]


@pytest.mark.full
def test_the_gate_blocks_a_worse_tool_and_worse_retrieval(seen):
    assert seen["versions"]["Friday's rule"]["reasons"] == [
        "three years (missing: 10 days)",
        "one year (missing: 5 days)",
        "five years (missing: 15 days)",
    ]
    assert seen["versions"]["only HR indexed"]["reasons"] == ["hotel (missing: 400 yuan)"]
    too_generous = ["one year (missing: 5 days)", "two years (missing: 5 days)"]
    assert seen["edited"]["reasons"] == too_generous, "15 days is not 5 days"
    assert len(seen["empty index"]["reasons"]) == 3


@pytest.mark.full
def test_the_gate_blocks_a_wrong_rule_that_a_search_would_cover_for(seen):
    assert seen["none from five"]["outcomes"]["two parts"] == "pass"
    assert seen["none from five"]["reasons"] == ["five years (missing: 15 days)"]


@pytest.mark.full
def test_the_widget_tells_a_tools_crash_from_a_missing_script(seen):
    in_tool, unscripted = seen["inspected"]
    assert in_tool.startswith("crashed: KeyError(2)") and 'annual_leave {"years": 2}' in in_tool
    assert unscripted == "crashed: KeyError('Sick leave?')\n[human] Sick leave?"


@pytest.mark.full
def test_the_examples_give_what_they_promise_offline(seen):
    assert seen["examples"] == ["undecided", ["three years", "one year", "five years"]]


def test_a_learner_sees_why_their_test_rejected_the_correct_agent():
    setup, given, *_ = LESSON.without()
    (check,) = LESSON.containing('check("22.1")')
    answer = "def assert_leave_rule(build):\n    assert False, 'my own words'"
    cells = run_cells([setup, given, answer, check], LESSON.id)
    assert "AssertionError('my own words')" in "".join(cells[-1].outputs[0].traceback)


@pytest.mark.full
def test_no_pass_comes_from_a_written_reply(seen):
    for name in ("no tools", "guesser"):
        outcomes = seen[name]["outcomes"]
        assert [case for case in outcomes if outcomes[case] == "pass"] == ["greeting"]


@pytest.mark.full
def test_a_case_that_crashes_or_never_ran_is_not_a_pass(seen):
    crashes = ["two years (crashed: KeyError)", "two parts (crashed: KeyError)"]
    assert seen["versions"]["rule as a dict"]["reasons"] == crashes
    assert len(seen["model down"]["reasons"]) == 8
    assert seen["loop"]["reasons"] == ["three years (crashed: GraphRecursionError)"]
    nothing, all_but_one = seen["never ran"]
    assert len(nothing) == 8 and all_but_one == ["three years (never ran)"]
    assert all(seen["bad data set"])


@pytest.mark.full
def test_the_tables_figures_are_those_of_a_fresh_run(seen):
    assert [row["agent"] for row in seen["table"]] == list(seen["versions"])
    for row, run in zip(seen["table"], seen["versions"].values(), strict=True):
        assert row["passed"] == f"{8 - len(run['reasons'])} of 8"
        assert row["gate"] == ("blocked" if run["reasons"] else "released")


@pytest.mark.full
def test_the_lesson_states_the_limits_that_scripts_and_replay_really_have(seen):
    assert seen["versions"]["reckless prompt"]["reasons"] == []
    assert all(o.startswith("crashed") for o in seen["replayed, new prompt"]["outcomes"].values())
    prose = LESSON.lesson.source.read_text(encoding="utf-8").replace("\n# ", " ")
    for words in ("replay cannot show", "say nothing about any model", "are model-labelled"):
        assert words in prose


@pytest.mark.full
def test_the_timeline_is_the_same_on_every_run_and_survives_a_crash(seen):
    first, *others = seen["timelines"]
    assert all(other == first for other in others)
    assert first[3:5] == [["search_handbook", 6, 9, False], ["retriever", 7, 8, False]]
    assert seen["crash timeline"] == [["model", 0, 1, False], ["annual_leave", 2, 3, True]]


@pytest.mark.full
def test_the_librarys_fake_model_needs_bind_tools(seen):
    assert seen["fakes"] == ["crashed: NotImplementedError", "pass"]


@pytest.mark.full
def test_the_langsmith_cell_fits_the_installed_client(seen):
    assert seen["langsmith"] == {"evaluated": 1, "good": [True] * 8, "crashed": [False] * 16}
