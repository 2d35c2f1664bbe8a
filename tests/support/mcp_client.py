"""Speaks to `rolecall mcp` line by line, as the official client would not: wrongly, or in a chosen order."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from program import Rolecall

PREFIX = "io.modelcontextprotocol/"
META = {PREFIX + "protocolVersion": "2026-07-28", PREFIX + "clientCapabilities": {},
        PREFIX + "clientInfo": {"name": "tester", "version": "1"}}


def request(method: str, number: object = 1, /, **params: object) -> dict[str, Any]:
    """A modern one, unless `_meta` is given."""
    return {"jsonrpc": "2.0", "id": number, "method": method, "params": {"_meta": META} | params}


def tool_call(name: str, number: object = 1, /, **arguments: object) -> dict[str, Any]:
    return request("tools/call", number, name=name, arguments=arguments)


def as_lines(*messages: object) -> bytes:
    return b"".join((each if isinstance(each, bytes) else json.dumps(each).encode()) + b"\n" for each in messages)


def exchange(rolecall: Rolecall, sent: bytes, *args: str) -> list[Any]:
    """Every response to all of this input."""
    server = rolecall.start("mcp", *args, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    output, _ = server.communicate(sent, timeout=300)
    assert server.returncode == 0
    return [json.loads(line.decode()) for line in output.splitlines()]


class Connection:
    def __init__(self, server: "subprocess.Popen[bytes]") -> None:
        assert server.stdin and server.stdout
        self.input, self.output = server.stdin, server.stdout

    def send(self, *messages: object) -> None:
        self.input.write(as_lines(*messages))
        self.input.flush()

    def receive(self) -> Any:
        return json.loads(self.output.readline().decode())

    def ask(self, message: object) -> Any:
        self.send(message)
        return self.receive()

    def data(self, name: str, /, **arguments: object) -> Any:
        result = self.ask(tool_call(name, **arguments))["result"]
        assert not result["isError"], result
        assert json.loads(result["content"][0]["text"]) == result["structuredContent"]
        return result["structuredContent"]

    def failure(self, name: str, /, **arguments: object) -> str:
        result = self.ask(tool_call(name, **arguments))["result"]
        assert result["isError"] and "structuredContent" not in result, result
        return str(result["content"][0]["text"])


@contextmanager
def connected(rolecall: Rolecall, *args: str) -> Iterator[Connection]:
    """The server must end cleanly, with nothing more to say."""
    with rolecall.start("mcp", *args, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        yield Connection(server)
        assert (server.communicate(timeout=300)[0], server.returncode) == (b"", 0)
