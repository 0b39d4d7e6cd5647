"""An exported project, installed in an environment of its own, where the course is not."""

import os
import shutil
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import date

import psutil
import psycopg
import pytest
from browser import QUIET_CHROMIUM, outside
from exported import (
    LESSON,
    WORKED,
    Deployment,
    Services,
    calling,
    connect,
    notebook_with,
    save,
    send,
    uv,
)
from filelock import FileLock
from nbclient import NotebookClient
from playwright.sync_api import expect, sync_playwright
from support import ROOT, free_port, need, run

from helpers.export.project import export

pytestmark = pytest.mark.full
BOATS = "A member may borrow a <b>boat</b> for 3 hours."
MARKUP = "2*3*4 <img src=x> ![a](http://127.0.0.1:9/a.png) boat"


def install(project, venv, *more):
    uv("venv", "--python", sys.executable, venv, cwd=project)
    uv("pip", "install", "--python", venv, "-r", "requirements.txt", *more, cwd=project)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """Holds the project and its environment. All of pytest's workers share one."""
    base = tmp_path_factory.getbasetemp()
    home = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "导出 here"
    with FileLock(f"{home}.lock"):
        if not (home / "ready").exists():
            shutil.rmtree(home, ignore_errors=True)
            notebook = notebook_with(WORKED)
            notebook.cells = [c for c in notebook.cells if not c.id.startswith(("cell", "widget"))]
            folder = LESSON.in_workspace(save(notebook, home / "my-course")).parent
            with pytest.MonkeyPatch.context() as patch:
                patch.setenv("PYTHONPATH", str(ROOT))
                NotebookClient(notebook, resources={"metadata": {"path": folder}}).execute()
            save(notebook, home / "my-course")
            said = run("helpers", "export", "project", cwd=home, PYTHONPATH=str(ROOT)).stdout
            assert said.count("your answer") == 7, said
            install(home / "project", home / "venv", ".")
            (home / "ready").touch()
    return home


@pytest.fixture
def deploy(home, tmp_path):
    def deploy(**settings):
        deployment = Deployment(home / "venv", tmp_path, **settings)
        (tmp_path / "documents" / "boats.txt").write_text(BOATS)
        return deployment

    return deploy


@pytest.fixture
def database(postgres_url, request):
    with psycopg.connect(postgres_url, autocommit=True) as db:
        db.execute(f"CREATE DATABASE {request.node.name}")
    return f"{postgres_url.rpartition('/')[0]}/{request.node.name}"


def test_its_own_tests_pass_on_both_databases_and_with_stand_ins(home, tmp_path, database):
    project = Deployment(home / "venv", shutil.copytree(home / "project", tmp_path / "mine"))
    assert "No module named 'helpers'" in project.run("python", "-c", "import helpers", status=1)
    assert "14 added, 0 updated, 0 unchanged, 0 removed, 0 skipped" in project.run(
        "assistant", "index"
    )
    for url in ("", database):
        assert "17 passed in" in project.run("pytest", TEST_DATABASE_URL=url)
    export(tmp_path / "bare", tmp_path / "no-work")
    assert "6 passed, 11 skipped" in Deployment(home / "venv", tmp_path / "bare").run("pytest")


def test_a_mistake_in_the_settings_is_one_line(deploy):
    project, url = deploy(), f"postgresql://me:hunter2@127.0.0.1:{free_port()}/db"
    for arguments, variables, expected in [
        (["serve", "--workers", "2"], {}, "needs PostgreSQL"),
        (["index"], {"DOCUMENTS_DIR": "nowhere"}, "nowhere is not a folder"),
        (["index"], {"LANGSMITH_TRACING": "true"}, "needs a key"),
        (["user", "list"], {"DATABASE_URL": url}, "cannot be used"),
        (["user", "add", "a:b", "--joined", "2020-01-01"], {}, "lower-case letters"),
    ]:
        said = project.run("assistant", *arguments, status=1, **variables)
        assert expected in said and "Traceback" not in said and "hunter2" not in said


def test_the_web_chat(deploy):
    chromium = need(shutil.which("chromium") or shutil.which("chromium-browser"), "Chromium")
    may_answer, port, elsewhere, errors = threading.Event(), free_port(), [], []

    fragile = iter([{"role": "user", "content": "Not a model's reply."}, {"content": "Mended."}])

    def respond(last):
        if last["content"] == "Break.":
            return next(fragile)
        if last["role"] == "tool":
            may_answer.wait(120)
            return {"content": 'For 3 hours [boats.txt: "a <b>boat</b> for 3 hours"].'}
        if last["content"].startswith("Claim"):
            amount = int(last["content"].split()[1])
            return calling("file_request", kind="meal", day=str(date.today()), amount=amount)
        return calling("search_handbook", query="borrow boat")

    def say(text):
        page.locator("#text-input").fill(text)
        page.keyboard.press("Enter")

    def sign_in(credential):
        page.locator("#credential").fill(credential)
        page.keyboard.press("Enter")

    def button(name):
        return page.get_by_role("button", name=name, disabled=False, exact=True)

    with Services(respond) as services, sync_playwright() as playwright:
        project = deploy(MODEL_NAME="authored", MODEL_BASE_URL=f"{services.url}/v1")
        mei, omar = project.add_user("mei", "--name", "<i>Mei</i>"), project.add_user("omar")
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET_CHROMIUM)
        page = browser.new_page(locale="en-GB", viewport={"width": 900, "height": 400})
        page.set_default_timeout(180_000)
        page.route(
            outside(f"http://127.0.0.1:{port}/"),
            lambda route: (elsewhere.append(route.request.url), route.abort()),
        )
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
        box = page.locator("deep-chat #messages")
        with project.serving(port=port) as url:
            page.goto(url)
            sign_in("wrong")
            expect(page.get_by_role("alert")).to_have_text("That credential is not known.")
            sign_in(mei)
            expect(page.locator("#name")).to_have_text("<i>Mei</i>")
            say(MARKUP)
            expect(box).to_contain_text("Reading: boats.txt")  # While the model is still writing.
            may_answer.set()
            expect(box).to_contain_text("For 3 hours [1].")
            box.locator("summary").click()
            expect(box.locator("blockquote:visible")).to_contain_text(BOATS)
            expect(box).to_contain_text(MARKUP)
            expect(box.locator("img, em, a")).to_have_count(0)
            say("Claim 90")
            button("Reject").click()
            expect(box).to_contain_text("Nothing was filed.")
            say("Claim 70")
            expect(box).to_contain_text("70 yuan")
            say("Claim 80")  # It withdraws the request that was waiting.
            expect(box).to_contain_text("80 yuan")
            expect(button("Approve")).to_have_count(1)
            project.process.kill()
        with project.serving(port=port):
            page.reload()
            expect(box).to_contain_text("For 3 hours [1].")
            expect(button("Approve")).to_be_in_viewport()  # The chat is longer than the window.
            expect(page.locator("#text-input")).to_be_in_viewport()
            button("Approve").dblclick()
            expect(box).to_contain_text("Filed: 80 yuan")
            with connect(url, mei) as client:
                assert [each["amount"] for each in client.get("/me").json()["requests"]] == [80]
            button("New chat").click()
            expect(box).not_to_contain_text("Filed")
            say("Break.")
            expect(button("Try again")).to_be_visible()
            say("Hello?")
            expect(box).to_contain_text("Refused")
            button("Try again").click()
            expect(box).to_contain_text("Mended.")
            page.get_by_role("link", name=MARKUP).click()
            expect(box).to_contain_text("Filed: 80 yuan")
            button("Sign out").click()
            sign_in(omar)  # At the address of Mei's chat.
            expect(page.locator("#name")).to_have_text("omar")
            expect(box).to_have_text("")
            chinese = browser.new_page(locale="zh-CN")
            chinese.goto(url)
            expect(chinese.get_by_role("button", name="登录")).to_be_visible()
    assert not elsewhere and not errors
    assert not services.runs  # Tracing is off until it is switched on.


def test_two_workers_share_postgres(deploy, database):
    project = deploy(DATABASE_URL=database)
    credential = project.add_user("mei")

    def worker_of(client):
        stream = client.get("/health").extensions["network_stream"]
        address = stream.get_extra_info("client_addr")
        workers = psutil.Process(project.process.pid).children()
        found = (w.pid for w in workers if address in [c.raddr for c in w.net_connections()])
        return next(found, None)  # On a busy machine the server may have closed it by now.

    with project.serving("--workers", "2") as url, ExitStack() as stack:
        clients, deadline = {}, time.monotonic() + 240
        while len(clients) < 2:  # The system chooses the worker, so connect until each has one.
            assert time.monotonic() < deadline
            fresh = [stack.enter_context(connect(url, credential)) for _ in range(4)]
            with ThreadPoolExecutor(4) as pool:
                clients = dict(zip(pool.map(worker_of, fresh), fresh, strict=True))
            clients.pop(None, None)
            time.sleep(0.3)
        one, two = clients.values()
        pauses = {chat: send(one, chat, text="Claim 40")["pause"] for chat in "abc"}
        assert two.get("/chats/a").json()["pause"] == pauses["a"]

        def approve(client):
            return [send(client, chat, pause=pause, approve=True) for chat, pause in pauses.items()]

        with ThreadPoolExecutor(2) as pool:
            events = [event for both in pool.map(approve, [one, two]) for event in both]
        said = sorted(event["text"].partition(":")[0] for event in events)
        assert said == ["Filed"] * 2 + ["Not filed"] + ["Refused"] * 3
        assert send(one, "d", text="Remember I like tea.")["text"].startswith("Saved")
        me = two.get("/me").json()
        assert me["notes"] and [each["amount"] for each in me["requests"]] == [40, 40]
        with psycopg.connect(database, autocommit=True) as db:  # As a restart of it would.
            db.execute(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
                "WHERE datname = current_database() AND pid <> pg_backend_pid()"
            )
        assert send(two, "e", text="borrow a boat")["sources"][0]["file"] == "boats.txt"
    assert not list(project.folder.glob("data/*.sqlite"))


@pytest.mark.parametrize("hide", ["false", "true"])
def test_the_settings_reach_the_model_and_langsmith(deploy, hide):
    def respond(last):
        if last["role"] == "tool":
            return {"content": 'See [boats.txt: "for 3 hours"].'}
        return calling("search_handbook", query="borrow boat")

    with Services(respond) as services:
        project = deploy(
            MODEL_NAME="authored",
            MODEL_BASE_URL=f"{services.url}/v1",
            MODEL_API_KEY="key-of-the-model",
            MODEL_OPTIONS='{"enable_thinking": false}',
            LANGSMITH_TRACING="True",
            LANGSMITH_ENDPOINT=services.url,
            LANGSMITH_API_KEY="key-of-langsmith",
            LANGSMITH_PROJECT="mine",
            LANGSMITH_HIDE_INPUTS=hide,
            LANGSMITH_HIDE_OUTPUTS=hide,
        )
        credential = project.add_user("mei")
        with project.serving() as url, connect(url, credential) as client:
            assert send(client, "a", text="Boats on Sunday?")["status"] == "quoted"
    key, request = services.asked[0]
    assert (key, request["enable_thinking"]) == ("Bearer key-of-the-model", False)
    runs = list(services.runs.values())
    (root,) = [each for each in runs if not each.get("parent_run_id")]
    assert (root["name"], root["session_name"]) == ("assistant", "mine") and root["end_time"]
    assert {"thread_id": "mei:a", "employee": "mei"}.items() <= root["extra"]["metadata"].items()
    assert sorted(r["run_type"] for r in runs if r["run_type"] != "chain") == ["llm", "llm", "tool"]
    assert services.trace_keys == {"key-of-langsmith"}
    assert [words in str(runs) for words in ("Sunday", "3 hours")] == [hide == "false"] * 2
    assert credential not in str(runs) and "key-of-the-model" not in str(runs)


def test_langgraphs_development_server_runs_the_graph(home, tmp_path):
    folder = shutil.copytree(home / "project", tmp_path / "mine")
    install(folder, tmp_path / "venv")
    uv("pip", "install", "--python", tmp_path / "venv", "-e", ".[studio]", cwd=folder)
    closed = f"http://127.0.0.1:{free_port()}"
    project = Deployment(tmp_path / "venv", folder, DOCUMENTS_DIR="few", LANGSMITH_ENDPOINT=closed)
    (folder / "few").mkdir()
    (folder / "few" / "boats.txt").write_text(BOATS)
    command = ("langgraph", "dev", "--no-browser", "--no-reload")
    with project.serving(command=command, ready="ok") as url, connect(url) as client:
        thread = client.post("/threads", json={}).json()["thread_id"]

        def wait(**body):
            path = f"/threads/{thread}/runs/wait"
            return client.post(path, json={"assistant_id": "assistant", **body}).json()

        def say(text):
            return wait(input={"messages": [{"role": "user", "content": text}]})

        assert "[boats.txt: " in say("borrow a boat")["messages"][-1]["content"]
        assert say("Remember I like tea.")["messages"][-1]["content"].startswith("Saved")
        assert say("Claim 80")["__interrupt__"]
        state = wait(command={"resume": {"decisions": [{"type": "approve"}]}})
        assert state["messages"][-1]["content"].startswith("Filed: 80 yuan")
