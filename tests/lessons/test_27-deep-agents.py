"""What lesson 27 says about `deepagents`, and no cell shows."""

import pytest
from lesson_code import LessonCode

from helpers.checks import ProbeModel, tool_call


@pytest.fixture(scope="module")
def lesson():
    code = LessonCode("27-deep-agents")
    return code.load(code.definitions())


def results(lesson, *calls, **options):
    agent = lesson.create_deep_agent(ProbeModel(replies=[*calls, "Done."]), **options)
    return [message for message in lesson.run(agent)["messages"] if message.type == "tool"]


def test_grep_finds_neither_a_city_nor_a_rule_in_chinese(lesson):
    found = results(lesson, [tool_call("grep", pattern=w) for w in ("Chengdu", "overtime", "加班")])
    assert [result.text for result in found[:2]] == ["No matches found"] * 2
    assert found[2].text == "/handbook/hr/考勤管理办法.txt"
    assert round(sum(len(file["content"]) for file in lesson.HANDBOOK.values()), -2) == 6300


def test_two_stars_match_neither_a_name_with_a_dot_nor_the_folder_itself(lesson):
    rules = [lesson.FilesystemPermission(["read"], ["/handbook/**"])]
    rules.append(lesson.FilesystemPermission(["read", "write"], ["/**"], "deny"))
    calls = [tool_call("write_file", file_path=path, content="x") for path in ("/env", "/.env")]
    calls += [tool_call("ls", path=path) for path in ("/handbook", "/handbook/hr")]
    statuses = [result.status for result in results(lesson, calls, permissions=rules)]
    assert statuses == ["error", "success", "error", "success"]


@pytest.mark.parametrize(("own", "written"), [({}, False), ({"permissions": []}, True)])
def test_a_sub_agent_shares_files_and_inherits_rules_unless_it_has_its_own(lesson, own, written):
    write = tool_call("write_file", file_path="/a.md", content="x")
    model = ProbeModel(replies=[lesson.delegate("reader"), write, "Done.", "Done."])
    agent = lesson.create_deep_agent(
        model,
        system_prompt="Only for the main agent.",
        subagents=[lesson.READER | own],
        permissions=[lesson.FilesystemPermission(["write"], ["/**"], "deny")],
    )
    assert ("/a.md" in lesson.run(agent)["files"]) == written
    assert model.calls[1].system == lesson.READER["system_prompt"]
    assert agent.config["recursion_limit"] == 9999


def test_the_chart_shows_what_the_text_says(lesson):
    def bars(**sliders):
        axes = lesson.cost_chart(**sliders).axes
        calls = [label.get_text().split()[0] for label in axes[0].texts]
        return calls, *([bar.get_width() for bar in each.patches] for each in axes)

    calls, total, largest = bars()
    assert calls == ["5", "5", "13"]
    assert total[2] == max(total) and largest[2] < min(largest[:2]) / 2
    for total in (bars(pages=8)[1], bars(page_size=20000)[1]):
        assert total[2] == min(total)
