import pytest
from reportlab.lib.pdfencrypt import StandardEncryption

from parsed import parse, pdf, raw_pdf, stream, texts, write_lines
from typeset_cvs import Typesetter

ROLE = ["Noel Prentice", "Practice Manager, Larkspur Dental", "March 2021 - Present"]
SECRET = "Director at Globex"


@pytest.mark.parametrize("seed", range(48))
def test_roles_come_out_whole_and_in_order_in_any_layout(rolecall, seed):
    cv = Typesetter(seed)
    assert cv.faults("\n".join(texts(parse(rolecall, cv.pdf())))) == []


def test_lines_keep_their_place_and_type(rolecall):
    def draw(canvas):
        canvas.drawRightString(535, 742, "2019 - 2021")
        canvas.circle(74, 730, 1.5, stroke=0, fill=1)
        canvas.drawString(82, 727, "Ran the depot")
        canvas.setFont("Helvetica-Bold", 12)
        canvas.drawString(60, 742, "Site Manager")
        canvas.linkURL("https://example.com/in/noel", (0, 0, 9, 9))
    result = parse(rolecall, pdf(lambda canvas: write_lines(canvas, ["Noel"]), draw), name="cv.docx")
    assert (result["route"], result["links"]) == ("pdf-text", ["https://example.com/in/noel"])
    assert texts(result) == ["Noel", "Site Manager\t2019 - 2021", "• Ran the depot"]
    role, duty = result["lines"][1:]
    assert (role["page"], role["cell_lefts"], role["box"][0], role["box"][2]) == (2, [60, 476], 60, 535)
    assert [run[:4] for run in role["runs"]] == [[0, 12, 120, True], [13, 24, 110, False]]
    assert duty["indent"] == 13


@pytest.mark.parametrize("spacing", [1, 2, 4, 7])
def test_letter_spaced_headings_are_mended(rolecall, spacing):
    def draw(canvas):
        left = 60
        for letter in "WORK EXPERIENCE":
            canvas.drawString(left, 780, letter.strip())
            left += canvas.stringWidth(letter) + spacing
        write_lines(canvas, ROLE)
    assert texts(parse(rolecall, pdf(draw))) == ["WORK EXPERIENCE", *ROLE]


def test_the_ligatures_and_dashes_of_a_tex_bitmap_font_are_read(rolecall):
    names = [f"/a{code}" for code in range(256)]
    result = parse(rolecall, raw_pdf(
        r"BT /G 10 Tf 60 700 Td [(O\036cer,) -300 (Stra\377e,) -300 (2019\0252021)] TJ ET",
        "<</Type/Font/Subtype/Type3/FontBBox[0 0 50 70]/FontMatrix[.01 0 0 .01 0 0]/FirstChar 0/LastChar 255"
        f"/Widths[{'50 ' * 256}]/Encoding<</Differences[0{''.join(names)}]>>"
        f"/CharProcs<<{''.join(name + ' 7 0 R' for name in names)}>>>>",
        stream("50 0 0 0 40 70 d1 0 0 40 70 re f"), producer="pdfTeX-1.40"))
    assert texts(result) == ["Officer, Straße, 2019–2021"]


def test_a_footer_leaves_the_role_but_not_the_text(rolecall):
    def page(lines):
        def draw(canvas):
            write_lines(canvas, lines, top=500)
            canvas.drawString(60, 40, "noel@example.com")
            canvas.drawString(480, 40, f"Page {canvas.getPageNumber()} of 2")
        return draw
    assert texts(parse(rolecall, pdf(page(ROLE[:2]), page(ROLE[2:])))) == [*ROLE, "noel@example.com\tPage 1 of 2"]


def test_a_page_turned_on_its_side_reads_upright(rolecall):
    def draw(canvas):
        canvas.rotate(90)
        write_lines(canvas, ROLE, top=-100)
    assert texts(parse(rolecall, pdf(draw))) == ROLE


def white(canvas):
    canvas.setFillGray(1)
    canvas.drawString(60, 300, SECRET)


def white_over_ink(canvas):
    canvas.setFillColorCMYK(0, 0, 0, 0)
    canvas.drawString(62, 745, SECRET)


def tiny(canvas):
    canvas.setFontSize(1)
    canvas.drawString(60, 300, SECRET)


def invisible_over_ink(canvas):
    canvas.drawString(62, 745, SECRET, mode=3)


def transparent(canvas):
    canvas.setFillAlpha(0)
    canvas.drawString(60, 300, SECRET)


def covered(canvas):
    canvas.drawString(60, 300, SECRET)
    canvas.setFillGray(1)
    canvas.rect(50, 290, 200, 30, stroke=0, fill=1)


def as_its_banner(canvas):
    canvas.setFillColorRGB(0.1, 0.2, 0.5)
    canvas.rect(50, 290, 200, 30, stroke=0, fill=1)
    canvas.drawString(60, 300, SECRET)


def as_its_banner_over_ink(canvas):
    canvas.setFillColorRGB(0.1, 0.2, 0.5)
    canvas.rect(50, 755, 300, 20, stroke=0, fill=1)
    canvas.drawString(62, 760, SECRET)
    canvas.setFillGray(1)
    canvas.drawString(60, 760, ROLE[0])


def clipped_away(canvas):
    path = canvas.beginPath()
    path.rect(0, 0, 5, 5)
    canvas.clipPath(path, stroke=0)
    canvas.drawString(60, 300, SECRET)


def white_in_a_form(canvas):
    canvas.beginForm("form")
    white(canvas)
    canvas.endForm()
    canvas.doForm("form")


@pytest.mark.parametrize("hide", [white, white_over_ink, tiny, invisible_over_ink, transparent, covered, as_its_banner,
                                  as_its_banner_over_ink, clipped_away, white_in_a_form])
def test_hidden_text_is_left_out_and_counted(rolecall, hide):
    result = parse(rolecall, pdf(lambda canvas: (write_lines(canvas, ROLE), hide(canvas))))
    assert texts(result) == ROLE
    assert result["hidden_words"] >= 2


@pytest.mark.parametrize("shape", ["rect", "roundRect"])
def test_white_text_on_a_banner_and_pale_text_are_not_hidden(rolecall, shape):
    def draw(canvas):
        getattr(canvas, shape)(50, 755, 300, 20, *([4] if shape == "roundRect" else []), stroke=0, fill=1)
        for grey, top, line in zip([1, 0.82, 0], [760, 730, 700], ROLE):
            canvas.setFillGray(grey)
            canvas.drawString(60, top, line)
    result = parse(rolecall, pdf(draw))
    assert (texts(result), result["hidden_words"]) == (ROLE, 0)


def test_only_a_password_for_opening_stops_the_reading(rolecall):
    def locked(user):
        return pdf(lambda canvas: (write_lines(canvas, ROLE), white(canvas)),
                   encrypt=StandardEncryption(user, "owner", canCopy=0))
    assert texts(parse(rolecall, locked(""))) == ROLE
    assert parse(rolecall, locked("example"))["fault"] == "password_needed"


def test_what_a_web_server_put_before_a_pdf_is_passed_over(rolecall):
    warning = b"<br />\n<b>Warning</b>: Cannot modify header information<br />\n"
    assert texts(parse(rolecall, warning + pdf(lambda canvas: write_lines(canvas, ROLE)))) == ROLE


def test_a_worker_reads_later_files_as_it_reads_its_first(rolecall):
    for number in range(3):
        rolecall.write(f"cvs/{number}.pdf", pdf(lambda canvas: write_lines(canvas, [*ROLE, f"Copy {number}"])))
    records = rolecall.extract("cvs", "--jobs", 1, status=None)
    assert [[role["employer"] for role in record["roles"]] for record in records] == [["Larkspur Dental"]] * 3


def test_a_pdf_that_was_cut_short_is_damaged(rolecall):
    whole = pdf(lambda canvas: write_lines(canvas, ROLE))
    result = parse(rolecall, whole[:whole.index(b"endstream") - 20])
    assert (result["fault"], result["route"]) == ("damaged_file", "pdf-text")


@pytest.mark.parametrize("lines", [
    ["Data Engineer\tApr 2022 - Present", "Northgate Bank", "Data Analyst\t2018 - 2022", "Tesco"],
    ["Data Engineer\tNorthgate Bank", "Milton Keynes", "Built the pipelines for the whole retail business"],
])
def test_a_tab_after_a_title_is_no_edge_that_it_wrapped_at(rolecall, lines):
    def draw(canvas):
        write_lines(canvas, [line.partition("\t")[0] for line in lines])
        write_lines(canvas, [line.partition("\t")[2] for line in lines], left=150)
    assert texts(parse(rolecall, pdf(draw))) == lines


def test_a_rail_whose_lines_are_all_level_with_the_roles_is_read_apart(rolecall):
    rail = ["Contact", "noel@example.com", "Leeds", "Skills", "Excel", "Rotas", "Payroll"]
    main = ["Noel Prentice", "Experience", "Manager, Larkspur Dental, 2021 - Present", "Kept the books",
            "Receptionist, Orla Opticians, 2017 - 2021", "Kept the diary", "Ordered the frames"]

    def draw(canvas):
        for at, (left, right) in enumerate(zip(rail, main)):
            canvas.drawString(60, 760 - 25 * at, left)
            canvas.drawString(230, 760 - 25 * at, right)
    assert texts(parse(rolecall, pdf(draw))) == rail + main
