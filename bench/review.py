#!/usr/bin/python3
"""Times `rolecall serve`'s lists and searches over a large workspace, at rest and while it extracts.

The workspace is a folder of CVs, extracted and then copied row by row. So every word is in hundreds of records or
more, and searches find far more than they would among different people. Each request opens a new connection, and so
starts with an empty SQLite cache.
"""

import http.client
import io
import json
import os
import statistics
import subprocess
import tempfile
import time
import urllib.parse
import zipfile
from pathlib import Path
from typing import Any

from batch_runs import ENVIRONMENT, argument_parser, extract_command, multiply, peak_mb, start

REQUESTS = {
    "list": "records",
    "list, last page": "records?offset={last}",
    "list by status": "records?standing=accepted",
    "list by the commonest flag": "records?flag={flag}",
    "the same, with each flag counted": "records?flag={flag}&count_flags=true",
    "next in the queue": "queue",
    "one record": "records/{id}",
    "overview": "overview",
    "unmatched employers": "unmatched?limit=25",
    "unmatched titles": "unmatched?kind=titles&limit=25",
    "unmatched skills": "unmatched?kind=skills&limit=25",
    "linked employers, by a part": "linked?limit=25&q=o",
    "the picker, two letters": "reference/organisations?q=no",
    "the audit's figures": "audit",
}


class Client:
    def __init__(self, url: str) -> None:
        self.address = urllib.parse.urlsplit(url)

    def call(self, path: str, body: bytes | None = None) -> Any:
        connection = http.client.HTTPConnection(self.address.netloc)
        connection.request("POST" if body else "GET", f"/api/{path}", body,
                           {"Authorization": "Bearer " + self.address.query.removeprefix("token=")})
        response = connection.getresponse()
        answer = json.load(response)
        connection.close()
        if response.status >= 400:
            raise SystemExit(f"{path}: {answer}")
        return answer

    def milliseconds(self, path: str) -> float:
        began = time.perf_counter()
        self.call(path)
        return 1000 * (time.perf_counter() - began)


def fresh_cvs(client: Client, count: int) -> bytes:
    """A zip of text files, which are read so fast that the store is written to all the time."""
    texts = ["\n".join(line["text"] for line in client.call(f"records/{row['id']}/text")["lines"])
             for row in client.call("records?order=oldest&limit=20")["records"]]
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for number in range(count):
            archive.writestr(f"{number}.txt", f"{texts[number % len(texts)]}\n\nCopy {number}")
    return packed.getvalue()


def cpu_milliseconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().split()[13:15]
    return 1000 * (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def measure(client: Client, pid: int, rounds: int) -> None:
    first = client.call("records?order=oldest&standing=accepted")["records"][0]
    total = client.call("records")["total"]
    values = {"last": total - 50, "flag": client.call("overview")["notes"][0]["name"], "id": first["id"]}
    paths = {name: path.format(**values) for name, path in REQUESTS.items()}

    began = time.perf_counter()
    client.call("audit", b'{"sample": 400, "seed": 1}')
    print(f"Beginning an audit took {time.perf_counter() - began:.1f} s.\n")

    def timing(path: str) -> str:
        taken = [client.milliseconds(path) for _ in range(rounds)]
        return f"{statistics.median(taken):.0f} / {max(taken):.0f}"

    rows = {}
    for name, path in paths.items():
        found = client.call(path).get("total", "")
        before = cpu_milliseconds(pid)
        at_rest = timing(path)
        rows[path] = f"| {name} | {found} | {(cpu_milliseconds(pid) - before) / rounds:.0f} | {at_rest} |"
    client.call("uploads?name=fresh.zip", fresh_cvs(client, 400 * rounds))
    while client.call("uploads")["done"] == 0:
        time.sleep(0.1)
    table = [f"{row} {timing(path)} |" for path, row in rows.items()]
    progress = client.call("uploads")
    if progress["done"] == progress["total"]:
        raise SystemExit(f"The extraction did not run throughout: {progress['done']} of {progress['total']}.")
    print(f"{total} records; {progress['done']} more were extracted meanwhile. Median / worst of {rounds}, in ms.\n")
    print(f"The server's peak memory: {peak_mb(pid):.0f} MB.\n")
    print("| Request | Found | Server's CPU | At rest | While extracting |", "|---|--:|--:|--:|--:|", *table, sep="\n")


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--records", type=int, default=100_000)
    parser.add_argument("--rounds", type=int, default=15)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as workspace:
        start(extract_command(options.rolecall, [options.corpus], Path(workspace))).wait()
        multiply(Path(workspace), options.records)
        with subprocess.Popen([options.rolecall, "serve", "--workspace", workspace, "--port", "0"], env=ENVIRONMENT,
                              stdout=subprocess.PIPE, text=True) as server:
            assert server.stdout is not None
            try:
                measure(Client(server.stdout.readline().strip()), server.pid, options.rounds)
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
