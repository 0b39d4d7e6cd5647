"""Drive `course lab` in a real Chromium."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.parse import quote
from urllib.request import ProxyHandler, build_opener

import nbformat
from playwright.sync_api import expect, sync_playwright
from support import ROOT, free_port, need

expect.set_options(timeout=90_000)
TOKEN = "only-for-this-test"
QUIET_CHROMIUM = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def outside(start):
    """Matches every address that does not start so.

    With a function in place of this pattern, Playwright would hold all of a page's requests while
    the test is busy elsewhere. JupyterLab's autosaves then overlap, and it reports a conflict.
    """
    return re.compile(f"^(?!{re.escape(start)})")


class Lab:
    def __init__(self, page, url, workspace, process_id):
        self.process_id = process_id
        self.page, self.url, self.workspace = page, url, workspace
        self.outside_requests = []
        page.set_default_timeout(180_000)
        page.route(outside("http://127.0.0.1:"), self._block)

    def _block(self, route):
        self.outside_requests.append(route.request.url)
        route.abort()

    def open(self, notebook):
        path = notebook.relative_to(self.workspace).as_posix()
        # Loading JupyterLab takes seconds, so the page stays if its last notebook was closed.
        if self.page.evaluate("window.jupyterapp && !document.querySelector('.jp-Notebook')"):
            self.command("docmanager:open", path=path)
        else:
            self.page.goto(f"{self.url}/doc/tree/{quote(path)}?reset&token={TOKEN}")
        self.wait_for_kernel()

    def run_notebook(self, name, cells):
        notebook = nbformat.v4.new_notebook(cells=cells)
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, self.workspace / f"{name}.ipynb")
        self.open(self.workspace / f"{name}.ipynb")
        self.command("notebook:run-all-cells")

    def wait_for_kernel(self):
        self.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status"
            " === 'idle'"
        )

    def command(self, name, **arguments):
        script = "async call => { await jupyterapp.commands.execute(...call) }"
        self.page.evaluate(script, [name, arguments])

    def close_notebook(self):
        self.command("docmanager:save")
        self.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
        self.page.evaluate("jupyterapp.shell.currentWidget.dispose()")


@contextmanager
def running_lab(folder, *more, course=ROOT, formgrader_in=None):
    chromium = need(shutil.which("chromium") or shutil.which("chromium-browser"), "Chromium")
    workspace, port = folder / "my 课程", free_port()
    # JupyterLab otherwise draws only the cells that are on the screen.
    tracker = folder / "settings/@jupyterlab/notebook-extension/tracker.jupyterlab-settings"
    tracker.parent.mkdir(parents=True)
    tracker.write_text(json.dumps({"windowingMode": "none"}))
    environment = {
        **os.environ,
        "JUPYTER_TOKEN": TOKEN,
        "JUPYTERLAB_SETTINGS_DIR": str(folder / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(folder / "layouts"),
        "JUPYTER_RUNTIME_DIR": str(folder / "runtime"),
    }
    options = ["--no-browser", "--allow-root", "--port", str(port), "--expose-app-in-browser"]
    program = ["jupyterlab"] if formgrader_in else ["helpers", "lab", str(workspace)]
    with open(folder / "lab.log", "w") as log:
        server = subprocess.Popen(
            [sys.executable, "-m", *program, *options, *more],
            cwd=formgrader_in or course,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
    try:
        url = f"http://127.0.0.1:{port}"
        wait_until_served(f"{url}/api", server)
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=chromium, args=QUIET_CHROMIUM)
            yield Lab(
                browser.new_page(viewport={"width": 1200, "height": 1600}),
                url,
                workspace,
                server.pid,
            )
    finally:
        server.terminate()
        server.wait(60)


def wait_until_served(url, process, seconds=240):
    deadline = time.monotonic() + seconds
    while True:
        try:
            return build_opener(ProxyHandler({})).open(url, timeout=10).close()
        except OSError:
            assert process.poll() is None and time.monotonic() < deadline, f"{url} never came up"
            time.sleep(0.2)
