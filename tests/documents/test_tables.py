"""Cells that are merged over several rows."""

import pytest
from reportlab.platypus import Table

from parsed import FAULTS, docx, paragraph, parse, pdf, table, texts

ROWS = [["Saltmarsh Academy", "Head of Science", "2020 - Present"], ["", "Science Teacher", "2015 - 2020"],
        ["", "Trainee", "2014 - 2015"], ["Denholm High School", "Technician", "2011 - 2014"]]
LINES = ["\t".join([row[0] or ROWS[0][0], *row[1:]]) for row in ROWS]


def test_an_employer_in_a_merged_cell_stands_on_each_dated_row(rolecall):
    lines = texts(parse(rolecall, (FAULTS / "word-table-merged-2.docx").read_bytes()))
    assert lines[6] == "2014 – 2017\tGraduate Trainee\tIndus Valves Pvt Ltd"


def test_in_html(rolecall):
    rows = "".join("<tr>" + "".join(f"<td>{cell}" for cell in row if cell) for row in ROWS)
    assert texts(parse(rolecall, "<html><table>" + rows.replace("<td>", "<td rowspan=3>", 1))) == LINES


@pytest.mark.parametrize("place", ["TOP", "MIDDLE", "BOTTOM"])
@pytest.mark.parametrize("padding", [2, 6])
def test_in_a_pdf(rolecall, place, padding):
    def draw(canvas):
        grid = Table(ROWS, style=[("GRID", (0, 0), (-1, -1), 0.5, "black"), ("SPAN", (0, 0), (0, 2)),
                                  ("VALIGN", (0, 0), (-1, -1), place),
                                  *((side + "PADDING", (0, 0), (-1, -1), padding) for side in ["LEFT", "RIGHT"])])
        grid.wrapOn(canvas, 480, 400)
        grid.drawOn(canvas, 60, 600)
    assert texts(parse(rolecall, pdf(draw))) == LINES


def test_dates_and_rails_are_not_repeated(rolecall):
    def merged(lines=()):
        kind = "restart" if lines else "continue"
        return f'<w:tcPr><w:vMerge w:val="{kind}"/></w:tcPr>' + "".join(map(paragraph, lines))
    dates = table([merged(["2019 - 2021"]), ["Clerk"]], [merged(), ["Acme, founded in 1990"]])
    assert texts(parse(rolecall, docx(dates))) == ["2019 - 2021\tClerk", "Acme, founded in 1990"]
    rail = table([merged(["Skills", "Excel"]), ["Clerk, 2019 - 2021"]], [merged(), ["Porter, 2015 - 2019"]])
    assert "\n".join(texts(parse(rolecall, docx(rail)))).count("Excel") == 1
