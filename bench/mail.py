#!/usr/bin/python3
"""Reads mailboxes of fictional applications, checks what became of every part, and shows time and memory."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from batch_runs import ENVIRONMENT, Word, measure

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests/support"))
from mailboxes import fates_in, write_mailbox  # noqa: E402


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rolecall", type=Path, default=Path("build/release/rolecall"))
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--padding", type=int, default=150_000, help="bytes of a further attachment to each message")
    options = parser.parse_args()
    for count in (options.count // 10, options.count):
        with tempfile.TemporaryDirectory() as scratch:
            box = Path(scratch, "inbox.mbox")
            expected = write_mailbox(box, count, options.padding)
            command: list[Word] = [options.rolecall, "extract", box, "--workspace", Path(scratch, "workspace")]
            run = measure(command)
            done = subprocess.run([*command, "--list-skipped"], env=ENVIRONMENT, capture_output=True, text=True)
            found = [(path.removeprefix(scratch + "/"), fate) for path, fate in fates_in(done.stdout, done.stderr)]
            right = len(set(found) & set(expected.items()))
            print(f"{count} messages, {box.stat().st_size / 1e6:.0f} MB: {right} of {len(expected)} parts as expected, "
                  f"{len(found) - right} not; {run.wall:.1f} s, {run.cpu:.1f} s CPU, {run.peak_mb:.0f} MB", flush=True)
            if sorted(found) != sorted(expected.items()):
                sys.exit(f"These differ: {sorted(set(found) ^ set(expected.items()))[:10]}")


if __name__ == "__main__":
    main()
