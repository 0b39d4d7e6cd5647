"""`course doctor`: look for the usual troubles, and name the fix for each. No key is printed."""

import os
import sqlite3
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from urllib.request import getproxies, proxy_bypass

from helpers.catalog.pins import differing_packages, pins_path
from helpers.errors import CourseError
from helpers.language import translatable, translate
from helpers.paths import course_root
from helpers.providers.proxies import loopback_bypass, usable_proxies
from helpers.providers.settings import load_settings, read_env_file
from helpers.providers.trials import try_models
from helpers.providers.upstream import Upstream

_REINSTALL = translatable("delete the .venv folder, and run python start.py again")
_CHROMA_TRIAL = """
import chromadb
client = chromadb.EphemeralClient(chromadb.Settings(anonymized_telemetry=False))
collection = client.create_collection("doctor", embedding_function=None)
collection.add(["a"], [[1.0, 0.0]])
assert collection.query([[1.0, 0.0]], n_results=1)["ids"] == [["a"]]
"""


def python() -> Iterator[str]:
    if not (3, 11) <= sys.version_info[:2] <= (3, 14):
        yield translate(
            "This Python is not supported: install 3.11 to 3.14, then {reinstall}.",
            reinstall=translate(_REINSTALL),
        )
    own = course_root() / ".venv"
    if own.is_dir() and Path(sys.prefix).resolve() != own.resolve():
        yield translate(
            "This is the Python in {folder}, not the course's: use python start.py doctor.",
            folder=sys.prefix,
        )


def kernel() -> Iterator[str]:
    from jupyter_client.kernelspec import KernelSpecManager, NoSuchKernel

    try:
        spec = KernelSpecManager().get_kernel_spec("python3")
    except NoSuchKernel:
        yield translate(
            "Jupyter has no python3 kernel: {reinstall}.", reinstall=translate(_REINSTALL)
        )
        return
    program = Path(spec.argv[0])  # Jupyter replaces a bare "python" with its own.
    if program.is_absolute() and program.parent != Path(sys.executable).parent:
        yield translate(
            "The python3 kernel runs {program}, not the course's Python: "
            "run jupyter kernelspec remove python3, with .venv activated.",
            program=program,
        )


def versions() -> Iterator[str]:
    if different := differing_packages():
        listed = ", ".join(different[:5]) + (translate(" and more") if different[5:] else "")
        fix = f"pip install --no-deps -r {pins_path()}"
        yield translate(
            "Other versions may miss the recordings: {listed}. Run {fix}", listed=listed, fix=fix
        )


def sqlite() -> Iterator[str]:
    if sqlite3.sqlite_version_info < (3, 35):
        yield translate(
            "This Python has SQLite {version}, and Chroma needs 3.35: install a "
            "Python from python.org or conda-forge, then {reinstall}.",
            version=sqlite3.sqlite_version,
            reinstall=translate(_REINSTALL),
        )


def chroma() -> Iterator[str]:
    try:  # In a process of its own, because when Chroma fails it can take Python with it.
        command = [sys.executable, "-c", _CHROMA_TRIAL]
        works = subprocess.run(command, capture_output=True, timeout=180).returncode == 0
    except subprocess.TimeoutExpired:
        works = False
    if not works:
        yield translate(
            "Chroma crashes here. On Windows, install the latest Microsoft Visual C++ "
            "Redistributable; otherwise {reinstall}.",
            reinstall=translate(_REINSTALL),
        )


def proxy() -> Iterator[str]:
    for name, usable in usable_proxies().items():
        lessons = translate("read it as socks5://") if usable else translate("go without it")
        yield translate(
            "{name} names a kind of proxy that Python's HTTP clients refuse. Lessons {lessons}, "
            "but your own programs will stop: start it with socks5:// or http://.",
            name=name,
            lessons=lessons,
        )
    if getproxies().keys() & {"http", "all"} and not proxy_bypass("127.0.0.1"):
        yield translate(
            "A proxy captures requests to this machine. Lessons get around it, but other programs "
            "may not: set both NO_PROXY and no_proxy to 127.0.0.1,localhost."
        )


def settings() -> Iterator[str]:
    for name, value in read_env_file().items():
        if os.environ.get(name, value) != value:
            yield translate(
                "{name} is set in your shell, which overrides .env: unset it there.", name=name
            )
    for folder in {Path.cwd(), course_root()}:
        if (folder / ".env.txt").exists():
            yield translate("{file} is not read: rename it to .env.", file=folder / ".env.txt")
    load_settings()


CHECKS: dict[str, Callable[[], Iterator[str]]] = {
    "Python": python,
    translatable("Kernel"): kernel,
    translatable("Versions"): versions,
    "SQLite": sqlite,
    "Chroma": chroma,
    translatable("Proxy"): proxy,
    translatable("Settings"): settings,
}


def examine() -> Iterator[tuple[str, list[str]]]:
    for name, check in CHECKS.items():
        findings: list[str] = []
        try:
            findings.extend(check())
        except CourseError as error:
            findings.append(str(error))
        except ImportError as error:
            findings.append(
                translate(
                    "{name} is not installed: {reinstall}.",
                    name=error.name,
                    reinstall=translate(_REINSTALL),
                )
            )
        yield name, findings
    yield from _models()


def _models() -> Iterator[tuple[str, list[str]]]:
    """Unless in replay, a few calls of a few tokens, made as a lesson would make them."""
    try:
        chosen = load_settings()
    except CourseError:  # Reported above.
        return
    if chosen.mode != "replay":
        os.environ.update(usable_proxies(chosen.values) | loopback_bypass(chosen.values))
        yield from try_models(Upstream(chosen))
