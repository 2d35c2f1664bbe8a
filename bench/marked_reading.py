"""What a model that makes no mistake would submit for a twin, and the mistakes that one might make."""

import copy
import difflib
import random
import re
from collections.abc import Callable
from typing import Any

from twins import MARK, Mention, Twin, TwinRole, unmarked

Json = dict[str, Any]
YEAR = re.compile(r"\b(?:19|20)\d\d\b")
RANGE_MARK = re.compile(r"\s*(?:[-–—~→]+|\b(?:to|till|until|bis|à|au|a|al|tot|t/m|do|至)\b)\s*", re.I)


def letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text).casefold()


def ends_of(written: str, role: TwinRole) -> tuple[str, str]:
    """A range as its two ends: cut at the mark that leaves both years on their sides, the most even one first."""
    cuts = [(written[:mark.start()], written[mark.end():]) for mark in RANGE_MARK.finditer(written)]
    cuts += [(written[:space.start()], written[space.end():]) for space in re.finditer(r"\s+", written)] * (not cuts)

    def fits(start: str, end: str) -> bool:
        has_start = role.start[2:4] in start or (len(re.findall(r"\d{4}", end)) == 1 and len(role.start) > 4)
        return bool(has_start and letters(end) and (not re.search(r"\d", end) if role.end == "now"
                                                    else role.end[2:4] in end and role.start != role.end))
    if role.start == "-":
        return "", written
    return min((cut for cut in cuts if fits(*cut)), default=(written, ""),
               key=lambda cut: (role.start[2:4] not in cut[0], abs(len(cut[0]) - len(cut[1]))))


class MarkedReading:
    """A twin's marks, on the lines as the program numbers them."""

    def __init__(self, twin: Twin, lines: dict[int, str]) -> None:
        self.twin, self.lines = twin, lines
        self.keys = {number: letters(text) for number, text in lines.items()}
        own = [letters(unmarked(line)) for line in twin.lines]
        self.numbers = [1] * len(own)
        matcher = difflib.SequenceMatcher(None, own, list(self.keys.values()), autojunk=False)
        for _, begin, end, shown_begin, shown_end in matcher.get_opcodes():
            for index in range(begin, end):
                self.numbers[index] = min(shown_begin + index - begin + 1, max(shown_end, 1))
        self.marked = {self.line_of(part) for (kind, _), mentions in twin.mentions.items() if kind not in ("K", "P")
                       for mention in mentions for part in mention.parts}
        self.roles = [role for role in twin.roles if (role.start != "-" or not role.optional)
                      and (twin.all("T", role.number) or twin.all("E", role.number))]

    def line_of(self, part: tuple[int, str]) -> int:
        expected, key = self.numbers[part[0]], letters(part[1])
        return min((number for number, text in self.keys.items() if key in text),
                   key=lambda number: abs(number - expected), default=expected)

    def span_of(self, mention: Mention) -> tuple[int, int]:
        numbers = [self.line_of(part) for part in mention.parts]
        return min(numbers), max(numbers)

    def dates_of(self, role: TwinRole) -> Mention | None:
        """The mention with most of the role's own years: another may be its employer's."""
        years = {end[2:4] for end in (role.start, role.end) if end[0].isdigit()}
        mentions = self.twin.all("D", role.number) if (role.start, role.end) != ("-", "-") else []
        return max(mentions, key=lambda dates: sum(year in dates.text for year in years)) if mentions else None

    def cite(self, role: TwinRole) -> Json:
        twin = self.twin
        dates = self.dates_of(role)
        spans = {kind: self.span_of(mention) for kind in "TEV" for mention in twin.all(kind, role.number)[:1]}
        spans |= {"D": self.span_of(dates)} if dates else {}
        first, last = spans.get("T") or spans["E"]
        titles = {self.span_of(mention)[0] for other in self.roles if other is not role
                  for mention in twin.all("T", other.number)[:1]} - {first}
        for kind, (begin, end) in sorted(spans.items(), key=lambda item: abs(item[1][0] - first)):
            is_near = first - 3 <= end and begin <= last + 3
            is_second_heading = kind == "V" and "E" in spans and not first <= spans["E"][0] <= last
            if is_second_heading or is_near and not titles & set(range(min(first, begin), max(last, end) + 1)):
                first, last = min(first, begin), max(last, end)
        while last + 1 in self.lines and last + 1 not in self.marked:
            last += 1

        def outside(*kinds: str) -> int:
            return next((spans[kind][0] for kind in kinds if kind in spans and not first <= spans[kind][0] <= last), 0)

        start, end_text = ends_of(dates.text, role) if dates else ("", "")
        return {"first_line": first, "last_line": last, "heading_line": outside("E", "V"),
                "dates_line": outside("D"), "employer": twin.first("E", role.number) or "",
                "employer_via": twin.first("V", role.number) or "", "title": twin.first("T", role.number) or "",
                "start": start, "end": end_text,
                "period": "/".join(end.strip("-") for end in (role.start, role.end)) * bool(dates),
                "location": twin.first("P", role.number) or ""}

    def dated_lines(self) -> list[int]:
        """The lines with a year but no role's dates, outside the education and skills."""
        used = {self.line_of(part) for (kind, _), mentions in self.twin.mentions.items() if kind in ("D", "Y")
                for mention in mentions[:1] for part in mention.parts}
        found, heading = [], "Hw"
        for number, line in zip(self.numbers, self.twin.lines):
            heading = next((kind for kind, *_ in MARK.findall(line) if kind[0] == "H"), heading)
            if heading not in ("He", "Hs") and number not in used and YEAR.search(unmarked(line)):
                found.append(number)
        return found

    def submission(self) -> Json:
        twin = self.twin
        return {"is_cv": True,
                "person": {key: twin.first(key) or "" for key in ("name", "email", "phone")}
                | {"location": twin.first("city") or "", "links": [link.text for link in twin.all("link")]},
                "roles": [self.cite(role) for role in self.roles],
                "education": [{"institution": twin.first("S", number) or "", "degree": twin.first("G", number) or "",
                               "dates_line": next((self.span_of(dates)[0] for dates in twin.all("Y", number)), 0)}
                              for number in twin.courses()],
                "skills": [skill.text for skill in twin.all("K")],
                "certifications": self.entries("C"), "languages": self.entries("L")}

    def entries(self, kind: str) -> list[Json]:
        """The twins mark only the names of a list's entries."""
        return [{"line": self.span_of(name)[0], "name": name.text} for name in self.twin.all(kind)]

    def with_slip(self, chance: random.Random) -> tuple[str, Json]:
        """The kind of mistake, which is empty where the CV leaves room for none, and the submission."""
        for kind in chance.sample(sorted(SLIPS), len(SLIPS)):
            submission = copy.deepcopy(self.submission())
            required = [cited for cited, role in zip(submission["roles"], self.roles) if not role.optional]
            if SLIPS[kind](self, submission, chance.sample(required, len(required)), chance):
                return kind, submission
        return "", self.submission()


def phrases_in(text: str) -> list[str]:
    """The runs of a line that start with a capital and are set off by signs."""
    runs = (run.strip(" .") for run in re.split(r"[\t,;:|()•–—]|\s-\s|\d+", text))
    return [run for run in runs if len(run) > 4 and run[0].isupper() and len(run.split()) <= 7]


def drop_role(_: MarkedReading, submission: Json, roles: list[Json], chance: random.Random) -> bool:
    if roles:
        submission["roles"].remove(roles[0])
        above = [role for role in submission["roles"] if role["last_line"] == roles[0]["first_line"] - 1]
        if above and chance.random() < 0.5:
            above[0]["last_line"] = roles[0]["last_line"]
    return bool(roles)


def make_project_a_role(reading: MarkedReading, submission: Json, _: list[Json], chance: random.Random) -> bool:
    lines = [line for line in reading.dated_lines() if line not in reading.marked
             and min(reading.marked, default=0) + 3 < line and phrases_in(reading.lines[line])]
    if lines:
        line = chance.choice(lines)
        names = sorted(phrases_in(reading.lines[line]), key=len, reverse=True)
        dates = re.search(rf"(?:[A-Z][a-z]+\.? |\d\d/)?{YEAR.pattern}(?: ?[-–] ?(?:\w+\.? |\d\d/)?\w+)?",
                          reading.lines[line])
        title, *others = [name for name in names if not dates or name not in dates[0]] or names
        submission["roles"].append({"first_line": line, "last_line": line, "title": title,
                                    "employer": others[0] if others else "", "start": dates[0] if dates else "",
                                    "end": ""})
    return bool(lines)


def take_place_for_employer(_: MarkedReading, __: Json, roles: list[Json], ___: random.Random) -> bool:
    for role in roles:
        if role["employer"] and role["location"] and role["location"] not in role["employer"]:
            role |= {"employer": role["location"], "location": ""}
            return True
    return False


def take_unit_for_employer(reading: MarkedReading, _: Json, roles: list[Json], __: random.Random) -> bool:
    for role in filter(lambda role: role["employer"], roles):
        for line in range(role["first_line"], min(role["first_line"] + 2, role["last_line"]) + 1):
            rest = reading.lines[line]
            for key in ("employer", "title", "location", "start", "end"):
                rest = rest.replace(role[key] or "|", "|")
            if line in reading.marked and (units := phrases_in(rest)):
                role["employer"] = units[0]
                return True
    return False


def swap_dates(reading: MarkedReading, submission: Json, roles: list[Json], _: random.Random) -> bool:
    def line_of_dates(role: Json) -> int:
        dates = reading.dates_of(reading.roles[submission["roles"].index(role)])
        return reading.span_of(dates)[0] if dates else 0

    dated = sorted((role for role in roles if role["period"]), key=lambda role: int(role["first_line"]))
    pairs = [(one, other) for one, other in zip(dated, dated[1:]) if one["period"] != other["period"]]
    for one, other in sorted(pairs, key=lambda pair: roles.index(pair[0]))[:1]:
        one["dates_line"], other["dates_line"] = line_of_dates(other), line_of_dates(one)
        for key in ("start", "end", "period"):
            one[key], other[key] = other[key], one[key]
    return bool(pairs)


def take_referee_for_applicant(reading: MarkedReading, submission: Json, _: list[Json], __: random.Random) -> bool:
    cue = r"(?:\b(?:Mr|Mrs|Ms|Dr|Prof|Mme|Herr|Frau)\b\.?|(?i:father.s name|supervisor|referee|references?)\s*:)\s*"
    for found in re.finditer(cue + r"([A-Z][a-z]+(?: [A-Z][a-z]+){1,2})", "\n".join(reading.lines.values())):
        if submission["person"]["name"] and letters(found[1]) not in letters(submission["person"]["name"]):
            submission["person"]["name"] = found[1]
            return True
    return False


SLIPS: dict[str, Callable[[MarkedReading, Json, list[Json], random.Random], bool]] = {
    "a dropped role": drop_role, "a project as a role": make_project_a_role,
    "a place for the employer": take_place_for_employer, "a department for the employer": take_unit_for_employer,
    "a neighbour's dates": swap_dates, "a referee's name": take_referee_for_applicant}
