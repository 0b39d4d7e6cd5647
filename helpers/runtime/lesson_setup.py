"""`setup()`: point every client at the right place, and say where replies will come from."""

import os
import sys
from datetime import datetime
from functools import cache
from pathlib import Path

from helpers.errors import CourseError
from helpers.language import ENGLISH, translate, use_language
from helpers.paths import RECORDINGS
from helpers.providers import AUTHORED, RECORDED
from helpers.providers.proxies import loopback_bypass, usable_proxies
from helpers.providers.services import SERVICES
from helpers.providers.settings import (
    KEY_VARIABLES,
    REPLY_SETS,
    Settings,
    is_loopback,
    load_settings,
    read_env_file,
)
from helpers.providers.upstream import Upstream
from helpers.replay import REAL, REPLAY_KEY, SERVER_VARIABLE, URL_VARIABLE
from helpers.replay.capture import Recorder
from helpers.replay.client import describe
from helpers.replay.forward import Forwarder
from helpers.replay.player import Player
from helpers.replay.recording import Recording, personal_path, shipped_path
from helpers.replay.server import ReplayServer
from helpers.runtime import kernel

_STORY_TIME = datetime(2026, 3, 2, 9, 30)  # A Monday morning.
_replaced: dict[str, str | None] = {}  # What the environment held before setup() changed it.


def setup(lesson: str, lang: str = ENGLISH, replies: str = AUTHORED) -> None:
    """Prepare this process for a lesson. Run it again after editing `.env`.

    `lang` is the language of verdicts, messages and labels: "en" or "zh". `replies` is the set
    that the lesson's text describes, "authored" or "recorded"; COURSE_REPLIES overrides it.
    """
    if not shipped_path(lesson).is_file():
        known = ", ".join(sorted(path.stem for path in RECORDINGS.glob("*.yaml")))
        raise CourseError(f"There is no lesson {lesson!r}: choose one of {known}.")
    if replies not in REPLY_SETS:
        raise CourseError(f"There are no {replies!r} replies: choose authored or recorded.")
    use_language(lang, lesson)
    restore_environment()
    settings = load_settings()
    changes = {name: value for name, value in read_env_file().items() if name not in os.environ}
    changes["COURSE_MODE"] = settings.mode
    changes |= usable_proxies(settings.values)
    kernel.watch(None)
    if settings.mode == "live":
        endpoint = settings.chat_endpoint()
        changes |= _live_environment(settings)
        line = translate(
            "live. Calls go to {model} ({provider}).",
            model=endpoint.model,
            provider=endpoint.provider,
        )
        status = f"{line} {Upstream(settings).cost}".rstrip()
    else:
        url = _serve(lesson, settings, settings.replies or replies)
        changes |= _replay_environment(url) | loopback_bypass(settings.values)
        status = describe(url)["status"]
    _replaced.update({name: os.environ.get(name) for name in changes})
    os.environ.update(changes)
    if sdk := sys.modules.get("dashscope"):  # It reads the environment only when imported.
        vars(sdk)["base_http_api_url"] = os.environ["DASHSCOPE_HTTP_BASE_URL"]
        vars(sdk)["api_key"] = os.environ.get("DASHSCOPE_API_KEY")
    kernel.prepare()
    print(translate("Lesson {lesson}: {status}", lesson=lesson, status=status))


def now() -> datetime:
    """The time to put in a prompt: the real one when live, and a fixed one otherwise."""
    return datetime.now() if load_settings().mode == "live" else _STORY_TIME


def restore_environment() -> None:
    while _replaced:
        name, value = _replaced.popitem()
        if value is None:
            os.environ.pop(name, None)
        else:
            os.environ[name] = value


@cache
def own_server(process: int) -> ReplayServer:
    """One server a process: a forked child inherits this cache but not the server's thread."""
    return ReplayServer()


def _serve(lesson: str, settings: Settings, replies: str) -> str:
    # A build or a validation hosts the recordings itself, to see which of them get used.
    if hosted := settings.get(SERVER_VARIABLE):
        return f"{hosted}/{lesson}"
    if not shipped_path(lesson, replies).exists():
        raise CourseError(
            translate(
                "{lesson} has no {replies} replies: remove COURSE_REPLIES from .env.",
                lesson=lesson,
                replies=replies,
            )
        )
    shipped = Recording.load(shipped_path(lesson, replies))
    path = personal_path(lesson, Path.cwd())
    personal, source = Recording.load_if_there(path), Upstream(settings)
    player: Player
    real: Player
    if settings.mode == "replay":
        player = Player(shipped.overlaid_with(personal))
        real = Player(Recording.load_if_there(shipped_path(lesson, RECORDED)))
    elif settings.mode == "record":
        player, real = Recorder(personal, shipped, source, path), Forwarder(Recording(), source)
    else:
        player = Forwarder(shipped.overlaid_with(personal), source, kernel.is_outside_a_check)
        real = Forwarder(Recording(), source)
    kernel.watch(player)
    server = own_server(os.getpid())
    server.play(lesson + REAL, real)
    return server.play(lesson, player)


def _live_environment(settings: Settings) -> dict[str, str]:
    """Addresses for cells that name a client. DashScope's depend on the key's region."""
    addresses = {
        "DASHSCOPE_HTTP_BASE_URL": settings.dashscope_url("/api/v1"),
        "DASHSCOPE_COMPATIBLE_BASE_URL": settings.dashscope_url(),
        **{service.url_variable: service.url for service in SERVICES.values()},
    }
    changes = {name: settings.get(name) or address for name, address in addresses.items()}
    chosen = settings.chat_endpoint().base_url, settings.get("COURSE_EMBEDDINGS_BASE_URL")
    is_here = settings.provider == "ollama" or any(map(is_loopback, chosen))
    return changes | (loopback_bypass(settings.values) if is_here else {})


def _replay_environment(url: str) -> dict[str, str]:
    compatible = (
        "DASHSCOPE_COMPATIBLE_BASE_URL",
        "DEEPSEEK_API_BASE",
        "OPENAI_API_BASE",
        "OPENAI_BASE_URL",
    )
    tracing = ("LANGSMITH_TRACING", "LANGSMITH_TRACING_V2", "LANGCHAIN_TRACING_V2")
    return {
        URL_VARIABLE: url,
        "DASHSCOPE_HTTP_BASE_URL": f"{url}/api/v1",
        "OPENAI_PROXY": "",
        **{service.url_variable: f"{url}/{name}" for name, service in SERVICES.items()},
        **dict.fromkeys(compatible, f"{url}/v1"),
        **dict.fromkeys(KEY_VARIABLES, REPLAY_KEY),
        **dict.fromkeys(tracing, "false"),
    }
