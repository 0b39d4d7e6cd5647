"""Ollama, which runs a model on the learner's own machine: finding it, starting it, its models."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

import httpx

from helpers.errors import CourseError
from helpers.language import translate
from helpers.providers.settings import is_loopback

START_SECONDS = 60
_INSTALL = {
    "darwin": "brew install ollama",
    "win32": "winget install Ollama.Ollama",
    "linux": "curl -fsSL https://ollama.com/install.sh | sh",
}


class Ollama:
    def __init__(self, base_url: str) -> None:
        self.url = base_url.rstrip("/").removesuffix("/v1")
        self._http = httpx.Client(base_url=self.url, trust_env=not is_loopback(base_url))

    def is_running(self) -> bool:
        try:
            return "version" in self._http.get("/api/version").json()
        except (httpx.HTTPError, ValueError):
            return False

    def start(self) -> None:
        """Unless it is running. It keeps running afterwards, as Ollama's own app does."""
        if self.is_running():
            return
        if not is_loopback(self.url):
            raise CourseError(translate("Ollama does not answer at {url}.", url=self.url))
        if not (program := shutil.which("ollama")):
            raise CourseError(
                translate(
                    "Ollama is not installed: get it from https://ollama.com/download, or run: "
                    "{command}",
                    command=_INSTALL.get(sys.platform, _INSTALL["linux"]),
                )
            )
        server = subprocess.Popen(
            [program, "serve"],
            env={**os.environ, "OLLAMA_HOST": urlsplit(self.url).netloc},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            # Out of reach of Ctrl+C, and of a kernel's interrupt.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        deadline = time.monotonic() + START_SECONDS
        while server.poll() is None and time.monotonic() < deadline and not self.is_running():
            time.sleep(0.2)
        if not self.is_running():  # If two are started at once, one ends and the other answers.
            raise CourseError(
                translate(
                    "Ollama did not start at {url}: run ollama serve to see why.", url=self.url
                )
            )

    def has(self, model: str) -> bool:
        return self._http.post("/api/show", json={"model": model}, timeout=60).is_success

    def pull(self, model: str) -> Iterator[tuple[int, int]]:
        """Bytes done, and bytes known of so far. Ollama resumes a pull that was cut off."""
        layers: dict[str, tuple[int, int]] = {}
        reason = translate("the connection to Ollama was lost")
        try:
            with self._http.stream("POST", "/api/pull", json={"model": model}, timeout=None) as got:
                for event in map(json.loads, filter(None, got.iter_lines())):
                    reason = event.get("error", reason)
                    if event.get("status") == "success":
                        return
                    if "total" in event:
                        layers[event["digest"]] = event.get("completed", 0), event["total"]
                        done, total = map(sum, zip(*layers.values(), strict=True))
                        yield done, total
        except httpx.TransportError:
            pass
        raise CourseError(
            translate(
                "Ollama could not get {model} ({reason}). Check the name, your connection and your "
                "disk space, and run this again: the download goes on from where it stopped.",
                model=model,
                reason=reason,
            )
        )


def forced_call_format(body: dict[str, Any]) -> dict[str, Any] | None:
    """Ollama ignores `tool_choice`, but obeys a JSON schema. This one allows only a tool call."""
    choice = body.get("tool_choice")
    tools = [tool["function"] for tool in body.get("tools", [])]
    if isinstance(choice, dict):
        tools = [tool for tool in tools if tool["name"] == choice["function"]["name"]]
    if choice in (None, "auto", "none") or not tools:
        return None
    calls = [
        {
            "type": "object",
            "properties": {
                "name": {"const": tool["name"]},
                "arguments": _in_order(tool["parameters"]),
            },
            "required": ["name", "arguments"],
        }
        for tool in tools
    ]
    return {"type": "json_schema", "json_schema": {"name": "call", "schema": {"anyOf": calls}}}


def _in_order(schema: dict[str, Any]) -> dict[str, Any]:
    """Ollama shows a model the fields sorted by name, but makes it write in the schema's order.

    A model that starts with a later field would lose the optional ones before it.
    """
    fields, required = schema.get("properties", {}), schema.get("required", [])
    names = [name for name in fields if name in required] + sorted(fields.keys() - set(required))
    return {**schema, "properties": {name: fields[name] for name in names}}


def as_tool_call(message: dict[str, Any], call_id: str) -> dict[str, Any]:
    """The reply to such a request, as the call that it spells. One that was cut off stays text."""
    try:
        call = json.loads(message["content"])
        function = {"name": call["name"], "arguments": json.dumps(call["arguments"])}
    except (KeyError, TypeError, ValueError):
        return message
    return {"content": "", "tool_calls": [{"id": call_id, "function": function}]}
