#!/usr/bin/env python3
"""Remake frequencies/words.tsv: how often each word stands in job titles, organisations' names, prose and products.

    lexicon/count_words.py FOLDER

FOLDER is searched, with its subfolders, for the publishers' files:

    occupations_LANG.csv, ISCOGroups_en.csv   ESCO, European Commission (Decision 2011/833/EU)
    melo/LANG/reference.csv                   ESCO's titles in it, nl, pl and pt, from the MELO benchmark
    Alternate Titles.txt, Sample of Reported Titles.txt, Occupation Data.txt, Technology Skills.txt
                                              O*NET, US Department of Labor (CC BY 4.0)
    ror-data*.json                            Research Organization Registry (CC0)
    company_tickers.json                      US Securities and Exchange Commission (public domain)
    name-suggestion-index/                    OpenStreetMap's Name Suggestion Index (BSD-3-Clause)
"""

import csv
import json
import re
import sys
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

COLUMNS = ("title", "title_head", "organisation", "organisation_end", "prose", "product")
HEAD_LAST = {"en", "de", "nl"}
ENDING_LENGTHS = (4, 6)
UNDECOMPOSED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
Table = dict[str, list[int]]


def words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", text.casefold().translate(UNDECOMPOSED))
    found = re.findall(r"[^\W_]+", "".join(c for c in plain if not unicodedata.combining(c)))
    return [word for word in found if word.isascii() and word.isalpha()]


def column(folder: Path, pattern: str, *names: str) -> Iterator[str]:
    for path in sorted(folder.rglob(pattern)):
        with path.open(encoding="utf-8-sig", newline="") as file:
            tabbed = path.suffix == ".txt"
            for row in csv.DictReader(file, dialect="excel-tab" if tabbed else "excel"):
                yield from (row[name] for name in names)


def titles(folder: Path, language: str) -> Iterator[str]:
    cells = list(column(folder, f"occupations_{language}.csv", "preferredLabel", "altLabels"))
    cells = cells or list(column(folder, f"melo/{language}/reference.csv", "name", "aliases"))
    if language == "en":
        cells += column(folder, "Alternate Titles.txt", "Alternate Title", "Short Title")
        # These are the titles that people give themselves, so they count for more.
        cells += 4 * list(column(folder, "Sample of Reported Titles.txt", "Reported Job Title"))
    return (title for cell in cells if cell != "n/a" for title in re.split(r"[\n|/(]", cell))


def organisations(folder: Path) -> Iterator[str]:
    names: set[str] = set()
    for path in folder.rglob("ror-data*.json"):
        names.update(name["value"] for record in json.loads(path.read_bytes()) for name in record["names"])
    for path in folder.rglob("company_tickers.json"):
        names.update(company["title"] for company in json.loads(path.read_bytes()).values())
    for path in folder.rglob("name-suggestion-index/**/*.json"):
        names.update(item["displayName"] for item in json.loads(path.read_bytes())["items"])
    return iter({re.split(r" \(|/", name)[0] for name in names})


def add(table: Table, texts: Iterable[str], name: str, head: int | None = None) -> None:
    """Frequencies per million words. A word keeps the highest that any language gives it."""
    counts: Counter[tuple[str, int]] = Counter()
    index = COLUMNS.index(name)
    total = 0
    for found in filter(None, map(words, texts)):
        total += len(found)
        for word, place in [(word, index) for word in found] + ([] if head is None else [(found[head], index + 1)]):
            counts[word, place] += 1
            counts.update(("-" + word[-length:], place) for length in ENDING_LENGTHS if len(word) > length + 1)
    for (word, place), count in counts.items():
        # Rare words of other languages would treble the file, and their endings say as much.
        if count >= (6 if word.startswith("-") else 1) and (count > 1 or len(word) <= 12):
            table[word][place] = max(table[word][place], round(1e6 * count / max(total, 100_000)))


def count(folder: Path) -> Table:
    table: Table = defaultdict(lambda: [0] * len(COLUMNS))
    for language in ("en", "de", "fr", "es", "it", "nl", "pl", "pt"):
        add(table, titles(folder, language), "title", -1 if language in HEAD_LAST else 0)
        prose = list(column(folder, f"occupations_{language}.csv", "description"))
        if language == "en":
            prose += column(folder, "ISCOGroups_en.csv", "description")
            prose += column(folder, "Occupation Data.txt", "Description")
        add(table, prose, "prose")
    add(table, organisations(folder), "organisation", -1)
    add(table, set(column(folder, "Technology Skills.txt", "Example")), "product")
    return table


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    rows = ("\t".join([word, *map(str, counts)]) for word, counts in sorted(count(Path(sys.argv[1])).items()))
    text = "".join(re.sub(r"(\t0)+$", "", row) + "\n" for row in rows)
    (Path(__file__).parent / "frequencies" / "words.tsv").write_text(text, encoding="ascii")
