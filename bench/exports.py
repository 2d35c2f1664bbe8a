#!/usr/bin/python3
"""Times each export of a large workspace, and of one a tenth its size.

The corpus is extracted once, and its records are copied under new ids, names, addresses and external ids.
"""

import subprocess
import tempfile
from pathlib import Path

from batch_runs import Word, argument_parser, extract_command, measure, multiply, start


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--records", type=int, default=20_000)
    parser.add_argument("--to", help="a PostgreSQL URL, in which schemas named bench_N are made and dropped")
    options = parser.parse_args()
    for count in options.records // 10, options.records:
        with tempfile.TemporaryDirectory() as folder:
            workspace, schema = Path(folder, "workspace"), f"bench_{count}"
            start(extract_command(options.rolecall, [options.corpus], workspace)).wait()
            multiply(workspace, count)
            runs: dict[str, list[Word]] = {name: ["--format", name, "--output", Path(folder, "out")]
                                           for name in ["jsonl", "csv", "xlsx", "json-resume"]}
            if options.to:
                runs["PostgreSQL"] = runs["PostgreSQL again"] = ["--to", options.to, "--schema", schema]
            for name, arguments in runs.items():
                took = measure([options.rolecall, "export", "--workspace", workspace, *arguments])
                print(f"{count:7} {name:17} {took.wall:6.1f} s wall {took.cpu:6.1f} s CPU {took.peak_mb:5.0f} MB")
            if options.to:
                subprocess.run(["psql", "-q", options.to, "-c", f"DROP SCHEMA {schema} CASCADE"], check=True,
                               capture_output=True)


if __name__ == "__main__":
    main()
