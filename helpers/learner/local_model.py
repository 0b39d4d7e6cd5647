"""`course model`: from nothing to a tested model on this machine, which needs no key."""

import io
import os
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

import click
import psutil
from dotenv.parser import parse_stream
from tqdm import tqdm

from helpers.errors import CourseError
from helpers.language import translate
from helpers.paths import PACKAGE, course_root, write_whole
from helpers.providers.ollama import Ollama
from helpers.providers.proxies import loopback_bypass, usable_proxies
from helpers.providers.settings import (
    CHAT_PROVIDERS,
    Settings,
    find_env_file,
    load_settings,
)
from helpers.providers.trials import EMBEDDING, try_models
from helpers.providers.upstream import Upstream

DEFAULT_MODEL = CHAT_PROVIDERS["ollama"].model


def set_up(name: str | None) -> Iterator[tuple[str, list[str]]]:
    """Each trial's name and problems. `.env` is written only if the chat model passes."""
    current = load_settings()
    wanted = _wanted_settings(current, name)
    overridden = [key for key, value in wanted.items() if os.environ.get(key, value) != value]
    # As setup() does, so that a mirror or proxy in .env applies to the downloads.
    os.environ.update({**current.values, **usable_proxies(current.values)})
    os.environ.update(loopback_bypass())
    model, ollama = wanted["COURSE_MODEL"], Ollama(wanted["COURSE_BASE_URL"])
    ollama.start()
    is_there = ollama.has(model)
    print(_needs(model, is_there), flush=True)
    if not is_there:
        if sys.stdin.isatty():
            click.confirm(translate("Download it?"), default=True, abort=True)
        _download(ollama, model)

    print(
        translate("Testing. The first reply may take a minute, while the model loads."), flush=True
    )
    values = {**current.values, **wanted}
    chosen = replace(current, provider="ollama", embeddings_provider="local", values=values)
    failed = set()
    for trial, problems in try_models(Upstream(chosen)):
        failed |= {trial} if problems else set()
        yield trial, problems
    if failed - {EMBEDDING}:  # Most lessons need no new vectors, and Hugging Face is often blocked.
        raise CourseError(
            translate("Your settings were not changed. --name chooses another model.")
        )
    path = _env_path()
    write_settings(path, wanted)
    print(
        translate(
            "Saved in {path}. Run your notebook again from the top: {model} now answers your own\n"
            "questions. To stop using it, set COURSE_MODE=replay in that file.",
            path=path,
            model=model,
        )
    )
    if failed:
        print(translate("Searching for your own words will not work until the embedding does too."))
    for variable in overridden:
        print(
            translate(
                "{name} is set in your shell, which overrides .env: unset it there.", name=variable
            )
        )


def _wanted_settings(current: Settings, name: str | None) -> dict[str, str]:
    """A second run keeps the model and the address of the first."""
    kept = current if current.provider == "ollama" else replace(current, values={})
    return {
        "COURSE_MODE": "auto",
        "COURSE_PROVIDER": "ollama",
        "COURSE_MODEL": (name or "").strip() or kept.get("COURSE_MODEL") or DEFAULT_MODEL,
        "COURSE_BASE_URL": kept.get("COURSE_BASE_URL") or address(current.get("OLLAMA_HOST")),
        "COURSE_EMBEDDINGS": "local",
        "COURSE_EMBEDDINGS_MODEL": "",
    }


def address(ollama_host: str) -> str:
    """Where a client finds the server that Ollama's own OLLAMA_HOST describes."""
    has_scheme = "://" in ollama_host
    parts = urlsplit(ollama_host if has_scheme else f"http://{ollama_host}")
    host = parts.hostname if parts.hostname not in (None, "0.0.0.0", "::") else "127.0.0.1"
    try:
        port = parts.port or (None if has_scheme else 11434)
    except ValueError:
        raise CourseError(
            translate("OLLAMA_HOST is {value}: write it as host:port.", value=repr(ollama_host))
        ) from None
    host = f"[{host}]" if ":" in str(host) else host
    return f"{parts.scheme}://{host}{f':{port}' if port else ''}/v1"


def _needs(model: str, is_there: bool) -> str:
    if is_there:
        chat = translate("already downloaded")
    elif model == DEFAULT_MODEL:
        chat = translate("a download of 2.5 GB, and about 4 GB of memory")
    else:
        chat = translate(
            "its page at ollama.com gives its size, and it needs that much memory plus 1 GB"
        )
    return translate(
        "Chat model: {model} ({chat}).\n"
        "Embedding model: a download of 0.5 GB, once, and about 1 GB of memory.\n"
        "This machine has {memory} GB of memory.",
        model=model,
        chat=chat,
        memory=round(psutil.virtual_memory().total / 2**30),
    )


def _download(ollama: Ollama, model: str) -> None:
    with tqdm(desc=model, unit="B", unit_scale=True) as bar:
        for done, bar.total in ollama.pull(model):
            bar.update(done - bar.n)


def _env_path() -> Path:
    """The file that is in use. An installed package's own folder is no place for a new one."""
    folder = course_root() if course_root() == PACKAGE.parent else Path.cwd()
    return find_env_file() or Path(os.environ.get("COURSE_ENV_FILE") or folder / ".env")


def write_settings(path: Path, wanted: dict[str, str]) -> None:
    """Keep every other line, and each replaced value as a comment."""
    text = path.read_bytes().decode("utf-8-sig") if path.exists() else ""
    ending, left, lines = "\r\n" if "\r\n" in text else "\n", dict(wanted), []
    for line in parse_stream(io.StringIO(text if text[-1:] in "\n" else text + ending)):
        name, written = (line.key or "").upper(), line.original.string
        if name in wanted and line.value != wanted[name]:
            setting = written.lstrip()
            was = "".join(f"# Was: {part}" for part in setting.splitlines(keepends=True))
            blank_lines = written.removesuffix(setting)
            written = f"{blank_lines}{was if line.value else ''}{name}={wanted[name]}{ending}"
        left.pop(name, None)
        lines.append(written)
    lines += [f"{name}={value}{ending}" for name, value in left.items() if value]
    write_whole(path, "".join(lines))
