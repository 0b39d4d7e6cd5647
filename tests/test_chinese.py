"""The Chinese edition: its catalogs, notebooks, messages, workspace and feedback."""

import ast
import re
import shutil

import nbformat
import openai
import pytest
from langchain_community.chat_models import ChatTongyi
from nbgrader.api import Gradebook
from submissions import RIGHT_1, RIGHT_2, Notebook, grades, starting_with, write_files
from support import (
    LESSONS,
    ROOT,
    copy_course,
    course_in,
    each_lesson,
    run,
    run_cells,
    text_of,
    verdict_of,
)

from helpers import chat_model, language, setup
from helpers.authoring.build import build_edition
from helpers.authoring.source import tagged
from helpers.authoring.translation.proofread import fault_in
from helpers.authoring.translation.texts import (
    CHECK,
    DIAGRAM,
    MESSAGE,
    PROSE,
    Text,
    rewrite_markdown,
)
from helpers.cli import main
from helpers.errors import CourseError
from helpers.grading.assignment import Assignment
from helpers.grading.batch import grade
from helpers.grading.intake.notebooks import read_cells
from helpers.grading.rebuild.extract import extract
from helpers.language import catalog_path, read_translations, speaking
from helpers.providers.failures import explain
from helpers.replay.misses import miss_behind

SOURCE = "solutions/00-start/00-start.py"
CATALOG = "helpers/translations/zh/00-start.po"
CHINESE = "notebooks/zh/00-start/00-start.ipynb"
WRONG = RIGHT_1.replace(".strip()", "")
ITS_MESSAGE = "Return the model's words, with no white space at either end."
HAN = re.compile(r"[\u4e00-\u9fff]")


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8", newline="\n")
    return text[: text.index(old)].count("\n") + 1


def what_runs(source):
    tree = ast.parse(source)
    for node in ast.walk(tree):
        is_definition = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef)
        if is_definition and ast.get_docstring(node):
            node.body[0].value.value = ""
    return ast.dump(tree)


def marks_of(cell):
    return cell.metadata.get("tags"), {**cell.metadata.get("nbgrader", {}), "checksum": ""}


@each_lesson
def test_everything_is_translated_and_the_notebook_is_current(lesson):
    assert build_edition("zh", [lesson], check=True) == ("Chinese edition", [])


@each_lesson
def test_both_editions_share_code_ids_and_points_and_give_the_grader_the_same(lesson):
    paths = [lesson.in_language(name).student for name in ("en", "zh")]
    english, chinese = (nbformat.read(path, 4) for path in paths)
    for ours, theirs in zip(english.cells, chinese.cells, strict=True):
        assert (ours.id, ours.cell_type) == (theirs.id, theirs.cell_type)
        if ours.cell_type == "code":
            assert (', lang="zh"' in theirs.source) == (ours.id == "setup")
            assert what_runs(theirs.source.replace(', lang="zh"', "")) == what_runs(ours.source)
            assert marks_of(ours) == marks_of(theirs) and "YOUR CODE" not in theirs.source
        else:
            assert HAN.search(theirs.source)
    assert "由模型翻译" in chinese.cells[0].source
    first, second = (extract(read_cells(path.read_bytes()), Assignment(lesson)) for path in paths)
    assert first == second


def test_the_edition_uses_none_of_the_words_that_its_glossary_rejects():
    glossary = ROOT / "docs/zh/glossary.md"
    rows = [line.split("|") for line in glossary.read_text(encoding="utf-8").splitlines()]
    rejected = {word for row in rows if len(row) > 5 for word in re.findall(r"\w+", row[4])}
    assert "子代理" in rejected
    pages = {ROOT / "README.zh.md", *ROOT.glob("docs/zh/*.md")} - {glossary}
    texts = {page.name: page.read_text(encoding="utf-8") for page in pages}
    for name in ["interface", *(lesson.id for lesson in LESSONS)]:
        texts[name] = "\n".join(read_translations("zh", name).values())
    assert [(n, w) for n, text in texts.items() for w in rejected - {"不用"} if w in text] == []


@pytest.mark.full
def test_check_names_the_place_of_changed_or_new_english_until_it_is_translated(tmp_path):
    root = copy_course(tmp_path, "00-start")
    lines = [
        edit(root / SOURCE, "## The road ahead", "## The long road ahead"),
        edit(root / SOURCE, "Put the name and the team in the prompt.", "Name them both."),
        edit(root / SOURCE, "## Your progress\n", "## Your progress\n#\n# Take a break.\n") + 2,
    ]
    line = edit(root / "helpers/show/views.py", '"No passages."', '"Nothing was found."')
    built = course_in(root, "build")  # An author is not held up by the translation.
    assert built.returncode == 0 and "4 texts are still English" in built.stdout
    assert "The long road ahead" in (root / CHINESE).read_text(encoding="utf-8")
    catalog = (root / CATALOG).read_text(encoding="utf-8")
    assert re.search(r'#, fuzzy\n(#\|.*\n)*msgid "## The long road ahead"\nmsgstr "## .', catalog)

    checked = course_in(root, "build", "--check")
    assert checked.returncode == 1 and "00-start: ok" in checked.stdout
    places = [f"helpers/show/views.py:{line}", *(f"{SOURCE}:{number}" for number in lines)]
    assert re.findall(r"(?m)^(\S+:\d+): ", checked.stdout) == places


def test_wrapping_the_english_again_changes_no_key_and_code_is_left_alone():
    def keys(markdown):
        found = []
        rewrite_markdown(markdown, lambda text: found.append(text.english) or "")
        return found

    code = "\n\n```python\nx = 1\n\ny = 2\n```\n\n"
    assert keys(f"One two\nthree.{code}- a\n  b\n- c") == ["One two three.", "- a b\n- c"]
    assert rewrite_markdown(f"One.{code}Two.", lambda text: "中") == f"中{code}中"


@pytest.mark.parametrize(
    ("kind", "english", "good", "bad", "fault"),
    [
        (PROSE, "**Time:** one hour", "**用时**：一小时", "**用时：**一小时", "asterisks"),
        (PROSE, "Call `f` twice", "调用 `f` 两次", "调用 `g` 两次", "lost the code"),
        (PROSE, "[Next](a.ipynb)", "[下一课](a.ipynb)", "[下一课](b.ipynb)", "links"),
        (PROSE, "- a\n- b", "- 甲\n- 乙", "- 甲，乙", "list items"),
        (CHECK, "Call it once.", "只调用一次。", "Call it once.", "not in Chinese"),
        (CHECK, "Call it once.", "只调用一次。", "只调用一次.", "punctuation"),
        (MESSAGE, "Call {n}", "第 {n} 次", "第 {m} 次", "names"),
        (DIAGRAM, 'A["x"] -- no --> B', 'A["甲"] -- 否 --> B', 'A["甲"] -- 否 --> C', "diagram"),
    ],
    ids=range(8),
)
def test_proofreading(kind, english, good, bad, fault):
    assert fault_in(Text(english, kind, 1), good, "zh") is None
    assert fault in fault_in(Text(english, kind, 1), bad, "zh")


@pytest.mark.parametrize(
    ("save", "is_readable"),
    [
        (lambda text: text.replace("\n", "\r\n").encode(), True),
        (lambda text: text.encode("utf-8-sig"), True),
        (lambda text: text.replace("charset=utf-8", "charset=gb18030").encode("gb18030"), True),
        (lambda text: text.encode("gb18030"), False),
        (lambda text: text.encode("utf-16"), False),
        (lambda text: text.replace("\nmsgstr", "\n<<<<<<< HEAD\nmsgstr").encode(), False),
    ],
    ids=["crlf", "bom", "declared gbk", "undeclared gbk", "utf-16", "conflict"],
)
def test_a_catalog_as_an_editor_saves_it(tmp_path, monkeypatch, save, is_readable):
    clean, text = read_translations("zh", "00-start"), (ROOT / CATALOG).read_text(encoding="utf-8")
    monkeypatch.setattr(language, "TRANSLATIONS", tmp_path)
    (tmp_path / "zh").mkdir()
    catalog_path("zh", "00-start").write_bytes(save(text))
    if is_readable:
        assert read_translations("zh", "00-start") == clean
    else:
        with pytest.raises(CourseError, match="00-start.po is damaged"):
            read_translations("zh", "00-start")


def test_all_four_verdicts_are_chinese():
    cells = nbformat.read(ROOT / CHINESE, 4)
    start, answer, check = (tagged(cells, tag)[0].source for tag in ("setup", "answer", "check"))
    answers = [answer, WRONG, starting_with("1 / 0"), RIGHT_1]
    checks = run_cells([start, *(code for each in answers for code in (each, check))])[2::2]
    assert list(map(verdict_of, checks)) == ["NotStarted", "Wrong", "Crashed", "passed"]
    expected = [
        "练习 00.1：未开始。 请把",
        f"练习 00.1：未通过。 {read_translations('zh', '00-start')[ITS_MESSAGE]}",
        "出错位置在你答案的第 3 行",
        "练习 00.1：通过。",
    ]
    assert all(words in text_of(cell) for words, cell in zip(expected, checks, strict=True))


@pytest.mark.parametrize("client", [chat_model, ChatTongyi])
@pytest.mark.parametrize("way", ["invoke", "stream"])
def test_a_miss_is_chinese_through_either_protocol(clean_settings, client, way):
    setup("00-start", lang="zh")
    with pytest.raises((openai.BadRequestError, ValueError)) as caught:
        list(getattr(client(), way)("几号发工资？"))
    lines = miss_behind(caught.value).splitlines()
    assert len(lines) == 5 and all(map(HAN.search, lines)) and "几号发工资" in lines[3]


def test_provider_failures_and_settings_are_explained_in_chinese(clean_settings):
    with speaking("zh"):
        for status in (401, 402, 403, 404, 429, 500):
            assert HAN.match(explain(ValueError(f"status_code: {status} \n code: X")))
    clean_settings.write_text("COURSE_MODE=live")
    with pytest.raises(CourseError, match="需要密钥.*DASHSCOPE_API_KEY.*离线"):
        setup("00-start", lang="zh")
    with pytest.raises(CourseError, match="needs a key"):
        setup("00-start")
    with pytest.raises(CourseError, match="choose en or zh"):
        setup("00-start", lang="cn")


def test_a_workspace_changes_language_and_loses_no_work(tmp_path, capsys):
    def course(*words):
        assert main(list(map(str, words))) == 0
        return capsys.readouterr().out

    first, second = (lesson.in_workspace(tmp_path) for lesson in LESSONS[:2])
    course("init", tmp_path)
    first.write_bytes(work := Notebook().bytes())
    assert "reset 00-start --keep-answers --lang zh" in course("init", tmp_path, "--lang", "ZH")
    assert first.read_bytes() == work
    assert second.read_bytes() == LESSONS[1].in_language("zh").student.read_bytes()

    second.unlink()  # From now on the workspace is known to be Chinese.
    assert course("init", tmp_path).count("\n") == 1 and HAN.search(course("progress", tmp_path))
    assert second.read_bytes() == LESSONS[1].in_language("zh").student.read_bytes()
    course("reset", "00", tmp_path, "--keep-answers", "--lang", "zh")
    sources = [cell.source for cell in nbformat.read(first, 4).cells]
    assert RIGHT_1 in sources and len(sources) == len(Notebook().cells) and HAN.search(sources[0])
    course("init", tmp_path, "--lang", "en")
    assert second.read_bytes() == LESSONS[1].student.read_bytes()


def test_the_courses_own_notebooks_are_never_swapped(tmp_path):
    root = copy_course(tmp_path, "00-start")
    assert course_in(root, "init", "notebooks", "--lang", "zh").returncode == 0
    assert (
        LESSONS[0].in_workspace(root / "notebooks").read_bytes() == LESSONS[0].student.read_bytes()
    )


@pytest.mark.full
def test_a_mixed_class_gets_the_same_scores_and_feedback_in_each_students_language(tmp_path):
    files = {}
    for edition in ("en", "zh"):
        files |= {
            f"{edition}-right/a.ipynb": Notebook(edition=edition),
            f"{edition}-wrong/a.ipynb": Notebook(WRONG, edition=edition).remove("setup").stripped(),
            f"{edition}-broken/a.ipynb": Notebook(starting_with("def ("), edition=edition),
            f"{edition}-endless/a.ipynb": Notebook(starting_with("while 1: 0"), edition=edition),
        }
    out = tmp_path / "out"
    grade(write_files(tmp_path / "in", files), out, None, jobs=2, seconds=4)
    assert [row["score"] for row in grades(out)] == ["2", "2", "3", "2"] * 2

    def feedback(student):
        return (out / "feedback" / student / "00-start.html").read_text(encoding="utf-8")

    assert read_translations("zh", "00-start")[ITS_MESSAGE] in feedback("zh-wrong")
    assert "答案单元格无法运行。SyntaxError" in feedback("zh-broken")
    assert "运行 4 秒后被强制停止" in feedback("zh-endless")
    assert 'lang="zh"' in feedback("zh-right") and "得 3 分，满分 3 分" in feedback("zh-right")
    assert "3 of 3 points" in feedback("en-right") and "white space" in feedback("en-wrong")
    assert not HAN.search((out / "report.html").read_text(encoding="utf-8"))

    assert "8 graded (0 run now)" in grade(tmp_path / "in", out, None, jobs=2, seconds=4)


@pytest.mark.full
def test_stock_nbgrader_grades_a_chinese_notebook(tmp_path):
    root = copy_course(tmp_path, "00-start")
    notebook = Notebook(WRONG, RIGHT_2, edition="zh")
    write_files(root, {"submitted/mei/00-start/00-start.ipynb": notebook})
    result = run("nbgrader", "autograde", "00-start", cwd=root, PYTHONPATH=str(root))
    assert result.returncode == 0, result.stdout
    with Gradebook(f"sqlite:///{root / 'gradebook.db'}", "agent-course") as gradebook:
        assert gradebook.find_submission("00-start", "mei").score == 2


def test_a_release_speaks_chinese_without_the_hidden_checks_messages(tmp_path):
    root = copy_course(tmp_path / "course", "00-start")
    shutil.copytree(ROOT / "docs", root / "docs")
    for name in ("start.py", "requirements.txt", ".env.example", ".gitignore", "pyproject.toml"):
        shutil.copy(ROOT / name, root)
    assert course_in(root, "release", tmp_path / "handout").returncode == 0
    assert (tmp_path / "handout" / CHINESE).read_bytes() == (ROOT / CHINESE).read_bytes()
    full, released = ((r / CATALOG).read_text("utf-8") for r in (root, tmp_path / "handout"))
    assert read_translations("zh", "00-start")[ITS_MESSAGE] in released
    assert "Strip both ends, and keep" in full and "Strip both ends, and keep" not in released
