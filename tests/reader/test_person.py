"""The built-in reader finds the applicant, whoever else the file names."""

import io
import json
from email.message import EmailMessage

import pytest
from reportlab.pdfgen.canvas import Canvas

from cvs import as_pdf
from results import causes, workspace_holds

HEAD = "Ysolde Quarrie\nyq88@example.com | +44 7700 900412\n"
JOBS = """
EXPERIENCE

Senior Buyer, Fennick Stores Ltd
Mar 2021 - Present
• Ran the tender for packaging.

Buyer, Harrow Foods Ltd
Jan 2016 - Feb 2021
• Managed forty suppliers.

EDUCATION

BSc Economics, University of Leeds, 2008 - 2011

"""
APPLICANT = ("Ysolde Quarrie", "yq88@example.com", "+44 7700 900412")
DAN = "dan.pryce@crewline.example"
AROUND = {
    "forwarded": (f"From: Dan Pryce <{DAN}>\nSent: 03 March 2026 10:00\nTo: Helen Marsh\nSubject: FW: CV\n\n", ""),
    "forwarded twice": (f"From: Helen Marsh <helen@ashby.example>\nTo: Tom Reed\n\n-----Original Message-----\n"
                        f"From: Dan Pryce <{DAN}>\nTo: Helen Marsh\nSubject: Buyer\n\n", ""),
    "in Spanish": (f"De: Marta Ruiz <{DAN}>\nPara: Selección\nAsunto: Candidata\n\nHola Elena,\n\n"
                   "Te envío una candidata.\n\nUn saludo,\nMarta Ruiz\n+34 600 000 111\n\n", ""),
    "in Polish": (f"Od: Piotr Nowak <{DAN}>\nDo: Kadry\nTemat: CV\n\nDzień dobry,\nprzesyłam CV.\n"
                  "Pozdrawiam\nPiotr Nowak\ntel. 600 000 111\n\n", ""),
    "a signature below": ("", f"Let me know what you think.\n\nKind regards,\nDan Pryce\n{DAN}\n+44 113 496 0999"),
    "a consultant": (f"Submitted by Crewline Recruitment\nConsultant: Dan Pryce, {DAN}, +44 113 496 0999\n\n", ""),
    "a German agency": (f"Kandidatenprofil\nIhre Ansprechpartnerin: Petra Vogel\nTel. +49 30 000 1111\n{DAN}\n\n", ""),
    "a letterhead": (f"Crewline Recruitment Ltd\nDan Pryce\n{DAN} | +44 113 496 0999\n\n", ""),
    "a footer": ("", "Crewline Recruitment Ltd | cvs@crewline.example | +44 113 496 0999"),
    "a letter": ("Helen Marsh\nAshby Retail Ltd\nhelen.marsh@ashby.example\n+44 113 496 0555\n\nDear Ms Marsh,\n\n"
                 "I would like to be your category manager.\n\nYours sincerely,\nYsolde Quarrie\n\n", ""),
    "a French letter": ("À l'attention de Claire Morel\nMaison Verdier SAS\nrecrutement@verdier.example\n\nMadame,\n\n"
                        "Je vous adresse ma candidature.\n\nCordialement,\nYsolde Quarrie\n\n", ""),
    "printed from Outlook": (f"Helen Marsh\n\nFrom: Dan Pryce <{DAN}>\nTo: Helen Marsh\nSubject: CV\n\n", ""),
    "printed from webmail": (f"Inbox - CV\nDan Pryce <{DAN}> 3 March 2026\nTo: Helen Marsh\n\n", ""),
    "labels above values": (f"From:\nDan Pryce <{DAN}>\nTo:\nHelen Marsh\nSubject:\nCV\n\n", ""),
    "a note": ("Helen,\n\nAnother buyer for you. Call me on 0113 496 0999.\n\nDan\n\n", ""),
    "no closing": (f"Hi Helen\n\nSee below\n\n--\nDan Pryce\nM: 07700 900999\nE: {DAN}\n\n", ""),
    "a cover sheet": (f"Dan Pryce\nRecruitment Consultant, Crewline\n{DAN}\n\nCANDIDATE PROFILE\n\n", ""),
    "whom to ask": ("", f"For more information please contact Dan Pryce on 0113 496 0999 or {DAN}"),
    "small print": ("", "Crewline, Leeds. Registered in England\nT 0113 496 0999 E hello@crewline.example"),
    "a banner": ("Candidate Submission Pack\n\n", ""),
    "a template's name": ("Elegant Functional Template\n", ""),
}


def person_in(rolecall, name, content):
    [record] = rolecall.extract(rolecall.write(name, content))
    assert not {"someone_elses", "several_people"} & set(causes(record))
    return tuple(record["person"][field] for field in ("name", "email", "phone"))


@pytest.mark.parametrize("form", ["txt", "pdf"])
@pytest.mark.parametrize("kind", AROUND)
def test_the_applicant_is_found_among_other_people(rolecall, kind, form):
    above, below = AROUND[kind]
    text = above + HEAD + JOBS + below
    assert person_in(rolecall, f"cv.{form}", text if form == "txt" else as_pdf(text)) == APPLICANT


@pytest.mark.parametrize("kind", AROUND)
def test_an_applicant_without_contact_details_gets_nobody_elses(rolecall, kind):
    above, below = AROUND[kind]
    text = above + "Candidate: Ysolde Quarrie\n" + JOBS + below
    assert person_in(rolecall, "cv.txt", text) == ("Ysolde Quarrie", None, None)


def test_a_nameless_cv_does_not_take_its_consultants_name(rolecall):
    [record] = rolecall.extract(rolecall.write("cv.txt", AROUND["a consultant"][0] + "Candidate 4471\n" + JOBS))
    assert record["person"]["name"] is None and "no_name" in causes(record)


def test_whoever_forwards_cvs_is_neither_handed_them_nor_erased_with_them(rolecall):
    mail = EmailMessage()
    mail["From"], mail["To"], mail["Subject"] = f"Dan Pryce <{DAN}>", "jobs@ashby.example", "CV"
    mail.set_content(f"Hi Helen,\n\nSee below.\n\nRegards,\nDan Pryce\n{DAN}\n\n{HEAD}{JOBS}")
    rolecall.extract(rolecall.write("mail.eml", mail.as_bytes()),
                     rolecall.write("cv.txt", AROUND["forwarded"][0] + HEAD + JOBS))

    def files_of(address):
        return len(json.loads(rolecall("export", "--subject", address).stdout)["files"])

    assert (files_of(DAN), files_of(APPLICANT[1])) == (0, 2)
    rolecall("forget", "--email", DAN)
    assert files_of(APPLICANT[1]) == 2
    rolecall("forget", "--email", APPLICANT[1])
    assert not workspace_holds(rolecall, "Quarrie")


@pytest.mark.parametrize("head", [
    "Dr Ysolde Quarrie, PhD", "Ysolde Quarrie MEng", "Ysolde Quarrie She/Her", "Ysolde Quarrie 07700 900412",
    "Curriculum Vitae of Ysolde Quarrie", "First name: Ysolde\nSurname: Quarrie",
])
def test_the_name_is_whole_and_nothing_more(rolecall, head):
    assert person_in(rolecall, "cv.txt", f"{head}\nyq88@example.com\n{JOBS}")[0] == "Ysolde Quarrie"


def test_two_people_in_one_file_go_to_review(rolecall):
    out = io.BytesIO()
    canvas = Canvas(out)
    for text in (HEAD + JOBS, "Zbigniew Wrona\nKraków\n" + JOBS.replace("EXPERIENCE", "WORK HISTORY")):
        for row, line in enumerate(text.split("\n")):
            canvas.setFont("Helvetica-Bold" if line.isupper() else "Helvetica", 11)
            canvas.drawString(60, 780 - 18 * row, line)
        canvas.showPage()
    canvas.save()
    [record] = rolecall.extract(rolecall.write("two.pdf", out.getvalue()))
    assert "several_people" in causes(record)
    assert (record["person"]["name"], record["person"]["email"]) == APPLICANT[:2]


@pytest.mark.parametrize("lines, email, phone", [
    ("ysolde.quarrie.\nbuying@example.com", "ysolde.quarrie.buying@example.com", None),
    ("E-mail: yq88@mail.exam\nple.org\nMob: +974\n5571 8409", "yq88@mail.example.org", "+974 5571 8409"),
    ("Rysolde.quarrie@example.com\tH+44 7700 900412", "ysolde.quarrie@example.com", "+44 7700 900412"),
    ("@ yq88@example.com | 9027 6315", "yq88@example.com", "9027 6315"),
    ("yq88 (at) example (dot) com", "yq88@example.com", None),
    ("yq88@example.com | Membership 0207 441 9032", "yq88@example.com", None),
    ("CIPS no. 0207441903 | Fax 0113 496 0999 | 07700 900412", None, "07700 900412"),
    ("CPF: 123.456.789-09\nCelular: (11) 90000-0412", None, "(11) 90000-0412"),
    ("Registered Nurse 123456789\nN° adhérent : 0207441903\nAlbo: 0207441904", None, None),
    ("Springfield, IL 62704 (217) 555-0142", None, "(217) 555-0142"),
])
def test_an_address_is_whole_and_a_number_is_a_phones(rolecall, lines, email, phone):
    assert person_in(rolecall, "cv.txt", f"Ysolde Quarrie\n{lines}\n{JOBS}")[1:] == (email, phone)


@pytest.mark.parametrize("separator", [", ", "\n• "])
def test_a_long_list_of_skills_is_read_to_its_end(rolecall, separator):
    brands = ("Data", "Flow", "Grid", "Stock", "Trade", "Ledger", "Cloud", "Quant", "Price", "Route")
    kinds = ("SQL", "Base", "Hub", "CAD", "Pro", "ERP", "Net", "Lab", "Desk", "Kit", "View", "Link", "Map")
    skills = [brand + kind for brand in brands for kind in kinds]
    skills += [f"Open{skill}" for skill in skills]
    listed = separator.lstrip(", ") + separator.join(skills)
    [record] = rolecall.extract(rolecall.write("cv.txt", f"{HEAD}{JOBS}SKILLS\n{listed}"))
    assert [skill["name"] for skill in record["skills"]] == skills


def test_a_model_number_among_skills_is_no_placeholder_for_a_year(rolecall):
    skills = [f"Excel {number}x" for number in (*range(15, 25), *range(195, 205))]
    [record] = rolecall.extract(rolecall.write("cv.txt", f"{HEAD}{JOBS}SKILLS\nSQL, Negotiation\n{', '.join(skills)}"))
    assert [skill["name"] for skill in record["skills"]][2:] == skills
