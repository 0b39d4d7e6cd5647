"""Keep what a release stores for its users, so that every later release is tested on it.

    CHECKOUT/.venv/bin/python tests/released/make.py

CHECKOUT is a clone at the released commit. Only its public names are used. The lessons' code goes
to solutions/released-COMMIT.zip, and the users' files to tests/released/COMMIT.zip.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import nbformat
from langchain_core.embeddings import Embeddings
from nbclient import NotebookClient
from nbgrader.api import Gradebook

import helpers
from helpers.knowledge import KnowledgeBase

HERE = Path(__file__).resolve().parent
CHECKOUT = Path(helpers.__file__).parents[1]
RIGHT = """# Exercise 00.1: welcome a colleague
def welcome(llm, name, team):
    return llm.invoke(f"{GREETING} {name}, {team}").text.strip()"""
ADDED = '%xmode Minimal\nGREETING = "欢迎"'  # So that no traceback holds this machine's paths.
DOCUMENTS = {
    "leave.md": "# Leave\n\n## Annual\n\nTen days a year.\n\n## Sick\n\nBring a doctor's note.\n",
    "差旅.txt": "住宿费每晚最多四百元。\n",
}


class Letters(Embeddings):
    """Counts characters, so that the vectors need no model and never change."""

    model = "letters"

    def embed_query(self, text):
        return [float(sum(ord(c) % 16 == n for c in text)) for n in range(16)]

    def embed_documents(self, texts):
        return list(map(self.embed_query, texts))


class StandIn(BaseHTTPRequestHandler):
    """A provider on loopback, for record mode to record."""

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        message = {"role": "assistant", "content": "On the 10th.\n每月十号。"}
        body = {"choices": [{"index": 0, "message": message, "finish_reason": "stop"}]}
        if "input" in request:
            vectors = enumerate(Letters().embed_documents(request["input"]))
            body = {"data": [{"index": index, "embedding": vector} for index, vector in vectors]}
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())


def course(*arguments):
    subprocess.run([sys.executable, "-m", "helpers", *arguments], check=True)


def worked_notebook(workspace, language, answer):
    """Lesson 00 after an added cell, an answer, Run All and Save."""
    course("init", workspace, "--lang", language)
    for folder in Path(workspace).glob("[0-9]*"):
        if folder.name != "00-start":
            shutil.rmtree(folder)
    path = Path(workspace, "00-start/00-start.ipynb")
    notebook = nbformat.read(path, 4)
    position = [cell.id for cell in notebook.cells].index("answer-00-1")
    notebook.cells[position].source = answer
    notebook.cells.insert(position, nbformat.v4.new_code_cell(ADDED))
    NotebookClient(notebook, allow_errors=True, record_timing=False).execute(cwd=path.parent)
    nbformat.write(notebook, path)
    return path


def graded_class():
    students = {
        "mei": worked_notebook("workspace", "en", RIGHT),
        "张三": worked_notebook("workspace-zh", "zh", RIGHT.replace("team):", "team=TEAM):")),
    }
    for student, notebook in students.items():
        Path("download", student).mkdir(parents=True)
        shutil.copy(notebook, Path("download", student))
    course("grade", "download", "--out", "graded")
    with Gradebook("sqlite:///graded/gradebook.db", "agent-course") as book:
        book.find_grade("check-00-2", "00-start", "00-start", "mei").manual_score = 1.5
        book.find_comment(
            "answer-00-2", "00-start", "00-start", "mei"
        ).manual_comment = "Close. 加油"
        book.db.commit()
    course("grade", "download", "--out", "graded")


def index():
    Path("documents").mkdir()
    for name, text in DOCUMENTS.items():
        Path("documents", name).write_text(text, encoding="utf-8")
    KnowledgeBase(Letters(), "index").add_folder("documents")


def personal_recording():
    server = HTTPServer(("127.0.0.1", 0), StandIn)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    for kind in ("COURSE", "COURSE_EMBEDDINGS"):
        os.environ[f"{kind}_BASE_URL"] = f"http://127.0.0.1:{server.server_port}/v1"
        os.environ[f"{kind}_MODEL"] = "stand-in"
    os.environ.update(COURSE_MODE="record", COURSE_PROVIDER="openai", COURSE_EMBEDDINGS="openai")
    helpers.setup("00-start")
    helpers.chat_model().invoke("My own question: when is pay day?")
    helpers.embeddings().embed_query("pay day")


def lessons_code(target):
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted(CHECKOUT.glob("solutions/*/*.ipynb")):
            cells = [c for c in nbformat.read(path, 4).cells if c.cell_type == "code"]
            sources = {cell.id: cell.source for cell in cells}
            archive.writestr(f"{path.stem}.json", json.dumps(sources, indent=1))


if __name__ == "__main__":
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    head = ["git", "-C", CHECKOUT, "rev-parse", "--short=7", "HEAD"]
    commit = subprocess.check_output(head, text=True).strip()
    lessons_code(HERE.parents[1] / "solutions" / f"released-{commit}.zip")
    with tempfile.TemporaryDirectory(prefix="user-") as folder:
        os.chdir(folder)
        graded_class()
        index()
        personal_recording()
        shutil.make_archive(str(HERE / commit), "zip")
