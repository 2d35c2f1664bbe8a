import io
import resource
import shutil
import struct
import subprocess
import zlib

import pytest
from PIL import Image

from parsed import docx, paragraph, parse, pdf, texts, write_lines
from program import BINARY, SANITIZED


def huge_png():
    out = io.BytesIO()
    Image.new("1", (1, 1)).save(out, "PNG")
    header = b"IHDR" + struct.pack(">II", 11000, 10000) + out.getvalue()[24:29]
    return out.getvalue()[:12] + header + struct.pack(">I", zlib.crc32(header)) + out.getvalue()[33:]


def long_tiff():
    out = io.BytesIO()
    page = Image.new("1", (8, 8))
    page.save(out, "TIFF", save_all=True, append_images=[page] * 50)
    return out.getvalue()


@pytest.mark.parametrize("make, cause", [
    (lambda: b"x" * 50_000_001, "50 MB"),
    (lambda: pdf(*[lambda canvas: None] * 51), "50 pages"),
    (long_tiff, "50 pages"),
    (huge_png, "100 megapixels"),
    (lambda: docx(" " * 41_000_000), "unpacked"),
    (lambda: docx("<w:sdt>" * 5000 + "</w:sdt>" * 5000), "nested"),
    (lambda: "<html>" + "<div>" * 40_000, "nested"),
    (lambda: '<html><p class="' + "a " * 1001 + '">Cook', "1000 classes"),
    (lambda: "word " * 130_000, "600 kB of text"),
], ids=["bytes", "pages", "tiff pages", "pixels", "unpacked", "xml depth", "html depth", "classes", "text"])
def test_a_file_past_a_limit_is_refused_by_name_in_little_memory(rolecall, make, cause):
    def limit_memory():
        if not SANITIZED:
            resource.setrlimit(resource.RLIMIT_AS, (600_000_000, 600_000_000))
    process = rolecall.start("parse", rolecall.write("cv", make()), preexec_fn=limit_memory, stderr=subprocess.PIPE)
    assert cause in process.communicate()[1].decode()
    assert process.returncode == 1


@pytest.mark.parametrize("content, fault", [
    (b"", "empty_file"), (b" \n\n", "no_text"), (b"GIF89a" + bytes(range(256)) * 4, "unsupported_format"),
    (b"\xff\xd8\xff\xe0 and no more", "damaged_file"), (b"%PDF-1.7 and no more", "damaged_file"),
])
def test_what_cannot_be_read_is_named(rolecall, content, fault):
    assert parse(rolecall, content)["fault"] == fault


def test_a_page_a_hundred_inches_wide_is_read(rolecall):
    def draw(canvas):
        canvas.setFillGray(0.82)
        write_lines(canvas, ["Poster"])
    assert texts(parse(rolecall, pdf(draw, pagesize=(7200, 7200)))) == ["Poster"]


def test_an_installed_program_finds_its_workers_or_names_them(rolecall, tmp_path):
    program, workers = tmp_path / "bin/rolecall", tmp_path / "libexec/rolecall"
    program.parent.mkdir()
    workers.mkdir(parents=True)
    shutil.copy(BINARY, program)
    command = [program, "parse", rolecall.write("cv.docx", docx(paragraph("Ada")))]
    assert b"rolecall-markup is missing" in subprocess.run(command, env=rolecall.env, capture_output=True).stderr
    (workers / "rolecall-markup").symlink_to(BINARY.parent / "rolecall-markup")
    assert subprocess.run(command, env=rolecall.env, capture_output=True, text=True).stdout == "1| Ada\n"
