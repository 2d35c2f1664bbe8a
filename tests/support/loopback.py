"""An HTTP/1.1 server on loopback that can misbehave as networks do."""

import json
import socket
import ssl
import struct
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self


@dataclass
class Received:
    method: str
    target: str
    headers: dict[str, str]
    body: bytes


@dataclass
class Raw:
    """A response. `cut` sends half of its body and hangs up."""
    status: int
    body: Any
    headers: dict[str, str] = field(default_factory=dict)
    cut: bool = False


@dataclass
class Reset:
    """No response: the connection is reset, after a stall of so many seconds."""
    after: float = 0


class Loopback(ThreadingHTTPServer):
    """Use it in a `with`. An exception in `respond` is raised again at the end of that block."""

    request_queue_size = 512

    def __init__(self, tls: ssl.SSLContext | None = None) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.tls = tls
        self.url = f"https://localhost:{self.server_port}" if tls else f"http://127.0.0.1:{self.server_port}"
        self.received: list[Received] = []
        self.connections = 0
        self.errors: list[Exception] = []
        self.lock = threading.Lock()
        self.closing = threading.Event()

    def respond(self, request: Received) -> Raw | Reset:
        raise NotImplementedError

    def finish_request(self, request: Any, client_address: Any) -> None:
        with self.lock:
            self.connections += 1
        try:
            with self.tls.wrap_socket(request, server_side=True) if self.tls else request as connection:
                super().finish_request(connection, client_address)
        except OSError:
            pass  # The client hung up, as it may.

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.closing.set()
        self.shutdown()
        self.server_close()
        if self.errors:
            raise self.errors[0]


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Loopback

    def answer(self) -> None:
        length = int(self.headers.get("content-length", 0))
        request = Received(self.command, self.path, {name.lower(): value for name, value in self.headers.items()},
                           self.rfile.read(length))
        if len(request.body) < length:
            return
        self.server.received.append(request)
        try:
            response = self.server.respond(request)
        except Exception as error:
            self.server.errors.append(error)
            response = Raw(401, {"error": {"message": f"the test's server failed: {error!r}"}})
        if isinstance(response, Reset):
            self.server.closing.wait(response.after)
            self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            self.close_connection = True
            return
        body = (response.body if isinstance(response.body, str) else json.dumps(response.body)).encode()
        self.send_response(response.status)
        for name, value in {"content-length": str(len(body)), **response.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body[:len(body) // 2] if response.cut else body)
        self.close_connection |= response.cut

    do_GET = do_POST = do_DELETE = answer

    def log_message(self, *_: Any) -> None:
        pass
