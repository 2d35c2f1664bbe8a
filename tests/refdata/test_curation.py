"""Teaching the reference data, and applying it to stored records."""

import pytest

from cvs import cv_text
from program import json_lines
from results import query, without_runs

LIST = "id,name\nC-1,Northgate Bank plc\nC-2,Harbour Freight Lines Cargo Ltd\nC-3,Apex Ltd\nC-4,Apex GmbH\n"


def stored_links(rolecall):
    return dict(query(rolecall, "SELECT employer, organisation_id FROM roles"))


def unmatched(rolecall, *args):
    return json_lines(rolecall("ref", "unmatched", "--json", *args).stdout)


def test_an_alias_settles_namesakes_and_can_be_moved_or_removed(ref, rolecall):
    ref.load("organisations", LIST)
    before = ref.stats()["version"]
    assert "now means Apex Ltd (C-3)" in rolecall("ref", "alias", "organisations", "C-3", "Apex").stdout
    ref.expect("organisations", {"APEX": "C-3", "Apex GmbH": "C-4"})
    rolecall("ref", "alias", "organisations", "C-4", "apex")
    ref.expect("organisations", {"Apex": "C-4", "Apex Ltd": "C-3"})
    rolecall("ref", "alias", "organisations", "C-4", "APEX", "--remove")
    ref.expect("organisations", {"Apex": None})
    assert ref.stats()["version"] == before
    assert "C-9" in rolecall("ref", "alias", "organisations", "C-9", "Apex", status=2).stderr
    assert "letter or digit" in rolecall("ref", "alias", "organisations", "C-1", "?", status=2).stderr


def test_a_curated_alias_outlives_its_entry(ref, rolecall):
    ref.load("organisations", LIST)
    rolecall("ref", "alias", "organisations", "C-1", "NGB")
    ref.load("organisations", "id,name\nC-2,Other\n", "--replace")
    ref.expect("organisations", {"NGB": None})
    assert ref.stats()["idle_aliases"] == [{"kind": "organisations", "id": "C-1", "alias": "NGB"}]
    ref.load("organisations", LIST, "--replace")
    ref.expect("organisations", {"NGB": "C-1"})


@pytest.mark.parametrize("rows, options, alias, link", [
    ("C-2,Zenith Plumbing,", ["--replace"], None, None), ("C-2,Tern Air Leasing Ltd,", ["--replace"], None, None),
    ("C-2,Tern Air GmbH,", ["--replace"], None, None),
    ("C-2,Tern Cargo Ltd,\nC-3,Tern Air Ltd,", ["--replace"], None, "C-3"),
    ("C-2,Tern Airways Ltd,\nC-3,Tern Air Ltd,", ["--replace"], None, "C-3"),
    ("C-1,Tern Air Ltd,\nC-2,Tern Air Group Ltd,", ["--replace"], None, "C-1"),
    ("C-2,Tern Airdrie Ltd,", ["--replace"], None, None),
    ("C-2,TERN AIRWAYS GROUP PLC,", ["--replace"], "C-2", "C-2"), ("C-2,Skua,Tern Air", ["--replace"], "C-2", "C-2"),
    ("C-2,Skua,", [], "C-2", "C-2")])
def test_an_alias_or_a_chosen_link_follows_no_id_to_another_company(ref, rolecall, server, rows, options, alias, link):
    ref.load("organisations", "id,name\nC-2,Tern Air Ltd\n")
    rolecall("ref", "alias", "organisations", "C-2", "Harbour Freight Lines")
    server.review(server.upload(cv_text()), roles=[{"index": 0, "organisation_id": "C-2"}])
    report = rolecall("ref", "import", "organisations", rolecall.write("new.csv", f"id,name,aliases\n{rows}"), *options)
    assert ('and was "Tern Air Ltd"' in report.stdout) == (alias is None)
    rolecall("relink")
    assert stored_links(rolecall) == {"Northgate Bank": link, "Harbour Freight Lines": alias}
    # A choice that has lapsed does not count as a reviewer's word that nothing fits.
    rolecall("ref", "add", "organisations", "C-9", "Northgate Bank")
    rolecall("relink")
    assert stored_links(rolecall)["Northgate Bank"] == (link or "C-9")


def test_an_alias_of_a_skill_follows_no_id_to_another_skill(ref, rolecall):
    ref.load("skills", "id,name\nS-1,Java\n")
    rolecall("ref", "alias", "skills", "S-1", "J2EE")
    ref.load("skills", "id,name\nS-1,JavaScript\n", "--replace")
    ref.expect("skills", {"J2EE": None})


def test_an_everyday_word_is_a_famous_firm_only_in_a_teams_own_list(ref):
    ref.expect("organisations", dict.fromkeys(["Oracle", "The Oracle", "Oracle, Reading", "Shell", "Boots", "Mango"]))
    assert ref.first("organisations", "Oracle")["name"] == "Oracle"
    assert all(ref.matches("organisations", ["Oracle Corporation", "oracle.com", "Tesco"]).values())
    ref.load("organisations", "id,name\nC-1,Oracle\n")
    ref.expect("organisations", {"Oracle": "C-1"})


def test_an_added_entry_outranks_the_starter_data_and_leaves_it_there(ref, rolecall):
    rolecall("ref", "add", "organisations", "C-7", "Google UK Ltd", "--alias", "Google", "--country", "GB")
    assert ref.first("organisations", "Google").items() >= {"id": "C-7", "list": "own", "country": "GB"}.items()
    assert list(ref.sizes("organisations")) == ["own", "starter"]
    assert "belongs to" in rolecall("ref", "add", "organisations", "C-7", "Other", status=2).stderr


def test_unmatched_counts_what_todays_data_leaves_unlinked(ref, rolecall):
    rolecall.write("cvs/a.txt", cv_text("Maya Okafor"))
    rolecall.write("cvs/b.txt", cv_text("Jon Reyes").replace("Northgate Bank", "HARBOUR FREIGHT LINES LTD"))
    rolecall.extract("cvs")
    assert [(each["name"], each["mentions"], each["records"]) for each in unmatched(rolecall)] == [
        ("Harbour Freight Lines", 3, 2), ("Northgate Bank", 1, 1)]
    ref.load("organisations", LIST)
    larkspur, = unmatched(rolecall)
    assert larkspur["candidates"][0]["id"] == "C-2"
    assert "C-2  Harbour Freight Lines Cargo Ltd" in rolecall.on_terminal("ref", "unmatched")
    assert unmatched(rolecall, "skills") == []
    ref.load("skills", "id,name\nS-1,SQL\n")
    assert [each["name"] for each in unmatched(rolecall, "skills")] == ["Python"]


def test_relinking_gives_what_a_fresh_extraction_would(ref, rolecall):
    cv = rolecall.write("cv.txt", cv_text())
    rolecall.extract(cv)
    ref.load("organisations", LIST)
    ref.load("titles", "id,name,code\nT-1,Data Engineer,2521\n")
    ref.load("skills", "id,name\nS-1,SQL\n")
    rolecall("ref", "alias", "organisations", "C-2", "Harbour Freight Lines")
    text = cv.read_text()
    cv.unlink()

    planned = rolecall("relink", "--dry-run").stdout
    assert 'organisation "Northgate Bank": none -> Northgate Bank plc (C-1)' in planned
    assert stored_links(rolecall) == {"Northgate Bank": None, "Harbour Freight Lines": None}
    assert rolecall("relink").stdout == planned.replace("Would change", "Changed")
    assert stored_links(rolecall) == {"Northgate Bank": "C-1", "Harbour Freight Lines": "C-2"}
    assert "0 of 0" in rolecall("relink").stdout

    cv.write_text(text)
    relinked = rolecall.extract(cv)
    assert relinked[0]["reference_version"] == ref.stats()["version"]
    assert "starter-" not in str(relinked)
    assert without_runs(relinked) == without_runs(rolecall.extract(cv, "--force"))


def test_an_export_of_one_record_relinks_that_one_alone(ref, rolecall):
    first, second = (rolecall.write(f"{number}.txt", cv_text() + "\n" * number) for number in range(2))
    rolecall.extract(first, second)
    ref.load("organisations", LIST)
    assert "C-1" in rolecall("export", first).stdout
    assert "1 of 1 stale" in rolecall("relink").stdout
