#!/usr/bin/python3
"""How much of a labelled corpus survives parsing, and what parsing costs.

    bench/parsing.py CORPUS... [--rolecall PATH]

A corpus is a folder of CVs, each with its label in NAME.ext.json or, for a scan, its true text in NAME.ext.truth.
CPU time and memory are of the whole `rolecall parse` command with its workers, each started cold.
"""

import argparse
import ctypes
import functools
import io
import json
import os
import re
import statistics
import subprocess
import tempfile
import unicodedata
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from reportlab.pdfgen.canvas import Canvas  # type: ignore[import]

PR_SET_CHILD_SUBREAPER = 36


@dataclass
class Run:
    result: dict[str, Any]
    cpu: float
    megabytes: float

    @property
    def text(self) -> str:
        return "\n".join(line["text"] for line in self.result.get("lines", []))

    @property
    def lines_with_shaky_words(self) -> list[tuple[str, str]]:
        return [(line["text"], " ".join(line["text"].encode()[begin:end].decode() for begin, end, _ in line["shaky"]))
                for line in self.result.get("lines", [])]

    @property
    def scanned_pages(self) -> int:
        return sum(page["ocr"] for page in self.result.get("pages", []))


def run(command: list[str], workspace: str) -> Run:
    """Reaps every process that the command started, so that none of their time is missed."""
    with tempfile.TemporaryFile() as output:
        subprocess.Popen(command, stdout=output, stderr=subprocess.DEVNULL,
                         env={"PATH": "/usr/bin:/bin", "ROLECALL_WORKSPACE": workspace})
        cpu = megabytes = 0.0
        try:
            while True:
                usage = os.wait4(-1, 0)[2]
                cpu += usage.ru_utime + usage.ru_stime
                megabytes = max(megabytes, usage.ru_maxrss / 1024)
        except ChildProcessError:
            output.seek(0)
            return Run(json.load(output) if "--json" in command else {}, cpu, megabytes)


@functools.cache
def words(text: str) -> Counter[str]:
    """Of three characters or more: the true text gives a letter-spaced heading as single letters."""
    return Counter(re.findall(r"\w{3,}", unicodedata.normalize("NFKC", text).replace("İ", "i").casefold()))


@functools.cache
def dates(text: str) -> Counter[str]:
    """Years, with the day and month where those are digits too."""
    return Counter(re.findall(r"(?<!\d)(?:\d\d?[./-]){0,2}(?:19|20)\d\d(?!\d)", re.sub(r"(\d{4})-", r"\1 ", text)))


@functools.cache
def accented(text: str) -> Counter[str]:
    return Counter({word: count for word, count in words(text).items() if not word.isascii()})


def folded(text: str) -> str:
    return " ".join(text.split()).casefold()


def report_labels(kind: str, runs: dict[Path, Run]) -> None:
    labels = [(path, role[field]) for path in runs if (label := Path(f"{path}.json")).exists()
              for role in json.loads(label.read_text())["roles"]
              for field in ("employer", "title") if role.get(field)]
    broken = [(path.name, value) for path, value in labels if folded(value) not in folded(runs[path].text)]
    if labels:
        print(f"{kind}: {len(labels) - len(broken)} of {len(labels)} employers and titles unbroken, {len(runs)} files",
              *(f"\n  broken: {name}: {value}" for name, value in broken))


def report_scans(runs: dict[Path, Run]) -> None:
    scans = [(truth.read_text(), each) for path, each in runs.items() if (truth := Path(f"{path}.truth")).exists()]
    if scans:
        recalls = [(words(true) & words(each.text)).total() / words(true).total() for true, each in scans]
        print(f"word recall on {len(scans)} scans: mean {statistics.mean(recalls):.1%}, "
              f"median {statistics.median(recalls):.1%}, least {min(recalls):.1%}")
        for name, kind in {"words": words, "dates": dates, "accented words": accented}.items():
            found = sum((kind(true) & kind(each.text)).total() for true, each in scans)
            marked = Counter((token in kind(true), token in kind(shaky)) for true, each in scans
                             for text, shaky in each.lines_with_shaky_words for token in kind(text).elements())
            print(f"{name}: found {found} of {sum(kind(true).total() for true, _ in scans)}; marked shaky: "
                  f"{marked[False, True]} of {marked[False, True] + marked[False, False]} wrong, "
                  f"{marked[True, True]} of {marked[True, True] + marked[True, False]} right")
    if runs:
        pages = sum(each.scanned_pages for each in runs.values())
        print(f"CPU a scanned page: {sum(each.cpu for each in runs.values()) / pages:.2f} s over {pages} pages")


def long_pdf(pages: int) -> bytes:
    out = io.BytesIO()
    canvas = Canvas(out)
    for page in range(pages):
        canvas.setFont("Helvetica", 10)
        for row in range(45):
            canvas.drawString(60, 720 - 14 * row, f"Entry {page}.{row}: kept the stock records and trained new staff")
            canvas.drawRightString(535, 720 - 14 * row, f"{1970 + row} - {1971 + row}")
        canvas.showPage()
    canvas.save()
    return out.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path, nargs="+")
    parser.add_argument("--rolecall", default="build/release/rolecall")
    arguments = parser.parse_args()
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1)
    with tempfile.TemporaryDirectory() as workspace:
        def parse(path: Path) -> Run:
            return run([arguments.rolecall, "parse", "--json", str(path)], workspace)

        paths = {label.with_suffix("") for corpus in arguments.corpus for pattern in ("*.*.json", "*.*.truth")
                 for label in corpus.glob(pattern)}
        runs = {path: parse(path) for path in sorted(paths)}
        scans = {path: each for path, each in runs.items() if each.scanned_pages}
        report_labels("born-digital", {path: each for path, each in runs.items() if path not in scans})
        report_labels("scans and photos", scans)
        report_scans(scans)
        start = statistics.median(run([arguments.rolecall, "--version"], workspace).cpu for _ in range(21))
        print(f"starting rolecall itself takes {start * 1000:.1f} ms, which the figures below leave out")
        for route in sorted({each.result["route"] for each in runs.values()}):
            chosen = [each for each in runs.values() if each.result["route"] == route]
            times = [(each.cpu - start) * 1000 for each in chosen]
            print(f"{route:10} {len(chosen):4} files  median {statistics.median(times):6.1f} ms  "
                  f"mean {statistics.mean(times):6.1f} ms  peak {max(each.megabytes for each in chosen):4.0f} MB")
        for pages in (3, 30):
            (path := Path(workspace) / "long.pdf").write_bytes(long_pdf(pages))
            cost = statistics.median(parse(path).cpu for _ in range(5)) - start
            print(f"a PDF of {pages} pages: {cost * 1000 / pages:.1f} ms a page")


if __name__ == "__main__":
    main()
