"""Runs the built program as a user would, inheriting no key, proxy or URL."""

import contextlib
import json
import os
import pty
import subprocess
import termios
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BINARY = Path(os.environ.get("ROLECALL_BINARY", ROOT / "build/release/rolecall")).resolve()
SANITIZED = BINARY.parent.name == "sanitize"


def json_lines(text):
    return [json.loads(line) for line in text.split("\n") if line]


def run_on_terminal(command: list[str | Path], columns: int, **options: Any) -> subprocess.CompletedProcess[str]:
    """The result's `stdout` is all that the terminal was sent."""
    screen, program_side = pty.openpty()
    termios.tcsetwinsize(screen, (24, columns))
    run = subprocess.Popen(command, stdout=program_side, stderr=program_side, **options)
    os.close(program_side)
    shown = b""
    with contextlib.suppress(OSError), open(screen, "rb", buffering=0) as output:
        while chunk := output.read(4096):
            shown += chunk
    return subprocess.CompletedProcess(command, run.wait(), shown.decode())


class Rolecall:
    def __init__(self, folder):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.workspace = self.folder / ".rolecall"
        self.env = {"PATH": "/usr/bin:/bin", "HOME": str(folder), "LANG": "C.UTF-8",
                    "ROLECALL_WORKSPACE": str(self.workspace),
                    "ASAN_OPTIONS": "exitcode=99:handle_sigill=1"}

    def __call__(self, *args, status=0, stdin="", env=None):
        """Runs to the end, and asserts the exit status unless that is None."""
        done = subprocess.run([BINARY, *map(str, args)], input=stdin, env=self.env | (env or {}), cwd=self.folder,
                              capture_output=True, encoding="utf-8", timeout=300)
        assert status in (None, done.returncode), f"exit {done.returncode}\n{done.stdout}\n{done.stderr}"
        return done

    def start(self, *args, env=None, **options):
        return subprocess.Popen([BINARY, *map(str, args)], env=self.env | (env or {}), cwd=self.folder, **options)

    def on_terminal(self, *args, columns=100, env=None):
        """All that a terminal is sent."""
        return run_on_terminal([BINARY, *map(str, args)], columns, env=self.env | (env or {}), cwd=self.folder).stdout

    def extract(self, *args, **options):
        return json_lines(self("extract", *args, **options).stdout)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path
