#!/usr/bin/python3
"""Times search and match in a large workspace, as whole commands and through the API.

The corpus is marked-up CVs, which are copied in turn.
"""

import json
import sqlite3
import statistics
import subprocess
import tempfile
import time
import urllib.parse
from contextlib import closing
from pathlib import Path

from batch_runs import ENVIRONMENT, Word, argument_parser, children_cpu, multiply
from ranking import extract_twins
from review import Client, cpu_milliseconds

QUERIES = ["nurse", "manager", '"software engineer"', "employer:bank", "skill:R", "skill:excel>=3 degree:bachelor",
           "title:engineer (python OR java) NOT place:london", "senior accou"]
JOBS = sorted((Path(__file__).parent / "jobs/tuning").glob("*.txt"))


def copy_texts(workspace: Path, seeds: int) -> None:
    with closing(sqlite3.connect(workspace / "records.db")) as database, database:
        database.execute("PRAGMA synchronous = OFF")
        database.execute("INSERT INTO texts SELECT key, parser, ocr_language, json FROM documents "
                         "CROSS JOIN texts ON document = (key - 1) % ?1 + 1 WHERE key > ?1", (seeds,))


def show(label: str, command: list[Word], times: int) -> None:
    walls, cpus = [], []
    for _ in range(times):
        began, cpu = time.perf_counter(), children_cpu()
        done = subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True, check=True)
        walls.append(time.perf_counter() - began)
        cpus.append(children_cpu() - cpu)
    print(f"{label:56}{1000 * statistics.median(walls):6.0f} ms{1000 * statistics.median(cpus):6.0f} ms CPU  ",
          done.stderr.splitlines()[-1].split(".")[0], flush=True)


def time_commands(rolecall: Path, workspace: Path) -> None:
    for query in QUERIES:
        show(query, [rolecall, "search", query, "--workspace", workspace], 9)
    for job in JOBS:
        show(f"match {job.name}", [rolecall, "match", job, "--all", "--workspace", workspace], 3)


def time_requests(rolecall: Path, workspace: Path, rounds: int = 9) -> None:
    with subprocess.Popen([rolecall, "serve", "--port", "0", "--workspace", workspace], env=ENVIRONMENT, text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            client = Client(server.stdout.readline().strip())
            requests: dict[str, tuple[str, bytes | None]] = {
                f"page: {query}": (f"records?order=best&count_flags=true&q={urllib.parse.quote(query)}", None)
                for query in QUERIES}
            for job in JOBS[:3]:
                requirements = json.dumps(client.call("requirements", job.read_bytes())).encode()
                requests[f"page: match {job.name}"] = "match?all=true", requirements
            for label, request in requests.items():
                began, cpu = time.perf_counter(), cpu_milliseconds(server.pid)
                for _ in range(rounds):
                    client.call(*request)
                print(f"{label:56}{1000 * (time.perf_counter() - began) / rounds:6.0f} ms"
                      f"{(cpu_milliseconds(server.pid) - cpu) / rounds:6.0f} ms CPU", flush=True)
        finally:
            server.terminate()


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--records", type=int, default=100_000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        workspace = extract_twins(options.rolecall, options.corpus, Path(scratch))
        multiply(workspace, options.records)
        copy_texts(workspace, len(list(options.corpus.glob("*.cv"))))
        time_commands(options.rolecall, workspace)
        time_requests(options.rolecall, workspace)


if __name__ == "__main__":
    main()
