import io
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont
from reportlab.lib.utils import ImageReader

from parsed import parse, pdf, saved, texts, write_lines

LINES = ["Dana Whitlock", "Practice Manager at Larkspur Dental", "March 2021 to June 2024",
         "Kept the diary and the books for three dentists", "Handled the daily banking and all the ordering"]
FONT = ImageFont.truetype("LiberationSans-Regular.ttf", 30)


def scan(lines=LINES):
    page = Image.new("L", (1654, 2339), 255)
    for at, line in enumerate(lines):
        ImageDraw.Draw(page).text((200, 300 + 50 * at), line, 0, FONT)
    return page


def show(canvas, picture):
    canvas.drawImage(ImageReader(io.BytesIO(saved(picture, "JPEG"))), 0, 0, 595, 842)


def photo():
    """On a dark desk, seen at an angle, with a shadow across it, and stored on its side."""
    desk = scan().transform((1800, 2400), Image.PERSPECTIVE, (1.2, 0.13, -330, -0.04, 1.3, -170, 0, 0.00006),
                            Image.BICUBIC, fillcolor=60)
    shadow = Image.linear_gradient("L").rotate(90).resize(desk.size).point(lambda grey: 110 + grey // 2)
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(ImageChops.multiply(desk, shadow).rotate(90, expand=True), "JPEG", exif=exif)


def with_banner():
    page = scan()
    page.paste(ImageChops.invert(page.crop((0, 240, 1654, 342))).point(lambda grey: 90 + grey * 0.6), (0, 240))
    return saved(page)


@pytest.mark.parametrize("make", [
    photo, with_banner, lambda: saved(scan().rotate(183, Image.BICUBIC, fillcolor=255), "WEBP"),
    lambda: (Path(__file__).parent / "files/scan.heic").read_bytes(),
], ids=["photo", "white on a banner", "upside down and skewed", "heic"])
def test_pictures_are_set_right_and_read(rolecall, make):
    result = parse(rolecall, make())
    assert (result["route"], texts(result)) == ("image-ocr", LINES)
    assert not result["pages"][0]["reads_badly"]


def test_each_page_of_a_tiff_is_read(rolecall):
    result = parse(rolecall, saved(scan(LINES[:2]), "TIFF", save_all=True, append_images=[scan(LINES[2:])],
                                   compression="tiff_lzw"))
    assert [(line["page"], line["text"]) for line in result["lines"]] == list(zip([1, 1, 2, 2, 2], LINES))


@pytest.mark.parametrize("lines", [
    ["Berufserfahrung und Ausbildung", "Verkäuferin bei der Bäckerei Größler", "Prüfung von Rechnungen für Filialen"],
    ["Ayşe Doğan", "ayse.dogan@example.com", "Eğitim ve deneyim", "Satış müdürü olarak çalıştı", "Ocak 2019 - halen"],
    ["Doświadczenie zawodowe", "Główna księgowa od 2019, obecnie w Łodzi", "Znajomość przepisów oraz umów"],
    ["Gökçe Öztürk and Tomáš Dvořák", "Work experience with the team"],
], ids=["German", "Turkish", "Polish", "names in English"])
def test_accents_need_no_option(rolecall, lines):
    assert texts(parse(rolecall, saved(scan(lines)))) == lines


def test_a_narrow_banner_spares_the_line_under_it(rolecall):
    page = scan()
    page.paste(ImageChops.invert(page.crop((150, 347, 1500, 392))).point(lambda grey: 70 + grey * 0.7), (150, 347))
    assert texts(parse(rolecall, saved(page))) == LINES


def test_a_sidebar_is_read_beside_a_darker_photo(rolecall):
    page = Image.new("L", (1654, 2339), 255)
    page.paste(ImageChops.invert(scan().crop((170, 0, 920, 2339))).point(lambda grey: 95 + grey * 0.6), (900, 0))
    page.paste(10, (500, 250, 900, 600))
    assert texts(parse(rolecall, saved(page))) == LINES


def test_a_field_of_dots_is_given_up_and_the_print_under_it_is_read(rolecall):
    page = Image.new("L", (1654, 2339), 255)
    page.paste(scan(), (0, 700))
    for y in range(100, 700, 12):
        for x in range(100, 1500, 12):
            ImageDraw.Draw(page).ellipse((x, y, x + 7, y + 7), 0)
    result = parse(rolecall, saved(page))
    assert texts(result)[-5:] == LINES
    assert len(" ".join(texts(result))) < 2000
    assert result["pages"][0]["reads_badly"]


def test_a_foreign_name_in_english_needs_no_other_language(rolecall):
    (rolecall.folder / "eng.traineddata").symlink_to(next(Path("/usr/share").glob("tess*/*/tessdata/eng.traineddata")))
    lines = [*LINES[:2], "Universidade do Vale do Rio dos Sinos"]
    done = rolecall("parse", rolecall.write("cv", saved(scan(lines))), env={"TESSDATA_PREFIX": str(rolecall.folder)})
    assert all(line in done.stdout for line in lines)


def test_an_underline_spares_the_letters_that_cross_it(rolecall):
    lines = [*LINES, "Quality Engineer at Ingram Logistics"]
    page = scan(lines)
    page.paste(0, (200, 580, 690, 582))
    assert texts(parse(rolecall, saved(page))) == lines


def test_a_bowed_line_stays_one_line(rolecall):
    lines = [f"{LINES[3]}, {LINES[2]}", f"{LINES[1]}, {LINES[4].lower()}"]
    page = scan(lines)
    for x in range(0, page.width, 10):
        page.paste(page.crop((x, 280, x + 10, 420)), (x, 280 + round(((x - 800) / 200) ** 2)))
    assert texts(parse(rolecall, saved(page))) == lines


def test_a_page_that_reads_badly_says_so(rolecall):
    result = parse(rolecall, saved(scan().filter(ImageFilter.GaussianBlur(3.6))))
    assert texts(result) != LINES
    assert result["pages"][0]["reads_badly"]
    assert any(line["shaky"] for line in result["lines"])


def test_ocr_is_decided_page_by_page(rolecall):
    result = parse(rolecall, pdf(lambda canvas: write_lines(canvas, ["Typed page"]),
                                 lambda canvas: (show(canvas, scan()), canvas.drawString(60, 100, "Scanned by app"))))
    assert (result["route"], [page["ocr"] for page in result["pages"]]) == ("pdf-mixed", [False, True])
    assert texts(result)[:6] == ["Typed page", *LINES]


def invisible_layer(lines):
    def draw(canvas):
        show(canvas, scan(LINES * 2))
        for at, line in enumerate(lines * 2):
            canvas.drawString(72, 724 - 18 * at, line, mode=3)
    return draw


def test_the_invisible_layer_of_a_searchable_scan_is_ordinary_text(rolecall):
    result = parse(rolecall, pdf(invisible_layer(LINES)))
    assert (result["route"], texts(result), result["hidden_words"]) == ("pdf-text", LINES * 2, 0)


def test_a_layer_of_garbage_gives_way_to_ocr(rolecall):
    shifted = ["".join(chr(ord(letter) - 29) if letter.isalpha() else letter for letter in line) for line in LINES]
    result = parse(rolecall, pdf(invisible_layer(shifted)))
    assert (result["route"], texts(result)) == ("pdf-ocr", LINES * 2)


def test_a_blank_scan_has_no_text(rolecall):
    grain = Image.effect_noise((827, 1170), 4).point(lambda grey: grey + 110)
    result = parse(rolecall, pdf(lambda canvas: show(canvas, grain)))
    assert (result["fault"], result["route"]) == ("no_text", "pdf-ocr")
