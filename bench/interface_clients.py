"""Timed calls of the program through its three interfaces: commands, the HTTP API and MCP."""

import http.client
import json
import os
import statistics
import subprocess
import tempfile
import time
import urllib.parse
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from batch_runs import ENVIRONMENT, Measure, Word

MCP_META = {"io.modelcontextprotocol/protocolVersion": "2026-07-28", "io.modelcontextprotocol/clientCapabilities": {}}
MOST_ROUNDS = 5
SECONDS_OF_ROUNDS = 0.5


def cpu_seconds(pid: int) -> float:
    """By the clock that clock_getcpuclockid(3) names."""
    return time.clock_gettime(~pid << 3 | 2)


@dataclass
class Session:
    """The calls on one workspace, and what each took."""

    rolecall: Path
    workspace: Path
    rows: dict[str, Measure] = field(default_factory=dict)

    def note(self, label: str, run: Callable[[], Measure], once: bool) -> None:
        """A quick call that may be repeated is, and its medians count."""
        runs = [run()]
        while not once and len(runs) < MOST_ROUNDS and sum(each.wall for each in runs) < SECONDS_OF_ROUNDS:
            runs.append(run())
        self.rows[label] = Measure(statistics.median(each.wall for each in runs),
                                   statistics.median(each.cpu for each in runs), max(each.peak_mb for each in runs))

    def start(self, *words: Word, **streams: Any) -> "subprocess.Popen[bytes]":
        return subprocess.Popen([self.rolecall, *words], env=ENVIRONMENT | {"ROLECALL_WORKSPACE": str(self.workspace)},
                                **streams)

    def output(self, *words: Word) -> str:
        """Of a command that is not timed."""
        return self.start(*words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL).communicate()[0].decode()

    def run(self, *words: Word) -> Measure:
        with tempfile.TemporaryFile() as messages:
            began = time.perf_counter()
            process = self.start(*words, stdout=subprocess.DEVNULL, stderr=messages)
            _, status, usage = os.wait4(process.pid, 0)
            wall = time.perf_counter() - began
            process.returncode = os.waitstatus_to_exitcode(status)
            if process.returncode != 0:
                messages.seek(0)
                raise SystemExit(f"{words} ended with {process.returncode}: {messages.read().decode()}")
        return Measure(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000)

    def command(self, typed: str, *more: Word, case: str = "", once: bool = False) -> None:
        """The row is named by `typed` and `case`."""
        self.note(f"`{typed}` {case}".strip(), lambda: self.run(*typed.split(), *more), once)


@dataclass
class Server:
    session: Session
    process: "subprocess.Popen[bytes]"

    def timed(self, label: str, call: Callable[[], Any], once: bool) -> Any:
        """Gives the last answer."""
        answers = []

        def run() -> Measure:
            began, cpu = time.perf_counter(), cpu_seconds(self.process.pid)
            answers.append(call())
            return Measure(time.perf_counter() - began, cpu_seconds(self.process.pid) - cpu, 0)

        self.session.note(label.strip(), run, once)
        return answers[-1]

    def line(self) -> str:
        assert self.process.stdout
        return self.process.stdout.readline().decode()


@contextmanager
def running(session: Session, *words: Word) -> Iterator["subprocess.Popen[bytes]"]:
    with session.start(*words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()


class Api(Server):
    def __init__(self, session: Session, process: "subprocess.Popen[bytes]") -> None:
        super().__init__(session, process)
        self.address = urllib.parse.urlsplit(self.line().strip())

    def send(self, method: str, target: str, body: object = None) -> Any:
        """Each request has a connection of its own. An answer that is not JSON is read and dropped."""
        with closing(http.client.HTTPConnection(self.address.netloc)) as connection:
            connection.request(method, target, body if body is None or isinstance(body, bytes) else json.dumps(body),
                               {"Authorization": "Bearer " + self.address.query.removeprefix("token=")})
            response = connection.getresponse()
            if response.status >= 400:
                raise SystemExit(f"{method} {target}: {response.read().decode()}")
            if response.headers.get_content_type() == "application/json":
                return json.load(response)
            while response.read(1 << 16):
                pass
            return None

    def call(self, operation: str, query: str = "", body: object = None, case: str = "", once: bool = False,
             **parts: object) -> Any:
        """`operation` is a method and a path as openapi.json has it, which `parts` fill in."""
        method, path = operation.split()
        target = path.format(**parts) + ("?" + urllib.parse.quote(query, safe="=&") if query else "")
        label = f"`{operation}{'?' if query else ''}{query}` {case}"
        return self.timed(label, lambda: self.send(method, target, body), once)


class Mcp(Server):
    def ask(self, method: str, **params: object) -> Any:
        assert self.process.stdin
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params | {"_meta": MCP_META}}
        self.process.stdin.write(json.dumps(request).encode() + b"\n")
        self.process.stdin.flush()
        response = json.loads(self.line())
        if "error" in response or response["result"].get("isError"):
            raise SystemExit(str(response))
        return response["result"]

    def call(self, tool: str, **arguments: object) -> None:
        self.timed(f"`MCP {tool}`", lambda: self.ask("tools/call", name=tool, arguments=arguments), False)
