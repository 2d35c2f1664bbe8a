import io
from pathlib import Path

import docx as python_docx
import pytest

from parsed import docx, paragraph, parse, table, texts

WHITE = '<w:color w:val="FFFFFF"/>'


def text_box(*lines):
    content = f"<w:txbxContent>{''.join(map(paragraph, lines))}</w:txbxContent>"
    return (f"<w:r><mc:AlternateContent><mc:Choice><w:drawing><wp:anchor>{content}</wp:anchor></w:drawing></mc:Choice>"
            f"<mc:Fallback><w:pict><v:textbox>{content}</v:textbox></w:pict></mc:Fallback></mc:AlternateContent></w:r>")


def test_content_comes_in_document_order_and_once(rolecall):
    body = (f"<w:sdt><w:sdtContent>{paragraph('In a control')}</w:sdtContent></w:sdt>"
            f"<w:p>{text_box('In a box')}<w:r><w:t>Clerk</w:t><w:tab/><w:tab/><w:t>2019</w:t></w:r></w:p>"
            '<w:p><w:ins><w:r><w:t>Added</w:t></w:r></w:ins><w:del><w:r><w:delText>Gone</w:delText></w:r></w:del>'
            '<w:r><w:t> </w:t></w:r><w:hyperlink r:id="site"><w:r><w:t>pro</w:t><w:softHyphen/><w:t>ﬁle</w:t></w:r>'
            "</w:hyperlink></w:p>" + table([table([["Inner"], ["cells"]])]) +
            '<w:sectPr><w:headerReference w:type="default" r:id="header"/>'
            '<w:footerReference w:type="default" r:id="footer"/></w:sectPr>')
    result = parse(rolecall, docx(body, {"site": "https://example.com/ada"}, header=paragraph("Ada Kinsella"),
                                  footer=paragraph("07700 900461") + paragraph("Page 1 of 2")))
    assert texts(result) == ["Ada Kinsella", "In a control", "In a box", "Clerk\t2019", "Added profile", "Inner\tcells",
                             "07700 900461"]
    assert (result["route"], result["links"], result["hidden_words"]) == ("docx", ["https://example.com/ada"], 0)


def test_styles_are_inherited_and_blank_paragraphs_become_gaps(rolecall):
    styles = ('<w:style w:styleId="H"><w:name w:val="heading 2"/><w:rPr><w:b/><w:sz w:val="28"/></w:rPr></w:style>'
              '<w:style w:styleId="Mine"><w:basedOn w:val="H"/></w:style>')
    item = '<w:numPr><w:numId w:val="1"/></w:numPr><w:ind w:left="360"/>'
    body = (paragraph("Posts", properties='<w:pStyle w:val="Mine"/>') + paragraph("Filing", properties=item) +
            paragraph("\uf0b7\tTyping") + paragraph("") + paragraph("Clerk      2019  -  2020"))
    heading, listed, typed, role = parse(rolecall, docx(body, styles=styles))["lines"]
    assert (heading["heading"], heading["bold"], heading["size"]) == (2, True, 140)
    assert (listed["text"], listed["indent"], typed["text"]) == ("• Filing", 18, "• Typing")
    assert (role["text"], role["gap_above"]) == ("Clerk\t2019 - 2020", 100)


@pytest.mark.parametrize("body, expected", [
    (table([["Jan 2019 -", "Present", "Leeds"], ["Clerk", "• Filing"]]),
     ["Jan 2019 - Present\tClerk", "Leeds", "• Filing"]),
    (paragraph("Jan 2019 -\tClerk") + paragraph("May 2020\tAcme"), ["Jan 2019 - May 2020\tClerk", "Acme"]),
    (table([["2019 - 2020", "", "", "2015 - 2018"], ["Clerk", "Acme", "", "Porter", "Tollgate Inn"]]),
     ["2019 - 2020\tClerk", "Acme", "2015 - 2018\tPorter", "Tollgate Inn"]),
    (table([["EXPERIENCE"], ["Clerk at Acme", "2019"]]), ["EXPERIENCE", "Clerk at Acme", "2019"]),
    (table([["Skills", "Excel"], ["Experience", "Clerk", "Acme"]], [["Languages", "Dutch"], ["2019 - 2020"]]),
     ["Skills", "Excel", "Languages", "Dutch", "Experience", "Clerk", "Acme", "2019 - 2020"]),
    (paragraph("Clerk") +
     f"<w:p>{text_box('Skills', 'Excel', 'Word', 'Sage', 'Xero')}<w:r><w:t>Acme</w:t></w:r></w:p>" +
     paragraph("2019") + paragraph("Education"),
     ["Clerk", "Acme", "2019", "Skills", "Excel", "Word", "Sage", "Xero", "Education"]),
], ids=["gutter", "typed gutter", "stacked dates", "margin heading", "rail over two rows", "rail in a text box"])
def test_what_stands_side_by_side_is_read_as_it_is_meant(rolecall, body, expected):
    assert texts(parse(rolecall, docx(body))) == expected


@pytest.mark.parametrize("run", ["<w:vanish/>", WHITE, '<w:sz w:val="2"/>', '<w:rStyle w:val="Ghost"/>'])
def test_hidden_runs_are_left_out_and_counted(rolecall, run):
    styles = '<w:style w:styleId="Ghost"><w:rPr><w:vanish/></w:rPr></w:style>'
    result = parse(rolecall, docx(paragraph("Ada") + paragraph("Director at Globex", run), styles=styles))
    assert (texts(result), result["hidden_words"]) == (["Ada"], 3)


def test_white_text_in_a_shaded_cell_is_content(rolecall):
    body = table(['<w:tcPr><w:shd w:fill="1F3864"/></w:tcPr>' + paragraph("Ada", WHITE)])
    assert texts(parse(rolecall, docx(body))) == ["Ada"]


def test_a_locked_or_damaged_word_file_says_which(rolecall):
    assert parse(rolecall, (Path(__file__).parent / "files/password.docx").read_bytes())["fault"] == "password_needed"
    out = io.BytesIO()
    python_docx.Document().save(out)
    assert parse(rolecall, out.getvalue()[:9000])["fault"] == "damaged_file"
    assert parse(rolecall, out.getvalue())["fault"] == "no_text"


def test_the_text_of_a_diagram_is_read(rolecall):
    points = "".join(f"<pt><t><a:p><a:r><a:t>{text}</a:t></a:r></a:p></t></pt>" for text in ["Clerk at Acme", "2019"])
    body = paragraph("Ada") + '<w:p><w:r><w:drawing><relIds r:dm="diagramData"/></w:drawing></w:r></w:p>'
    result = parse(rolecall, docx(body, diagramData=f"<ptLst>{points}</ptLst>"))
    assert texts(result) == ["Ada", "Clerk at Acme", "2019"]
