"""The loopback HTTP server. Each lesson plays under `/LESSON/`."""

import json
import socketserver
import threading
from http.server import BaseHTTPRequestHandler
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from helpers.language import translate
from helpers.replay.player import Player
from helpers.replay.protocols import ROUTES, Incoming, Response
from helpers.replay.requests import Refusal

MAX_REQUEST_BYTES = 8_000_000


# Not HTTPServer, which looks its own name up in DNS: that can take seconds with no network.
class ReplayServer(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 256  # The default of 5 drops connections during a large batch.

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.players: dict[str, Player] = {}
        threading.Thread(target=self.serve_forever, args=(0.1,), daemon=True).start()

    def play(self, lesson: str, player: Player) -> str:
        self.players[lesson] = player
        return f"{self.url}/{lesson}"

    def __exit__(self, *error: object) -> None:
        self.shutdown()
        self.server_close()

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A client that hangs up early is no reason to print into a notebook."""


class _Handler(BaseHTTPRequestHandler):
    server: ReplayServer
    disable_nagle_algorithm = True  # Else a streamed token may wait for the next one.

    def do_POST(self) -> None:
        response = self._respond()
        self.send_response(response.status)
        self.send_header("Content-Type", response.content_type)
        self.end_headers()
        for part in response.parts:  # In HTTP/1.0, closing the connection ends the reply.
            self.wfile.write(part.encode())

    do_GET = do_POST

    def log_message(self, format: str, *args: Any) -> None:
        """Stay silent: a query string may hold a key."""

    def _respond(self) -> Response:
        lesson, _, path = urlsplit(self.path).path.strip("/").partition("/")
        route = ROUTES.get(path, ROUTES["about"])
        try:
            incoming = self._read()
            if path not in ROUTES or lesson not in self.server.players:
                raise Refusal(
                    translate(
                        "Replay does not cover /{path}: it needs COURSE_MODE=live.", path=path
                    )
                )
            return route.answer(self.server.players[lesson], incoming)
        except Refusal as refusal:
            return Response.of(route.error_body(refusal), refusal.status)
        except Exception as error:  # Always 400, because clients retry a 500 for half a minute.
            problem = Refusal(f"Replay could not handle this request ({error!r}).")
            return Response.of(route.error_body(problem), problem.status)

    def _read(self) -> Incoming:
        size = int(self.headers.get("Content-Length", 0))
        if size > MAX_REQUEST_BYTES:
            while size > 0 and (piece := self.rfile.read(min(size, 1 << 20))):
                size -= len(piece)  # A client reads no reply until it has sent everything.
            raise Refusal(f"A request may hold at most {MAX_REQUEST_BYTES:,} bytes.")
        headers = {name.lower(): value for name, value in self.headers.items()}
        query = dict(parse_qsl(urlsplit(self.path).query))
        return Incoming(headers, query, json.loads(self.rfile.read(size)) if size > 0 else {})
