#!/usr/bin/python3
"""Compares `rolecall match --all` with BM25 over the CVs' whole text, by nDCG@10.

With --pool, writes both top tens of each job, shuffled and unnamed, for a judge to grade. With --judgements, scores
them. A judgement is a line of job, CV and grade, with tabs between them.
"""

import json
import math
import random
import re
import sqlite3
import statistics
import subprocess
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

from batch_runs import ENVIRONMENT, argument_parser, extract_command, records_of
from twins import read_twins, write_word_file

TOP = 10
OF_THE_TRADE = 2
INSTRUCTIONS = """Grade each CV below for the job above it, as a recruiter would.
3: of the job's trade, and meets most of what it asks. 2: of the job's trade, or has done much the same work.
1: a neighbouring trade, or a little of the work. 0: neither.
Answer with one line for each pair: the job's name, the CV's name and the grade, with tabs between them.
"""

Rankings = dict[str, list[str]]


def tokens(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def bm25_top(job: str, texts: dict[str, str], k1: float = 1.2, b: float = 0.75) -> list[str]:
    counts = {name: Counter(tokens(text)) for name, text in texts.items()}
    holders = Counter(word for words in counts.values() for word in words)
    usual_length = statistics.mean(words.total() for words in counts.values())

    def score(name: str) -> float:
        words = counts[name]
        damping = k1 * (1 - b + b * words.total() / usual_length)
        return sum(math.log(1 + (len(texts) - holders[word] + 0.5) / (holders[word] + 0.5))
                   * words[word] * (k1 + 1) / (words[word] + damping) for word in tokens(job))

    return sorted(sorted(texts), key=score, reverse=True)[:TOP]


def match_top(rolecall: Path, job: Path, workspace: Path) -> list[str]:
    done = subprocess.run([rolecall, "match", job, "--all", "--limit", str(TOP), "--workspace", workspace],
                          env=ENVIRONMENT, capture_output=True, check=True)
    return [Path(json.loads(line)["path"]).stem for line in done.stdout.splitlines()]


def extract_twins(rolecall: Path, corpus: Path, scratch: Path) -> Path:
    """Gives the workspace."""
    files = [write_word_file(twin, scratch) for twin in read_twins(corpus)]
    records_of(extract_command(rolecall, files, scratch / "workspace"))
    return scratch / "workspace"


def stored_texts(workspace: Path) -> dict[str, str]:
    with closing(sqlite3.connect(workspace / "records.db")) as database:
        return {Path(path).stem: "\n".join(line["text"] for line in json.loads(text)["lines"])
                for path, text in database.execute("SELECT path, json FROM records JOIN texts USING (document)")}


def write_pool(file: Path, jobs: dict[str, str], texts: dict[str, str], systems: dict[str, Rankings]) -> None:
    parts = [INSTRUCTIONS]
    for job, description in jobs.items():
        pool = sorted({name for rankings in systems.values() for name in rankings[job]})
        random.Random(job).shuffle(pool)
        parts += [f"======== JOB {job}\n{description}", *(f"---- {job}\t{name}\n{texts[name]}\n" for name in pool)]
    file.write_text("\n".join(parts), encoding="utf-8")


def gain(grades: list[int]) -> float:
    return sum((2.0 ** grade - 1) / math.log2(rank + 2) for rank, grade in enumerate(grades[:TOP]))


def report(file: Path, systems: dict[str, Rankings]) -> None:
    """The ideal order is that of all the CVs that were judged for a job."""
    judged: dict[str, dict[str, int]] = {}
    for job, name, grade in map(str.split, file.read_text().strip().splitlines()):
        judged.setdefault(job, {})[name] = int(grade)
    for system, rankings in systems.items():
        grades = {job: [judged[job].get(name, 0) for name in top] for job, top in rankings.items()}
        ndcg = {job: gain(own) / (gain(sorted(judged[job].values(), reverse=True)) or 1) for job, own in grades.items()}
        of_trade = statistics.mean(grade >= OF_THE_TRADE for own in grades.values() for grade in own)
        unjudged = sum(name not in judged[job] for job, top in rankings.items() for name in top)
        print(f"{system:6} nDCG@10 {statistics.mean(ndcg.values()):.3f}, of the trade {of_trade:.0%}, "
              f"{unjudged} unjudged and counted as 0")
        print("      ", ", ".join(f"{job} {value:.2f}" for job, value in ndcg.items()))


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--jobs", type=Path, default=Path(__file__).parent / "jobs/unseen")
    parser.add_argument("--pool", type=Path)
    parser.add_argument("--judgements", type=Path)
    options = parser.parse_args()
    files = sorted(options.jobs.glob("*.txt"))
    jobs = {file.stem: file.read_text() for file in files}
    with tempfile.TemporaryDirectory() as scratch:
        workspace = extract_twins(options.rolecall, options.corpus, Path(scratch))
        texts = stored_texts(workspace)
        systems = {"match": {file.stem: match_top(options.rolecall, file, workspace) for file in files},
                   "BM25": {job: bm25_top(description, texts) for job, description in jobs.items()}}
    if options.pool:
        write_pool(options.pool, jobs, texts, systems)
    if options.judgements:
        report(options.judgements, systems)


if __name__ == "__main__":
    main()
