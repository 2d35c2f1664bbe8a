"""Lists and manifests as .xlsx."""

import datetime

import openpyxl
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from cvs import as_zip, cv_text


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def test_a_list_is_read_from_the_sheet_that_has_it_and_the_rest_is_named(ref, rolecall):
    book = workbook(Old=[["id", "name"], [1, "Hidden Ltd"]], Cover=[["Our suppliers"]], Empty=[], Firms=[
        ["Confidential"], [], ["ID", "Name ", "Owner", "Aliases", "Notes"], [7, "Müller & Söhne", "Kim", "MuS\nZorvex"],
        [], [123456789012, 'Tern "Air\nLtd', None, None, None, "A stray note"], ["010", 1984]], More=[["id", "name"]])
    book["Old"].sheet_state = "hidden"
    book["Firms"]["A4"].number_format = "00000"
    book.save(rolecall.folder / "firms.xlsx")
    report = rolecall("ref", "import", "organisations", "firms.xlsx").stdout
    ref.expect("organisations", {"Zorvex": "00007", "Müller & Söhne": "00007", "Tern Air": "123456789012",
                                 "1984": "010", "Hidden Ltd": None})
    assert "Columns of firms.xlsx that were not used: Owner, Notes." in report
    assert "Sheets of firms.xlsx that were not used: Cover, More." in report


def test_a_csv_files_unused_columns_are_named_too(ref):
    report = ref.load("skills", "id,Label,name,Level\n1,Go,x,2\n", "--map", "name=Label").stdout
    assert "not used: name, Level." in report
    assert "not used" not in ref.load("skills", "id,name,aliases\n1,Go,\n").stdout


def test_a_workbooks_faults_are_told_by_row(ref, rolecall):
    workbook(Firms=[["id", "name"], [], [1234567890123456789, "Long"], ["=1+1", "Never calculated"]]).save(
        rolecall.folder / "firms.xlsx")
    refusal = rolecall("ref", "import", "organisations", "firms.xlsx", status=2).stderr
    assert "line 3: the id 1.23457E+18 was rounded" in refusal and "line 4: the id is empty" in refusal
    assert "unpack the archive" in ref.load("skills", as_zip({"list.csv": "id,name\n1,Go\n"}), status=2).stderr


def test_a_manifests_dates_are_the_workbooks_own(rolecall):
    for name in "ab":
        rolecall.write(f"{name}.txt", cv_text(email=f"{name}@example.com"))
    book = workbook(CVs=[["File", "Candidate ID", "Received", "Recruiter"], ["a.txt", 417, datetime.date(2024, 7, 4)],
                         ["b.txt", "#N/A", datetime.datetime(2023, 2, 1, 9, 30)]])
    book.epoch = CALENDAR_MAC_1904
    book.save(rolecall.folder / "m.xlsx")
    assert [(record["source"]["external_id"], record["experience"]["as_of"])
            for record in rolecall.extract("--manifest", "m.xlsx")] == [("417", "2024-07-04"), (None, "2023-02-01")]
    assert "not used: Recruiter." in rolecall("extract", "--manifest", "m.xlsx").stderr
