#!/usr/bin/python3
"""Measures `rolecall ref lookup`: its answers on labelled queries, or its cost on generated organisations."""

import argparse
import csv
import itertools
import json
import os
import random
import statistics
import subprocess
import tempfile
import time
import zlib
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

SYLLABLES = [onset + vowel + coda for onset in "b br c ch d f g gr h j k l m n p pr r s st t tr v w z".split()
             for vowel in "a e i o u".split() for coda in ["", "", "n", "r", "l", "x"]]
TRADES = """Services Holdings Group Consulting Solutions Properties Construction Management Engineering Capital Systems
    Trading Logistics Media Technologies Partners Care Design Investments Energy Foods Bank Motors""".split()
FORMS = ["Ltd", "Ltd", "Limited", "LLC", "Inc.", "GmbH", "S.A.", "B.V.", "plc", ""]
# TF-IDF over 1 to 3 characters within words. These figures came with the data, and are for its other half.
MELO_TFIDF = {"de": 0.568, "en": 0.550, "es": 0.450, "fr": 0.797, "it": 0.410, "nl": 0.501, "pl": 0.560, "pt": 0.593}


@dataclass(frozen=True)
class Program:
    binary: Path
    workspace: Path

    def command(self, *args: str | Path) -> list[str]:
        return [str(self.binary), "--workspace", str(self.workspace), "ref", *map(str, args)]

    def cost(self, *args: str | Path) -> tuple[float, float, float]:
        """Wall seconds, CPU seconds and peak megabytes."""
        began = time.perf_counter()
        child = subprocess.Popen(self.command(*args), stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        if status != 0:
            raise SystemExit(f"{child.args!r} failed")
        return time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


@dataclass(frozen=True)
class Answer:
    query: str
    expected: list[str]
    match: str | None
    candidates: list[str]
    seconds: float

    def rank(self) -> int | None:
        return next((rank for rank, each in enumerate(self.candidates, 1) if each in self.expected), None)


def ask(program: Program, kind: str, queries: list[tuple[str, str]], limit: int) -> Iterator[Answer]:
    """One query at a time through a pipe, so each time includes the round trip."""
    with subprocess.Popen(program.command("lookup", kind, "--limit", str(limit)), encoding="utf-8", bufsize=1,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        assert child.stdin and child.stdout
        for query, expected in queries:
            began = time.perf_counter()
            child.stdin.write(query + "\n")
            line = child.stdout.readline()
            seconds = time.perf_counter() - began
            reply = json.loads(line)
            yield Answer(query, expected.split("|") if expected else [], reply["match"],
                         [each["id"] for each in reply["candidates"]], seconds)


def reciprocal_rank(answers: list[Answer]) -> float:
    return statistics.fmean(1 / rank if (rank := each.rank()) else 0 for each in answers if each.expected)


def summary(answers: list[Answer], limit: int) -> str:
    matched = [each for each in answers if each.match]
    right = sum(each.match in each.expected for each in matched)
    ranks = [each.rank() for each in answers if each.expected]
    parts = [f"{len(answers)} queries", f"matched {len(matched)}, wrongly {len(matched) - right}"]
    if ranks:
        parts += [f"precision {right / max(len(matched), 1):.3f}", f"recall {right / len(ranks):.3f}"]
        parts += [f"top {top} {sum(0 < (rank or 0) <= top for rank in ranks) / len(ranks):.3f}"
                  for top in sorted({1, 5, limit})]
        parts += [f"MRR {reciprocal_rank(answers):.3f}"]
    times = statistics.quantiles([1000 * each.seconds for each in answers], n=100)
    return "; ".join(parts + [f"p50 {times[49]:.2f} ms", f"p99 {times[98]:.2f} ms"])


def rows_of(path: Path) -> list[dict[str, str]]:
    with open(path, encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def answers_in(program: Program, kind: str, folder: Path) -> list[Answer]:
    program.cost("import", kind, "--replace", folder / "reference.csv")
    queries = [(row["query"], row["expected_id"]) for row in rows_of(folder / "queries.tsv")]
    return list(ask(program, kind, queries, limit=10))


def is_held_out(answer: Answer) -> bool:
    """A third of the employers, each with all its spellings."""
    return zlib.crc32((answer.expected or [answer.query])[0].encode()) % 3 == 0


def measure_organisations(program: Program, folder: Path) -> None:
    answers = answers_in(program, "organisations", folder / "bench/organisations")
    print(f"organisations: {summary(answers, 10)}")
    print(f"  tuned on: {summary([each for each in answers if not is_held_out(each)], 10)}")
    print(f"  held out: {summary([each for each in answers if is_held_out(each)], 10)}")


def measure_titles(program: Program, folder: Path) -> None:
    answers = answers_in(program, "titles", folder / "bench/titles")
    print(f"titles: {summary(answers, 10)}")
    print(f"  held out: {summary(answers[1::2], 10)}")


def measure_melo(program: Program, folder: Path) -> None:
    ranks = []
    for language, baseline in MELO_TFIDF.items():
        answers = answers_in(program, "titles", folder / "bench/melo" / language)
        ranks.append((reciprocal_rank(answers), reciprocal_rank(answers[1::2])))
        print(f"melo {language}: MRR {ranks[-1][0]:.3f}; held out {ranks[-1][1]:.3f}; TF-IDF {baseline:.3f}; "
              f"p50 {1000 * statistics.median(each.seconds for each in answers):.2f} ms")
    print("melo: mean MRR {:.3f}; held out {:.3f}".format(*map(statistics.fmean, zip(*ranks))))


def spelling(name: str) -> int:
    return hash(name.lower().replace(" ", ""))


def generated_names(rng: random.Random, count: int, seen: set[int]) -> Iterator[str]:
    """Distinct names of one to three coined words, some far commoner than others, and mostly a trade."""
    def word() -> str:
        coin = random.Random(int(count ** rng.random()) if rng.random() < 0.7 else rng.randrange(count))
        return "".join(coin.choices(SYLLABLES, k=coin.choice([2, 2, 3]))).title()

    while True:
        name = " ".join([word() for _ in range(rng.choice([1, 2, 2, 3]))] + rng.sample(TRADES, rng.choice([0, 1, 1])))
        if spelling(name) not in seen:
            seen.add(spelling(name))
            yield name


def mistyped(rng: random.Random, name: str) -> str:
    at = rng.randrange(len(name) - 1)
    letter = rng.choice("abcdefghiklmnoprstu")
    return name[:at] + rng.choice([name[at + 1], letter + name[at + 1], name[at + 1] + name[at],
                                   letter + name[at:at + 2]]) + name[at + 2:]


def generate(source: Path, count: int, sample: int = 1000) -> dict[str, list[tuple[str, str]]]:
    """Writes the list, and gives queries of each sort with their answers."""
    rng = random.Random(1)
    seen: set[int] = set()
    names = generated_names(rng, count, seen)
    listed = []
    with open(source, "w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["id", "name", "country"])
        for number, name in enumerate(itertools.islice(names, count)):
            identity = f"{number * 7919 % 100_000_007:09}"
            writer.writerow([identity, f"{name} {rng.choice(FORMS)}", rng.choice(["GB", "US", "DE", "FR"])])
            if number % max(count // sample, 1) == 0:
                listed.append((name, identity))
    typos = [(mistyped(rng, name), identity) for name, identity in listed]
    return {"as listed": listed,
            # A slip that spells a listed name is that name.
            "one typo": [(name, identity) for name, identity in typos if spelling(name) not in seen],
            "not listed": [(name, "") for name in itertools.islice(names, sample)]}


def compare_start_up(large: Program, starter: Program, *name: str) -> str:
    """In turns, as the machine's speed drifts by more than the difference."""
    pairs = [[each.cost("lookup", "organisations", *name)[1] for each in (large, starter)] for _ in range(51)]
    with_large, with_starter = (1000 * statistics.median(times) for times in zip(*pairs))
    return f"{with_large:.1f} ms of CPU; with the starter data {with_starter:.1f}"


def measure_scale(program: Program, count: int) -> None:
    starter = Program(program.binary, program.workspace / "starter")
    program.cost("stats")
    starter.cost("stats")
    source = program.workspace / "generated.csv"
    # In a process of its own, since a child's peak memory starts from its parent's.
    with ProcessPoolExecutor(1) as pool:
        queries = pool.submit(generate, source, count).result()
    wall, cpu, megabytes = program.cost("import", "organisations", source)
    size = (program.workspace / "reference.db").stat().st_size / 2**20
    print(f"import of {count}: {wall:.1f} s, {cpu:.1f} s of CPU, {megabytes:.0f} MB of memory, {size:.0f} MB on disk")
    print(f"start-up: {compare_start_up(program, starter)}")
    print(f"start-up and one lookup: {compare_start_up(program, starter, 'Northgate')}")
    for sort, some in queries.items():
        print(f"{sort}: {summary(list(ask(program, 'organisations', some, limit=5)), 5)}")


BENCHMARKS = {"organisations": measure_organisations, "titles": measure_titles, "melo": measure_melo}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path,
                        help="holds in bench/ a reference.csv and queries.tsv for each benchmark")
    parser.add_argument("--only", choices=BENCHMARKS, action="append", help="run this benchmark alone")
    parser.add_argument("--scale", type=int, metavar="N", help="generate N organisations and time them")
    parser.add_argument("--rolecall", type=Path, default=Path("build/release/rolecall"))
    args = parser.parse_args()
    if not args.folder and not args.scale:
        parser.error("give a folder, or --scale")
    with tempfile.TemporaryDirectory() as scratch:
        for name in (args.only or BENCHMARKS) if args.folder else ():
            BENCHMARKS[name](Program(args.rolecall, Path(scratch, name)), args.folder)
        if args.scale:
            measure_scale(Program(args.rolecall, Path(scratch, "scale")), args.scale)


if __name__ == "__main__":
    main()
