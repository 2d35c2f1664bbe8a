#!/usr/bin/python3
"""Writes each marked-up CV (see reader/corpus) as a Word file, with its label for `rolecall eval`."""

import argparse
import json
import re
import zipfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

MARK = re.compile(r"\{([A-Za-z]+)([\d,]*)(\+?):([^{}]*)\}")
EMPHASIS = re.compile(r"(\*\*|~~)")
SCHEMAS = "http://schemas.openxmlformats.org"


def unmarked(text: str) -> str:
    return " ".join(EMPHASIS.sub("", MARK.sub(r"\4", text)).replace("⇥", " ").split())


@dataclass
class Mention:
    """A marked span: the index and text of each line that it stands on."""
    parts: list[tuple[int, str]]

    @property
    def text(self) -> str:
        return " ".join(text for _, text in self.parts)


@dataclass
class TwinRole:
    number: str
    start: str
    end: str
    optional: bool
    order_ambiguous: bool


@dataclass
class Twin:
    name: str
    tags: list[str]
    roles: list[TwinRole]
    settings: list[list[float]]
    lines: list[str]
    mentions: dict[tuple[str, str], list[Mention]] = field(default_factory=dict)

    def all(self, kind: str, number: str = "") -> list[Mention]:
        return self.mentions.get((kind, number), [])

    def first(self, kind: str, number: str = "") -> str | None:
        return next((mention.text for mention in self.all(kind, number)), None)

    def courses(self) -> list[str]:
        return sorted({number for kind, number in self.mentions if kind in ("S", "G")}, key=int)


def read_twin(path: Path) -> Twin:
    tags, roles, *rows = path.read_text(encoding="utf-8").rstrip("\n").split("\n")
    entries = [entry.split() for entry in roles.removeprefix("roles:").split(";") if entry.strip()]
    twin = Twin(path.stem, tags.split()[1:],
                [TwinRole(key.rstrip("?~"), start, end, "?" in key, "~" in key) for key, start, end in entries],
                [[float(value) for value in row.partition("|")[0].split()] for row in rows],
                [row.partition("|")[2] for row in rows])
    for index, line in enumerate(twin.lines):
        for kind, numbers, continues, text in MARK.findall(line):
            for number in numbers.split(","):
                mentions = twin.mentions.setdefault((kind, number), [])
                if not (continues and mentions):
                    mentions.append(Mention([]))
                mentions[-1].parts.append((index, unmarked(text)))
    return twin


def label_of(twin: Twin) -> dict[str, Any]:
    def date(value: str) -> dict[str, str] | None:
        return {"value": value, "precision": ["year", "month", "day"][value.count("-")]} if value[0].isdigit() else None

    def texts(kind: str) -> list[str]:
        return [mention.text for mention in twin.all(kind)]

    return {"person": {key: twin.first(key) for key in ("name", "email", "phone")},
            "roles": [{"employer": twin.first("E", role.number), "employer_via": twin.first("V", role.number),
                       "title": twin.first("T", role.number), "start": date(role.start), "end": date(role.end),
                       "is_current": role.end == "now", "date_order_ambiguous": role.order_ambiguous}
                      | ({"optional": True} if role.optional else {}) for role in twin.roles],
            "education": [{"institution": twin.first("S", number), "degree": twin.first("G", number)}
                          for number in twin.courses()],
            "skills": texts("K"), "certifications": texts("C"), "languages": texts("L"), "tags": twin.tags}


def paragraph_xml(setting: list[float], line: str) -> str:
    size, indent, gap, *stops = setting
    runs, emphasis = [], set[str]()
    for piece in filter(None, EMPHASIS.split(MARK.sub(r"\4", line))):
        if EMPHASIS.fullmatch(piece):
            emphasis ^= {piece}
            continue
        style = "".join(tag for mark, tag in (("**", "<w:b/>"), ("~~", "<w:i/>")) if mark in emphasis)
        cells = (f'<w:t xml:space="preserve">{escape(cell)}</w:t>' for cell in piece.split("⇥"))
        runs.append(f'<w:r><w:rPr>{style}<w:sz w:val="{round(2 * size)}"/></w:rPr>{"<w:tab/>".join(cells)}</w:r>')
    tabs = "".join(f'<w:tab w:val="left" w:pos="{round(20 * stop)}"/>' for stop in stops)
    return (f'<w:p><w:pPr>{f"<w:tabs>{tabs}</w:tabs>" if tabs else ""}'
            f'<w:spacing w:before="{round(0.24 * size * gap)}" w:after="0"/><w:ind w:left="{round(20 * indent)}"/>'
            f'</w:pPr>{"".join(runs)}</w:p>')


def write_word_file(twin: Twin, folder: Path) -> Path:
    body = "".join(map(paragraph_xml, twin.settings, twin.lines))
    main_type = "application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"
    parts = {
        "[Content_Types].xml":
            f'<Types xmlns="{SCHEMAS}/package/2006/content-types">'
            '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
            f'<Override PartName="/word/document.xml" ContentType="{main_type}"/></Types>',
        "_rels/.rels":
            f'<Relationships xmlns="{SCHEMAS}/package/2006/relationships"><Relationship Id="r" '
            f'Target="word/document.xml" Type="{SCHEMAS}/officeDocument/2006/relationships/officeDocument"/>'
            '</Relationships>',
        "word/document.xml":
            f'<w:document xmlns:w="{SCHEMAS}/wordprocessingml/2006/main"><w:body>{body}</w:body></w:document>'}
    path = folder / f"{twin.name}.docx"
    with zipfile.ZipFile(path, "w") as package:
        for name, xml in parts.items():
            package.writestr(zipfile.ZipInfo(name), '<?xml version="1.0" encoding="UTF-8"?>' + xml)
    return path


def write_labelled(twins: list[Twin], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for twin in twins:
        path = write_word_file(twin, folder)
        Path(f"{path}.json").write_text(json.dumps(label_of(twin), ensure_ascii=False), encoding="utf-8")


def read_twins(folder: Path) -> list[Twin]:
    twins = [read_twin(path) for path in sorted(folder.glob("*.cv"))]
    if not twins:
        raise SystemExit(f"{folder} holds no .cv files")
    return twins


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds the .cv files")
    parser.add_argument("out", type=Path)
    arguments = parser.parse_args()
    write_labelled(read_twins(arguments.folder), arguments.out)


if __name__ == "__main__":
    main()
