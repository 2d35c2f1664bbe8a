"""Pictures within Word files, PDFs and web pages."""

import base64
import io
import random

import docx
import pytest
from docx.shared import Pt
from PIL import Image, ImageDraw, ImageFilter
from reportlab.lib.utils import ImageReader

from parsed import FAULTS, parse, pdf, picture_of, saved, text_flags, texts, write_lines

ABOVE = ["Nora Whitlock", "nora.whitlock@example.com", "EXPERIENCE"]
JOB = ["Senior Buyer, Fennick Stores Ltd", "Mar 2021 - Present"]
BELOW = ["Buyer, Harrow Foods Ltd", "Jan 2016 - Feb 2021"]


def in_word(picture):
    document = docx.Document()
    for line in ABOVE:
        document.add_paragraph(line)
    document.add_picture(io.BytesIO(saved(picture)), width=Pt(picture.width / 3))
    for line in BELOW:
        document.add_paragraph(line)
    out = io.BytesIO()
    document.save(out)
    return out.getvalue()


def in_pdf(picture, strips=1, overlap=0):
    def draw(canvas):
        write_lines(canvas, ABOVE)
        step = picture.height // strips
        for top in range(0, picture.height, step):
            strip = picture.crop((0, top, picture.width, min(top + step, picture.height)))
            canvas.drawImage(ImageReader(strip), 57, 720 - (top + strip.height) / 3, strip.width / 3, strip.height / 3)
        write_lines(canvas, BELOW, top=700 + overlap - picture.height / 3)
    return pdf(draw)


def in_page(source, size=""):
    return f"<html><p>{'<p>'.join(ABOVE)}<p><img src='{source}' {size}><p>{'<p>'.join(BELOW)}"


def in_html(picture):
    code = base64.b64encode(saved(picture)).decode()
    return in_page(f"data:image/png;base64,{code}", f"width={picture.width * 0.44}")


HOLDERS = [in_word, in_pdf, in_html]


@pytest.mark.parametrize("content", [
    *(lambda hold=hold: hold(picture_of(JOB)) for hold in HOLDERS),
    lambda: in_word(picture_of(JOB, ink=255, ground=50)), lambda: in_pdf(picture_of(JOB), strips=11),
    lambda: in_pdf(picture_of([*JOB, "", ""]), overlap=35), lambda: in_word(picture_of(JOB).crop((0, 0, 510, 110))),
    lambda: in_word(picture_of(JOB).crop((0, 0, 700, 110)).rotate(8, Image.BICUBIC, expand=True, fillcolor=255)),
], ids=["word", "pdf", "html", "light on dark", "in strips", "text over its margin", "narrow", "askew"])
def test_a_picture_of_text_is_read_in_its_place(rolecall, content):
    result = parse(rolecall, content())
    assert texts(result) == ABOVE + JOB + BELOW
    assert "unread_pictures" not in result


def test_a_word_file_that_is_only_a_scan_is_read(rolecall):
    assert texts(parse(rolecall, (FAULTS / "job-in-picture-3.docx").read_bytes()))[3:5] == JOB


def test_a_picture_comes_through_libreoffice(rolecall):
    picture = saved(picture_of(JOB)).hex()
    rtf = rf"{{\rtf1 Nora\par {{\pict\pngblip\picwgoal8000\pichgoal733 {picture}}}\par Buyer}}"
    result = parse(rolecall, rtf)
    assert (result["route"], texts(result)) == ("rtf", ["Nora", *JOB, "Buyer"])


@pytest.mark.parametrize("hold", HOLDERS)
def test_text_that_is_too_blurred_to_read_is_flagged(rolecall, hold):
    blurred = picture_of([*JOB, "Ran the tender for all of the packaging"]).filter(ImageFilter.GaussianBlur(6))
    assert text_flags(rolecall, hold(blurred)) == ["unread_picture"]


@pytest.mark.parametrize("size, flags", [
    ("width=600 height=120", ["unread_picture"]), ("", ["unread_picture"]), ("width=120 height=150", []),
    ("height=16", []), ("> Leeds <br", []),
])
def test_a_picture_that_is_only_linked_is_flagged_if_a_job_would_fit(rolecall, size, flags):
    assert text_flags(rolecall, in_page("job.png", size)) == flags


def photograph():
    chance = random.Random(1)
    grain = Image.frombytes("L", (60, 30), chance.randbytes(1800))
    return grain.resize((900, 450), Image.BICUBIC)


def ratings():
    picture = Image.new("L", (600, 300), 255)
    for at in range(50):
        left, top = 20 + at % 10 * 36, 20 + at // 10 * 50
        ImageDraw.Draw(picture).ellipse((left, top, left + 24, top + 24), 60)
    return picture


@pytest.mark.parametrize("hold", [in_word, in_pdf])
@pytest.mark.parametrize("make", [photograph, ratings, lambda: picture_of(["Fennick"]).crop((0, 0, 450, 65))],
                         ids=["photograph", "ratings", "logo"])
def test_other_pictures_are_passed_over_without_ocr(rolecall, hold, make):
    path = rolecall.write("cv", hold(make()))
    done = rolecall("parse", "--json", path, env={"TESSDATA_PREFIX": str(rolecall.folder)})
    assert "unread" not in done.stdout and "Fennick" not in done.stdout


def test_a_title_and_employer_alone_in_a_picture_are_not_lost_unnoticed(rolecall):
    picture = picture_of(["Purchasing Manager, Fennick Stores"]).crop((0, 0, 600, 65))
    assert text_flags(rolecall, in_word(picture)) == ["unread_picture"]


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_picture_on_a_turned_page_is_read(rolecall, degrees):
    def draw(canvas):
        canvas.translate(421, 421)
        canvas.rotate(degrees)
        canvas.translate(-421, -421)
        write_lines(canvas, ABOVE)
        canvas.drawImage(ImageReader(picture_of(JOB)), 57, 683, 400, 37)
        write_lines(canvas, BELOW, top=663)
    assert texts(parse(rolecall, pdf(draw, pagesize=(842, 900)))) == ABOVE + JOB + BELOW
