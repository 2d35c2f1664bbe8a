"""What is a sure match, what is only a candidate, and what is neither."""

import csv
import subprocess

import pytest

from program import ROOT, json_lines

ORGANISATIONS = """id,name,aliases,domain,country,parent
bank,Northgate Bank plc,NGB|Northgate Savings,https://www.northgatebank.example/,GB,
muller,Müller & Söhne GmbH & Co. KG,,,DE,
apex-gb,Apex Ltd,,,GB,
apex-de,Apex GmbH,,,DE,
zorvex,"Zorvex, Inc.",,,US,
cloud,Zorvex Cloud Works,,,US,zorvex
quillon,Quillon Technologies Ltd,,,GB,
tavira-1,Tavira Systems,,,,
tavira-2,Tavira Foods,,,,
summit,Summit Ltd,,,GB,
uni,University of Wexcombe,,,GB,
trinity,Trinity College,,,GB,
labs,Harrow Applied Physics Laboratories,,,US,
ms,M&S,,,GB,
oneil,O'Neil's Bakery,,,IE,
citizens,Citizens Bank (Tennessee),,,US,
brenvocom,Brenvocom,,,CH,
han,华信有限公司,,,CN,
ashworth,Ashworth Ltd,,,GB,
free,Freelance Ltd,,,GB,
"""

TITLES = """id,name,aliases,code
de,Data Engineer,Dateningenieur,2521
sde,Senior Data Engineer,,2521
se,Software Engineer,Softwareentwickler|Développeur logiciel|Ingeniero de software,2512
md,Marketing Director,,1221
am,Account Manager,,2433
hr,Human Resources Manager,,1212
n1,Staff Nurse,Nurse,2221
n2,Veterinary Nurse,Nurse,3240
gs,Generation Specialist,,2151
m,Manager,,1219
cpp,C++ Developer,,2512
"""


def test_an_organisation_is_matched_however_it_is_spelled(ref):
    ref.load("organisations", ORGANISATIONS)
    ref.expect("organisations", {
        "NORTHGATE BANK": "bank", "The Northgate Bank P.L.C.": "bank", "Northgate Bank Ltd": "bank", "ngb": "bank",
        "North-Gate Bank": "bank", "northgatebank.example": "bank", "Northgate Savings": "bank",
        "Mueller und Soehne": "muller", "Muller + Sohne GmbH": "muller", "Apex Limited": "apex-gb",
        "Apex G.m.b.H.": "apex-de", "ONeils Bakery": "oneil", "M and S": "ms", "华信": "han",
        "Univ. of Wexcombe": "uni", "Harrow Applied Physics Lab": "labs", "Citizens Bank (Tennessee)": "citizens",
        "Quillon": "quillon", "Quillon Technologies Group": "quillon", "www.zorvex.io": "zorvex"})


def test_a_unit_links_to_its_own_entry_or_else_its_parent(ref):
    ref.load("organisations", ORGANISATIONS)
    ref.expect("organisations", {
        "Zorvex India Pvt. Ltd.": "zorvex", "Zorvex Research": "zorvex", "Zorvex Storage Division": "zorvex",
        "Zorvex, London (remote)": "zorvex", "Dept. of Physics, University of Wexcombe": "uni",
        "ZorvexInc": "zorvex", "Brenvocom Consulting": "brenvocom",
        "Zorvex Cloud Works, Zorvex": "cloud", "Harrow Applied Physics Laboratories (HAPL)": "labs"})


def test_everyday_forms_of_a_teams_names(ref):
    ref.load("organisations", 'id,name\namazon,"Amazon.com, Inc."\narmy,United States Army\ncare,Care.com\n'
                              "hmrc,HM Revenue & Customs\n")
    ref.expect("organisations", {
        "Amazon": "amazon", "Amazon India": "amazon", "U.S. Army": "army", "US Army": "army", "UK Army": None,
        "Care": None, "His Majesty's Revenue and Customs": "hmrc"})


def test_a_brand_takes_its_units_but_not_outsiders(ref):
    ref.load("organisations", ORGANISATIONS)
    ref.expect("organisations", {
        "Brenvocom SDX": "brenvocom", "Brenvocom Foundation": None, "Brenvocom Authorised Dealer": None,
        "Brenvocom Zorvex": None, "Ashworth SDX": None, "Summit SDX": None})


def test_a_name_with_another_trade_or_a_partner_is_only_a_candidate(ref):
    ref.load("organisations", "id,name\nlowe,Lowe's\nwendy,Wendy's\nnokia,Nokia\nabb,ABB\ncvs,CVS Health\n"
                              "own,Brenvocom\nhsbc,HSBC\ngs,Goldman Sachs\n")
    others = {"Lowes Foods": "lowe", "Wendy's Consulting": "wendy", "Nokia Tyres": "nokia", "ABB Optical Group": "abb",
              "CVS Group": "cvs", "Brenvocom Solicitors": "own", "Brenvocom Harrison": "own",
              "Nokia Student Ambassador": "nokia", "ABB Bank": "abb"}
    found = ref.lookups("organisations", others)
    assert [each["query"] for each in found if each["match"]] == []
    assert {each["query"]: each["candidates"][0]["id"] for each in found} == others
    ref.expect("organisations", {"Lowes": "lowe", "Nokia Networks": "nokia", "HSBC Bank USA": "hsbc",
                                 "Goldman Sachs Asset Management": "gs"})


def test_a_famous_employer_is_found_in_a_teams_list_under_its_other_names(ref):
    ref.load("organisations", "id,name\npwc,PricewaterhouseCoopers LLP\ndisney,The Walt Disney Company\nibm,IBM\n"
                              "esa,European Space Agency\ntarget,Target\nsiemens,Siemens AG\nvinci,Vinci\n"
                              "ey,EY\nntt,NTT\nabc,ABC\n")
    ref.expect("organisations", {
        "Disney": "disney", "Ernst & Young": "ey", "Price Waterhouse Coopers": "pwc", "IBM Watson": "ibm",
        "Target India": "target", "ESA": None, "Target Consulting": None, "Siemens Energy": None, "NTT Data": None,
        "Vinci Compass Ltd": None, "IBM Business Partner": None, "ABC Watson": None, "Disney GmbH": None})


def test_a_neighbour_or_namesake_is_a_candidate_and_no_match(ref):
    ref.load("organisations", ORGANISATIONS)
    neighbours = {
        "Northgate Bnak": ("bank", "typo"), "Zorvax": ("zorvex", "typo"),
        "Wexcombe University": ("uni", "shared_words"), "Zorvex Consulting Ltd": ("zorvex", "shared_words"),
        "Ashworth Systems": ("ashworth", "shared_words"),
        "Bank Northgate": ("bank", "word_order"), "HAPL": ("labs", "acronym"), "Apex": ("apex-gb", "name"),
        "Zorvex GmbH": ("zorvex", "other_legal_form"), "Northgate Capital": ("bank", "shared_words"),
        "Summit Software": ("summit", "shared_words"), "Summit India": ("summit", "shared_words"),
        "Quillon Networks": ("quillon", "shared_words"), "Zorvex Healthcare": ("zorvex", "shared_words"),
        "Trinity College Dublin": ("trinity", "shared_words"), "Citizens Bank (Nepal)": ("citizens", "shared_words"),
        "Zorvex, Acme Partners": ("zorvex", "shared_words"), "Freelance": ("free", "name")}
    found = ref.lookups("organisations", neighbours)
    assert [each["query"] for each in found if each["match"]] == []
    assert {each["query"]: (each["candidates"][0]["id"], each["candidates"][0]["matched_by"])
            for each in found} == neighbours
    ref.expect("organisations", dict.fromkeys(["Tavira", "MS", "华鑫", "brenvo.com", "Zorvex / Northgate Bank"]))


def test_candidates_say_what_tells_them_apart(ref):
    ref.load("organisations", ORGANISATIONS)
    apex, = ref.lookups("organisations", ["Apex"])
    assert [each["country"] for each in apex["candidates"]] == ["GB", "DE"]
    assert ref.first("organisations", "Zorvex Cloud Works")["parent"] == "Zorvex, Inc."
    assert len(ref.lookups("organisations", ["Apex"], "--limit", 1)[0]["candidates"]) == 1


def test_every_line_gets_an_answer(ref):
    queries = ["", "   ", "!!!", '" OR * NEAR(', "qqqq xxxx", "a" * 5000, "(" * 900, "zq, " * 240]
    for kind in ("organisations", "titles", "skills"):
        assert ref.matches(kind, queries) == dict.fromkeys(queries)
    assert ref.lookups("organisations", ["\ufeffGoogle\r"])[0]["query"] == "Google"


@pytest.mark.parametrize("piped", [False, True])
@pytest.mark.parametrize("encoding, line_end", [("cp1252", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")])
def test_names_on_standard_input_read_the_same_however_they_were_saved(rolecall, encoding, line_end, piped):
    names = ["Société Générale", "Nestlé", "", "L’Oréal", "Google"]
    saved = line_end.join([*names, ""]).encode(encoding)
    with open(rolecall.folder / rolecall.write("names.txt", saved), "rb") as file:
        child = rolecall.start("ref", "lookup", "organisations", stdin=subprocess.PIPE if piped else file,
                               stdout=subprocess.PIPE)
        output = child.communicate(saved if piped else None)[0]
    assert [each["query"] for each in json_lines(output.decode())] == names


def test_a_query_with_its_accents_apart_is_the_same_name(ref):
    ref.load("organisations", "id,name\n1,Aalund\n2,Mueller\n")
    ref.expect("organisations", {"A\u030alund": "1", "Mu\u0308ller": "2"})


def test_titles_are_matched_without_what_is_said_around_them(ref):
    ref.load("titles", TITLES)
    expected = {
        "Sr. Data Engineer": ("sde", "senior"), "Junior Data Eng.": ("de", "junior"), "Data Engineer II": ("de", None),
        "Lead Data Engineer (Remote)": ("de", "lead"), "Data Engineer London": ("de", None),
        "Engineer, Software": ("se", None), "Software Engineer - Payments": ("se", None),
        "Software Engineer Intern": ("se", "intern"), "Softwareentwickler*in (m/w/d)": ("se", None),
        "Senior Software-Entwicklerin": ("se", "senior"), "Développeuse logiciel H/F": ("se", None),
        "Ingeniera de software": ("se", None), "Director of Marketing": ("md", "director"), "HR Mgr": ("hr", None),
        "Staff Nurse": ("n1", None), "Account Managers": ("am", None), "C++ Dev": ("cpp", None),
        "Nurse": (None, None), "Accounts Manager": (None, None), "Lead Generation Specialist": (None, None),
        "Assistant Account Manager": (None, None), "Manager, Facilities": (None, None), "C# Developer": (None, None),
        "Data Engineer / Account Manager": (None, None), "SVP Sales": (None, "executive")}
    found = ref.lookups("titles", expected)
    assert {each["query"]: (each["match"], each.get("seniority")) for each in found} == expected
    assert ref.first("titles", "Sofware Enginer for payments")["code"] == "2512"


def test_seniority_is_the_persons_own(ref):
    expected = {
        "PA to the CEO": None, "Executive Assistant (CEO)": None, "CEO's Assistant": None,
        "Senior Secretary to the Managing Director": "senior", "Assistentin des Geschäftsführers": None,
        "Analyst, Office of the CFO": None, "IT Director": "director", "Director, IT": "director",
        "Art Director": None, "Marketing Head": "head", "Head Chef": None, "Design Lead": "lead",
        "Chief Risk Officer": "executive", "Chief Petty Officer": None, "Assistant Vice President": "executive",
        "Chief of Staff to the CEO": None, "Business Analyst (reporting to CFO)": None, "Analyst - CFO Advisory": None,
        "VP Customer Support": "executive", "Director Front Office": "director", "CEO Office": None,
        "Customer Support, Director": "director", "Chief Data Scientist": None, "Chief Data Officer": "executive",
        "Mid-Atlantic Sales Manager": None, "Internship Programme Manager": None, "Senior Centre Coordinator": None,
        "Managing Director's Office": None, "Executive Support (CEO)": None}
    assert {each["query"]: each.get("seniority") for each in ref.lookups("titles", expected)} == expected


def test_skills_keep_their_punctuation(ref):
    ref.load("skills", "id,name,aliases\nc,C,\ncpp,C++,\ncs,C#,\nnet,.NET,\nnode,Node.js,\npy,Python,\niso,ISO,\n"
                       "aws,Amazon Web Services,AWS\n")
    ref.expect("skills", {
        "c": "c", "C++": "cpp", "C++17": "cpp", "c#": "cs", ".net": "net", "dotnet": "net", "NodeJS": "node",
        "Python 3.11": "py", "Python (advanced)": "py", "Amazon Web Services (AWS)": "aws",
        "net": None, "C/C++": None, "ASP.NET": None, "ISO 9001": None, "Pyhton": None})
    assert ref.first("skills", "Pyhton")["id"] == "py"


def test_a_word_of_a_name_is_not_taken_for_a_level_or_terms(ref):
    ref.load("skills", "id,name\nreact,React\nvb,Visual Basic\nde,German\n")
    ref.expect("skills", {"React Native": None, "Visual Basic 6": "vb", "Visual Basic (advanced)": "vb",
                          "German native": "de", "React (basic)": "react"})
    ref.load("titles", "id,name\ns,Secretary\n")
    ref.expect("titles", {"Permanent Secretary": None, "Principal Secretary": None, "Secretary (permanent)": "s"})


def test_every_starter_name_leads_to_its_own_entry(ref):
    for kind in ("organisations", "titles", "skills"):
        with open(ROOT / f"refdata/starter/{kind}.csv", encoding="utf-8", newline="") as file:
            rows = list(csv.DictReader(file))
        assert ref.sizes(kind) == {"starter": len(rows)}
        names = [(name, row["id"]) for row in rows for name in [row["name"], *row["aliases"].split("|")] if name]
        found = ref.lookups(kind, [name for name, _ in names], "--limit", 1)
        assert [(each["query"], each["candidates"][0]["id"]) for each in found] == names
        assert all(each["match"] or (kind == "organisations" and len(each["query"].split()) == 1) for each in found)
