#!/usr/bin/python3
"""Reproduces the accuracy, parsing, lookup, replay and speed figures for a corpus."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from batch_runs import ENVIRONMENT, Word, argument_parser, extract_command, measure

HERE = Path(__file__).parent


def run(heading: str, *command: Word) -> None:
    print(f"\n## {heading}", flush=True)
    subprocess.run(command, env=ENVIRONMENT, check=True)


def labelled_folders(corpus: Path) -> list[Path]:
    return sorted({label.parent for label in corpus.rglob("*.*.json")})


def measure_batch_and_replay(rolecall: Path, folders: list[Path]) -> None:
    cvs = [label.with_suffix("") for folder in folders for label in sorted(folder.glob("*.*.json"))]
    print("\n## The whole offline job, and its replay", flush=True)
    with tempfile.TemporaryDirectory() as workspace:
        job = measure(extract_command(rolecall, cvs, Path(workspace)))
        listed = subprocess.run([rolecall, "trace", "list", "--workspace", workspace], env=ENVIRONMENT, check=True,
                                capture_output=True, text=True).stdout
        traces = len({json.loads(line)["trace_id"] for line in listed.split("\n") if line})
        replay = measure([rolecall, "trace", "replay", "--all", "--workspace", workspace])
    print(f"{len(cvs)} CVs in {job.wall:.1f} s, with {job.cpu:.1f} s of CPU")
    print(f"{traces} traces reproduced, at {traces / replay.wall:.0f} a second")


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--lookups", type=Path, metavar="FOLDER", help="the benchmarks that lookup.py takes")
    parser.add_argument("--peer", nargs=2, metavar=("PYTHON", "SCRIPT"), help="the text extractor that speed.py takes")
    args = parser.parse_args()
    folders = labelled_folders(args.corpus)
    if not folders:
        parser.error(f"no CV in {args.corpus} has a label NAME.ext.json")
    program: list[Word] = ["--rolecall", args.rolecall]

    with tempfile.TemporaryDirectory() as workspace:
        for folder in folders:
            run(f"Accuracy on {folder}", args.rolecall, "eval", folder, "--workspace", workspace)
    run("Parsing", sys.executable, HERE / "parsing.py", *folders, *program)
    measure_batch_and_replay(args.rolecall, folders)
    if args.lookups:
        run("Lookups", sys.executable, HERE / "lookup.py", args.lookups, *program)
    peer = ["--peer", *args.peer] if args.peer else []
    run("Speed", sys.executable, HERE / "speed.py", args.corpus, *peer, *program)


if __name__ == "__main__":
    main()
