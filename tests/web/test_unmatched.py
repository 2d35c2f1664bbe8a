"""The Unmatched page, and the API behind it."""

import pytest

from browser import play
from cvs import cv_text
from results import csv_rows, query

FIRMS = ("id,name\nC-1,Northgate Bank plc\nC-2,Tern Airways Ltd\nC-3,Skua Interiors\nK-77,Osprey Marine Haulage\n"
         "C-4,Harbour Frieght Lines\nC-5,Various Artists\n")


@pytest.fixture
def stocked(rolecall):
    """The records are read before the lists come, so they still hold links to the starter data."""
    for number, employer in enumerate(["Tesco", "Tesco", "Tesco", "Northgate Bank", "Various Clients Ltd", "Quillon"]):
        rolecall.write(f"cvs/{number}.txt", cv_text(employer=employer, email=f"p{number}@example.com"))
    records = rolecall.extract("cvs")
    for kind, rows in {"organisations": FIRMS, "titles": "id,name\nT-1,Data Wrangler\nT-2,Data Analyst\n",
                       "skills": "id,name\nS-1,Structured Query Language\n"}.items():
        rolecall("ref", "import", kind, rolecall.write("list.csv", rows))
    return records


def test_two_stewards_curate(stocked, server, rolecall):
    play(server, "unmatched.js", "stewards")
    assert [(row["action"], row["name"], row["id"], row["author"])
            for row in csv_rows(rolecall("ref", "export").stdout)] == [
        ("add", "Quillon Labs Ltd", "C-9", "Ann"), ("link", "Harbour Freight Lines", "K-77", "Ann"),
        ("link", "Quillon", "C-9", "Ann"), ("link", "Tesco", "C-2", "Ben"), ("never", "Northgate Bank", "C-1", "Ann"),
        ("ignore", "Various Clients Ltd", "", "Ann"), ("link", "Senior Data Engineer", "T-1", "Ann"),
        ("link", "SQL", "S-1", "Ann")]


@pytest.mark.parametrize("kind, typed, first", [
    ("organisations", ["n", "Northg", "northgate ba", "C-1", "c-1"], "C-1"),
    ("organisations", ["Skua Int", "interi"], "C-3"), ("organisations", ["K-", "marine hau"], "K-77"),
    ("titles", ["data wr", "wrang", "T-1"], "T-1"), ("skills", ["Struc", "quer", "s-1"], "S-1")])
def test_the_picker_finds_an_entry_by_the_start_of_a_name_a_word_or_an_id(stocked, server, kind, typed, first):
    assert {server.get(f"reference/{kind}", q=text)["candidates"][0]["id"] for text in typed} == {first}
    assert server.get(f"reference/{kind}", q='"%_* OR')["match"] is None


def test_the_count_is_of_the_records_that_relinking_changes(stocked, server, rolecall):
    def relinked():
        rolecall("relink")
        return set(query(rolecall, "SELECT document, revision FROM records"))

    def change(**link):
        before = relinked()
        answer = server.post("unmatched", {"links": [link]})
        assert answer["records"] == len(relinked() - before)
        return answer["records"]

    server.review(stocked[0], roles=[{"index": 0, "organisation_id": None}])
    server.review(stocked[1], roles=[{"index": 0, "organisation_id": "C-3"}])
    assert change(name="TESCO", id="C-2") == 1
    assert change(name="Tesco", id="C-2") == 0
    assert change(kind="titles", name="Data Engineer", id="T-1") == 6
    assert change(action="add", name="Quillon Technologies", id="C-9") == 1
    server.review(stocked[4], roles=[{"index": 0, "organisation_id": "C-9"}])
    assert change(action="add", name="Quillon Technologies", id="C-9", remove=True) == 2
    # A reviewer saw the CV itself, so their choice stays.
    assert change(action="never", name="Tesco", id="C-3") == 0


def test_a_conflict_names_the_standing_rule_and_changes_nothing(stocked, server):
    server.post("unmatched", {"links": [{"name": "Tesco", "id": "C-1"}], "reviewer": "Ann"})
    links = [{"name": "Quillon", "id": "C-3"},
             {"name": "Tesco", "id": "C-2", "replaces": [{"action": "link", "id": "C-3"}]}]
    [conflict] = server.post("unmatched", {"links": links}, 409)["error"]["conflicts"]
    assert (conflict["link"], conflict["rule"]["id"], conflict["rule"]["author"]) == (1, "C-1", "Ann")
    assert [rule["name"] for rule in server.get("curation")["rules"]] == ["Tesco"]
    links[1]["replaces"][0]["id"] = "C-1"
    server.post("unmatched", {"links": server.post("unmatched", {"links": links})["undo"]})
    assert [(rule["name"], rule["id"]) for rule in server.get("curation")["rules"]] == [("Tesco", "C-1")]
