"""A real JupyterHub on loopback, with real users of the machine."""

import os
import pwd
import shlex
import shutil
import subprocess
from datetime import UTC, datetime

import psutil
import pytest
import requests
from browser import QUIET_CHROMIUM, outside
from classes import table
from fake_ollama import FakeOllama
from hub import FIRST, Visitor, new_hub, wait_for
from playwright.sync_api import expect, sync_playwright
from submissions import RIGHT_1, Notebook
from support import ROOT, need

from helpers.school import processes

pytestmark = pytest.mark.full
ROSTER = "id,name,email,language\nS1,Mei Lin,mei@x.edu,\ns2,李四,,中文\n"
START = "00-start/00-start.ipynb"


@pytest.fixture
def hub(tmp_path):
    with new_hub(tmp_path) as hub:
        yield hub


def test_hub_in_a_browser_from_signing_in_to_feedback(hub):
    chromium = need(shutil.which("chromium") or shutil.which("chromium-browser"), "Chromium")
    hub.describe(ROSTER)
    assert f"The hub runs at {hub.url}/, for 2 students." in hub.start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET_CHROMIUM)

        def sign_in(name, typed, locale):
            page = browser.new_page(locale=locale, viewport={"width": 1280, "height": 900})
            page.set_default_timeout(180_000)
            page.route(outside(hub.url), lambda route: route.abort())
            page.goto(hub.url)
            page.fill("#username_input", typed)
            page.fill("#password_input", hub.password(name))
            page.click("#login_submit")
            return page

        page = sign_in("s1", "Mei@x.edu", "zh-CN")
        expect(page.locator(".jp-Notebook")).to_contain_text("receipts", timeout=180_000)
        expect(page.locator(".jp-Notebook")).to_contain_text("要提交的文件")
        assert page.url.endswith(START)
        page.goto("about:blank")
        mei = hub.sign_in("s1")
        mei.land()
        mei.save(START, Notebook(second="", edition="zh").document)
        page.goto(hub.url)
        expect(page.locator(".jp-Notebook")).to_be_visible()

        def open_the_list():
            page.get_by_role("menuitem", name="Nbgrader").click()
            expect(page.get_by_role("menuitem", name="Formgrader")).to_have_count(0)
            page.get_by_role("menuitem", name="Assignment List").click()

        open_the_list()
        page.get_by_role("button", name="Submit").click()
        (receipt,) = wait_for(lambda: mei.read("receipts"))
        time = receipt["name"].removeprefix("00-start ").removesuffix(".txt").replace(".", ":")
        assert f"{time}+04:00" in mei.read(receipt["path"]) and "提交" in mei.read(receipt["path"])
        expect(page.locator("#submitted_assignments_list")).to_contain_text(time[:10])

        alice = hub.sign_in("alice")
        alice.land()
        terminal = alice.kernel()
        assert "1 graded" in (said := terminal.shell("course hub return"))
        assert "confined by bubblewrap" in said and not mei.read("feedback")  # It is not yet due.
        marking = sign_in("alice", "Alice", "en-US")
        marking.wait_for_url("**/user/alice/lab*")
        marking.goto(f"{hub.url}/user/alice/formgrader/gradebook/00-start/00-start")
        link = marking.locator("a[href*='/formgrader/submissions/']").first.get_attribute("href")
        marking.goto(hub.url + link)
        with marking.expect_response(lambda response: response.request.method == "PUT"):
            expect(marking.locator("#check-00-2")).to_have_attribute("placeholder", "0")
            marking.fill("#check-00-2", "1.5")
            marking.keyboard.press("Tab")
        terminal.shell("course hub return hw1")

        open_the_list()
        page.get_by_role("button", name="Fetch Feedback").click()
        expect(page.get_by_text("view feedback")).to_be_visible()
        page.goto(f"{hub.url}/user/s1/lab/tree/feedback/hw1.html")
        heading = page.frame_locator(".jp-HTMLViewer iframe").locator("h1")
        expect(heading).to_have_text("hw1：得 2.5 分，满分 3 分")


def test_hub_keeps_students_apart(hub):
    with FakeOllama(models=["tiny"]) as ollama:
        model = f'memory_gb = 1.5\nmodel = "tiny"\nmodel_url = "{ollama.url}/v1"'
        hub.describe(ROSTER, FIRST.replace("2999", "2026"), model)
        hub.start()
        for name, password in [("s1", ""), ("s1", hub.password("s2")), ("root", "x"), ("s3", "")]:
            assert not Visitor(hub.url, name).try_password(password)
        mei, li = hub.sign_in("s1"), hub.sign_in("s2")
        mei.land(), li.land()
        assert mei.read(START) != li.read(START)  # The roster gives him the Chinese edition.
        first, second = mei.kernel("00-start"), li.kernel("00-start")
        first.run("from helpers import setup, chat_model; setup('00-start')")
        assert "You said Mine" in first.run("print(chat_model().invoke('Mine').text)")
        assert len(ollama.chats) == 1

    mei.save(START, Notebook(f"{RIGHT_1}  # only-hers-4471").document)
    mei.exchange("submit")
    wait_for(lambda: hub.handed_in("s1"))
    hub.course("return")
    assert "only-hers-4471" in mei.read("feedback/hw1.html")

    # Whatever he can read, apart from the system's and Python's own files.
    skipped = ["/proc", "/sys", "/dev", "/usr", "/lib", "/lib64", "/bin", "/sbin"]
    skipped += ["/home/learner/.ipython", "/home/learner/.local/share/jupyter/nbsignatures.db"]
    skipped += second.run("import sys; print(sys.prefix); print(sys.base_prefix)").splitlines()
    pruned = " -o ".join(f"-path {shlex.quote(path)}" for path in skipped)
    search = rf"find / \( {pruned} \) -prune -o -type f -readable -exec grep -ls {{}} {{{{}}}} +"
    secrets = ["only-hers-4471", "Your desk is ready", hub.password("s1"), "^SQLite format"]
    for secret in secrets:
        found = second.shell(search.format(shlex.quote(secret)) + " 2>/dev/null")
        assert not found, secret
        assert not subprocess.call(["grep", "-rqs", secret, hub.site.root])  # It is there to find.
    assert START in second.shell(search.format("answer_all") + " 2>/dev/null")
    assert "No such file" in second.shell(f"ls {ROOT}/solutions")
    assert "ROOTS_KEY" not in second.shell("env; cat /proc/*/environ")
    assert "Read-only" in second.shell("touch /course/handout/x /course/receipts/x")
    for path in ("api/contents/" + START, "api/kernels", "files/feedback/hw1.html"):
        assert li.session.get(f"{hub.url}/user/s1/{path}").status_code == 403
    kernels = [p for p in hub.processes_of("s1") if "ipykernel_launcher" in p.cmdline()]
    assert len(kernels) == 1
    assert "ipc" in first.run("import ipykernel; print(ipykernel.get_connection_info())")
    # Even outside the sandbox, his account opens nothing of the hub's.
    his = pwd.getpwnam(hub.site.current().people["s2"].account)
    folder = os.open(hub.site.root, os.O_RDONLY)
    as_him = {"user": his.pw_uid, "group": his.pw_gid, "extra_groups": [], "pass_fds": [folder]}
    for name in ("graded/gradebook.db", "people/s1/home", "handed-in", "hub/passwords.csv"):
        listing = subprocess.run(["ls", f"/dev/fd/{folder}/{name}"], capture_output=True, **as_him)
        assert b"Permission denied" in listing.stderr and (hub.site.root / name).exists()
    os.close(folder)

    # He hands in under her name, with an old time on everything that he can set.
    began = datetime.now(UTC).replace(microsecond=0)
    drop = "/course/inbound/s1+00-start+2025-01-01 00:00:00.000000 UTC+x"
    second.shell(
        f"mkdir '{drop}' && cp 00-start.ipynb '{drop}' && cd '{drop}' && echo 2025-01-01 00:00 UTC"
        " > timestamp.txt && touch -d 2025-01-01 * . && chmod 777 ."
    )
    (his_file,) = wait_for(lambda: hub.handed_in("s2"))
    assert his_file.stem >= f"{began:%Y-%m-%dT%H-%M-%S}" and len(hub.handed_in("s1")) == 1
    hub.course("grade")
    late = {
        row["student"]: int(row["late_days"]) for row in table(hub.site.graded / "assignments.csv")
    }
    assert late.keys() == {"S1", "s2"} and late["s2"] > 300

    assert "MemoryError" in second.run("bytearray(2 * 10**9)")
    hog = "python -c 'import time; x = b\"x\" * 600_000_000; time.sleep(999)'"
    second.run(f"hogs = [subprocess.Popen({'exec ' + hog!r}, shell=True) for _ in range(3)]")
    wait_for(lambda: "-9" in second.run("print([hog.poll() for hog in hogs])"))
    assert "fork" in second.shell("for n in $(seq 300); do sleep 3 & done").lower()
    second.send("while True: pass")
    assert first.run("print(6 * 7)") == "42"
    mei.exchange("submit")
    wait_for(lambda: len(hub.handed_in("s1")) == 2)
    wait_for(lambda: 19 in [process.nice() for process in hub.processes_of("s2")])


def test_hub_can_be_set_up_again_and_restarted(hub):
    hub.describe(ROSTER)
    hub.start()
    mei, li, password = hub.sign_in("s1"), hub.sign_in("s2"), hub.password("s1")
    mei.land(), li.land()
    mei.save(START, Notebook().document)
    mei.kernel().run("open('alive', 'w').close()")
    (kernel,) = mei.call("GET", "api/kernels")
    mei.exchange("submit")
    wait_for(lambda: hub.handed_in("s1"))

    # The hub is killed, and a hand-in comes while no clerk is there to take it.
    own = [p for p in psutil.process_iter() if processes.mark_of(p) == processes.mark(hub.site)]
    (clerk,) = (process for process in own if "helpers.school.clerk" in process.cmdline())
    clerk.suspend()
    mei.exchange("submit")
    handed_in = datetime.now(UTC)
    for process in own:
        process.kill()

    his = hub.processes_of("s2")
    more = FIRST + '[[assignment]]\nid = "hw2"\nexercises = ["01"]\n'
    hub.describe("id,name\nS1,Mei Lin\ns3,Al Oz\n", more)
    hub.course()  # The class file is remembered.
    assert hub.password("s1") == password and hub.sign_in("s3")
    assert [each["id"] for each in mei.call("GET", "api/kernels")] == [kernel["id"]]
    wait_for(lambda: len(hub.handed_in("s1")) == 2)
    assert hub.handed_in("s1")[1].stem < f"{handed_in:%Y-%m-%dT%H-%M-%S-%f}"
    wait_for(lambda: "01-models" in [entry["name"] for entry in mei.read("")])
    assert his and not any(process.is_running() and process.status() != "zombie" for process in his)
    assert (hub.site.own("s2") / "home/my-course" / START).exists()
    assert "/hub/login" in li.session.get(f"{hub.url}/hub/home").url

    hub.describe("id,name\nS1,Mei Lin\n", more + "weight = many")
    assert "class.toml is not valid TOML" in hub.course(status=1)
    assert mei.read(START)

    # As after a move to another machine: no account is left, but every file is.
    kernel = mei.kernel("00-start")
    for cell in (c for c in Notebook().cells if c["id"].startswith(("setup", "answer", "check"))):
        kernel.run("".join(cell["source"]))
    hub.course("stop", "--remove-accounts")
    with pytest.raises(requests.ConnectionError):
        mei.read(START)
    hub.describe("id,name\ns0,New\nS1,Mei Lin\n", more, "idle_minutes = 0.2")
    hub.start("--new-password", "S1")
    assert not Visitor(hub.url, "s1").try_password(password)
    assert "/hub/login" in mei.session.get(f"{hub.url}/hub/home").url
    mei = hub.sign_in("s1")
    assert mei.land().endswith("01-models/01-models.ipynb")
    assert "欢迎" in str(mei.read(START)) and len(mei.read("receipts")) >= 1
    wait_for(lambda: not hub.processes_of("s1"))  # She has been idle.
