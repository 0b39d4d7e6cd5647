"""What a submission may see: its environment and, under bubblewrap, its files."""

import glob
import os
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from pathlib import Path

from helpers.grading.run import unconfined
from helpers.grading.run.limits import can_count_processes
from helpers.paths import PACKAGE, course_root
from helpers.providers.settings import FORCED_REPLAY, find_env_file

_SYSTEM = ["/usr", "/bin", "/lib", "/lib64", "/etc/ld.so.cache", "/etc/ssl/certs", "/etc/localtime"]
_INHERITED = ("PATH", "SYSTEMROOT", "LD_LIBRARY_PATH", "OPENBLAS_CORETYPE")
_AS_ONESELF = "--unshare-all --unshare-user --uid 1000 --gid 1000 --cap-drop ALL"
# Linux limits no processes of root, even in a user namespace. So root sets up, then becomes nobody.
_AS_ROOT = (
    "--unshare-ipc --unshare-pid --unshare-net --unshare-uts --unshare-cgroup-try "
    "--cap-drop ALL --cap-add CAP_SETUID --cap-add CAP_SETGID"
)
_BECOME_NOBODY = "setpriv --reuid 65534 --regid 65534 --clear-groups --inh-caps -all"
# A program that fails unless it can read every file that its arguments match.
_TRIAL = """import glob, os, sys
for pattern in sys.argv[1:]:
    for path in glob.glob(pattern, recursive=True) or [pattern]:
        if not os.access(path, os.R_OK):
            sys.exit(f"{path} cannot be read")"""


def environment(scratch: str) -> dict[str, str]:
    """Built from nothing, so that no key of the instructor's can be in it."""
    return {
        **{name: os.environ[name] for name in _INHERITED if name in os.environ},
        **FORCED_REPLAY,
        **dict.fromkeys(["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"], scratch),
        **dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"], "1"),
        "COURSE_ENV_FILE": os.devnull,
        "PYTHONPATH": str(PACKAGE.parent),
        "PYTHONUTF8": "1",
        "PYTHONDONTWRITEBYTECODE": "1",
        "MALLOC_ARENA_MAX": "2",
        "MPLBACKEND": "agg",
    }


def bubblewrap(private: Iterable[Path]) -> list[str]:
    """The start of a command that runs confined.

    Where that is not possible, this says why and returns nothing. At a terminal it asks first,
    and raises CourseError unless the answer is yes.
    """
    program = shutil.which("bwrap") if sys.platform == "linux" else None
    if not program:
        unconfined.ask(unconfined.no_bubblewrap())
        return []
    layout = ["--die-with-parent", "--new-session", *_mounts(program, private)]
    unlimited = "" if can_count_processes() else "that needs Linux 5.14 or newer"
    if os.getuid() == 0 and not unlimited:
        command = [program, *_AS_ROOT.split(), *layout, *_BECOME_NOBODY.split()]
        course, libraries = map(glob.escape, [str(PACKAGE), sysconfig.get_path("purelib")])
        if not (failure := _failure_of(command, f"{course}/**", f"{libraries}/*")):
            return command
        unlimited = f"grade as an ordinary user, since root could not become nobody ({failure})"
    command = [program, *_AS_ONESELF.split(), *layout]
    if failure := _failure_of(command):
        unconfined.ask(unconfined.bubblewrap_failed(program, failure))
        return []
    if unlimited:
        print(f"A submission's number of processes is not limited: {unlimited}.", file=sys.stderr)
    return command


def _mounts(program: str, private: Iterable[Path]) -> list[str]:
    python = [sys.prefix, sys.base_prefix, os.path.dirname(os.path.realpath(sys.executable))]
    visible = {Path(path) for path in [*_SYSTEM, *python, str(PACKAGE)] if os.path.exists(path)}
    # These matter only if they lie inside a visible folder, as they do in an installed wheel.
    secrets = [course_root(), *private, *filter(None, [find_env_file()])]
    hidden = {
        path
        for path in map(Path.resolve, secrets)
        if path.exists() and path not in visible and any(map(path.is_relative_to, visible))
    }
    options = []
    for path in sorted(visible | hidden):  # A parent comes before what is mounted inside it.
        options += ["--dir", str(path.parent)]  # Else bubblewrap makes one that only root can open.
        if path in visible or path.is_file():
            options += ["--ro-bind", str(path) if path in visible else os.devnull, str(path)]
        else:
            options += ["--tmpfs", str(path)]
    options += ["--proc", "/proc", "--dev", "/dev"]
    if "--size" in _output_of([program, "--help"])[1]:  # Ubuntu 22.04's version is too old for it.
        options += ["--size", "200000000"]
    options += ["--perms", "1777", "--tmpfs", "/scratch"]
    for folder in ["/dev", *(path for path in sorted(hidden) if path.is_dir()), "/"]:
        options += ["--remount-ro", str(folder)]
    return [*options, "--chdir", "/scratch"]


def _failure_of(command: list[str], *must_read: str) -> str:
    status, output = _output_of([*command, sys.executable, "-S", "-c", _TRIAL, *must_read])
    return (output or f"exit status {status}") if status else ""


def _output_of(command: list[str]) -> tuple[int, str]:
    try:
        result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    except OSError as error:
        return 1, str(error)
    return result.returncode, (result.stdout + result.stderr).decode(errors="replace").strip()
