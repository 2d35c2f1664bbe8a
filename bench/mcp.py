#!/usr/bin/python3
"""Times `rolecall mcp` through its pipes: on a folder of CVs, and then on copies of their records."""

import json
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from batch_runs import ENVIRONMENT, argument_parser, extract_command, multiply, records_of

META = {"io.modelcontextprotocol/protocolVersion": "2026-07-28", "io.modelcontextprotocol/clientCapabilities": {}}
JOB = "Senior Data Engineer\n\nRequirements\n- 5 years of experience\n- Python and SQL\n- A bachelor's degree\n"


def milliseconds(rolecall: Path, workspace: Path, record_id: str, rounds: int) -> dict[str, float]:
    calls: dict[str, object] = {
        "lookup_title": {"titles": ["Sr. Data Engineer"]}, "search": {"query": "title:engineer skill:python"},
        "match": {"job": JOB}, "get_record": {"id": record_id}, "get_trace": {"id": record_id}}
    started = time.perf_counter()
    with subprocess.Popen([rolecall, "mcp", "--records", "--workspace", workspace], env=ENVIRONMENT, bufsize=1,
                          encoding="utf-8", stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        def ask(method: str, **params: object) -> float:
            assert server.stdin and server.stdout
            began = time.perf_counter()
            print(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params | {"_meta": META}}),
                  file=server.stdin)
            response = json.loads(server.stdout.readline())
            if "error" in response or response["result"].get("isError"):
                raise SystemExit(str(response))
            return 1000 * (time.perf_counter() - began)

        ask("server/discover")
        return {"start": 1000 * (time.perf_counter() - started)} | {
            name: statistics.median(ask("tools/call", name=name, arguments=arguments) for _ in range(rounds))
            for name, arguments in calls.items()}


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--records", type=int, default=100_000)
    parser.add_argument("--rounds", type=int, default=11)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        workspace = Path(folder)
        records = records_of(extract_command(options.rolecall, [options.corpus], workspace))
        small = milliseconds(options.rolecall, workspace, records[0]["id"], options.rounds)
        multiply(workspace, options.records)
        large = milliseconds(options.rolecall, workspace, records[0]["id"], options.rounds)
    print("| Records |", " | ".join(small), "|\n|--:|" + "--:|" * len(small))
    for count, times in [(len(records), small), (options.records, large)]:
        print(f"| {count:,} |", " | ".join(f"{each:.1f}" for each in times.values()), "|")


if __name__ == "__main__":
    main()
