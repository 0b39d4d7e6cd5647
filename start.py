"""Set the course up and run it. Needs nothing but Python.

python start.py                 open the lessons in JupyterLab
python start.py lab --lang zh   open the Chinese edition
python start.py test            run the whole test suite
python start.py ARGS            run `course ARGS`; try --help
"""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
STAMP = VENV / "course-installed"  # Written last, so an interrupted install is tried again.
SUPPORTED = ((3, 11), (3, 12), (3, 13))


def wanted_stamp() -> str:
    """Changes when the pins do, or when the folder moves, which breaks a virtual environment."""
    pins = (ROOT / "requirements.txt").read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    return hashlib.sha256(pins + os.fsencode(ROOT)).hexdigest()


def install() -> None:
    if sys.version_info[:2] not in SUPPORTED:
        sys.exit(f"This is Python {sys.version.split()[0]}: run start.py with 3.11, 3.12 or 3.13.")
    print("Installing the course into .venv. This takes a few minutes, once.", flush=True)
    # pip cannot tell a half-written package from a whole one, so an unfinished install is redone.
    update = STAMP.exists() and PYTHON.exists()
    STAMP.unlink(missing_ok=True)
    try:
        if not update:
            inside = Path(sys.prefix).resolve() == VENV  # Then clearing would delete this Python.
            venv.create(VENV, clear=not inside, with_pip=True, symlinks=os.name != "nt")
    except subprocess.CalledProcessError:
        sys.exit("Python could not make .venv. On Debian or Ubuntu, install python3-venv first.")
    # Every package is pinned, so there is nothing to resolve.
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--no-deps"]
    if subprocess.call([*pip, "-r", "requirements.txt", "-e", "."], cwd=ROOT):
        sys.exit("The install failed (see above). Check your connection, then run this again.")
    STAMP.write_text(wanted_stamp())


def main(arguments: list[str]) -> int:
    if not (PYTHON.exists() and STAMP.exists() and STAMP.read_text() == wanted_stamp()):
        install()
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"
    os.environ["PYTHONUTF8"] = "1"
    if arguments[:1] == ["test"]:
        if not (ROOT / "tests").is_dir():
            sys.exit("This copy is for students and has no tests: use the full course for this.")
        os.chdir(ROOT)
        command = ["pytest", "--numprocesses=auto", "--maxprocesses=4", *arguments[1:]]
    else:
        if not arguments or arguments[0].startswith("--lang"):
            arguments = ["lab", *arguments]
        if arguments[0] == "lab" and "".join(arguments[1:2])[:1] in ("", "-"):
            arguments = ["lab", str(ROOT / "my-course"), *arguments[1:]]
        command = ["helpers", *arguments]
    # -P: a folder named helpers in the working directory must not stand in for the course's.
    command = [str(PYTHON), "-P", "-m", *command]
    if os.name == "posix":
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
