"""`setup()`: point every client at the right place, and say where replies will come from."""

import os
import sys
from datetime import datetime
from functools import cache
from pathlib import Path

from helpers.errors import CourseError
from helpers.language import ENGLISH, translate, use_language
from helpers.paths import RECORDINGS
from helpers.providers.services import SERVICES
from helpers.providers.settings import KEY_VARIABLES, Settings, load_settings, read_env_file
from helpers.providers.upstream import Upstream
from helpers.replay import REPLAY_KEY, SERVER_VARIABLE, URL_VARIABLE
from helpers.replay.capture import Recorder
from helpers.replay.client import describe
from helpers.replay.player import Player
from helpers.replay.recording import Recording, personal_path, shipped_path
from helpers.replay.server import ReplayServer
from helpers.runtime import kernel

_STORY_TIME = datetime(2026, 3, 2, 9, 30)  # A Monday morning.
_replaced: dict[str, str | None] = {}  # What the environment held before setup() changed it.


def setup(lesson: str, lang: str = ENGLISH) -> None:
    """Prepare this process for a lesson. Run it again after editing `.env`.

    `lang` is the language of verdicts, messages and labels: "en" or "zh".
    """
    if not shipped_path(lesson).is_file():
        known = ", ".join(sorted(path.stem for path in RECORDINGS.glob("*.yaml")))
        raise CourseError(f"There is no lesson {lesson!r}: choose one of {known}.")
    use_language(lang, lesson)
    restore_environment()
    settings = load_settings()
    changes = {name: value for name, value in read_env_file().items() if name not in os.environ}
    changes["COURSE_MODE"] = settings.mode
    if settings.mode == "live":
        endpoint = settings.chat_endpoint()
        changes |= _live_environment(settings)
        status = translate(
            "live. Calls go to {model} ({provider}) and may cost money.",
            model=endpoint.model,
            provider=endpoint.provider,
        )
    else:
        url = _serve(lesson, settings)
        changes |= _replay_environment(url) | _bypass_proxy(settings)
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
def _own_server(process: int) -> ReplayServer:
    """One server a process: a forked child inherits this cache but not the server's thread."""
    return ReplayServer()


def _serve(lesson: str, settings: Settings) -> str:
    # A build or a validation hosts the recordings itself, to see which of them get used.
    if hosted := settings.get(SERVER_VARIABLE):
        return f"{hosted}/{lesson}"
    shipped = Recording.load(shipped_path(lesson))
    path = personal_path(lesson, Path.cwd())
    personal = Recording.load(path) if path.exists() else Recording()
    player: Player
    if settings.mode == "record":
        player = Recorder(personal, shipped, Upstream(settings), save_to=path)
    else:
        player = Player(shipped.overlaid_with(personal))
    return _own_server(os.getpid()).play(lesson, player)


def _live_environment(settings: Settings) -> dict[str, str]:
    """Addresses for cells that name a client. DashScope's depend on the key's region."""
    addresses = {
        "DASHSCOPE_HTTP_BASE_URL": settings.dashscope_url("/api/v1"),
        "DASHSCOPE_COMPATIBLE_BASE_URL": settings.dashscope_url(),
        **{service.url_variable: service.url for service in SERVICES.values()},
    }
    changes = {name: settings.get(name) or address for name, address in addresses.items()}
    chosen = settings.get("COURSE_BASE_URL") + settings.get("COURSE_EMBEDDINGS_BASE_URL")
    on_this_machine = "//127.0.0.1" in chosen or "//localhost" in chosen
    return changes | (_bypass_proxy(settings) if on_this_machine else {})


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


def _bypass_proxy(settings: Settings) -> dict[str, str]:
    names = ("NO_PROXY", "no_proxy")  # Libraries disagree about which of the two they read.
    hosts = [host.strip() for name in names for host in settings.get(name).split(",")]
    hosts = ["*"] if "*" in hosts else [*filter(None, hosts), "127.0.0.1", "localhost"]
    return dict.fromkeys(names, ",".join(dict.fromkeys(hosts)))
