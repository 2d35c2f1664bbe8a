#!/usr/bin/python3
"""Runs `extract --model claude` against a loopback model that answers from the twins' marks, and prints the records.

It shows what the program makes of right readings, and of wrong ones, and nothing of how a real model reads. The
summary on stderr counts three bytes as a token, and no thinking.
"""

import argparse
import json
import random
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from batch_runs import ENVIRONMENT, extract_command
from marked_reading import MarkedReading, letters
from twins import Twin, read_twins, unmarked, write_word_file

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests/support"))
from messages_rules import Json  # noqa: E402
from messages_server import MessagesServer, Turn, call, fitted, three_turns  # noqa: E402


class Oracle:
    def __init__(self, twins: list[Twin], slips: float) -> None:
        self.twins = {twin.name: twin for twin in twins}
        self.slips = slips
        self.readings: dict[str, MarkedReading] = {}
        self.first_models: dict[str, str] = {}
        self.slipped: dict[str, str] = {}
        self.repaired: set[str] = set()
        self.disputed: set[str] = set()
        self.holders: dict[str, set[str]] = defaultdict(set)
        for twin in twins:
            for line in twin.lines:
                self.holders[letters(unmarked(line))[:40]].add(twin.name)

    def __call__(self, turn: Turn) -> list[Json]:
        if not turn.cv:
            return [call("parse_document")]
        final_tool = turn.body["tools"][-1]
        is_third = turn.is_third_reading
        name = self.name_of(turn, is_third)
        if not is_third and name not in self.readings:
            self.readings[name] = MarkedReading(self.twins[name], turn.lines)
        answer = self.third_reading(name, turn) if is_third else self.first_reading(name, turn)
        self.repaired.update(name for tool, _ in turn.results if tool == final_tool["name"])
        answer["not_roles"] = [{"line": line, "kind": "other"} for line in sorted(turn.listed_lines("Dated entries"))
                               if not any(role["first_line"] <= line <= role["last_line"] for role in answer["roles"])]
        answer = fitted(answer, final_tool["input_schema"])
        return [call(final_tool["name"], **answer)] if is_third else three_turns(answer)(turn)

    def name_of(self, turn: Turn, is_third: bool) -> str:
        votes: Counter[str] = Counter()
        for number, text in turn.lines.items():
            key = letters(text)[:40]
            votes.update(name for name in self.holders[key] if not is_third or name in self.readings
                         and self.readings[name].keys.get(number, "")[:40] == key)
        return votes.most_common(1)[0][0]

    def first_reading(self, name: str, turn: Turn) -> Json:
        chance = random.Random(name)
        if self.first_models.setdefault(name, turn.model) != turn.model or chance.random() >= self.slips:
            return self.readings[name].submission()
        self.slipped[name], submission = self.readings[name].with_slip(chance)
        return submission

    def third_reading(self, name: str, turn: Turn) -> Json:
        self.disputed.add(name)
        reading, asked = self.readings[name], turn.listed_lines("Lines in question")
        whole = reading.submission()
        roles = [cited for cited, role in zip(whole["roles"], reading.roles) if any(
            reading.line_of(part) in asked for kind in "TD" + "E" * (not cited["heading_line"])
            for mention in reading.twin.all(kind, role.number) for part in mention.parts)]
        details = turn.cv.split("\n")[1]
        return {"person": {key: value for key, value in whole["person"].items() if f" {key}" in details},
                "roles": roles}


def summarise(oracle: Oracle, records: list[Json]) -> str:
    named = [record for record in records if oracle.twins[Path(record["source"]["path"]).stem].first("name")]
    accepted = sum(record["status"] == "accepted" for record in named)
    cents = 100 * sum(record["run"]["cost_usd"] for record in records) / len(records)
    slips = ", ".join(f"{count} {kind or 'none possible'}" for kind, count in Counter(oracle.slipped.values()).items())
    return (f"{accepted} of the {len(named)} CVs with a name accepted. Of all {len(records)}: "
            f"{len(oracle.repaired)} had a repair turn, {len(oracle.disputed)} a third reading; "
            f"{cents:.3f} cents a CV. Slips: {slips or 'none'}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds the .cv files")
    parser.add_argument("--slips", type=float, default=0, metavar="RATE",
                        help="the share of CVs whose first reading has one seeded mistake")
    parser.add_argument("--rolecall", type=Path, default=Path(__file__).resolve().parents[1] / "build/release/rolecall")
    parser.add_argument("--workspace", type=Path, help="keeps the traces there")
    arguments = parser.parse_args()
    twins = read_twins(arguments.folder)
    oracle = Oracle(twins, arguments.slips)
    with tempfile.TemporaryDirectory() as scratch, MessagesServer(oracle) as server:
        files = [write_word_file(twin, Path(scratch)) for twin in twins]
        command = extract_command(arguments.rolecall, files, arguments.workspace or Path(scratch, "workspace"))
        run = subprocess.run([*command, "--model", "claude", "--force"], env=ENVIRONMENT | server.env,
                             capture_output=True, check=False)
    sys.stdout.buffer.write(run.stdout)
    records = [json.loads(line) for line in run.stdout.splitlines()]
    if len(records) < len(twins):
        raise SystemExit(run.stderr.decode())
    print(summarise(oracle, records), file=sys.stderr)


if __name__ == "__main__":
    main()
