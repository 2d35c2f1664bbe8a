"""CSV and XLSX, as programs read them and as LibreOffice opens them."""

import openpyxl
import pytest

from cvs import cv_text, extract_every_status, extract_one
from libreoffice import soffice
from results import alter, csv_rows

FORMULAS = ['=HYPERLINK("http://example.com","x")', "+1+2", "-2+3", "@SUM(1)", " =1+1", "\t=1+1", "＝1+1", "'t Hoekje"]
PLAIN = ['Müller, "Söhne" & Co; 株式会社 😀', "two\nlines", "_x0041_x0042_", "<r>a & b</r>", "A = B"]


@pytest.fixture
def awkward(rolecall):
    def change(record):
        record["roles"] = [record["roles"][0] | {"employer": text} for text in FORMULAS + PLAIN]
        record["person"]["phone"] = "07700900123"
    alter(rolecall, extract_one(rolecall, "maya.txt", cv_text(), "00042", "2026-06-30")["id"], change)


def sheet_rows(path):
    header, *rows = openpyxl.load_workbook(path).active.iter_rows()
    # LibreOffice saves a truth value as a call.
    assert {cell.value for row in rows for cell in row if cell.data_type == "f"} <= {"=TRUE()", "=FALSE()"}
    return [{name.value: cell.value for name, cell in zip(header, row)} for row in rows]


def opened_in_libreoffice(rolecall, file, *options):
    soffice(rolecall.folder, *options, "--convert-to", "xlsx", "--outdir", "opened", file)
    return sheet_rows(rolecall.folder / "opened/roles.xlsx")


def test_a_row_for_each_role_and_one_for_a_record_without_any(rolecall):
    records = extract_every_status(rolecall)
    current, earlier = csv_rows(rolecall("export", "--format", "csv").stdout)
    assert current.items() >= {
        "id": records["accepted"]["id"], "name": "Maya Okafor", "role_number": "1", "employer": "Northgate Bank",
        "title": "Senior Data Engineer", "start": "2022-04", "start_precision": "month", "end": "",
        "is_current": "true", "as_of": "2026-06-30", "phone": "'+44 113 496 0123",
        "skills": "Python; SQL", "status": "accepted"}.items()
    assert earlier.items() >= {"role_number": "2", "start": "2018", "end": "2021", "is_current": "false"}.items()

    rows = csv_rows(rolecall("export", "--format", "csv", "--all").stdout)
    [failed] = [row for row in rows if row["status"] == "failed"]
    assert (failed["path"], failed["role_number"]) == ("cvs/torn.pdf", "")
    assert failed["flags"] == records["failed"]["flags"][0]["code"]
    assert all(any(row[column] for row in rows) for column in ["email", "links", "experience_months", "trace_id"])

    rolecall("forget", records["accepted"]["id"])
    [withdrawal] = csv_rows(rolecall("export", "--format", "csv", "--since", "0").stdout)
    assert {name for name, value in withdrawal.items() if value} == {
        "id", "status", "standing", "change", "changed_at", "cursor"}


def test_an_empty_export_still_has_its_header(rolecall):
    assert rolecall("export", "--format", "csv").stdout.startswith("\ufeffid,external_id,")
    rolecall("export", "--output", "roles.xlsx")
    assert openpyxl.load_workbook(rolecall.folder / "roles.xlsx").active["A1"].value == "id"


def test_csv_guards_formulas_unless_it_is_verbatim(rolecall, awkward):
    rows = csv_rows(rolecall("export", "--format", "csv").stdout)
    assert [row["employer"] for row in rows] == ["'" + text for text in FORMULAS] + PLAIN
    assert (rows[0]["external_id"], rows[0]["phone"]) == ("00042", "'07700900123")
    verbatim = rolecall("export", "--format", "csv", "--verbatim").stdout
    assert verbatim.startswith("id,") and [row["employer"] for row in csv_rows(verbatim)] == FORMULAS + PLAIN


def test_libreoffice_opens_the_workbook_with_every_value_intact(rolecall, awkward):
    rolecall("export", "--output", "roles.xlsx")
    rows = opened_in_libreoffice(rolecall, "roles.xlsx")
    assert [row["employer"] for row in rows] == FORMULAS + PLAIN
    assert rows[0].items() >= {"start": "2022-04", "as_of": "2026-06-30", "phone": "07700900123",
                               "external_id": "00042", "role_number": 1}.items()


@pytest.mark.parametrize("quoted_as_text", ["false", "true"])
def test_libreoffice_opens_the_csv_without_a_formula(rolecall, awkward, quoted_as_text):
    rolecall("export", "--output", "roles.csv")
    rows = opened_in_libreoffice(rolecall, "roles.csv", f"--infilter=CSV:44,34,76,1,,0,{quoted_as_text}")  # UTF-8
    assert [row["employer"] for row in rows[:len(FORMULAS) + 2]] == ["'" + text for text in FORMULAS] + PLAIN[:2]
    assert rows[0].items() >= {"start": "2022-04", "phone": "'07700900123"}.items()
    assert rows[0]["external_id"] == ("00042" if quoted_as_text == "true" else 42)


def test_text_that_a_workbook_cannot_hold_does_not_spoil_it(rolecall):
    record = extract_one(rolecall, "maya.txt", cv_text())
    alter(rolecall, record["id"], lambda stored: stored["roles"][0].update(
        description="😀" * 20_000, employer="a\0b\x0bc\uffff"))
    rolecall("export", "--output", "roles.xlsx")
    row = sheet_rows(rolecall.folder / "roles.xlsx")[0]
    assert (row["description"], row["employer"]) == ("😀" * 16_383 + "…", "a\ufffdb\ufffdc\ufffd")
