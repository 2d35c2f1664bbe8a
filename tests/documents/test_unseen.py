"""Text that is hidden, may be, or is struck out."""

import pytest

from parsed import FAULTS, docx, paragraph, parse, pdf, raw_pdf, table, text_flags, texts, write_lines

HEAD = ["Nora Whitlock", "nora@example.com"]
ROLE = ["Experience", "Buyer, Harrow Foods Ltd", "Jan 2016 - Feb 2021"]
SECRET = "Director at Globex, 2021 - Present"
WHITE = '<w:color w:val="FFFFFF"/>'


@pytest.mark.parametrize("name, rule", [
    ("hidden-job-1.docx", "hidden_text"), ("hidden-job-2.html", "may_be_hidden"), ("hidden-job-3.html", "hidden_text"),
    ("struck-out-1.docx", "struck_out"),
])
def test_files_that_were_accepted_go_to_review(rolecall, name, rule):
    assert text_flags(rolecall, (FAULTS / name).read_bytes()) == [rule]


def page(css, head=""):
    return (f"<html><head>{head}<style>{css}</style></head><body><header><h1>{HEAD[0]}</h1><p>{HEAD[1]}</header><main>"
            f"<h2>{ROLE[0]}</h2><p>{ROLE[1]}<p>{ROLE[2]}</p><p class='a b:c' data-x=one>{SECRET}</p></main>")


@pytest.mark.parametrize("css", [
    *(f".a {{ color: {colour} }}" for colour in [
        "rgb(255 255 255)", "rgb(100%, 100%, 100%)", "hsl(0 0% 100%)", "snow", "#ffff", "#00000001", "rgba(0, 0, 0, 0)",
        "oklch(1 0 0)", "lab(99% 0 0)", "color(srgb 1 1 1)", "var(--none, white)", "#fff !important; color: #000"]),
    *(f"{selector} {{ display: none }}" for selector in [
        "[data-x]", "p[data-x^='o']", "main > :last-child", "p:nth-of-type(3)", "main p + p + p", "h2 ~ .a", r".b\:c",
        "main p:not(:nth-child(-n+3))", ":is(.z, .a)", "* > .a"]),
    ":root { --ink: #fff } .a { color: var(--ink) }", ".a { color: navy; background: navy }",
    ".a { color: #fff; background: linear-gradient(#fff, #fefefe) }", "@layer x { .a { opacity: 0% } }",
    "@media (max-width: 9999px) { .a { display: none } }", "main { & .a { visibility: collapse } }",
    ".a { font: 0/0 serif }", ".a { transform: scale(0) }", ".a { clip-path: inset(100%) }",
    ".a { position: absolute; clip: rect(0 0 0 0) }", ".a { -webkit-text-fill-color: transparent }",
    ".a { position: absolute; left: 9999px }", "header { background: #123 } .a { color: #fff }",
    ".a { font-size: calc(1px * 0) }", ".a { font-size: min(1px, 1em) }", ".a { font-size: calc((9px - 1px) / 8) }",
    ".a { height: 2px; overflow: hidden }", "html { font-size: 2px } body { font-size: 16px } .a { font-size: 1rem }",
])
def test_css_that_hides_is_understood(rolecall, css):
    result = parse(rolecall, page(css))
    assert (texts(result), result["hidden_words"]) == (HEAD + ROLE, 5)


LINK = "<link rel=stylesheet href=site.css>"


@pytest.mark.parametrize("content", [
    page(".a { color: #fff }", LINK), page("@import 'site.css'; .a { color: #fff }"),
    page(".a { color: color-mix(in srgb, white, snow) }"), page(".a { color: var(--elsewhere) }"),
    page("main:has(h2) .a { display: none }"), page("@supports (display: grid) { .a { display: none } }"),
    page(".a { color: #fff; background: url(paper.png) }"), page(".a { opacity: 0; transition: 1s }"),
    page(".a { position: absolute; z-index: -1 }"), page(".a { filter: blur(9px) }"),
    page("", LINK).replace("'a b:c'", "d-none"),
    page("", "<script src=tailwind.js></script>").replace("'a b:c'", "hidden"),
    *(page(f".a {{ position: absolute; {offset} }}") for offset in ["left: -900px", "top: -500px", "left: -100%"]),
    *(page(f".a {{ overflow: hidden; {size} }}") for size in [
        "line-height: 0", "width: 0%", "text-indent: 100%", "height: 0; padding-bottom: 56%"]),
    *(page(f".a {{ {style} }}") for style in [
        "font-size: round(1px, 1px)", "clip-path: polygon(0 0, 0 0, 0 0)", "zoom: 0.01", "transform: rotateX(90deg)",
        "transform: matrix(0, 0, 0, 0, 0, 0)", "letter-spacing: -1em", "color: #fff; box-shadow: inset 0 0 0 99em #123",
        "color: #fff; border-left: 400px solid #123"]),
    page("").replace("</p><p class", "<s></p><p class"), page("").replace("Globex", "G&#x336;l&#x336;obex"),
])
def test_what_is_not_understood_is_not_taken_for_visible(rolecall, content):
    assert parse(rolecall, content)["unsure_lines"] == [6]


@pytest.mark.parametrize("css, head", [
    ("header { background: #123; color: #fff }", LINK), ("header, h2 { color: #fff }", LINK),
    (":root { --band: hsl(210 60% 20%) } main { background: var(--band); color: white }", ""),
    ("main { background: linear-gradient(90deg, navy 30%, teal); color: #fff }", ""),
    ("header { background: url(sky.jpg) center / cover; color: #fff }", ""),
    ("body::before { position: absolute; background: #123; height: 9em } header { color: #fff }", ""),
    ("p:hover, p::after { display: none } main:has(h2) p { margin: 0 } @media print { p { display: none } }", ""),
    ("p { background: linear-gradient(red, blue); background-clip: text; color: transparent }", ""),
    ("@media (prefers-color-scheme: dark) { p { color: #fff } } p { color: rgb(0 0 0 / 60%) }", ""),
    ("html { font-size: 100px } body { font-size: .16rem }", ""), ("main { font-size: 0 } p { font-size: medium }"
                                                                   " h2 { font: large serif }", ""),
    ("main { visibility: hidden } main > * { visibility: visible }", ""), (".a { transform: scale3d(1, 1, 0) }", ""),
    (".a { display: none } @media (min-width:600px)and (max-width:3000px) { .a { display: block } }", ""),
    (":root { --Bg: #123; --bg: #fff } .a { background: var(--Bg); color: #fff }", ""),
    ("main { padding-left: 1000px } .a { margin-left: -1000px }", ""),
    ("main { padding-left: 200px } .a { position: absolute; left: -180px }", ""),
    ("p { font-size: clamp(1rem, 0.5rem + 1vw, 2rem) } main { clip-path: polygon(0 0, 100% 0, 100% 90%, 0 100%) }", ""),
])
def test_an_ordinary_design_raises_no_doubt(rolecall, css, head):
    result = parse(rolecall, page(css, head))
    assert (texts(result), result["hidden_words"], result.get("unsure_lines")) == ([*HEAD, *ROLE, SECRET], 0, None)


def test_an_unclosed_title_does_not_take_in_the_page(rolecall):
    assert texts(parse(rolecall, page("", "<title>CV"))) == [*HEAD, *ROLE, SECRET]


def test_declarations_that_have_no_bearing_are_not_applied_to_each_element(rolecall):
    css = "p {" + "".join(f"a{at}: b;" for at in range(3300)) + "}"
    assert SECRET in texts(parse(rolecall, page(css) + "<p></p>" * 3300))


def shape(left, top, width, height, frame="page", fill='<a:srgbClr val="1F3864"/>', inside=""):
    """In points."""
    across, down, wide, high = (round(length * 12700) for length in (left, top, width, height))
    return (f'<w:p><w:r><w:drawing><wp:anchor behindDoc="1"><wp:positionH relativeFrom="page"><wp:posOffset>{across}'
            f'</wp:posOffset></wp:positionH><wp:positionV relativeFrom="{frame}"><wp:posOffset>{down}</wp:posOffset>'
            f'</wp:positionV><wp:extent cx="{wide}" cy="{high}"/><wps:wsp><wps:spPr><a:solidFill>{fill}</a:solidFill>'
            f"</wps:spPr><wps:txbx><w:txbxContent>{inside}</w:txbxContent></wps:txbx></wps:wsp></wp:anchor></w:drawing>"
            "</w:r></w:p>")


def paragraphs(lines, run=""):
    return "".join(paragraph(line, run) for line in lines)


def beside(rail, main):
    grid = '<w:tbl><w:tblGrid><w:gridCol w:w="2400"/><w:gridCol w:w="6600"/></w:tblGrid>'
    return table([rail, main]).replace("<w:tbl>", grid)


BAND = shape(0, 0, 595, 110) + paragraphs(HEAD, WHITE)
RAIL = shape(0, 0, 190, 842)
SKILLS = paragraphs(["Skills", "Excel", "Sage 50", "Tendering"], WHITE)


@pytest.mark.parametrize("body", [
    BAND + paragraphs(ROLE), RAIL + beside(SKILLS, paragraphs(HEAD + ROLE)),
    paragraphs(HEAD + ROLE) + shape(400, 300, 150, 200, inside=SKILLS),
    paragraphs(HEAD + ROLE) + shape(60, 10, 400, 18, "paragraph") + paragraph(SECRET, WHITE),
    paragraphs(HEAD + ROLE) + shape(0, 0, 595, 842, fill='<a:schemeClr val="accent1"/>') + SKILLS,
], ids=["band", "rail", "box", "bar", "whole page"])
def test_white_text_on_a_shape_is_read_without_doubt(rolecall, body):
    result = parse(rolecall, docx(body))
    assert set(HEAD + ROLE) <= set(texts(result))
    assert (result["hidden_words"], result.get("unsure_lines")) == (0, None)


@pytest.mark.parametrize("body", [
    BAND + paragraphs(ROLE) + paragraph(SECRET, WHITE),
    BAND + paragraphs(ROLE * 9) + paragraph(SECRET, WHITE),
    BAND + paragraph(SECRET, WHITE) + paragraphs(ROLE),
    RAIL + beside(SKILLS, paragraphs(ROLE) + paragraph(SECRET, WHITE)),
    paragraphs(ROLE) + shape(400, 600, 150, 100, inside=SKILLS) + paragraph(SECRET, WHITE),
    paragraphs(ROLE) + shape(60, 300, 400, 40, inside=paragraph(SECRET, '<w:color w:val="1F3864"/>')),
    shape(0, 0, 595, 842, fill='<a:schemeClr val="bg1"/>') + paragraphs(ROLE) + paragraph(SECRET, WHITE),
    paragraphs(ROLE) + paragraph(SECRET, '<w:highlight w:val="black"/>'),
    paragraphs(ROLE) + paragraph(SECRET, '<w:color w:val="000000" w:themeColor="background1"/>'),
    paragraphs(ROLE) + paragraph(SECRET, "<w:textFill><w:noFill/></w:textFill>"),
    paragraphs(ROLE) + shape(60, 0, 400, 40, "paragraph") + paragraph(SECRET, '<w:color w:val="1F3864"/>'),
    paragraphs(ROLE) + shape(60, 0, 400, 40, "paragraph", '<a:srgbClr val="FFFFFF"/>').replace(
        'behindDoc="1">', 'behindDoc="0"><wp:wrapNone/>') + paragraph(SECRET),
    paragraphs(ROLE) + paragraph(SECRET, properties='<w:ind w:left="-20000"/>'),
    RAIL + paragraphs(ROLE) + paragraph(SECRET, WHITE).replace("<w:t>", "<w:tab/>" * 4 + "<w:t>"),
    paragraphs(ROLE) + table([[SECRET]]).replace("<w:tr>", '<w:tr><w:trPr><w:trHeight w:val="20" w:hRule="exact"/>'
                                                 "</w:trPr>"),
    paragraphs(ROLE) + paragraph(SECRET, '<w:spacing w:val="-200"/>'),
], ids=["below a band", "far below", "just below", "beside a rail", "beside a box", "as its box", "on a white shape",
        "blacked out", "theme", "no fill", "as its band", "covered", "off the page", "tabbed off a rail", "flat row",
        "squeezed"])
def test_a_shape_elsewhere_does_not_make_text_visible(rolecall, body):
    assert text_flags(rolecall, docx(body)) in (["hidden_text"], ["may_be_hidden"])


def test_a_table_style_colours_only_its_own_rows(rolecall):
    styles = ('<w:style w:styleId="T"><w:tblStylePr w:type="firstRow"><w:tcPr><w:shd w:fill="1F3864"/></w:tcPr>'
              "</w:tblStylePr></w:style>")
    body = table([paragraph("Posts", WHITE)], [paragraph(SECRET, WHITE)])
    body = body.replace("<w:tbl>", '<w:tbl><w:tblPr><w:tblStyle w:val="T"/></w:tblPr>')
    assert texts(parse(rolecall, docx(body, styles=styles))) == ["Posts"]


def with_line(rise, right=None, first=False, slant=0):
    def draw(canvas):
        def rule():
            canvas.line(60, 715 + rise, right or 60 + canvas.stringWidth(SECRET), 715 + rise + slant)
        steps = [lambda: write_lines(canvas, [*ROLE, SECRET]), rule]
        for step in reversed(steps) if first else steps:
            step()
    return pdf(draw)


TYPED = "".join(f"BT /F 11 Tf 60 {760 - 15 * at} Td ({line}) Tj ET " for at, line in enumerate([*ROLE, SECRET]))


@pytest.mark.parametrize("content", [
    *(docx(paragraphs(ROLE) + paragraph(SECRET, run)) for run in ["<w:strike/>", "<w:dstrike/>"]),
    *(f"<html><p>{'<p>'.join(ROLE)}<p><{tag}>{SECRET}" for tag in ["s", "del", "b style=text-decoration:line-through"]),
    "\n".join([*ROLE, f"~~{SECRET}~~"]), with_line(3), with_line(3.5, first=True),
    with_line(1.5, slant=4),
    raw_pdf(TYPED, "null", "<</Subtype/StrikeOut/Rect[60 712 240 724]/QuadPoints[60 724 240 724 60 712 240 712]>>",
            page="/Annots[7 0 R]"),
], ids=["word", "double", "s", "del", "css", "markdown", "pdf", "line first", "slanted", "annotation"])
def test_struck_out_text_is_left_out_and_counted(rolecall, content):
    result = parse(rolecall, content)
    assert (texts(result), result["struck_words"]) == (ROLE, 5)


def test_a_word_that_replaces_a_struck_one_follows_on(rolecall):
    def draw(canvas):
        canvas.drawString(60, 760, "Clerk at Acme, 2011 - Present 2015")
        left = 60 + canvas.stringWidth("Clerk at Acme, 2011 - ")
        canvas.line(left, 763, left + canvas.stringWidth("Present"), 763)
    assert texts(parse(rolecall, pdf(draw))) == ["Clerk at Acme, 2011 - 2015"]
    assert text_flags(rolecall, pdf(draw)) == ["struck_out"]


def pale_rule(canvas):
    canvas.setFillGray(0.95)
    canvas.rect(60, 763, canvas.stringWidth(SECRET), 0.7, stroke=0, fill=1)
    canvas.setFillGray(0)
    canvas.drawString(60, 760, SECRET)


def leader(canvas):
    canvas.line(60, 763, 535, 763)
    canvas.drawString(60, 760, "Larkspur Dental")
    canvas.drawRightString(535, 760, "2019 - 2021")


@pytest.mark.parametrize("content", [
    with_line(-1.5), with_line(3, right=535, first=True), pdf(leader), pdf(pale_rule),
    "# Ada\n## Work\n2019~2021 Clerk, 2021~2023 Cook",
], ids=["underline", "rule behind", "leader", "pale rule", "tildes"])
def test_other_lines_strike_nothing_out(rolecall, content):
    assert "struck_words" not in parse(rolecall, content)


@pytest.mark.parametrize("first", [False, True])
def test_a_line_that_runs_on_past_the_words_leaves_them_in_doubt(rolecall, first):
    result = parse(rolecall, with_line(3, right=535, first=first))
    assert (texts(result), result["unsure_lines"]) == ([*ROLE, SECRET], [4])


@pytest.mark.parametrize("drawn", [
    "1 .8 0 RG 3 w 60 718 m 228 718 l S", "60 718 m 535 718 l S 1 g 58 710 175 16 re f 0 g",
], ids=["marker", "blanked out"])
def test_a_stroke_behind_the_words_raises_no_doubt(rolecall, drawn):
    result = parse(rolecall, raw_pdf(f"{drawn} {TYPED}"))
    assert (texts(result), result.get("unsure_lines")) == ([*ROLE, SECRET], None)


def test_a_colour_that_disagrees_with_its_theme_stays_in_doubt(rolecall):
    run = '<w:color w:val="404040" w:themeColor="background1"/>'
    assert parse(rolecall, docx(paragraphs(ROLE) + paragraph(SECRET, run)))["unsure_lines"] == [4]
