#!/usr/bin/python3
"""Times the whole offline job, into a new workspace, beside programs that only convert the files or extract text."""

import os
import shutil
import statistics
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from batch_runs import Measure, Word, argument_parser, born_digital, extract_command, measure
from twins import read_twins, write_word_file

TWINS = Path(__file__).parents[1] / "reader/corpus/twins/train"
CORES = len(os.sched_getaffinity(0))
Timers = dict[str, Callable[[], Measure]]


def compare(name: str, files: Sequence[Path], rolecall: Path, peers: Timers, rounds: int) -> None:
    def extract() -> Measure:
        with tempfile.TemporaryDirectory() as workspace:
            return measure(extract_command(rolecall, files, Path(workspace)))

    timers = {"rolecall": extract} | peers
    runs = [{label: timer() for label, timer in timers.items()} for _ in range(rounds)]
    wall = {label: statistics.median(run[label].wall for run in runs) for label in timers}
    cpu = {label: statistics.median(run[label].cpu for run in runs) for label in timers}
    print(f"{name}: {len(files)} files, median of {rounds}")
    for label in timers:
        ratios = f"   {ratio(wall, label)}; by CPU {ratio(cpu, label)}" if label in peers else ""
        print(f"  {label:26}{wall[label]:6.2f} s{cpu[label]:7.2f} s CPU{ratios}", flush=True)


def ratio(seconds: dict[str, float], peer: str) -> str:
    share = seconds["rolecall"] / seconds[peer]
    return f"rolecall takes {share:.2f} times as long" if share >= 1 else f"rolecall is {1 / share:.2f} times as fast"


def convert(files: Sequence[Path], kind: str, scratch: Path) -> Measure:
    """One run of LibreOffice, into the folder `kind`. Its profile is made by the first, which is not timed."""
    return measure(["soffice", f"-env:UserInstallation={(scratch / 'profile').as_uri()}", "--headless",
                    "--convert-to", kind, "--outdir", scratch / kind, *files], env={"HOME": str(scratch)})


def twins_as(kind: str, count: int, scratch: Path) -> list[Path]:
    convert([write_word_file(twin, scratch) for twin in read_twins(TWINS)[:count]], kind, scratch)
    return sorted((scratch / kind).iterdir())


def compare_with_libreoffice(rolecall: Path, scratch: Path, rounds: int) -> None:
    files = twins_as("doc", 20, scratch)
    compare("Old Word files", files, rolecall, {"one LibreOffice run": lambda: convert(files, "docx", scratch)}, rounds)


def compare_with_pdftotext(rolecall: Path, digital: list[Path], scratch: Path, rounds: int) -> None:
    """The corpus's PDFs come from many programs, and the twins that make up the number have the length of real CVs."""
    count = 300
    files = [path for path in digital if path.suffix == ".pdf"][:count // 3]
    files += twins_as("pdf", count - len(files), scratch)
    listed = scratch / "pdfs"
    listed.write_text("\0".join(map(str, files)))
    command: list[Word] = ["xargs", "-0", "-a", listed, f"-P{CORES}", "-I{}", "pdftotext", "-bbox", "{}", "-"]
    compare("Text PDFs", files, rolecall, {f"pdftotext -bbox, {CORES} at once": lambda: measure(command)}, rounds)


def compare_with_script(name: str, files: list[Path], rolecall: Path, peer: list[Word], rounds: int) -> None:
    one_thread = {"OMP_THREAD_LIMIT": "1"}
    halves = [*peer, *files[::2]], [*peer, *files[1::2]]
    compare(name, files, rolecall, {"the script": lambda: measure([*peer, *files], env=one_thread),
                                    "the script, 2 at once": lambda: measure(*halves, env=one_thread)}, rounds)


def main() -> None:
    comparisons = ["doc", "pdf", "born-digital", "mixed"]
    parser = argument_parser(__doc__)
    parser.add_argument("--peer", nargs=2, metavar=("PYTHON", "SCRIPT"), help="for the last two; it is given the files")
    parser.add_argument("--list", default="batch63.txt", help="the mixed batch: a list of paths within the corpus")
    parser.add_argument("--only", nargs="+", choices=comparisons)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    chosen = set(options.only or (comparisons if options.peer else comparisons[:2]))
    if not options.peer and chosen - {"doc", "pdf"}:
        parser.error("born-digital and mixed need --peer")
    if "pdf" in chosen and not shutil.which("pdftotext"):
        parser.error("pdftotext is missing: install the package poppler-utils")
    rolecall, corpus, rounds = options.rolecall, options.corpus, options.rounds
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        digital = born_digital(rolecall, corpus, scratch) if chosen & {"pdf", "born-digital"} else []
        if "doc" in chosen:
            compare_with_libreoffice(rolecall, scratch, rounds)
        if "pdf" in chosen:
            compare_with_pdftotext(rolecall, digital, scratch, rounds)
    if "born-digital" in chosen:
        compare_with_script("Born-digital", digital, rolecall, options.peer, rounds)
    if "mixed" in chosen:
        mixed = [corpus / line for line in (corpus / options.list).read_text().splitlines()]
        compare_with_script(options.list, mixed, rolecall, options.peer, rounds)


if __name__ == "__main__":
    main()
