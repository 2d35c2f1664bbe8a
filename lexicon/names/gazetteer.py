#!/usr/bin/env python3
"""Write gazetteer.txt from Debian's copy of GeoNames.

    apt-get install libtimezonemap-data wamerican && lexicon/names/gazetteer.py
"""

import re
import textwrap
from collections.abc import Iterable
from pathlib import Path

GEONAMES = Path("/usr/share/libtimezonemap/ui")
DICTIONARY = Path("/usr/share/dict/american-english")
HEADER = """\
# Towns of 15,000 people or more, and provinces. Written by gazetteer.py: add names to places.txt instead.
# From GeoNames (https://www.geonames.org), CC BY 4.0, as Debian's libtimezonemap-data has it, less the names that are
# short, ordinary English words, or not plain. A name counts only if no other list holds it.
"""


def names_in(file: str) -> set[str]:
    return {row.split("\t")[1] for row in (GEONAMES / file).read_text(encoding="utf-8").splitlines()}


def listed(heading: str, names: Iterable[str], words: set[str]) -> str:
    kept = sorted(name for name in names
                  if len(name) > 4 and re.fullmatch(r"(?:[^\W\d]|[ '’.-])+", name)
                  and not words.issuperset(re.split("[ -]", name.lower())))
    text = ", ".join(name.replace(" ", "_") for name in kept)
    rows = textwrap.wrap(text, 120, break_on_hyphens=False)
    return f"\n[{heading} gazetteer]\n" + "".join(row.rstrip(",").replace("_", " ") + "\n" for row in rows)


def main() -> None:
    words = {word for word in DICTIONARY.read_text(encoding="utf-8").split() if word.islower()}
    towns = names_in("cities15000.txt")
    regions = names_in("admin1Codes.txt") - towns
    text = HEADER + listed("word.town", towns, words) + listed("word.region", regions, words)
    Path(__file__).with_name("gazetteer.txt").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
