"""A public list's name is identity only where it leaves no doubt. The files are in the publishers' layouts."""

import json

import pytest

ESCO = "conceptUri,preferredLabel,altLabels,description\n"
OCCUPATIONS = {
    "airport director": "finance director|airport manager|regional airport director",
    "financial manager": "treasury director",
    "care home worker": "care home manager|residential care home worker",
    "elderly home manager": "retirement home director",
    "software developer": "software engineer|programmer",
    "industrial robot controller": "programmer"}


def esco(kind, rows):
    return ESCO + "".join(f"http://data.europa.eu/esco/{kind}/{number},{name},{aliases},They plan and work.\n"
                          for number, (name, aliases) in enumerate(rows.items()))


def matched_names(ref, kind, queries):
    return {each["query"]: each["match"] and each["candidates"][0]["name"] for each in ref.lookups(kind, queries)}


def ror(number, name, country, *aliases, parent=None):
    return {"id": f"https://ror.org/0{number}", "status": "active",
            "names": [{"value": name, "types": ["ror_display"]}, *({"value": a, "types": ["alias"]} for a in aliases)],
            "locations": [{"geonames_details": {"country_code": country}}],
            "relationships": [{"type": "parent", "label": parent}] if parent else []}


def sec(*titles):
    return json.dumps({str(n): {"cik_str": n + 1, "ticker": f"T{n}", "title": title} for n, title in enumerate(titles)})


def test_a_loose_alias_of_an_occupation_is_no_match(ref):
    ref.load("titles", esco("occupation", OCCUPATIONS))
    expected = {"Finance Director": None, "Care Home Manager": None, "Airport Director": "airport director",
                "Regional Airport Director": "airport director", "Residential Care Home Worker": "care home worker",
                "Senior Software Engineer": "software developer", "Programmer": "software developer",
                "Software Engineer, Support": None}
    assert matched_names(ref, "titles", expected) == expected
    found = ref.lookups("titles", ["Finance Director", "Care Home Manager"])
    assert [each["nearest_occupation"]["name"] for each in found] == ["financial manager", "elderly home manager"]
    assert "airport director" in [each["name"] for each in found[0]["candidates"]]


def test_a_loose_alias_of_a_skill_is_no_match(ref):
    ref.load("skills", esco("skill", {"computer vision": "TensorFlow|computer vision systems",
                                      "search engine optimisation": "SEO", "PostgreSQL": "Postgres"}))
    expected = {"TensorFlow": None, "Computer vision systems": "computer vision", "SEO": "search engine optimisation",
                "Postgres": "PostgreSQL"}
    assert matched_names(ref, "skills", expected) == expected
    assert ref.first("skills", "TensorFlow")["name"] == "computer vision"


def test_a_public_skill_named_like_anothers_short_form_is_no_match(ref):
    ref.load("skills", esco("skill", {"ML (computer programming)": "", "SPARK": "", "COBOL": ""}))
    expected = {"ML": None, "Spark": None, "Cobol": "COBOL", "ML (computer programming)": "ML (computer programming)"}
    assert matched_names(ref, "skills", expected) == expected


def test_the_teams_word_is_trusted_however_loose(ref, rolecall):
    ref.load("titles", esco("occupation", OCCUPATIONS))
    rolecall("ref", "alias", "titles", "http://data.europa.eu/esco/occupation/0", "Finance Director")
    ref.load("titles", "id,name,aliases\nT-1,Site Lead,Care Home Manager\n")
    expected = {"Finance Director": "airport director", "Care Home Manager": "Site Lead"}
    assert matched_names(ref, "titles", expected) == expected


def test_a_registers_short_alias_is_not_every_namesake(ref):
    ref.load("organisations", json.dumps([ror(1, "Delta Electronics (Taiwan)", "TW", "Delta"),
                                          ror(2, "Zorvex Instruments (Japan)", "JP", "Zorvex")]))
    ref.expect("organisations", {"Delta Corporation": None, "Delta": None, "Delta Electronics": "https://ror.org/01",
                                 "Zorvex": "https://ror.org/02"})
    assert ref.first("organisations", "Delta Corporation")["id"] == "https://ror.org/01"


@pytest.mark.parametrize("order", [1, -1])
def test_ror_beside_sec_unlinks_no_company(ref, order):
    national = [ror(1, "Oracle (United States)", "US"), ror(3, "BP (United Kingdom)", "GB"),
                ror(2, "Oracle (Ireland)", "IE", parent="Oracle (United States)"), ror(4, "BP (Germany)", "DE")]
    for content in [sec("ORACLE CORP", "BP PLC"), json.dumps(national)][::order]:
        ref.load("organisations", content)
    ref.expect("organisations", {"Oracle": "0000000001", "Oracle Corporation": "0000000001", "BP": "0000000002",
                                 "BP p.l.c.": "0000000002", "BP Germany": "https://ror.org/04"})
