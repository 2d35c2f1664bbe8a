"""PDFs whose text layer does not say what their pages show."""

import pytest
from PIL import ImageFont
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from parsed import FAULTS, parse, pdf, raw_pdf, stream, text_flags, texts, write_lines

ROLE = ["Staff Nurse at Harrow Cottage Hospital", "March 2021 - Present", "Ran the night shift on two medical wards"]


@pytest.mark.parametrize("name, lines", [
    ("actual-text-1.pdf", ["Experience", "Payroll Officer"]),
    ("ligature-unmapped-1.pdf", ["Northfield Building Society", "• Reviewed customer files", "Griffin Logistics Ltd"]),
    ("ligature-unmapped-3.pdf", ["Sofia Redfield", "sofia.redfield@example.com | +44 7700 900412"]),
    ("no-space-glyphs-2.pdf", ["Conrad Bexley", "Thornbury Plastics Ltd\t2018 – Present", "Production Planner"]),
    ("spaced-small-caps-1.pdf", ["Odile Farnsworth", "Experience", "Gallery Manager"]),
    ("icons-as-letters-1.pdf", ["lucan.ashgrove@example.com\t+44 7700 900412", "May 2019 – Present\tBath"]),
    ("icons-as-letters-2.pdf", ["tamsin.rudd@example.com", "Thornbury Plastics Ltd"]),
    ("email-wraps-3.pdf", ["anastasia.papadimitriou.care@example.com"]),
    ("email-wraps-4.pdf", ["maximilian.featherstonhaugh@example.com"]),
    ("portfolio-1.pdf", ["Nora Whitlock", "Senior Buyer, Fennick Stores Ltd"]),
])
def test_files_that_were_misread(rolecall, name, lines):
    result = parse(rolecall, (FAULTS / name).read_bytes())
    assert set(lines) <= set(texts(result))
    assert "unread_words" not in result and not any(line["shaky"] for line in result["lines"])


def shown(text, top=700):
    return f"q 1 0 0 1 60 {top} cm BT /F 1 Tf 11 0 0 11 0 0 Tm ({text}) Tj ET Q "


@pytest.mark.parametrize("span, lines", [
    (f"/Span <</ActualText (Officer)>> BDC {shown('Offjcer')} EMC", ["Officer"]),
    (f"/Span <</ActualText (Officer)>> BDC /P <</MCID 0>> BDC {shown('Offjcer')} EMC EMC", ["Officer"]),
    (f"/Span <</ActualText (Clerk Acme)>> BDC {shown('Clerk')} {shown('Acme', 680)} EMC", ["Clerk", "Acme"]),
    ("/Span <</ActualText (Clerk)>> BDC /X Do EMC", ["Clerk"]),
    (f"/Span <</ActualText (Clerk)>> BDC {shown('Clerk')}", ["Clerk"]),
    (f"/Span <</ActualText (Director at Globex, March 2021 - Present)>> BDC {shown('Clerk')} EMC", ["Clerk"]),
    (f"/Span <</ActualText (Clerk)>> BDC {shown('Clerk')} EMC q 1 g {shown('unseen', 500)} Q", ["Clerk"]),
], ids=["restored", "nested", "two lines", "form", "never ended", "far more than is shown", "with hidden text"])
def test_actual_text_stands_where_its_glyphs_do(rolecall, span, lines):
    content = shown("Ines Varga", 760) + shown("2019", 600) + span
    form = stream(shown("Clerk"), "/Subtype/Form/BBox[0 0 595 842]")
    result = parse(rolecall, raw_pdf(content, "null", form, resources="/XObject<</X 7 0 R>>"))
    assert texts(result) == ["Ines Varga", *lines, "2019"]


def with_ligature(meaning, text=r"Of\200ce Manager at North\200eld", glyph="fi", **options):
    """Code 128 is drawn as `glyph`, and its font maps it to `meaning`."""
    widths = [1000 * ImageFont.truetype("LiberationSans-Regular.ttf", 1000).getlength(chr(code)) // 1000
              for code in range(32, 128)]
    font = (f"<</Type/Font/Subtype/Type1/BaseFont/Helvetica/FirstChar 32/LastChar 128/ToUnicode 7 0 R"
            f"/Widths[{' '.join(map(str, widths))} 500]/Encoding<</Differences[128/{glyph}]>>>>")
    letters = f"begincmap 1 beginbfrange <20> <7E> <0020> endbfrange 1 beginbfchar <80> <{meaning}> endbfchar endcmap"
    return raw_pdf(f"BT /G 11 Tf 60 700 Td ({text}) Tj ET", font, stream(letters), **options)


@pytest.mark.parametrize("meaning", ["0000", "0020", "FFFD", "E001", "001F"])
def test_a_ligature_without_letters_is_read_from_the_page(rolecall, meaning):
    assert texts(parse(rolecall, with_ligature(meaning))) == ["Office Manager at Northfield"]


def test_a_glyph_that_the_map_of_a_composite_font_leaves_out_is_marked(rolecall):
    font = ("<</Type/Font/Subtype/Type0/BaseFont/Arial/Encoding/Identity-H/ToUnicode 7 0 R/DescendantFonts[<</Type/Font"
            "/Subtype/CIDFontType2/BaseFont/Arial/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
            "/DW 500/W[3[250]]>>]>>")
    letters = "begincmap 2 beginbfrange <0004> <0005> [<004F> <0066>] <0006> <0015> <0063> endbfrange endcmap"
    content = "BT /G 11 Tf 60 700 Td <0004000500990006000800150003000400050005> Tj ET"
    assert texts(parse(rolecall, raw_pdf(content, font, stream(letters)))) == ["Of\ufffdcer Off"]


def test_letters_that_cannot_be_told_are_doubted(rolecall):
    assert text_flags(rolecall, with_ligature("0000", glyph="currency")) == ["unread_words"]


@pytest.mark.parametrize("gap", [0.06, 0.09, 0.11, 0.125])
def test_tight_gaps_are_spaces(rolecall, gap):
    def draw(canvas):
        for at, line in enumerate(ROLE):
            left = 60
            for word in line.split():
                canvas.drawString(left, 760 - 15 * at, word)
                left += canvas.stringWidth(word) + 11 * gap
    assert texts(parse(rolecall, pdf(draw))) == ROLE


def test_words_with_no_gap_at_all_are_doubted(rolecall):
    lines = [line.replace(" ", "") for line in ROLE]
    assert text_flags(rolecall, pdf(lambda canvas: write_lines(canvas, lines))) == ["unread_words"]


@pytest.mark.parametrize("spacing", [0, 1, 2, 4, 6])
def test_spaced_small_capitals_are_words(rolecall, spacing):
    def draw(canvas):
        left = 60
        for letter in "Gallery Manager":
            canvas.setFontSize(11 if letter.islower() else 15)
            canvas.drawString(left, 790, letter.upper().strip())
            left += canvas.stringWidth(letter.upper()) + spacing
        canvas.setFontSize(11)
        write_lines(canvas, ROLE)
    assert texts(parse(rolecall, pdf(draw)))[0] == "GALLERY MANAGER"


@pytest.mark.parametrize("font, expected", [("Courier", "ada@example.com"), ("Helvetica-Bold", "E ada@example.com")])
def test_a_lone_letter_is_an_icon_only_in_a_font_of_its_own(rolecall, font, expected):
    def draw(canvas):
        canvas.drawString(71, 790, "ada@example.com")
        write_lines(canvas, ROLE)
        canvas.setFont(font, 11)
        canvas.drawString(60, 790, "E")
        canvas.drawString(60, 600, "kkkmm")
    assert texts(parse(rolecall, pdf(draw)))[0] == expected


@pytest.mark.parametrize("above, below, is_one", [
    ("maximilian.featherston", "haugh@example.com", True), ("Email: maximilian.f", "stone@example.com", True),
    ("maximilian_featherston", "@example.com", True), ("maxfeatherstonhaugh.com", "hello@example.com", False),
    ("Kingston-upon-Thames", "max@example.com", False), ("maxfeatherstonhaugh99", "maxf@example.com", False),
])
def test_an_email_address_that_was_cut_is_whole(rolecall, above, below, is_one):
    def draw(canvas):
        write_lines(canvas, ["Experience", *ROLE, *ROLE])
        write_lines(canvas, ["Contact", above, below, "Skills", "Rotas"], left=430)
    assert (above + below in texts(parse(rolecall, pdf(draw)))) == is_one


def test_an_email_address_over_three_lines_of_a_wide_rail_is_whole(rolecall):
    def draw(canvas):
        write_lines(canvas, ["Contact", "maximilian.feath", "erstonhaugh@ex", "ample.com", "Skills", "Rotas"])
        write_lines(canvas, ["Experience", *ROLE, *ROLE], left=230)
    assert "maximilian.featherstonhaugh@example.com" in texts(parse(rolecall, pdf(draw)))


def from_the_right(line):
    """Each part is typed in its own direction, and the parts follow each other from the right."""
    return " ".join(part if part.isascii() else part[::-1] for part in reversed(line))


def test_right_to_left_lines_are_put_in_order(rolecall):
    registerFont(TTFont("DejaVu", "DejaVuSans.ttf"))
    lines = [["דנה כהן"], ["מהנדסת תוכנה בכירה,", ",Orla Systems", "תל אביב"], ["טלפון:", "+972 50 555 0142"]]

    def draw(canvas):
        canvas.setFont("DejaVu", 11)
        for at, line in enumerate(lines):
            canvas.drawRightString(535, 760 - 30 * at, from_the_right(line))
        canvas.drawString(60, 730, "2021 - 2019")
    result = parse(rolecall, pdf(draw))
    assert texts(result) == ["דנה כהן", "מהנדסת תוכנה בכירה, Orla Systems, תל אביב\t2019 - 2021", " ".join(lines[2])]
    assert result["lines"][0]["box"][2] == 535

    def draw_in_english(canvas):
        canvas.setFont("DejaVu", 11)
        write_lines(canvas, [*ROLE, "Analyst at " + "בנק הגליל"[::-1] + " in Haifa"])
    assert texts(parse(rolecall, pdf(draw_in_english)))[-1] == "Analyst at בנק הגליל in Haifa"


def portfolio(*files):
    names = "".join(f"({at}) <</Type/Filespec/F({at})/EF<</F {7 + at} 0 R>>>>" for at in range(len(files)))
    return raw_pdf(shown("Open this portfolio in a newer viewer"), "null",
                   *(stream(file.hex(), "/Filter/ASCIIHexDecode") for file in files),
                   catalog=f"/Collection<<>>/Names<</EmbeddedFiles<</Names[{names}]>>>>")


def test_a_portfolio_is_the_pdfs_in_it(rolecall):
    letter, cv = (pdf(lambda canvas, each=lines: write_lines(canvas, each)) for lines in (["Dear Sir"], ROLE))
    assert texts(parse(rolecall, portfolio(letter, cv))) == ["Dear Sir", *ROLE]
    assert text_flags(rolecall, portfolio(cv, b"PK another kind of file")) == ["unread_file"]
    assert "portfolio" in parse(rolecall, portfolio(b"PK another kind of file"))["message"]


@pytest.mark.parametrize("line", [
    "GitHubActions, ElasticSearchCloud", "Datenschutzgrundverordnung, Fachkrankenpflegerausbildung",
])
def test_long_names_in_a_list_are_not_words_run_together(rolecall, line):
    assert "unread_words" not in parse(rolecall, pdf(lambda canvas: write_lines(canvas, ["Skills", line])))
