"""Names that are never linked or are ignored, decisions in bulk, the curation's export, and coverage."""

import json
import re

import openpyxl
import pytest

from cvs import cv_text
from honest_model import excerpt_reading, read_one, submission
from messages_server import MessagesServer, three_turns
from program import Rolecall, json_lines
from reference_data import Ref
from results import causes, csv_rows, query, workspace_holds

FIRMS = "id,name\nC-1,Northgate Bank plc\nC-2,Harbour Freight Lines Cargo Ltd\nC-3,Apex Ltd\n007,Zorvex Foods\n"


def links(rolecall):
    rolecall("relink")
    return dict(query(rolecall, "SELECT employer, organisation_id FROM roles"))


def offered(ref, name, kind="organisations"):
    return [candidate["id"] for candidate in ref.lookups(kind, [name])[0]["candidates"]]


def unmatched(rolecall, *args):
    return [each["name"] for each in json_lines(rolecall("ref", "unmatched", *args).stdout)]


def rules(rolecall):
    return [(row["action"], row["name"], row["id"]) for row in csv_rows(rolecall("ref", "export").stdout)]


def extract(rolecall, *employers):
    for number, employer in enumerate(employers):
        rolecall.write(f"cvs/{number}.txt", cv_text(employer=employer, email=f"p{number}@example.com"))
    return rolecall.extract("cvs")


@pytest.mark.parametrize("rule, listed",
                         [(["never", "organisations", "C-1"], True), (["ignore", "organisations"], False)])
def test_a_rule_holds_for_the_reader_and_relink_and_outlives_imports(ref, rolecall, rule, listed):
    ref.load("organisations", FIRMS)
    version = ref.stats()["version"]
    assert extract(rolecall, "Northgate Bank")[0]["roles"][0]["organisation"]["id"] == "C-1"
    rolecall("ref", *rule, "NORTHGATE BANK")
    assert links(rolecall)["Northgate Bank"] is None
    assert ("Northgate Bank" in unmatched(rolecall)) == listed
    for options in [], ["--replace"]:
        ref.load("organisations", FIRMS, *options)
        assert rolecall.extract("cvs", "--force")[0]["roles"][0]["organisation"] is None
        assert "C-1" not in offered(ref, "Northgate Bank")
    # The entry's very name is not the name that the rule is about.
    ref.expect("organisations", {"Northgate Bank plc": "C-1"})
    rolecall("ref", *rule, "Northgate Bank", "--remove")
    assert links(rolecall)["Northgate Bank"] == "C-1" and ref.stats()["version"] == version
    assert "no rule" in rolecall("ref", *rule, "Northgate Bank", "--remove", status=2).stderr


@pytest.mark.parametrize("rule", [["never", "organisations", "C-2"], ["ignore", "organisations"]])
def test_a_rule_takes_a_models_choice_away_and_the_model_is_not_offered_it_again(ref, rolecall, rule):
    def choosing(turn):
        reading = submission(turn)
        reading["roles"][1]["organisation_id"] = "C-2"
        return reading

    ref.load("organisations", FIRMS)
    with MessagesServer(three_turns(choosing, excerpt_reading)) as model:
        assert read_one(rolecall, model)["roles"][1]["organisation"]["chosen_by"] == "model"
        assert json.loads(rolecall("ref", "coverage", "--json").stdout)["organisations"]["by_model"] == 1
        rolecall("ref", *rule, "Harbour Freight Lines")
        assert links(rolecall)["Harbour Freight Lines"] is None
        again = read_one(rolecall, model, "--force")
    assert again["roles"][1]["organisation"] is None and "id_not_looked_up" in causes(again)


def test_never_follows_its_entry_through_a_new_numbering_and_yields_to_a_later_alias(ref, rolecall):
    ref.load("organisations", FIRMS)
    rolecall("ref", "never", "organisations", "C-1", "Northgate Bank")
    ref.load("organisations", "id,name\nC-1,Northgate Bank Leasing\nC-8,Northgate Bank plc\n", "--replace")
    assert offered(ref, "Northgate Bank") == ["C-1"]
    rolecall("ref", "alias", "organisations", "C-8", "Northgate Bank")
    ref.expect("organisations", {"Northgate Bank": "C-8"})


def test_never_unlinks_records_when_it_is_given_again_for_an_id_that_means_something_else(ref, rolecall):
    ref.load("organisations", "id,name\nC-1,Quillon Labs\n")
    rolecall("ref", "never", "organisations", "C-1", "Northgate Bank")
    ref.load("organisations", FIRMS, "--replace")
    extract(rolecall, "Northgate Bank")
    assert links(rolecall)["Northgate Bank"] == "C-1"
    rolecall("ref", "never", "organisations", "C-1", "Northgate Bank")
    assert links(rolecall)["Northgate Bank"] is None


def test_never_covers_a_titles_seniority_and_a_skills_version(ref, rolecall):
    ref.load("titles", "id,name,aliases\nT-1,Airport Manager,Care Home Manager\nT-2,Care Manager,\n")
    ref.load("skills", "id,name,aliases\nS-1,Snake Handling,Python\n")
    rolecall("ref", "never", "titles", "T-1", "Care Home Manager")
    rolecall("ref", "never", "skills", "S-1", "Python")
    ref.expect("titles", {"Senior Care Home Manager": None, "Airport Manager": "T-1"})
    ref.expect("skills", {"Python 3.11": None})
    assert offered(ref, "Care Home Manager", "titles") == ["T-2"]
    assert "T-1" not in json.dumps(ref.lookups("titles", ["Care Home Manager"]))


def test_a_rule_replaces_those_that_say_otherwise(ref, rolecall):
    ref.load("organisations", FIRMS)
    rolecall("ref", "never", "organisations", "C-3", "NGB")
    rolecall("ref", "alias", "organisations", "C-1", "NGB")
    assert 'No longer: "NGB" means Northgate' in rolecall("ref", "ignore", "organisations", "ngb").stdout
    assert rules(rolecall) == [("never", "NGB", "C-3"), ("ignore", "ngb", "")]
    rolecall("ref", "alias", "organisations", "C-3", "NGB")
    assert rules(rolecall) == [("link", "NGB", "C-3")]


def test_a_sheet_of_suggestions_is_filled_in_applied_and_taken_back(ref, rolecall):
    ref.load("organisations", FIRMS)
    extract(rolecall, "Zorvex Fods", "Various Clients Ltd", "Quillon Labs", "Apex Trading")
    rolecall("ref", "unmatched", "--output", "names.xlsx")
    book = openpyxl.load_workbook(rolecall.folder / "names.xlsx")
    header, *rows = book.active.rows
    by_name = {row[1].value: dict(zip((cell.value for cell in header), row)) for row in rows}
    for name, action in {"Zorvex Fods": "Link", "Various Clients Ltd": "ignore", "Quillon Labs": "add",
                         "Harbour Freight Lines": "never"}.items():
        by_name[name]["action"].value = action
    by_name["Quillon Labs"]["id"].value = 41
    book.save(rolecall.folder / "names.xlsx")

    assert "4 new" in rolecall("ref", "apply", "names.xlsx", "--dry-run").stdout and rules(rolecall) == []
    assert "Skipped 1 row" in rolecall("ref", "apply", "names.xlsx").stdout
    assert links(rolecall).items() >= {"Zorvex Fods": "007", "Quillon Labs": "41"}.items()
    assert unmatched(rolecall) == ["Harbour Freight Lines", "Apex Trading"]
    assert "C-2" not in offered(ref, "Harbour Freight Lines")
    assert "0 new, 0 removed, 4 unchanged" in rolecall("ref", "apply", "names.xlsx").stdout
    rolecall("ref", "apply", "names.xlsx", "--remove")
    assert rules(rolecall) == [] and not any(links(rolecall).values())


def test_a_sheet_links_nothing_that_its_editor_did_not_choose(ref, rolecall):
    def apply(heading, suggestion, entry, status):
        sheet = f"kind,name,{heading},suggestion,id\norganisations,Zorvex Fods,link,{suggestion},{entry}\n"
        return rolecall("ref", "apply", rolecall.write("s.csv", sheet), status=status).stderr

    ref.load("organisations", FIRMS)
    assert 'no column "action"' in apply("decision", "Zorvex Foods", "007", 2)
    assert 'line 2: The id 007 is that of "Zorvex Foods", not of "Apex Ltd"' in apply("action", "Apex Ltd", "007", 2)
    assert rules(rolecall) == []
    for _ in "first", "again":
        apply("action", "Zorvex Foods", "C-3", 0)
    assert rules(rolecall) == [("link", "Zorvex Fods", "C-3")]
    assert "not as .xls" in rolecall("ref", "unmatched", "--output", "names.xls", status=2).stderr


@pytest.mark.parametrize("rows, cause", [
    ("link,Other,C-9", 'line 3: None of the organisations has the id "C-9"'),
    ("link,Other,", "line 3: The id is empty"),
    ("yes,Other,C-1", 'line 3: the action is "yes"'), ("link,?,C-1", "line 3: A name needs a letter"),
    ("link,FINE,C-3", 'line 3: Another of these changes says that "Fine" means'),
    ("add,Other,C-1", "line 3: The id C-1 belongs to"), ("ignore,NGB,", "--overwrite replaces that")])
def test_a_sheet_with_a_bad_row_changes_nothing(ref, rolecall, rows, cause):
    ref.load("organisations", FIRMS)
    rolecall("ref", "alias", "organisations", "C-1", "NGB")
    rolecall.write("s.csv", f"action,name,id\nlink,Fine,C-1\n{rows}\n")
    command = "ref", "apply", "s.csv", "--kind", "organisations"
    assert cause in rolecall(*command, status=2).stderr
    assert rules(rolecall) == [("link", "NGB", "C-1")]
    rolecall(*command, "--overwrite", status=0 if "overwrite" in cause else 2)


def test_suggestions_are_accepted_by_how_they_were_found(ref, rolecall):
    ref.load("organisations", FIRMS + "C-5,Quillon Labs\nC-6,Quillon Lass\n")
    extract(rolecall, "Zorvex Fods", "Quillon Lads")
    assert "--matched-by" in rolecall("ref", "accept", "organisations", status=2).stderr
    assert re.search('by "typos", only by: .*typo', rolecall("ref", "accept", "organisations", "--matched-by",
                                                             "typos").stderr)
    command = "ref", "accept", "organisations", "--matched-by", "typo"
    assert "1 new" in rolecall(*command, "--dry-run").stdout and rules(rolecall) == []
    rolecall(*command)
    assert rules(rolecall) == [("link", "Zorvex Fods", "007")]


@pytest.mark.parametrize("name", ["curation.csv", "curation.xlsx"])
def test_the_exported_curation_gives_another_workspace_the_same_data(ref, rolecall, name):
    ref.load("organisations", FIRMS + "C-4,Gone Ltd\n")
    rolecall("ref", "alias", "organisations", "C-4", "Idle One")
    ref.load("organisations", FIRMS, "--replace")
    rolecall("ref", "add", "organisations", "C-7", "Skua Ltd", "--alias", "Skua Air", "--country", "GB")
    rolecall("ref", "alias", "organisations", "C-7", '=SUM(1) "Sk", ua', "'t Skuatje")
    rolecall("ref", "never", "organisations", "007", "Zorvex")
    rolecall("ref", "ignore", "skills", "Müßiggang")
    rolecall("ref", "export", "--output", name)
    assert "\"'=SUM(1)" in rolecall("ref", "export").stdout

    other = Rolecall(rolecall.folder / "other")
    Ref(other).load("organisations", FIRMS)
    assert "6 new" in other("ref", "apply", rolecall.folder / name).stdout
    assert Ref(other).stats() == ref.stats()
    assert other("ref", "export").stdout == rolecall("ref", "export").stdout
    assert "6 unchanged" in rolecall("ref", "apply", name).stdout


def test_coverage_counts_todays_links_before_any_relink(ref, rolecall):
    extract(rolecall, "Northgate Bank", "Zorvex Fods", "Various Clients Ltd", "Quillon Labs")
    ref.load("organisations", FIRMS)
    rolecall("ref", "alias", "organisations", "007", "Zorvex Fods")
    rolecall("ref", "ignore", "organisations", "Various Clients")
    counts = json.loads(rolecall("ref", "coverage", "--json").stdout)
    assert counts["organisations"] == {
        "mentions": 8, "linked": 2, "by_list": 1, "by_alias": 1, "by_model": 0, "by_person": 0, "to_starter_data": 0,
        "ignored": 1, "unlinked": 5, "in_commonest_names": 5, "unlinked_names": 2, "unlinked_once": 1}
    assert counts["titles"]["to_starter_data"] == counts["titles"]["linked"] == 8
    assert rolecall("ref", "coverage").stdout.splitlines()[2].split()[:5] == ["Linked", "2", "25%", "8", "100%"]


def test_forgetting_someone_takes_their_name_out_of_the_rules(rolecall):
    [record] = extract(rolecall, "Maya Okafor Consulting")
    rolecall("ref", "ignore", "organisations", "Maya Okafor Consulting", "Various Clients")
    rolecall("forget", record["id"])
    assert rules(rolecall) == [("ignore", "Various Clients", "")]
    assert not any(workspace_holds(rolecall, words) for words in ("Maya Okafor", "mayaokafor"))
