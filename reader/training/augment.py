#!/usr/bin/env python3
"""Write the CVs that the reader is fitted to: the twins, altered copies of them, and CVs made from layouts.txt.

    augment.py OUT [SHARE]

SHARE, from 0 to 1, uses only that share of the twins, for a learning curve. Each CV gets a fold, and takes its names
from that fold alone, so that a fold which is held out shares no names with the others.
"""

import random
import re
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from layouts import Pool, Writer, generate, generate_plain, made_up_name, read_lists

CORPUS = Path(__file__).parent.parent / "corpus"
FOLDS = 4
COPIES = 3
GENERATED = 1100
PLAIN = 800
MARK = re.compile(r"\{([A-Za-z]+)([\d,]*)(\+?):([^{}]*)\}")
STYLE = re.compile(r"\*\*|~~")
SWAPPED = ("T", "E", "P", "S", "G", "city")


@dataclass
class Line:
    size: float
    indent: float
    gap: float
    text: str


@dataclass
class Cv:
    tags: list[str]
    roles: str
    lines: list[Line]

    @property
    def language(self) -> str:
        return next(tag for tag in self.tags if tag.startswith("lang-"))[5:]

    def text(self) -> str:
        rows = [f"{line.size} {line.indent:.0f} {line.gap:.0f}|{line.text}" for line in self.lines]
        return "\n".join([f"tags: {' '.join(self.tags)}", self.roles, *rows, ""])


def parse(text: str) -> Cv:
    tags, roles, *rows = text.rstrip("\n").split("\n")
    lines = []
    for setting, words in (row.split("|", 1) for row in rows):
        size, indent, gap = map(float, setting.split()[:3])
        lines.append(Line(size, indent, gap, words))
    return Cv(tags.split()[1:], roles, lines)


def add_to_pool(cv: Cv, pool: Pool) -> None:
    wrapped = {mark.group(1, 2) for line in cv.lines for mark in MARK.finditer(line.text) if mark[3]}
    in_work = False
    for line in cv.lines:
        marks = list(MARK.finditer(line.text))
        for mark in marks:
            in_work = mark[1] == "Hw" if mark[1].startswith("H") else in_work
            if mark.group(1, 2) not in wrapped and "⇥" not in mark[4]:
                pool[cv.language, mark[1]].append(STYLE.sub("", mark[4]))
        plain = STYLE.sub("", line.text).removeprefix("• ")
        if in_work and not marks and len(plain) > 40 and "⇥" not in plain:
            pool[cv.language, "sentence"].append(plain)


def swap_names(cv: Cv, pool: Pool, rng: random.Random) -> None:
    wrapped = {mark.group(1, 2) for line in cv.lines for mark in MARK.finditer(line.text) if mark[3]}
    chosen: dict[tuple[str, str], str] = {}
    made_up = rng.choice([0, 0.2, 0.6])

    def swap(mark: re.Match[str]) -> str:
        kind, old = mark[1], STYLE.sub("", mark[4])
        if kind not in SWAPPED or mark.group(1, 2) in wrapped or not pool[cv.language, kind]:
            return mark[0]
        is_made_up = kind == "E" and cv.language != "zh" and rng.random() < made_up
        new = made_up_name(rng) if is_made_up else rng.choice(pool[cv.language, kind])
        new = chosen.setdefault((kind, old.lower()), new)
        if old.isupper() and len(old) > 6:
            new = new.upper()
        elif new.isupper() and len(new) > 8:
            new = new.title()
        return f"{{{kind}{mark[2]}:{new}{''.join(STYLE.findall(mark[4]))}}}"

    for line in cv.lines:
        line.text = MARK.sub(swap, line.text)


def decorate(cv: Cv, writer: Writer) -> None:
    """Teaches where a name ends, in layouts of every kind."""
    text = "\n".join(line.text for line in cv.lines)
    shares = {"T": writer.rng.choice([0, 0, 0.3, 0.7]), "E": writer.rng.choice([0, 0, 0.3, 0.6])}

    def add(mark: re.Match[str]) -> str:
        kind, numbers = mark[1], mark[2]
        is_single = text.count(f"{{{kind}{numbers}") == 1 and "{V" not in text
        is_plain = is_single and not re.search(r"[(,*~]| [-–] ", mark[4])
        ends_part = re.match(r"[*~]*($|⇥|,| [-–|·])", mark.string[mark.end():])
        if cv.language != "zh" and is_plain and ends_part and writer.rng.random() < shares.get(kind, 0):
            return writer.decorated(kind, numbers, mark[4])
        return mark[0]

    for line in cv.lines:
        line.text = MARK.sub(add, line.text)


def drop_employer(cv: Cv, rng: random.Random) -> None:
    """Where titles come first, a role that names no employer does not share the one above."""
    text = "\n".join(line.text for line in cv.lines)
    number = rng.choice(re.findall(r"\{T(\d+):", text))
    if 0 <= text.find(f"{{T{number}:") < text.find(f"{{E{number}:") and f"{{V{number}:" not in text:
        for line in cv.lines:
            for kind in "EP":
                mark = rf"(, | [-–—|·/] |\. | at | @ |⇥| \(| )?(\*\*|~~)?\{{{kind}{number}:[^}}]*\}}\)?(?(2)\2)"
                line.text = re.sub(mark, "", line.text).strip("⇥ ")
        cv.lines = [line for line in cv.lines if STYLE.sub("", line.text)]


def lengthen(cv: Cv, pool: Pool, rng: random.Random) -> None:
    """Real descriptions are longer than the twins'."""
    lines = []
    sentences = pool[cv.language, "sentence"]
    for line in cv.lines:
        lines.append(line)
        if sentences and line.text.startswith("• ") and "{" not in line.text and len(line.text) > 50:
            more = [rng.choice(sentences) for _ in range(rng.choice([0, 0, 2]))]
            lines += [Line(line.size, line.indent, 0, f"• {sentence}") for sentence in more]
    cv.lines = lines


def add_cover(cv: Cv, covers: list[str], pool: Pool, rng: random.Random) -> None:
    """A mail, a letter, an agency's sheet or a banner, which moves the name from its usual place."""
    own = next((mark[0] for line in cv.lines for mark in MARK.finditer(line.text) if mark[1] == "name"), "")
    if rng.random() > 0.12 or not own or any("{name+" in line.text for line in cv.lines):
        return
    other = rng.choice(pool["en", "name"])
    address = ".".join(re.findall("[a-z]+", other.lower())[:2]) + "@northway.example"
    text = rng.choice(covers).replace("MAIL", address).replace("OTHER", other).replace("OWN", STYLE.sub("", own))
    size = sorted(line.size for line in cv.lines)[len(cv.lines) // 2]
    cv.lines[0].gap = 100
    cv.lines[:0] = [Line(size * (1.7 if row.startswith("!") else 1), 0, 0 if place else 100, row.removeprefix("!"))
                    for paragraph in text.split("¶¶") for place, row in enumerate(paragraph.split("¶"))]


def wrap(cv: Cv, width: int) -> None:
    """As a PDF's narrow column does."""
    lines = []
    for line in cv.lines:
        while "⇥" not in line.text and len(STYLE.sub("", MARK.sub(r"\4", line.text))) > width:
            marks = list(MARK.finditer(line.text))
            markup = sum(len(mark[0]) - len(mark[4]) for mark in marks if mark.start() < width)
            cut = line.text.rfind(" ", 10, width + markup)
            mark = next((mark for mark in marks if mark.start() < cut < mark.end()), None)
            if cut < 0 or (mark and mark[1] not in SWAPPED):
                break
            upper, lower = line.text[:cut], line.text[cut + 1:]
            if mark:
                upper, lower = upper + "}", f"{{{mark[1]}{mark[2]}+:{lower}"
            styles = "".join(style for style in ("**", "~~") if upper.count(style) % 2)
            lines.append(Line(line.size, line.indent, line.gap, upper + styles))
            line = Line(line.size, line.indent + (10 if upper.startswith("• ") else 0), 0, styles + lower)
        lines.append(line)
    cv.lines = lines


def strip_type(cv: Cv, rng: random.Random) -> None:
    """As in a text file, or in a scan, whose sizes are measured and whose weight is unknown."""
    is_scan = rng.random() < 0.3
    has_blank_lines = rng.random() < 0.8
    for line in cv.lines:
        line.text = STYLE.sub("", line.text)
        line.size = round(line.size * rng.uniform(0.93, 1.07), 1) if is_scan else 0
        if not is_scan:
            line.indent, line.gap = 0, 100 if has_blank_lines and line.gap >= 50 else 0


def add_noise(cv: Cv, rng: random.Random) -> None:
    if rng.random() < 0.2:
        wrap(cv, rng.randint(45, 90))
    if rng.random() < 0.3:
        strip_type(cv, rng)
    if rng.random() < 0.08:
        for line in cv.lines:
            line.text = line.text.replace("⇥", " ")


def main(out: Path, share: float) -> None:
    out.mkdir(parents=True, exist_ok=True)
    for old in out.glob("*.cv"):
        old.unlink()
    pools: list[Pool] = [defaultdict(list) for _ in range(FOLDS)]
    twins = sorted(CORPUS.glob("twins/train/*.cv"))
    sources = [(path.stem, path.read_text(encoding="utf-8")) for path in twins[:round(share * len(twins))]]
    for path in sorted(CORPUS.glob("written/*.cv")):
        texts = re.split(r"\n+(?=tags:)", path.read_text(encoding="utf-8"))
        sources += [(f"{path.stem}-{number}", text.replace("tags:", "tags: written", 1))
                    for number, text in enumerate(texts, 1)]

    def save(name: str, cv: Cv, fold: int, *tags: str) -> None:
        cv.tags += [f"fold-{fold}", *tags]
        (out / f"{name}.cv").write_text(cv.text(), encoding="utf-8")

    for number, (name, text) in enumerate(sources):
        add_to_pool(parse(text), pools[number % FOLDS])
    listed = [Cv([], "roles:", []) for _ in range(FOLDS)]
    for heading, rows in read_lists(CORPUS / "names.txt").items():
        language, kind = heading.split(".")
        for number, name in enumerate(name for row in rows for name in row.split("; ")):
            pools[number % FOLDS][language, kind].append(name)
            pools[number % FOLDS][language, f"tidy {kind}"].append(name)
            if kind in SWAPPED:
                listed[number % FOLDS].lines.append(Line(0, 0, 0, f"{{{kind}:{name}}}"))
    for fold, cv in enumerate(listed):
        save(f"names-{fold}", cv, fold, "copy", "counted", "words-only")
    covers = read_lists(CORPUS / "covers.txt")["cover"]
    grammar = read_lists(CORPUS / "layouts.txt")
    for language, rows in read_lists(CORPUS / "written" / "histories.txt").items():
        for number, history in enumerate("¶".join(["", *rows]).split("¶==")[1:], 1):
            name = f"history-{language}-{number}"
            text = generate(grammar, pools[len(sources) % FOLDS], random.Random(name), history, language)
            sources.append((name, text.replace("tags:", "tags: written", 1)))
    for number, (name, text) in enumerate(sources):
        save(name, parse(text), number % FOLDS, *([] if name.startswith("history") else ["counted"]))
        for copy in range(COPIES - ("written" in parse(text).tags)):
            rng, cv = random.Random(f"{name} {copy}"), parse(text)
            swap_names(cv, pools[number % FOLDS], rng)
            decorate(cv, Writer(grammar, pools[number % FOLDS], rng, cv.language))
            lengthen(cv, pools[number % FOLDS], rng)
            if copy == 0:
                add_cover(cv, covers, pools[number % FOLDS], rng)
            add_noise(cv, rng)
            tags = ["roles-only"] if copy > 0 or "written" in cv.tags else []
            save(f"{name}-copy-{copy}", cv, number % FOLDS, "copy", *tags)
    for number in range(GENERATED):
        rng = random.Random(number)
        cv = parse(generate(grammar, pools[number % FOLDS], rng))
        if number % 3 == 0:
            decorate(cv, Writer(grammar, pools[number % FOLDS], rng, cv.language))
        add_noise(cv, rng)
        save(f"layout-{number}", cv, number % FOLDS, "written", *(["roles-only"] if number >= 400 else []))
    for number in range(PLAIN):
        rng = random.Random(f"plain {number}")
        cv = parse(generate_plain(grammar, pools[number % FOLDS], rng))
        for _ in range(rng.choice([0, 0, 0, 1, 2])):
            drop_employer(cv, rng)
        if rng.random() < 0.4:
            strip_type(cv, rng)
        save(f"plain-{number}", cv, number % FOLDS, "written", "plain")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(Path(sys.argv[1]), float(sys.argv[2]) if len(sys.argv) == 3 else 1)
