import os

import pytest
from hypothesis import settings

from helpers.kernel import skip_slow_import
from helpers.lesson import restore_environment, setup
from helpers.replay import SERVER_VARIABLE
from helpers.replay.server import ReplayServer
from helpers.settings import FORCED_REPLAY

skip_slow_import()
os.environ.update(FORCED_REPLAY)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def clean_settings(tmp_path, monkeypatch):
    """An empty folder with an empty .env, and no course setting in the environment."""
    for name in [*FORCED_REPLAY, *(name for name in os.environ if name.startswith("COURSE_"))]:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").touch()
    yield tmp_path / ".env"
    restore_environment()


@pytest.fixture
def play(clean_settings, monkeypatch):
    """`play(player)` runs setup() against a server that hosts this player."""
    with ReplayServer() as server:

        def start(player):
            server.play("00-start", player)
            monkeypatch.setenv(SERVER_VARIABLE, server.url)
            setup("00-start")
            return player

        yield start
