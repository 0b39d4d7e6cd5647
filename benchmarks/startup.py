"""From the command to a served page: `python start.py`, once installed, beside bare JupyterLab.

.venv/bin/python benchmarks/startup.py
"""

import socket
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parents[1]


def seconds_to_page(command: list[str], folder: str) -> float:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    options = ["--no-browser", "--allow-root", f"--port={port}", "--IdentityProvider.token=timing"]
    start = time.perf_counter()
    with subprocess.Popen(
        [*command, *options], cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as server:
        try:
            while server.poll() is None:
                try:
                    build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/lab?token=timing")
                except OSError:
                    time.sleep(0.02)
                else:
                    return time.perf_counter() - start
        finally:
            server.terminate()
    raise SystemExit(f"{command} ended without serving a page.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as workspace:
        ours = [sys.executable, str(ROOT / "start.py"), "lab", workspace]
        bare = [str(Path(sys.executable).with_name("jupyter")), "lab"]
        seconds_to_page(ours, workspace)  # The first start installs, and copies the notebooks.
        rounds = [[seconds_to_page(c, workspace) for c in (ours, bare)] for _ in range(5)]
    course, jupyter = map(statistics.median, zip(*rounds, strict=True))
    print(f"start.py {course:.2f} s; jupyter lab {jupyter:.2f} s; {course / jupyter:.2f}x")
