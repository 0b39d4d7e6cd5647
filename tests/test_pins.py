"""The pins install from wheels on each machine that `start.py` accepts, and on no other."""

import sys
from importlib.util import find_spec

import pytest
from support import ROOT, need, run

import start

pytestmark = pytest.mark.full  # These ask the package index that pip is set to use.

PYTHONS = ["3.11.0", "3.11.9", "3.12.0", "3.13.0", "3.14.0"]  # soupsieve's pin changes at 3.11.5.
# As start.this_machine() reports each, then uv's name for it.
MACHINES = [
    ("Linux", "2.28", "x86_64", "x86_64-manylinux_2_28"),
    ("Linux", "2.28", "aarch64", "aarch64-manylinux_2_28"),
    ("Linux", "2.17", "x86_64", "x86_64-manylinux_2_17"),
    ("Linux", "", "x86_64", "x86_64-unknown-linux-musl"),
    ("Windows", "", "amd64", "x86_64-pc-windows-msvc"),
    ("Windows", "", "arm64", "aarch64-pc-windows-msvc"),
    ("Windows", "", "32", "i686-pc-windows-msvc"),
    *(("Darwin", f"{macos}.0", "arm64", "aarch64-apple-darwin") for macos in (12, 13, 14)),
    *(("Darwin", f"{macos}.0", "x86_64", "x86_64-apple-darwin") for macos in (12, 13, 15)),
]
LEARNERS = [start.COURSE, "helpers/extras/27-deep-agents.txt"]
PURE_PYTHON_WITHOUT_A_WHEEL = "google-search-results"


def pins_in(text):
    return {line.partition(" ")[0] for line in text.splitlines() if "==" in line}


@pytest.fixture(scope="module")
def resolve():
    need(find_spec("uv"), "uv, which start.py installs")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(start, "PYTHON", sys.executable)
        options, variables = start.for_uv(start.pip_settings())

    def resolve(*arguments, **more):
        command = ["uv", "pip", "compile", "--no-header", "--no-annotate", "--python"]
        return run(*command, sys.executable, *options, *arguments, **variables, **more)

    return resolve


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize(("system", "release", "processor", "target"), MACHINES)
def test_a_machine_is_refused_exactly_when_a_wheel_is_missing(
    resolve, python, system, release, processor, target
):
    result = resolve(
        *("pyproject.toml", "--extra=deep-agents", *LEARNERS, f"--python-version={python}"),
        *(f"--python-platform={target}", "--only-binary=:all:"),
        f"--no-binary={PURE_PYTHON_WITHOUT_A_WHEEL}",
        MACOSX_DEPLOYMENT_TARGET=release if system == "Darwin" else "13.0",
    )
    if start.obstacle(python, system, release, processor):
        assert result.returncode == 1 and "wheel" in result.stdout, result.stdout
    else:
        assert result.returncode == 0, result.stdout
        # start.py installs the pins and nothing else, so no dependency may lack one.
        pinned = pins_in("".join((ROOT / name).read_text(encoding="utf-8") for name in LEARNERS))
        assert len(pinned) / 2 < len(pins_in(result.stdout)) and pins_in(result.stdout) <= pinned


def test_the_test_tools_are_pinned_and_fit_the_courses_pins(resolve):
    files = [start.COURSE, start.TEST_TOOLS]
    result = resolve("pyproject.toml", "--extra=dev", "--extra=hub", "--extra=deep-agents", *files)
    assert result.returncode == 0, result.stdout
    course, tools = (pins_in((ROOT / name).read_text(encoding="utf-8")) for name in files)
    assert pins_in(result.stdout) <= course | tools and not course & tools
    assert any(pin.startswith("playwright==") for pin in pins_in(result.stdout) & tools)


def test_the_hub_is_pinned_as_it_is_tested(resolve):
    files = [start.COURSE, start.HUB, start.TEST_TOOLS]
    result = resolve("pyproject.toml", "--extra=hub", "--extra=deep-agents", *files[:2])
    assert result.returncode == 0, result.stdout
    course, hub, tools = (pins_in((ROOT / name).read_text(encoding="utf-8")) for name in files)
    assert pins_in(result.stdout) <= course | hub and hub <= tools and not course & hub
