"""What the batch benchmarks share: measured runs, and folders of distinct CVs."""

import argparse
import json
import resource
import subprocess
import time
import zipfile
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Word = str | Path
ENVIRONMENT = {"PATH": "/usr/bin:/bin", "LANG": "C.UTF-8"}


@dataclass(frozen=True)
class Measure:
    wall: float
    cpu: float
    """Seconds, with those of child processes."""
    peak_mb: float
    """Of the main process alone."""


def argument_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("corpus", type=Path, help="a folder of CVs")
    parser.add_argument("--rolecall", type=Path, default=Path("build/release/rolecall"))
    return parser


def extract_command(rolecall: Path, inputs: Iterable[Word], workspace: Path) -> list[Word]:
    return [rolecall, "extract", *inputs, "--workspace", workspace, "--as-of", "2026-12-31"]


def start(command: Sequence[Word], env: dict[str, str] | None = None) -> "subprocess.Popen[bytes]":
    return subprocess.Popen(command, env=ENVIRONMENT | (env or {}), stdout=subprocess.DEVNULL,
                            stderr=subprocess.DEVNULL)


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def peak_mb(pid: int) -> float:
    fields = Path(f"/proc/{pid}/status").read_text().split()
    return int(fields[fields.index("VmHWM:") + 1]) / 1000 if "VmHWM:" in fields else 0


def measure(*commands: Sequence[Word], env: dict[str, str] | None = None) -> Measure:
    """Runs the commands side by side, and raises unless each ends with status 0."""
    began, cpu, peak = time.perf_counter(), children_cpu(), 0.0
    for process in [start(command, env) for command in commands]:
        while process.poll() is None:
            peak = max(peak, peak_mb(process.pid))
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.02)
        if process.returncode != 0:
            raise subprocess.CalledProcessError(process.returncode, str(process.args)[:200])
    return Measure(time.perf_counter() - began, children_cpu() - cpu, peak)


def records_of(command: Sequence[Word]) -> list[dict[str, Any]]:
    done = subprocess.run(command, env=ENVIRONMENT, capture_output=True)
    if done.returncode > 1:
        raise RuntimeError(done.stderr.decode())
    return [json.loads(line) for line in done.stdout.splitlines()]


def born_digital(rolecall: Path, corpus: Path, scratch: Path) -> list[Path]:
    """The readable PDF and DOCX files that need no OCR, and are what their names say."""
    files = sorted(path for path in corpus.rglob("*")
                   if path.suffix in (".pdf", ".docx") and "awkward" not in path.parts)
    records = records_of(extract_command(rolecall, files, scratch / "sort"))
    routes = {Path(record["source"]["path"]): record["source"]["route"] for record in records
              if record["status"] != "failed"}
    return [path for path, route in routes.items() if (path.suffix, route) in [(".pdf", "pdf-text"), (".docx", "docx")]]


def write_distinct(originals: Sequence[Path], count: int, folder: Path) -> Path:
    """Copies in turn, each with a comment of its own, so that no two have one hash."""
    folder.mkdir()
    for number in range(count):
        original = originals[number % len(originals)]
        copy = folder / f"{number:06}{original.suffix}"
        copy.write_bytes(original.read_bytes() + (b"\n%%%d\n" % number if original.suffix == ".pdf" else b""))
        if original.suffix == ".docx":
            with zipfile.ZipFile(copy, "a") as archive:
                archive.comment = b"%d" % number
    return folder
