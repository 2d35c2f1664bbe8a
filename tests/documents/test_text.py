import tarfile
from email import policy
from email.message import EmailMessage

import pytest

from parsed import parse, texts

TYPED = """Zoë Lefèvre

EXPERIENCE
----------
Jan 2019 –     Chargée de clientèle
Present        Crédit Exemple
               - Répondre aux réclamations des clients et préparer les dossiers
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_text_reads_the_same_however_it_was_saved(rolecall, encoding, line_end):
    result = parse(rolecall, TYPED.replace("\n", line_end).encode(encoding))
    assert texts(result) == ["Zoë Lefèvre", "EXPERIENCE", "Jan 2019 – Present\tChargée de clientèle", "Crédit Exemple",
                             "• Répondre aux réclamations des clients et préparer les dossiers"]
    assert (result["route"], result["lines"][1]["heading"]) == ("text", 2)


def test_emoji_leave_nothing_behind_and_a_tick_is_a_bullet(rolecall):
    persian = "می\u200cروم"
    lines = texts(parse(rolecall, f"Ada Kinsella 👩\u200d🔬\n\n✅ Filing\n\n{persian}\n".encode()))
    assert lines == ["Ada Kinsella", "• Filing", persian]


def test_markdown_loses_its_marks_and_keeps_its_lines(rolecall):
    result = parse(rolecall, "# Ada\n\n##\u00a0Work\n**Clerk**, [Acme](https://example.com)\n2019\n\n* Filing\n")
    assert texts(result) == ["Ada", "Work", "Clerk, Acme", "2019", "• Filing"]
    assert [line["heading"] for line in result["lines"]] == [1, 2, 0, 0, 0]
    assert (result["route"], result["links"]) == ("markdown", ["https://example.com"])


def test_html_is_read_as_its_style_sheet_sets_it(rolecall):
    result = parse(rolecall, """<!doctype html><title>Not content</title><style>
        .row { display: flex } .when { float: right } main .ghost { color: #fff } .top { background: #123; color: #fff }
        @media print { h1 { display: none } }</style><script>no()</script>
        <h1 class=top>Ada &amp; Co</h1><main>
        <div class=row><b>Clerk</b><span>2019</span></div>
        <div><span class=when>2017</span>Porter</div>
        <ul><li><p>Carried
            bags</p></ul><table><tr><td>2015<td>Cook<br>Tollgate Inn</table>
        <p class=ghost>one <p hidden>two <p style="font-size: 0">three</main>""", name="cv.doc")
    assert texts(result) == ["Ada & Co", "Clerk\t2019", "Porter\t2017", "• Carried bags", "2015\tCook", "Tollgate Inn"]
    assert (result["route"], result["hidden_words"]) == ("html", 3)


def test_the_command_numbers_lines_unless_asked_not_to(rolecall):
    path = rolecall.write("cv.txt", "Ada Kinsella\nClerk\x1b[31m at Acme, where she kept the books and the cash\n")
    assert rolecall("parse", path).stdout.startswith("1| Ada Kinsella\n2| Clerk at")
    assert rolecall("parse", "--plain", path).stdout.startswith("Ada Kinsella\nClerk at")
    assert "missing.pdf" in rolecall("parse", "missing.pdf", status=2).stderr
    assert "tesseract-ocr-zzz" in rolecall("parse", "--ocr-language", "zzz", path, status=2).stderr
    assert "three-letter code" in rolecall("parse", "--ocr-language", "polish", path, status=2).stderr


def test_lines_under_a_tabbed_date_stand_as_typed(rolecall):
    lines = ["Data Engineer\tApr 2022 - Present", "Northgate Bank", "Treasurer, Oxfam", "• Built pipelines.",
             "Analyst\t2018 - 2022", "Tesco", "• Reports."]
    assert texts(parse(rolecall, "\n".join(lines))) == lines


def test_pills_and_code_words_side_by_side_are_cells(rolecall):
    html = """<!doctype html><style>.tag { border: 1px solid; padding: 2px } .lit { background: #ff0 }</style>
        <p><span class=tag>SQL</span> <span class=tag>User Research</span><span class=tag>Jira</span>
        <p><span class=lit>Site</span> <span class=lit>Manager</span>"""
    assert texts(parse(rolecall, html)) == ["SQL\tUser Research\tJira", "Site Manager"]
    markdown = "# Ada\n\n## Skills\n\n`React` `React Native`\n\nUsed `git` and `make` daily\n"
    assert texts(parse(rolecall, markdown, name="cv.md"))[2:] == ["React\tReact Native", "Used git and make daily"]


@pytest.mark.parametrize("tag", ["<font size=2>", "<b><i>", "<div>", "<span class=x><a name=y>"])
def test_tags_that_are_never_closed_do_no_harm(rolecall, tag):
    page = "<html>" + f"{tag}Item<br>" * 300 + "<p>Clerk, <b>Acme</b>"
    assert texts(parse(rolecall, page))[-2:] == ["Item", "Clerk, Acme"]


@pytest.mark.parametrize("encoding", ["quoted-printable", "base64", "8bit"])
@pytest.mark.parametrize("kind, body", [("plain", "Zoë Lefèvre\n"), ("html", "<html><p>Zoë Lefèvre</p>")])
def test_a_saved_email_is_its_body(rolecall, encoding, kind, body):
    message = EmailMessage(policy.SMTP)
    message["From"] = "Dan Pryce <dan@example.com>"
    message.set_content(body, kind, cte=encoding)
    assert texts(parse(rolecall, message.as_bytes())) == ["Zoë Lefèvre"]


@pytest.mark.parametrize("packing", ["", "gz", "bz2", "xz"])
def test_an_archive_is_not_taken_for_text(rolecall, packing):
    with tarfile.open(rolecall.folder / "cvs", f"w:{packing}") as archive:
        archive.add(rolecall.folder / rolecall.write("cv.txt", TYPED), "cv.txt")
    assert "Unpack it" in rolecall("parse", "cvs", status=1).stderr
