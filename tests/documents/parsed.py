"""Makes small documents, and reads them with `rolecall parse --json`."""

import io
import json
import zipfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from reportlab.lib.pagesizes import A4
from reportlab.pdfgen.canvas import Canvas

FAULTS = Path(__file__).resolve().parents[2] / "reader/corpus/faults"
NAMESPACES = " ".join(f'xmlns:{prefix}="urn:{prefix}"' for prefix in "w r mc wp wps a v".split())


def parse(rolecall, content, *options, name="cv"):
    done = rolecall("parse", "--json", *options, rolecall.write(name, content), status=None)
    result = json.loads(done.stdout)
    assert done.returncode == ("fault" in result), done.stderr
    return result


def texts(result):
    assert "fault" not in result, result
    return [line["text"] for line in result["lines"]]


def text_flags(rolecall, content):
    """The rules of the flags about its text that send a file to review."""
    [record] = rolecall.extract(rolecall.write("cv", content), status=None)
    return [flag.get("rule") or flag["code"] for flag in record["flags"]
            if flag["code"] in ("hidden_text", "missing_page", "unread_text") and flag["severity"] == "review"]


def saved(picture, kind="PNG", **options):
    out = io.BytesIO()
    picture.save(out, kind, **options)
    return out.getvalue()


def picture_of(lines, ink=0, ground=255):
    """At 3 pixels to a point, 400 points wide."""
    picture = Image.new("L", (1200, 45 * len(lines) + 20), ground)
    font = ImageFont.truetype("LiberationSans-Regular.ttf", 32)
    for at, line in enumerate(lines):
        ImageDraw.Draw(picture).text((10, 10 + 45 * at), line, ink, font)
    return picture


def stream(content, entries=""):
    return f"<<{entries}/Length {len(content)}>> stream\n{content}\nendstream"


def raw_pdf(contents, *objects, resources="", page="", catalog="", producer=""):
    """One page, with Helvetica as /F. Further objects are numbered from 6."""
    objects = [f"<</Type/Catalog/Pages 2 0 R{catalog}>>", "<</Type/Pages/Count 1/Kids[3 0 R]>>",
               f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R{page}"
               f"/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>/G 6 0 R>>{resources}>>>>",
               stream(contents), f"<</Producer({producer})>>", *objects]
    body = "".join(f"{number} 0 obj {each} endobj\n" for number, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer <</Root 1 0 R/Info 5 0 R/Size {len(objects) + 1}>>\n".encode("latin-1")


def pdf(*pages, **options):
    """Each page is a function that draws on a canvas."""
    out = io.BytesIO()
    canvas = Canvas(out, **{"pagesize": A4} | options)
    for draw in pages:
        canvas.setFont("Helvetica", 11)
        draw(canvas)
        canvas.showPage()
    canvas.save()
    return out.getvalue()


def write_lines(canvas, lines, left=60, top=760):
    for at, line in enumerate(lines):
        canvas.drawString(left, top - 15 * at, line)


def paragraph(text, run="", properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr><w:r><w:rPr>{run}</w:rPr><w:t>{text}</w:t></w:r></w:p>"


def table(*rows):
    """A cell is XML, or a list of paragraphs' texts."""
    def cell(content):
        return f"<w:tc>{content if isinstance(content, str) else ''.join(map(paragraph, content))}</w:tc>"
    return "<w:tbl>" + "".join(f"<w:tr>{''.join(map(cell, row))}</w:tr>" for row in rows) + "</w:tbl>"


def docx(body, links=None, **parts):
    """`parts` are the contents of styles, numbering, header or footer; a part's relationship id is its name."""
    targets = [(name, name, f"{name}.xml") for name in parts]
    targets += [(name, "hyperlink", url) for name, url in (links or {}).items()]
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", f"<w:document {NAMESPACES}><w:body>{body}</w:body></w:document>")
        archive.writestr("word/_rels/document.xml.rels", "<Relationships>" + "".join(
            f'<Relationship Id="{name}" Type="urn:x/{kind}" Target="{target}"/>' for name, kind, target in targets
        ) + "</Relationships>")
        for name, content in parts.items():
            archive.writestr(f"word/{name}.xml", f"<w:{name} {NAMESPACES}>{content}</w:{name}>")
    return out.getvalue()
