#!/usr/bin/python3
"""Measures the Claude route against a loopback server. Nothing here reaches the real API.

The server's model hands in the built-in reader's reading of each CV, so its replies have a real record's size. Tokens
are estimated at three bytes each, and leave out thinking.
"""

import json
import re
import statistics
import subprocess
import sys
import tempfile
import threading
import time
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from batch_runs import (ENVIRONMENT, Word, argument_parser, born_digital, extract_command, measure, records_of,
                        write_distinct)

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests/support"))
from host_servers import AWS_KEYS, TOKEN, Bedrock, Foundry, Vertex  # noqa: E402
from messages_rules import Json  # noqa: E402
from messages_server import MessagesServer, Reply, Turn, call, fitted, in_a_storm, three_turns  # noqa: E402

Reader = Callable[[Turn], list[Json]]


def traces(workspace: Path) -> Iterator[list[Json]]:
    for path in sorted(workspace.glob("traces/*/*")):
        yield [json.loads(line) for line in path.read_bytes().splitlines()]


def of_type(trace: list[Json], kind: str) -> list[Json]:
    return [event for event in trace if event["type"] == kind]


def final_records(workspace: Path) -> list[Json]:
    return [event["record"] for trace in traces(workspace) for event in of_type(trace, "record")]


class Bench:
    def __init__(self, rolecall: Path, corpus: Path, scratch: Path) -> None:
        self.rolecall, self.corpus, self.scratch = rolecall, corpus, scratch

    def command(self, files: list[Path], workspace: str, *options: Word) -> list[Word]:
        return [*extract_command(self.rolecall, files, self.scratch / workspace), *options]

    def built_in_as_model(self, files: list[Path], workspace: str) -> Reader:
        records_of(self.command(files, workspace))
        readings: dict[str, Json] = {}
        for trace in traces(self.scratch / workspace):
            for submitted in of_type(trace, "tool_call")[-1:]:
                readings[of_type(trace, "tool_result")[0]["text"]] = submitted["input"] | {"doubts": []}

        def of_excerpt(turn: Turn) -> Json:
            lines = [f"{number}| {text.removesuffix(' …')}" for number, text in turn.lines.items()]
            return next(reading for text, reading in readings.items() if all(line in text for line in lines))

        def of_cv(turn: Turn) -> Json:
            return dict(fitted(readings[turn.cv], turn.body["tools"][-1]["input_schema"]))
        return three_turns(of_cv, of_excerpt)

    def copies(self, count: int) -> tuple[list[Path], Reader]:
        with tempfile.TemporaryDirectory() as scratch:
            originals = born_digital(self.rolecall, self.corpus, Path(scratch))
        folder = write_distinct(originals, count, self.scratch / f"cvs-{count}")
        return [folder], self.built_in_as_model(originals, f"offline-{count}")

    def usual(self) -> None:
        files = [self.corpus / line for line in (self.corpus / "batch63.txt").read_text().splitlines()]
        reader = self.built_in_as_model(files, "offline")

        def slowly(turn: Turn) -> list[Json]:
            time.sleep(3)
            return reader(turn)
        with MessagesServer(slowly) as server:
            run = measure(self.command(files, "usual", "--model", "claude"), env=server.env)
        print(f"{len(files)} CVs at 3 s a reply: {run.wall:.1f} s, {run.cpu:.1f} s CPU, {run.peak_mb:.0f} MB")
        replies = [of_type(trace, "reply") for trace in traces(self.scratch / "usual")]
        print("  turns:", dict(Counter(map(len, replies))))
        for label, fields in [("uncached input", ["input_tokens", "cache_write_tokens"]), ("output", ["output_tokens"]),
                              ("cached input", ["cache_read_tokens"])]:
            sums = [sum(reply[field] for reply in cv for field in fields) for cv in replies]
            print(f"  {label} tokens a CV: median {statistics.median(sums):.0f}, most {max(sums)}")
        dry_run = subprocess.run(self.command(files, "offline", "--model", "claude", "--dry-run"), env=ENVIRONMENT,
                                 capture_output=True, text=True, check=True)
        print("  --dry-run:", dry_run.stdout.splitlines()[-1])
        with MessagesServer(slowly) as server:
            run = measure(self.command(files, "offline", "--model", "claude"), env=server.env)
        print(f"  after an offline run, whose parsed text is reused: {run.wall:.1f} s, {run.cpu:.1f} s CPU")
        runs = [record["run"] for record in final_records(self.scratch / "usual")]
        for model, count in Counter(run["reader"] for run in runs).items():
            cents = 100 * sum(run["cost_usd"] for run in runs if run["reader"] == model)
            print(f"  ended on {model}: {count} CVs, {cents:.1f} cents (estimated)")

    def crowd(self) -> None:
        files, reader = self.copies(200)
        everyone = threading.Barrier(200, timeout=300)

        def together(turn: Turn) -> list[Json]:
            if turn.number == 2 and not turn.is_third_reading:
                everyone.wait()
            return reader(turn)
        with MessagesServer(together) as server:
            run = measure(self.command(files, "crowd", "--model", "claude", "--concurrency", "200"), env=server.env)
        print(f"{server.most_in_flight} conversations at once: {run.peak_mb:.0f} MB")

    def storm(self) -> None:
        files, reader = self.copies(1000)
        outcomes = []
        for name, model in [("calm", reader), ("storm", in_a_storm(reader, seed=1))]:
            with MessagesServer(model) as server:
                run = measure(self.command(files, name, "--model", "claude"), env=server.env)
            records = final_records(self.scratch / name)
            retries = [event for trace in traces(self.scratch / name) for event in of_type(trace, "retry")]
            ids = {record["id"] for record in records}
            print(f"{name}: {len(records)} records of {len(ids)} CVs in {run.wall:.0f} s ({run.cpu:.0f} s CPU);"
                  f" {len(server.turns)} requests, {len(retries)} failed,"
                  f" {sum(retry['requeued'] for retry in retries)} requeued")
            stored = records_of(self.command(files, name))
            outcomes.append([record | {"run": record["run"]["reader"]} for record in stored])
        print(f"  records that differ: {sum(calm != stormy for calm, stormy in zip(*outcomes, strict=True))}")

    def hosts(self) -> None:
        """What signing and rewriting each request cost, beside the first party's server."""
        files, reader = self.copies(200)
        with MessagesServer(reader) as first_party:
            run = measure(self.command(files, "anthropic", "--model", "claude"), env=first_party.env)
        print(f"anthropic: {run.cpu:.1f} s CPU, {run.peak_mb:.0f} MB")
        expected = [record | {"run": None} for record in records_of(self.command(files, "anthropic"))]
        keys = AWS_KEYS | {"CLOUDSDK_AUTH_ACCESS_TOKEN": TOKEN, "ANTHROPIC_FOUNDRY_API_KEY": TOKEN,
                           "HOME": str(self.scratch)}
        for host in (Bedrock, Vertex, Foundry):
            with host(reader) as server:
                (self.scratch / host.name).mkdir()
                (self.scratch / host.name / "config.toml").write_text(server.config())
                run = measure(self.command(files, host.name, "--model", "claude"), env=server.env | keys)
            records = records_of(self.command(files, host.name))
            differing = sum(record | {"run": None} != other for record, other in zip(records, expected, strict=True))
            print(f"{host.name}: {run.cpu:.1f} s CPU, {run.peak_mb:.0f} MB, {differing} records differ")

    def redaction(self) -> None:
        """Looks for each label's name, email and phone in the bytes that were sent."""
        labels = {str(path.with_suffix("")): json.loads(path.read_text())["person"]
                  for path in self.corpus.glob("*/*.*.json")}
        with MessagesServer(lambda turn: Reply([], "refusal") if turn.cv else [call("parse_document")]) as server:
            measure(self.command([*map(Path, labels)], "redacted", "--model", "claude-haiku-5-5", "--redact"),
                    env=server.env)
        counts: Counter[str] = Counter()
        for trace in traces(self.scratch / "redacted"):
            path, requests = trace[0]["path"], of_type(trace, "request")
            counts["sent" if requests else "not sent"] += 1
            for request in requests[1:]:
                for leak in leaks(labels[path], request["body"]["messages"][-1]["content"][0]["content"]):
                    counts[leak] += 1
                    print(f"  {path}: {leak}")
        print("--redact:", dict(counts))


def plain(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


def leaks(person: Json, sent: str) -> Iterator[str]:
    if set(re.findall(r"\w{3,}", plain(person["name"] or ""))) & set(re.findall(r"\w+", plain(sent))):
        yield "a word of the name"
    if person["email"] and plain(person["email"]) in plain(sent):
        yield "the email address"
    if person["phone"] and re.search(r"[ ()./-]*".join(re.findall(r"\d", person["phone"])[-6:]), sent):
        yield "the phone number"


def main() -> None:
    parts = ["usual", "crowd", "storm", "hosts", "redaction"]
    parser = argument_parser(__doc__)
    parser.add_argument("--only", choices=parts)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options.rolecall, options.corpus, Path(scratch))
        for part in [options.only] if options.only else parts:
            getattr(bench, part)()


if __name__ == "__main__":
    main()
