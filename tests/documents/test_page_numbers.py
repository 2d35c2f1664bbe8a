import pytest
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from parsed import FAULTS, docx, paragraph, parse, pdf, picture_of, saved, text_flags, write_lines

ROLE = ["Practice Manager, Larkspur Dental", "March 2021 - Present", "Kept the diary for three dentists"]


def missing(rolecall, *labels, top=40):
    registerFont(TTFont("DejaVu", "DejaVuSans.ttf"))

    def page(number, label):
        def draw(canvas):
            write_lines(canvas, [*ROLE, "and more " * number], top=700)
            canvas.setFont("DejaVu", 9)
            canvas.drawString(250, top, label)
        return draw
    return parse(rolecall, pdf(*(page(*each) for each in enumerate(labels)))).get("missing_pages", [])


@pytest.mark.parametrize("label", [
    "Page 1 of 2", "1/2", "1 of 2", "Page 1 / 2", "Seite 1 von 2", "Page 1 sur 2", "Página 1 de 2", "Pag. 1 di 2",
    "Strona 1 z 2", "Sida 1 (2)", "1. oldal / 2", "Стр. 1 из 2", "Sayfa 1/2", "Dana Whitlock | CV | Page 1 of 2",
    "Dana Whitlock – 1/2", "Pg 1 of 2 | March 2024", "Continued overleaf", "Page 01 of 02",
    "Page one of two", "Page l of 2", "1 | 2", "Suite",
    "I consent to the processing of my personal data for this post. Page 1 of 2",
])
def test_a_page_that_is_named_and_absent_is_missing(rolecall, label):
    assert missing(rolecall, label) == [2]


@pytest.mark.parametrize("labels, expected", [
    (["Page 2 of 2"], [1]), (["Page 2"], [1]), (["- 2 -"], [1]), (["Page 1 of 3", "Page 3 of 3"], [2]),
    (["", "Page 1 of 2"], [2]), (["", "Page 2 of 2"], []), (["Page 1 of 2", ""], []), (["1/2", "2/2"], []),
    (["Page 1 of 1", "Page 1 of 2", "Page 2 of 2"], []), (["Page 1 of 2", "Page 1 of 2"], []), (["Page 1"], []),
    (["01/03/24"], []), (["03/04"], []), (["Page 1 | 12 March 2024"], []), (["English 4/5"], []), (["see p. 3"], []),
    (["Flat 1/2, 14 Byres Road"], []), (["GPA 3.2/4"], []), (["Available 24/7"], []), (["Flat 2/3"], []),
])
def test_pages_are_counted_by_their_numbers(rolecall, labels, expected):
    assert missing(rolecall, *labels) == expected


def test_the_number_may_head_the_page(rolecall):
    assert missing(rolecall, "2/3", top=810) == [1, 3]


def test_it_sends_the_record_to_review(rolecall):
    assert text_flags(rolecall, (FAULTS / "page-missing-1.pdf").read_bytes()) == ["missing_page"]


def test_a_photo_of_the_last_page_lacks_the_first(rolecall):
    assert parse(rolecall, saved(picture_of([*ROLE, *[""] * 20, "Page 2 of 2"])))["missing_pages"] == [1]


@pytest.mark.parametrize("lines, expected", [
    ([*ROLE, *ROLE, "Page 1 of 2"], [2]), (["Page 2 of 2", *ROLE, *ROLE], [1]),
    ([*ROLE, *ROLE, "第1页 共2页"], [2]),
    ([*ROLE, "Page 1 of 2", *ROLE, *ROLE], []), ([*ROLE, "Page 1 of 2", *ROLE, "Page 2 of 2"], []),
])
@pytest.mark.parametrize("save", ["\n".join, lambda lines: docx("".join(map(paragraph, lines)))], ids=["text", "word"])
def test_text_that_was_copied_with_its_page_numbers(rolecall, save, lines, expected):
    assert parse(rolecall, save(lines)).get("missing_pages", []) == expected


@pytest.mark.parametrize("lines", [
    ["Nursing Times, vol 3, pages 12 to 19"], ["Pflege heute, Heft 3, Seite 12 bis 18"], ["Nursing Times, p. 14 (22)"],
    ["", "French 3/5"], ["", "German B1/2"], ["", "BSc Nursing, class 2/2"], ["Adobe Creative", "Suite"],
    ["Captain, first side 2 of 3"],
])
def test_other_numbers_in_the_text_are_not_a_page_s(rolecall, lines):
    assert "missing_pages" not in parse(rolecall, pdf(lambda canvas: write_lines(canvas, ROLE + lines)))


def test_a_citation_that_ends_a_text_file_is_no_label(rolecall):
    assert "missing_pages" not in parse(rolecall, "\n".join([*ROLE, "Nursing Times, vol 3, pages 12 to 19"]))


def test_a_fraction_may_follow_a_footer_closely(rolecall):
    def draw(canvas):
        write_lines(canvas, ROLE)
        write_lines(canvas, ["I consent to the processing of my personal data.", "1/2"], top=52)
    assert parse(rolecall, pdf(draw))["missing_pages"] == [2]
