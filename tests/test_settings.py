"""From `.env` to a client, and the sentence for each mistake."""

import re

import pytest
from support import ROOT, run

from helpers import chat_model, embeddings, now, setup
from helpers.errors import CourseError
from helpers.providers.settings import load_settings


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("COURSE_MODE=live", "put DASHSCOPE_API_KEY=... in .env, or set COURSE_MODE=replay"),
        ("COURSE_MODE=record", "put DASHSCOPE_API_KEY=... in .env"),
        ("COURSE_MODE=live\nCOURSE_PROVIDER=deepseek", "put DEEPSEEK_API_KEY=... in .env"),
        ("COURSE_MODE=live\nCOURSE_PROVIDER=openai", "put OPENAI_API_KEY=... in .env"),
        ("COURSE_MODE=live\nCOURSE_PROVIDER=openai\nOPENAI_API_KEY=k", "set COURSE_MODEL"),
        ("COURSE_MODE=online", "'online': set it to one of replay, auto, live, record in .env"),
        ("COURSE_PROVIDER=qwen", "'qwen': set it to one of dashscope, tongyi, deepseek, openai"),
        ("COURSE_EMBEDDINGS=bge", "set it to one of dashscope, openai, local"),
        ("COURSE_BASE_URL=localhost:11434", "start it with https:// or http://"),
    ],
)
def test_each_mistake_gets_one_sentence_that_names_the_fix(clean_settings, text, sentence):
    clean_settings.write_text(text)
    with pytest.raises(CourseError, match=re.escape(sentence)) as caught:
        setup("00-start")
    assert caught.value._render_traceback_() == [str(caught.value)]


def test_other_mistakes(clean_settings, monkeypatch):
    with pytest.raises(CourseError, match="run the set-up cell"):
        chat_model()
    with pytest.raises(CourseError, match="no lesson '0-start': choose one of 00-start"):
        setup("0-start")
    clean_settings.write_text("COURSE_MODE=live", encoding="utf-16")
    with pytest.raises(CourseError, match="not UTF-8"):
        load_settings()
    clean_settings.write_text("")
    monkeypatch.setenv("COURSE_MODE", "lve")
    with pytest.raises(CourseError, match="in your shell"):
        load_settings()


def test_a_file_as_notepad_and_people_write_it(clean_settings):
    text = ' COURSE_MODE = "Live" \r\n\r\nexport course_provider=DeepSeek # mine\r\n'
    clean_settings.write_bytes(f"{text}DEEPSEEK_API_KEY=' key '\r\n".encode("utf-8-sig"))
    settings = load_settings()
    assert (settings.mode, settings.provider) == ("live", "deepseek")
    assert settings.chat_endpoint().key == "key"


def test_the_example_file_is_the_defaults(clean_settings):
    clean_settings.write_bytes((ROOT / ".env.example").read_bytes())
    settings = load_settings()
    assert (settings.mode, settings.provider) == ("replay", "dashscope")


def test_running_setup_again_follows_the_edited_file(clean_settings, capsys):
    setup("00-start")
    assert "authored" in capsys.readouterr().out and now() == now()
    live = "COURSE_MODE=live\nCOURSE_BASE_URL=http://127.0.0.1:9/api/v1\nDASHSCOPE_API_KEY="
    for key in ("first-secret-key", "second-secret-key"):
        clean_settings.write_text(live + key)
        setup("00-start")
        llm = chat_model()
        assert llm.openai_api_key.get_secret_value() == key
        assert key not in capsys.readouterr().out + repr(load_settings().chat_endpoint())
    assert llm.openai_api_base == embeddings().openai_api_base
    assert llm.openai_api_base == "http://127.0.0.1:9/compatible-mode/v1"
    assert llm.extra_body == {"enable_thinking": False}


def test_setup_imports_no_heavy_library(tmp_path):
    (tmp_path / "probe.py").write_text(
        "import sys, helpers; helpers.setup('00-start')\n"
        "heavy = ('langchain', 'openai', 'numpy', 'IPython', 'helpers.course')\n"
        "print([name for name in sys.modules if name.startswith(heavy)])"
    )
    assert run("probe", cwd=tmp_path).stdout.endswith("[]\n")
