#!/usr/bin/env python3
"""Write the CVs that the reader is fitted to: the twins, altered copies of them, and CVs made from layouts.txt.

    augment.py OUT [SHARE]

OUT/cvs gets those for every stage, and OUT/more further copies for the tagger, which needs more than the trees.
Each CV gets a fold, and takes its names from that fold alone, so that a fold which is held out shares no names with
the others. SHARE, from 0 to 1, is for a learning curve: the tagger then gets only that share of the twins and of the
written CVs, in more copies. All the twins are still read and scored.
"""

import random
import re
import shutil
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from layouts import Pool, Writer, generate, generate_plain, made_up_name, read_lists

CORPUS = Path(__file__).parent.parent / "corpus"
FOLDS = 3
# For the trees, and for the tagger.
TWIN_COPIES = (1, 32)
WRITTEN_COPIES = (0, 7)
GENERATED = (1100, 2800)
PLAIN = 600
MARK = re.compile(r"\{([A-Za-z]+)([\d,]*)(\+?):([^{}]*)\}")
STYLE = re.compile(r"\*\*|~~")
SWAPPED = ("T", "E", "P", "S", "G", "C", "K", "city")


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
    made_up = rng.choice([0, 0.1, 0.4])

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


def swap_person(cv: Cv, pool: Pool, rng: random.Random) -> None:
    if rng.random() < 0.4 or any(re.search(r"\{(name|email)\+", line.text) for line in cv.lines):
        return
    name = rng.choice(pool[cv.language, "name"])
    words = re.findall("[a-z]+", name.lower()) or ["me"]
    mailbox = rng.choice([".", "_", ""]).join(rng.sample(words, min(2, len(words)))) + rng.choice(["", "", "7", "91"])
    new = {"name": rng.choice([name, name, name.upper()]), "email": f"{mailbox}@example.com"}
    for line in cv.lines:
        line.text = MARK.sub(lambda mark: f"{{{mark[1]}:{new[mark[1]]}{''.join(STYLE.findall(mark[4]))}}}"
                             if mark[1] in new else mark[0], line.text)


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


def rearrange(cv: Cv, rng: random.Random) -> None:
    """Another order of title and employer, another separator between names, or capitals: the same in every entry."""
    bare = [line for line in cv.lines if not re.search(r"\w", MARK.sub("", line.text))]
    marks = [mark for line in cv.lines for mark in MARK.finditer(line.text) if mark[1] in "TEV"]
    names = {mark.group(1, 2): mark[0] for line in bare for mark in MARK.finditer(line.text)
             if mark[1] in "TE" and not STYLE.search(mark[4])}
    others = {"T": "E", "E": "T"}
    if ("linkedin" not in cv.tags and len(names) == len(marks) and rng.random() < 0.3
            and all((others[kind], numbers) in names for kind, numbers in names)):
        for line in bare:
            line.text = MARK.sub(lambda mark: names.get((others.get(mark[1], ""), mark[2]), mark[0]), line.text)
    separators = {old: rng.choice([", ", " | ", " - ", " – ", " / ", " ", " · ", ". ", ",", "- ", "; "])
                  for old in (",", "|", "-", "–") if rng.random() < 0.3}
    capitals = rng.choice(["T", "E", "EP", "TEP", *[""] * 16])
    for line in cv.lines:
        line.text = re.sub(r"(?<=[}*~]) ?([,|–-]) (?=[*~]*\{[TEPSG])",
                           lambda found: separators.get(found[1], found[0]), line.text)
        line.text = MARK.sub(lambda mark: mark[0].upper() if mark[1] in capitals else mark[0], line.text)


def resize(cv: Cv, pool: Pool, rng: random.Random) -> None:
    """Real descriptions are longer than the twins'. Most copies lose some all the same, as they cost time to fit."""
    lines = cv.lines[:1]
    sentences = pool[cv.language, "sentence"]
    is_longer = sentences and rng.random() < 0.15
    for above, line in zip(cv.lines, cv.lines[1:]):
        is_prose = "{" not in line.text and len(line.text) > 50
        if is_longer or not is_prose or rng.random() < (0.5 if "{" in above.text else 0.15):
            lines.append(line)
        if is_longer and is_prose and line.text.startswith("• "):
            more = [rng.choice(sentences) for _ in range(rng.choice([0, 0, 3]))]
            lines += [Line(line.size, line.indent, 0, f"• {sentence}") for sentence in more]
    cv.lines = lines


def drop_sections(cv: Cv, rng: random.Random) -> None:
    """Those without roles, so that more of the time that a fit may take goes to roles."""
    sections: list[list[Line]] = [[]]
    for line in cv.lines:
        if re.search(r"\{H\w:", line.text):
            sections.append([])
        sections[-1].append(line)
    cv.lines = sections[0] + [line for section in sections[1:]
                              if any(re.search(r"\{[TEVDP]\d", line.text) for line in section) or rng.random() < 0.5
                              for line in section]


def add_cover(cv: Cv, covers: list[str], pool: Pool, rng: random.Random) -> None:
    """A mail, a letter, an agency's sheet or a banner, which moves the name from its usual place."""
    own = next((mark[0] for line in cv.lines for mark in MARK.finditer(line.text) if mark[1] == "name"), "")
    if rng.random() > 0.08 or not own or any("{name+" in line.text for line in cv.lines):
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


def read_sources(share: float) -> list[tuple[str, str, int]]:
    """Each with its name and fold. One that was written after a twin goes wherever that twin goes."""
    twins = sorted(CORPUS.glob("twins/train/*.cv"))
    places = {f"like-{path.stem}": number for number, path in enumerate(twins)}
    texts = {path.stem: path.read_text(encoding="utf-8").replace("tags:", f"tags: like-{path.stem}", 1)
             for path in twins}
    for path in sorted(CORPUS.glob("written/*.cv")):
        for number, text in enumerate(re.split(r"\n+(?=tags:)", path.read_text(encoding="utf-8")), 1):
            texts[f"{path.stem}-{number}"] = text.replace("tags:", "tags: written", 1)
    sources = []
    for number, (name, text) in enumerate(texts.items()):
        place = next((places[tag] for tag in parse(text).tags if tag in places), number)
        is_left_out = random.Random(place).random() >= share
        sources.append((name, text.replace("tags:", "tags: left-out", 1) if is_left_out else text, place % FOLDS))
    return sources


def main(out: Path, share: float) -> None:
    for folder in ("cvs", "more"):
        shutil.rmtree(out / folder, ignore_errors=True)
        (out / folder).mkdir(parents=True)
    pools: list[Pool] = [defaultdict(list) for _ in range(FOLDS)]
    sources = read_sources(share)

    def save(name: str, cv: Cv, fold: int, *tags: str, is_for_trees: bool = True) -> None:
        cv.tags += [f"fold-{fold}", *tags]
        (out / ("cvs" if is_for_trees else "more") / f"{name}.cv").write_text(cv.text(), encoding="utf-8")

    for name, text, fold in sources:
        if "left-out" in parse(text).tags and "written" not in parse(text).tags:
            save(name, parse(text), fold)
    sources = [source for source in sources if "left-out" not in parse(source[1]).tags]
    for name, text, fold in sources:
        add_to_pool(parse(text), pools[fold])
    listed = [Cv([], "roles:", []) for _ in range(FOLDS)]
    for heading, rows in read_lists(CORPUS / "names.txt").items():
        language, kind = heading.split(".")
        for number, name in enumerate(name for row in rows for name in row.split("; ")):
            pools[number % FOLDS][language, kind].append(name)
            if not re.search(r"[,(|]| [-–] ", name):
                pools[number % FOLDS][language, f"tidy {kind}"].append(name)
            if kind in SWAPPED:
                listed[number % FOLDS].lines.append(Line(0, 0, 0, f"{{{kind}:{name}}}"))
    for fold, cv in enumerate(listed):
        save(f"names-{fold}", cv, fold, "copy", "counted", "words-only")
    covers = read_lists(CORPUS / "covers.txt")["cover"]
    grammar = read_lists(CORPUS / "layouts.txt")
    for language, rows in read_lists(CORPUS / "written" / "histories.txt").items():
        for number, history in enumerate("¶".join(["", *rows]).split("¶==")[1:], 1):
            name, fold = f"history-{language}-{number}", number % FOLDS
            text = generate(grammar, pools[fold], random.Random(name), history, language)
            sources.append((name, text.replace("tags:", "tags: written", 1), fold))
    for name, text, fold in sources:
        save(name, parse(text), fold, *([] if name.startswith("history") else ["counted"]))
        for_trees, copies = WRITTEN_COPIES if "written" in parse(text).tags else TWIN_COPIES
        for copy in range(round(copies / share)):
            rng, cv = random.Random(f"{name} {copy}"), parse(text)
            swap_names(cv, pools[fold], rng)
            swap_person(cv, pools[fold], rng)
            rearrange(cv, rng)
            decorate(cv, Writer(grammar, pools[fold], rng, cv.language))
            resize(cv, pools[fold], rng)
            if copy >= for_trees:
                drop_sections(cv, rng)
            add_cover(cv, covers, pools[fold], rng)
            add_noise(cv, rng)
            save(f"{name}-copy-{copy}", cv, fold, "copy", is_for_trees=copy < for_trees)
    for number in range(GENERATED[1]):
        rng, fold = random.Random(number), number % FOLDS
        cv = parse(generate(grammar, pools[fold], rng))
        if rng.random() < 0.3:
            decorate(cv, Writer(grammar, pools[fold], rng, cv.language))
        add_noise(cv, rng)
        save(f"layout-{number}", cv, fold, "written", is_for_trees=number < GENERATED[0])
    for number in range(PLAIN):
        rng, fold = random.Random(f"plain {number}"), number % FOLDS
        cv = parse(generate_plain(grammar, pools[fold], rng))
        for _ in range(rng.choice([0, 0, 0, 1, 2])):
            drop_employer(cv, rng)
        if rng.random() < 0.4:
            strip_type(cv, rng)
        save(f"plain-{number}", cv, fold, "written", "plain")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(Path(sys.argv[1]), float(sys.argv[2]) if len(sys.argv) == 3 else 1)
