"""Make marked-up CVs from the grammar in corpus/layouts.txt, which explains its own notation."""

import calendar
import random
import re
from pathlib import Path

Pool = dict[tuple[str, str], list[str]]

LANGUAGES = ["en"] * 30 + ["de", "de", "fr", "fr", "es", "pt", "it", "nl", "pl", "tr", "zh"]
EMPTY_MARK = re.compile(r"\{([A-Za-z]+)([\d,]*)(\^?)\}")
NOW = 2026 * 12 + 10
OPEN_ENDS = {"de": "heute", "fr": "aujourd'hui", "es": "actualidad", "pt": "atual", "it": "oggi", "nl": "heden",
             "pl": "obecnie", "tr": "halen", "zh": "至今"}


def read_lists(path: Path) -> dict[str, list[str]]:
    """The lines under each [heading]."""
    lists: dict[str, list[str]] = {}
    for row in path.read_text(encoding="utf-8").splitlines():
        if heading := re.fullmatch(r"\[([\w.]+)\]( +#.*)?", row):
            rows = lists.setdefault(heading[1], [])
        elif row and not row.startswith("#"):
            rows.append(row)
    return lists


def made_up_name(rng: random.Random) -> str:
    """A name that no list knows, so that only its place in the CV can tell what it is."""
    def word() -> str:
        starts = "b br c cl d dr f g gr h j k l m n p qu r s st t th tr v w z".split()
        ends = "a o ex ix on an el ia is um ra wick ley ford ton ora io ent ly".split()
        middle = "".join(rng.choice("aeiou") + rng.choice("lmnrvdstk") for _ in range(rng.choice([1, 1, 2])))
        return (rng.choice(starts) + middle + rng.choice(ends)).capitalize()

    letters = "".join(rng.choices("ABCDEGHKLMNPRSTV", k=3))
    longer = [f"{word()}, {word()} & {word()} LLP", f"{word()}, {word()}, {word()} and {word()}", f"{word()}-{word()}",
              f"{word()}-{word()} Ltd", f"Company {letters[0]}", f"{word().lower()}.io", f"Bank of {word()}",
              f"{word()} at Home Ltd", f"{word()} ({rng.choice(['UK', 'Asia', 'India', 'Europe'])})"]
    return rng.choice([word(), word(), word(), f"{word()} {word()}", f"{word()} & {word()}", letters,
                       f"{letters} {word()}", rng.choice(longer)])


class Writer:
    def __init__(self, grammar: dict[str, list[str]], pool: Pool, rng: random.Random, language: str) -> None:
        self.grammar, self.pool, self.rng, self.language = grammar, pool, rng, language
        self.habits: dict[str, str] = {}
        self.roles: dict[str, str] = {}
        self.month = NOW if rng.random() < 0.7 else NOW - rng.randint(3, 60)
        self.tidy = rng.choice([0.5, 1])
        self.made_up = rng.choice([0, 0.3, 0.3, 1])
        self.name = self.pick("name")
        self.course = 0
        self.is_plain = False

    def pick(self, kind: str) -> str:
        if kind == "E" and self.language != "zh" and self.rng.random() < self.made_up:
            return made_up_name(self.rng)
        keys = [(self.language, f"tidy {kind}")] if self.rng.random() < self.tidy else []
        keys += [(self.language, kind), ("en", kind)]
        names: list[str] = next(self.pool[key] for key in keys if self.pool[key])
        return self.rng.choice(names)

    def expand(self, text: str) -> str:
        def habit(key: str, choices: list[str]) -> str:
            self.habits.setdefault(key, self.rng.choice(choices))
            return self.habits[key]

        def rule(found: re.Match[str]) -> str:
            keys = [f"{found[1]}.{kind}" for kind in ("plain" * self.is_plain, self.language)] + [found[1]]
            choices = next(self.grammar[key] for key in keys if key in self.grammar)
            return self.expand(self.rng.choice(choices) if found[2] else habit(found[1], choices))

        text = re.sub("«([^«»]*)»", lambda found: habit(found[0], found[1].split("¦")), text)
        text = re.sub("‹([^‹›]*)›", lambda found: str(self.rng.choice(found[1].split("¦"))), text)
        return re.sub(r"<(\w+)(\??)>", rule, text)

    def date(self, month: int) -> tuple[str, str]:
        """As written, and as a label."""
        form = self.expand("<date>")
        year, index = divmod(month, 12)
        written = form.format(y=year, m=f"{index + 1:02}", mon=calendar.month_abbr[index + 1],
                              month=calendar.month_name[index + 1])
        return written, f"{year}" if form == "{y}" else f"{year}-{index + 1:02}"

    def moment(self, month: int) -> tuple[str, str]:
        written, value = self.date(month)
        return written, f"{value} {value}"

    def period(self, first: int, last: int) -> tuple[str, str]:
        start = self.date(first)
        end = (OPEN_ENDS.get(self.language) or self.expand("<present>"), "now") if last == NOW else self.date(last)
        return start[0] + self.expand("<until>") + end[0], f"{start[1]} {end[1]}"

    def next_period(self) -> tuple[str, str]:
        last, first = self.month, self.month - self.rng.randint(13, 50)
        self.month = first - self.rng.choice([0, 1, 1, 1, 4])
        return self.period(first, last)

    def with_slip(self, dates: str) -> str:
        """So that code cannot read them as they were meant."""
        year = self.rng.choice(list(re.finditer(r"\d{4}", dates)))
        digits = year[0]
        slip = self.rng.choice([digits.replace("0", "O", 1), digits[:2] + "0" + digits[2:], digits[1:],
                                f"2k{digits[2:]}", f"{digits[:2]} {digits[2:]}x"])
        return dates[:year.start()] + slip + dates[year.end():]

    def job(self, text: str) -> str:
        """Numbers the roles of one employer, and fills their marks."""
        numbers = [str(len(self.roles) + 1 + index) for index in range(text.count("§"))]
        last = self.month
        parts = text.split("§")
        for index, number in enumerate(numbers, 1):
            written, label = self.next_period() if "{D}" in parts[index] else ("", "- -")
            if "{M}" in parts[index]:
                self.month -= self.rng.randint(5, 14)
                written, label = self.moment(self.month)
            if "{X}" in parts[index]:
                written, label = self.next_period()
                written = self.with_slip(written)
            key = f"{number}?" if parts[index].startswith("?") else number
            self.roles[key] = label
            parts[index] = re.sub(r"\{[DMX]\}", f"{{D{number}:{written}}}", parts[index].removeprefix("?"))
            parts[index] = re.sub(r"\{([TEPV])!|\{(T)(?=[:}^+])", rf"{{\g<1>\g<2>{number}", parts[index])
        text = "".join(parts).replace("{B}", self.period(self.month + 1, last)[0] if numbers else "")
        return re.sub(r"\{([EPV])(?=[:}^+])", lambda m: "{" + m[1] + ",".join(numbers), text)

    def fill(self, found: re.Match[str]) -> str:
        kind, numbers, capitals = found[1], found[2], found[3]
        if kind == "range":
            start = NOW - self.rng.randint(16, 90)
            return self.period(start, start + self.rng.randint(3, 15))[0]
        if kind == "initials":
            return "".join(self.rng.choices("ABCDEGHKLMNPRST", k=3))
        if kind == "year":
            return str(self.rng.randint(2008, 2025))
        self.course += kind == "course"
        numbers = str(self.course) if kind in ("S", "G", "Y") else numbers
        mailbox = ".".join(re.findall("[a-z]+", self.name.lower())[:2] or ["me"])
        fixed = {"course": "", "name": self.name, "email": f"{mailbox}@example.com"}
        if kind == "Y":
            fixed[kind] = self.next_period()[0]
        text = fixed[kind] if kind in fixed else self.pick("E" if kind == "V" else kind.removeprefix("any"))
        text = text.upper() if capitals else text
        is_mark = kind in ("name", "email", "phone", "city") or kind[0].isupper()
        return f"{{{kind}{numbers}:{text}}}" if is_mark else text

    def decorated(self, kind: str, numbers: str, name: str) -> str:
        """The mark of a title or an employer, with something that people add to one."""
        text = re.sub(r"\{([TEV])(?=[:}])", lambda found: "{" + found[1] + numbers, self.expand(f"<around_{kind}>"))
        return EMPTY_MARK.sub(self.fill, text).replace("□", name)

    def cv(self, start: str) -> str:
        text = re.sub(r"⟦(.*?)⟧|\{gap\}", lambda found: self.job(found[1]) if found[1] else self.next_period()[0],
                      self.expand(start))
        text = EMPTY_MARK.sub(self.fill, text)
        size = self.rng.choice([10, 10.5, 11, 12])
        gap = self.rng.choice([0, 40, 60, 100, 100, 120])
        steps = {"+": self.rng.choice([1, 2, 3]), "#": 8, "_": -1}
        rows = []
        for line in filter(None, text.split("¶")):
            words = line.lstrip("^+#_→")
            signs = line[:len(line) - len(words)]
            if words:
                rows.append(f"{size + sum(steps.get(sign, 0) for sign in signs)} {18 * signs.count('→')} "
                            f"{gap * signs.count('^')}|{words}")
        roles = "; ".join(f"{number} {dates}" for number, dates in self.roles.items())
        return "\n".join([f"tags: lang-{self.language}", f"roles: {roles}", *rows])


def generate_plain(grammar: dict[str, list[str]], pool: Pool, rng: random.Random) -> str:
    """A CV with nothing odd in it. Without these, the reader would never learn when it may be quite sure."""
    writer = Writer(grammar, pool, rng, "en")
    writer.is_plain, writer.tidy = True, 1
    return writer.cv("<cv>")


def generate(grammar: dict[str, list[str]], pool: Pool, rng: random.Random, history: str = "",
             language: str = "") -> str:
    """A whole CV, around the work history if one is given."""
    start = f"<before>{'' if history.startswith('¶<h>') else '¶<h><work_heading>**'}{history}<after>"
    return Writer(grammar, pool, rng, language or rng.choice(LANGUAGES)).cv(start if history else "<cv>")
