"""The course away from its checkout, and away from UTF-8."""

import os
import shutil
import subprocess
import sys

import pytest
from browser import wait_until_served
from submissions import Notebook, grades, starting_with, write_files
from support import ROOT, free_port, need, run


def repository_of_the_working_tree(folder):
    """With what is not committed yet, so that the test sees today's code."""
    subprocess.run(["git", "init", "--quiet", "--bare", folder], check=True)
    git = ["git", f"--git-dir={folder}", f"--work-tree={ROOT}", "-c", "commit.gpgsign=false"]
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    subprocess.run([*git, "add", "--all"], cwd=ROOT, check=True)
    subprocess.run([*git, *author, "commit", "--quiet", "-m", "The course"], cwd=ROOT, check=True)
    return folder


@pytest.mark.full
def test_an_install_from_a_git_url_works_outside_the_checkout(tmp_path):
    need(shutil.which("git"), "git")
    site, folder = tmp_path / "site", tmp_path / "我的 课程"
    url = f"git+{repository_of_the_working_tree(tmp_path / 'course.git').as_uri()}"
    installed = run("pip", "install", "--no-deps", "--target", site, url)
    assert installed.returncode == 0, installed.stdout
    bundled = site / "helpers/bundled/solutions/00-start/00-start.ipynb"
    peeks = starting_with(f"import os; assert not os.path.exists({str(bundled)!r})")
    write_files(folder, {"in/mei/a.ipynb": Notebook(), "in/peeks/a.ipynb": Notebook(peeks)})

    def course(*arguments):
        result = run("helpers", *arguments, cwd=folder, PYTHONPATH=str(site))
        assert result.returncode == 0, result.stdout
        return result.stdout

    course("init", "工作 区")
    course("validate", "00")
    course("release", "handout")
    confined = "unconfined" not in course("grade", "in", "--out", "out")
    assert bundled.exists()
    assert [row["score"] for row in grades(folder / "out")] == ["3", "3" if confined else "2"]

    port = free_port()
    command = [sys.executable, "-m", "helpers", "lab", "工作 区", "--no-browser", "--allow-root"]
    environment = {**os.environ, "PYTHONPATH": str(site), "JUPYTER_TOKEN": "t"}
    with subprocess.Popen([*command, f"--port={port}"], cwd=folder, env=environment) as lab:
        try:
            notebook = "api/contents/00-start/00-start.ipynb?token=t"
            wait_until_served(f"http://127.0.0.1:{port}/{notebook}", lab)
        finally:
            lab.terminate()


@pytest.mark.full
def test_part_one_passes_in_a_gbk_locale(tmp_path):
    """As on Chinese Windows, where a file opened with no encoding is read as GBK."""
    command = ["localedef", "-f", "GBK", "-i", "zh_CN", tmp_path / "zh_CN.GBK"]
    need(shutil.which("localedef") and not subprocess.call(command), "the locales package")
    gbk = {"LOCPATH": str(tmp_path), "LC_ALL": "zh_CN.GBK", "PYTHONUTF8": "0"}
    assert "GBK" in run("locale", **gbk).stdout.upper()
    result = run("helpers", "validate", *range(8), **gbk, PYTHONIOENCODING="utf-8")
    assert result.returncode == 0, result.stdout
