"""What a submission may see: its environment and, under bubblewrap, its files."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from helpers.paths import PACKAGE, course_root
from helpers.providers.settings import FORCED_REPLAY, find_env_file

_SYSTEM = ["/usr", "/bin", "/lib", "/lib64", "/etc/ld.so.cache", "/etc/ssl/certs", "/etc/localtime"]
_INHERITED = ("PATH", "SYSTEMROOT", "LD_LIBRARY_PATH", "OPENBLAS_CORETYPE")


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
    """The start of a command that runs confined, or nothing where that is not possible."""
    program = shutil.which("bwrap") if sys.platform == "linux" else None
    if not program:
        return []
    python = [sys.prefix, sys.base_prefix, os.path.dirname(os.path.realpath(sys.executable))]
    visible = {Path(path) for path in [*_SYSTEM, *python, str(PACKAGE)] if os.path.exists(path)}
    # These matter only if they lie inside a visible folder, as they do in an installed wheel.
    secrets = [course_root(), *private, *filter(None, [find_env_file()])]
    hidden = {
        path
        for path in map(Path.resolve, secrets)
        if path.exists() and path not in visible and any(map(path.is_relative_to, visible))
    }
    command = [program, "--unshare-all", "--unshare-user", "--uid", "1000", "--gid", "1000"]
    command += ["--cap-drop", "ALL", "--die-with-parent", "--new-session"]
    for path in sorted(visible | hidden):  # A parent comes before what is mounted inside it.
        if path in visible or path.is_file():
            command += ["--ro-bind", str(path) if path in visible else os.devnull, str(path)]
        else:
            command += ["--tmpfs", str(path)]
    command += ["--proc", "/proc", "--dev", "/dev", "--size", "200000000", "--tmpfs", "/scratch"]
    for folder in ["/dev", *(path for path in sorted(hidden) if path.is_dir()), "/"]:
        command += ["--remount-ro", str(folder)]
    command += ["--chdir", "/scratch"]
    trial = subprocess.run([*command, sys.executable, "-S", "-c", ""], capture_output=True)
    return command if trial.returncode == 0 else []
