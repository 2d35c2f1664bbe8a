"""Makes small documents, and reads them with `rolecall parse --json`."""

import io
import json
import zipfile

from reportlab.lib.pagesizes import A4
from reportlab.pdfgen.canvas import Canvas

NAMESPACES = " ".join(f'xmlns:{prefix}="urn:{prefix}"' for prefix in "w r mc wp wps a v".split())


def parse(rolecall, content, *options, name="cv"):
    done = rolecall("parse", "--json", *options, rolecall.write(name, content), status=None)
    result = json.loads(done.stdout)
    assert done.returncode == ("fault" in result), done.stderr
    return result


def texts(result):
    assert "fault" not in result, result
    return [line["text"] for line in result["lines"]]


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
