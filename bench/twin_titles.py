#!/usr/bin/python3
"""Links the titles of the training twins to ESCO, and prints the answers as a sheet for a judge.

A seeded sample of 300 distinct titles is held out: judge it, and never tune on it. The others are for development.
"""

import argparse
import csv
import hashlib
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from lookup import Program
from twins import read_twin

TWINS = Path(__file__).resolve().parents[1] / "reader/corpus/twins/train"
SEED = "titles"
HELD_OUT = 300


def distinct_titles(folder: Path) -> list[str]:
    """In an order that depends on the seed and each title alone."""
    titles: dict[str, str] = {}
    for twin in map(read_twin, sorted(folder.glob("*.cv"))):
        for role in twin.roles:
            if title := twin.first("T", role.number):
                titles.setdefault(title.casefold(), title)
    return sorted(titles.values(), key=lambda title: hashlib.sha256((SEED + title.casefold()).encode()).digest())


def descriptions(occupations: Path) -> dict[str, str]:
    """The first sentence of each."""
    with open(occupations, encoding="utf-8", newline="") as file:
        return {row["conceptUri"]: " ".join(row["description"].split()).partition(". ")[0]
                for row in csv.DictReader(file)}


def look_up(program: Program, titles: list[str]) -> list[dict[str, Any]]:
    lines = subprocess.run(program.command("lookup", "titles", "--limit", "1"), input="\n".join(titles) + "\n",
                           encoding="utf-8", stdout=subprocess.PIPE, check=True).stdout.splitlines()
    return [json.loads(line) for line in lines]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("esco", type=Path, help="holds occupations_en.csv, and any other languages to load")
    parser.add_argument("--held-out", action="store_true", help="the sample, in place of the development titles")
    parser.add_argument("--twins", type=Path, default=TWINS, help="another folder of marked-up CVs")
    parser.add_argument("--rolecall", type=Path, default=Path("build/release/rolecall"))
    args = parser.parse_args()
    titles = distinct_titles(args.twins)
    titles = titles[:HELD_OUT] if args.held_out else titles[HELD_OUT:]
    with tempfile.TemporaryDirectory() as scratch:
        program = Program(args.rolecall, Path(scratch, "workspace"))
        program.cost("import", "titles", *sorted(args.esco.glob("occupations_*.csv")))
        answers = look_up(program, titles)
    described = descriptions(args.esco / "occupations_en.csv")
    sheet = csv.writer(sys.stdout, delimiter="\t", lineterminator="\n")
    sheet.writerow(["number", "title", "match", "nearest", "score", "description"])
    for number, (title, answer) in enumerate(zip(titles, answers, strict=True), 1):
        match = answer["candidates"][0] if answer["match"] else {}
        nearest = answer.get("nearest_occupation") or {}
        sheet.writerow([number, title, match.get("name"), nearest.get("name"), nearest.get("score"),
                        described.get((match or nearest).get("id", ""))])


if __name__ == "__main__":
    main()
