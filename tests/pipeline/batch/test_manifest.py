import zipfile

import pytest

from cvs import cv_text
from results import query

STANDINGS = "SELECT path, external_id, received, standing FROM records ORDER BY path"


@pytest.fixture(autouse=True)
def cvs(rolecall):
    rolecall.write("cvs/new.txt", cv_text(email="maya@new.example"))
    rolecall.write("cvs/old.txt", cv_text(email="maya@old.example"))


@pytest.mark.parametrize("name, manifest", [
    ("m.csv", b"path,external_id,received\ncvs/new.txt,007,2024-07-04\ncvs/old.txt,007,2023-01-31\n"),
    ("cvs/m.csv", "Intake\r\n\r\nReceived Date;Candidate ID;File\r\n04/07/2024;007;new.txt\r\n31/01/2023;007;.\\old.txt"
     .encode("utf-16")),
    ("other/m.tsv", b"path\texternal id\treceived\nnew.txt\t007\t7/4/2024 9:30\nold.txt\t007\t1/31/2023 0:00\n"),
    ("m.csv", b'path,id,date\ncvs/new.txt,007,4 July 2024\ncvs/old.txt,007,"Jan 31, 2023"\n')])
def test_the_newest_cv_of_an_id_supersedes_the_older(rolecall, name, manifest):
    rolecall.write(name, manifest)
    new, old = rolecall.extract("cvs", "--manifest", name)
    assert (new["source"]["external_id"], new["experience"]["as_of"]) == ("007", "2024-07-04")
    assert query(rolecall, STANDINGS) == [("cvs/new.txt", "007", "2024-07-04", "accepted"),
                                          ("cvs/old.txt", "007", "2023-01-31", "superseded")]
    assert rolecall.extract("cvs") == [new, old]


def test_a_manifest_may_come_later_name_the_files_alone_or_reach_into_an_archive(rolecall):
    rolecall.extract("cvs")
    rolecall.write("m.csv", "path,external_id\ncvs/old.txt,A\n")
    assert len(rolecall.extract("--manifest", "m.csv")) == 1
    assert query(rolecall, "SELECT path FROM records WHERE external_id = 'A'") == [("cvs/old.txt",)]
    with zipfile.ZipFile(rolecall.folder / "in.zip", "w") as archive:
        archive.writestr("may/a.txt", cv_text("Ann Lee"))
        archive.writestr("may/b.txt", cv_text("Bob Ray"))
    rolecall.write("m.csv", "path,external_id\nin.zip/may/a.txt,B\nmay/b.txt,C\n")
    assert [record["source"]["external_id"] for record in rolecall.extract("in.zip", "--manifest", "m.csv")] == [*"BC"]


def test_what_the_manifest_and_the_files_do_not_share_is_reported(rolecall):
    rolecall.write("cvs/same.txt", cv_text(email="maya@old.example"))
    rolecall.write("new.txt", cv_text("Someone Else"))
    rolecall.write("m.csv", "path,external_id\ncvs/old.txt,A\ncvs/same.txt,B\nnew.txt,C\n")
    for _ in range(2):
        errors = rolecall("extract", "cvs", "--manifest", "m.csv").stderr
        assert "line 4 (new.txt)" in errors and "does not list: 1, such as cvs/new.txt" in errors
        assert query(rolecall, "SELECT count(*) FROM changes") == [(3,)]


@pytest.mark.parametrize("rows, cause", [
    ("cvs/new.txt,1,04/07/2024", 'line 2: the dates do not settle whether "04/07/2024"'),
    ("cvs/new.txt,1,13/07/2024\ncvs/old.txt,2,07/13/2024", "do not settle"),
    ("cvs/new.txt,1,2024-02-30", "not a date"), ("cvs/new.txt,1,31/12/24", "not a date"),
    ("cvs/new.txt,1.23457E+11,", "rounded the id"), (",1,", "path is empty"),
    ("cvs/new.txt,1,45322", "a spreadsheet's count of days"),
    ("cvs/new.txt,1,\ncvs/new.txt,1,2024-07-04", "line 3: line 2 gives")])
def test_a_doubtful_row_stops_the_run_before_it_starts(rolecall, rows, cause):
    rolecall.write("m.csv", f"path,external_id,received\n{rows}\n")
    assert cause in rolecall("extract", "cvs", "--manifest", "m.csv", status=2).stderr
    assert not rolecall.workspace.exists()


def test_what_stands_for_no_value_makes_nobody_one_candidate(rolecall):
    blanks = ["#N/A", "NULL", "n/a", "-", "#REF!", "#DIV/0!", "#NAME?", "0", "NaN", "(blank)", "\\N", "?"]
    ids = [*blanks, "#417", "NA-7", "00"]
    rows = [f"{rolecall.write(f'more/{number:02}.txt', cv_text() + str(number))},{id},NULL"
            for number, id in enumerate(ids)]
    records = rolecall.extract("--manifest", rolecall.write("m.csv", "\n".join(["path,id,received", *rows])))
    assert [record["source"]["external_id"] for record in records] == [None] * len(blanks) + ids[len(blanks):]


def test_forgetting_the_newer_cv_brings_back_the_older(rolecall):
    rolecall.extract("--manifest", rolecall.write("m.csv", "path,id,received\ncvs/new.txt,7,2024-07-04\n"
                                                           "cvs/old.txt,7,2023-01-31"))
    assert "cvs/old.txt" in rolecall("forget", "cvs/new.txt").stdout.split("They are kept")[1]
    assert query(rolecall, "SELECT standing, superseded_by FROM records") == [("accepted", None)]


def test_a_name_matches_however_its_accents_are_written(rolecall):
    rolecall.write("mac/Zoe\u0308.txt", cv_text())
    rolecall.write("m.csv", "path,id\nmac/Zo\u00eb.txt,7\n")
    assert rolecall.extract("mac", "--manifest", "m.csv")[0]["source"]["external_id"] == "7"


def test_a_column_of_ids_under_an_unknown_name_does_not_go_unnoticed(rolecall):
    rolecall.write("m.csv", "path,staff number,received\ncvs/new.txt,7,2024-07-04\n")
    assert "no column named external_id" in rolecall("extract", "--manifest", "m.csv").stderr
    rolecall.write("m.csv", "path,external_id,received\ncvs/new.txt,,2024-07-04\n")
    assert "No row of the manifest has an id" in rolecall("extract", "--manifest", "m.csv").stderr
