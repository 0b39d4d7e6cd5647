"""Lesson 09's servers end with its kernel, and its connection to Amap's own server works."""

import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import psutil
import pytest
from jupyter_client.manager import start_new_kernel
from lesson_code import LessonCode
from support import need, text_of

LESSON = LessonCode("09-mcp")
DUMMY_KEY = "not-a-real-amap-key"

# The model is called only once both servers are up. This one then keeps the agent waiting.
STALLED_MODEL = """
import time

def stall(call):
    Path("stalled").touch()
    time.sleep(120)

llm = ProbeModel(respond=stall)
"""

# Notes each request to a server, and stops a tool call before it is sent.
LISTING_ONLY = """
methods, send_request = [], ClientSession.send_request

async def list_only(self, request, *args, **options):
    methods.append(request.root.method)
    assert request.root.method != "tools/call"
    return await send_request(self, request, *args, **options)

ClientSession.send_request = list_only
"""


def preparation(*marks):
    return LESSON.containing("setup(", "def rooms_server", "def write_program", "errlog=", *marks)


def wait_until(condition, seconds):
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


def alive(process):
    """An orphan that has exited stays a zombie in a container where nothing reaps it."""
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def listening(process):
    return {c.laddr for c in process.net_connections() if c.status == psutil.CONN_LISTEN}


def answers(address):
    with socket.socket() as caller:
        return caller.connect_ex(address) == 0


@contextmanager
def kernel_in(folder):
    manager, client = start_new_kernel(cwd=folder)
    try:
        yield manager, client
    finally:
        client.stop_channels()
        if manager.has_kernel:
            manager.shutdown_kernel(now=True)


@pytest.mark.parametrize("ending", ["killed", "shut down"])
@pytest.mark.full
def test_no_process_or_port_outlives_a_kernel_that_ends_in_mid_run(ending, tmp_path):
    definitions = preparation(
        "def serve_http", "def rooms_over_http", "def staff_server", "SYSTEM = "
    )
    (run_agent,) = LESSON.containing('client.session("staff")')
    with kernel_in(tmp_path) as (manager, client):

        def execute(source):
            reply = client.execute_interactive(source, timeout=120, output_hook=lambda _: None)
            assert reply["content"]["status"] == "ok", reply["content"]

        # Keep the servers' files in tmp_path: a killed kernel cannot delete them.
        execute(f"import tempfile; tempfile.tempdir = {str(tmp_path)!r}")
        for source in definitions:
            execute(source)
        execute("Path('pid').write_text(str(os.getpid()))")
        kernel = psutil.Process(int((tmp_path / "pid").read_text()))

        execute(STALLED_MODEL)
        client.execute(run_agent)
        stalled = tmp_path / "stalled"
        wait_until(lambda: stalled.exists() or client.shell_channel.msg_ready(), 120)
        assert stalled.exists(), client.get_shell_msg(timeout=1)["content"]
        servers = kernel.children(recursive=True)
        try:
            programs = {os.path.basename(server.cmdline()[-1]) for server in servers}
            assert programs == {"web.py", "staff.py"}
            (address,) = set().union(*map(listening, servers))
            assert address.ip == "127.0.0.1"
            assert answers(address)

            if ending == "killed":
                kernel.kill()  # SIGKILL to the kernel alone: Jupyter would signal its whole group.
            else:
                manager.shutdown_kernel()

            assert wait_until(lambda: not any(map(alive, [kernel, *servers])), 20)
            assert wait_until(lambda: not answers(address), 5)
        finally:
            for server in filter(alive, servers):
                server.kill()


@pytest.mark.full
def test_amaps_own_server_lists_its_tools_and_none_is_called(tmp_path):
    npm = need(shutil.which("npx") and shutil.which("npm"), "Node.js")
    sources = preparation("def amap_client")
    (package,) = re.findall(r'"(@amap/.+?)"', sources[-1])
    options = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier"]
    subprocess.run(
        [npm, "install", "--prefix", tmp_path, *options, package], check=True, timeout=300
    )
    # The lesson's npx command finds this copy, and may fetch nothing.
    (tmp_path / ".npmrc").write_text("offline=true\nupdate-notifier=false\n")

    go_live = (
        f"os.chdir({str(tmp_path)!r})\n"
        f"os.environ.update(COURSE_MODE='live', AMAP_MAPS_API_KEY={DUMMY_KEY!r})"
    )
    afterwards = "import psutil; print(methods, psutil.Process().children(recursive=True))"
    # The interceptor, on a stand-in for the error that quotes the address.
    leak = f"""
from mcp.types import TextContent

async def failing(request):
    block = TextContent(type="text", text="request to /weather?key={DUMMY_KEY} failed")
    return CallToolResult(content=[block], isError=True)

(intercept,) = amap_client({DUMMY_KEY!r}).tool_interceptors
print((await intercept(None, failing)).content[0].text)
"""
    steps = [
        *sources,
        LISTING_ONLY,
        go_live,
        *LESSON.containing("amap_tools = {}"),
        afterwards,
        leak,
    ]
    cells = LESSON.run(steps)

    listing, sent, hidden = (text_of(cell).strip() for cell in cells[-3:])
    names = {line.partition("(")[0] for line in listing.splitlines()}
    assert len(names) == 12 and "maps_weather(city)" in listing
    assert {"maps_geo", "maps_direction_walking"} <= names
    assert sent == "['initialize', 'tools/list'] []"
    assert hidden == "request to /weather?key=[key] failed"
    assert not any(DUMMY_KEY in text_of(cell) for cell in cells)
