#!/usr/bin/python3
"""Times the curation's commands on a large workspace, and a relink that finds the skills of a new list in it."""

import tempfile
from pathlib import Path

from batch_runs import Word, argument_parser, extract_command, measure, multiply, start


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--records", type=int, default=100_000)
    parser.add_argument("--skills", type=Path, nargs="+", required=True, help="the lists to import")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        workspace, sheet = Path(folder, "workspace"), Path(folder, "sheet.xlsx")
        start(extract_command(options.rolecall, [options.corpus], workspace)).wait()
        multiply(workspace, options.records)
        runs: dict[str, list[Word]] = {
            "ref import": ["ref", "import", "skills", *options.skills],
            "ref coverage": ["ref", "coverage"],
            "ref unmatched": ["ref", "unmatched", "organisations", "--output", sheet],
            "ref accept": ["ref", "accept", "organisations", "--matched-by", "typo", "--dry-run"],
            "relink": ["relink"]}
        for name, arguments in runs.items():
            took = measure([options.rolecall, *arguments, "--workspace", workspace])
            print(f"{name:14} {took.wall:6.1f} s wall {took.cpu:6.1f} s CPU {took.peak_mb:5.0f} MB", flush=True)


if __name__ == "__main__":
    main()
