"""The whole profile in every export, and the questions that the manual puts to PostgreSQL."""

import json
import re
from typing import Any

import openpyxl
import pytest

from cvs import Job, cv_text, extract_one
from program import ROOT, Rolecall
from results import alter, csv_rows, query, workspace_holds
from serving import Server

PAGE = (ROOT / "docs/exports.md").read_text()
LISTS = {"organisations": """id,name,parent
C-1042,Northgate Group,
C-2,Northgate Holdings,C-1042
C-3,Northgate Bank,Northgate Holdings
C-4,Harbour Freight Lines,Unlisted Shipping
C-5,Tern Air,C-6
C-6,Tern Group,C-5
C-7,Unused Ltd,C-1042
""", "titles": "id,name,code\nT-1,Data Engineer,2521\nT-2,Data Analyst,2511\nT-3,Pastry Chef,\n",
         "skills": "id,name,aliases\nS-1,PostgreSQL,Postgres\nS-2,Python,\nS-3,Cobol,\n"}
CUSTOM = {"notice": {"type": "text", "value": "=one month", "quote": "=one month", "lines": [3]},
          "salary": {"type": "number", "value": 52000.5, "quote": "52,000.50", "lines": [3]},
          "tickets": {"type": "list", "value": ["CSCS", "IPAF"], "quote": "CSCS, IPAF", "lines": [3]},
          "visa": {"type": "boolean", "value": None, "quote": None, "lines": []}}


@pytest.fixture
def maya(rolecall: Rolecall, server: Server) -> Any:
    """She is the answer to each question, and Ines comes close. The lists are a reviewer's, so no reader matters."""
    for kind, entries in LISTS.items():
        rolecall("ref", "import", kind, "--replace", rolecall.write("list.csv", entries))
    record = extract_one(rolecall, "maya.txt", cv_text(skills="Postgres, Python", jobs=[
        Job("Data Engineer", "Northgate Bank", "Feb 2020 - Present", "Tuned Postgres for the nightly jobs."),
        Job("Data Analyst", "Harbour Freight Lines", "2016 - 2018", "Built the weekly report in Python.")]),
        "007", "2026-06-30")
    server.review(record, decision="accept", languages=[{"name": "Deutsch", "level": "B2"}],
                  certifications=[{"name": "AWS Solutions Architect", "issuer": "Amazon", "date": "2024-02"}],
                  education=[{"institution": "University of York", "degree": "BSc Physics", "end": "2014"},
                             {"institution": "University of Leeds", "degree": "MSc Mathematics", "end": "2015"}])
    other = extract_one(rolecall, "ines.txt", cv_text("Ines Duarte", skills="Postgres", jobs=[
        Job("Data Engineer", "Tern Air", "Jul 2021 - Dec 2022", "Moved the bookings to Postgres."),
        Job("Data Analyst", "Tern Air", "Jan 2019 - Dec 2020", "Built the weekly report.")]), "008", "2026-06-30")
    server.review(other, decision="accept", languages=[{"name": "Spanish"}], education=[],
                  certifications=[{"name": "First Aid at Work"}])
    alter(rolecall, record["id"], lambda stored: stored.update(custom=CUSTOM))
    server.review(record, decision="accept")
    return record


def test_the_manuals_queries_find_her_and_not_the_near_miss(rolecall, hr, maya):
    rolecall("export", "--to", hr.url)
    queries = re.findall(r"```sql\n(.*?)```", PAGE, re.DOTALL)[0].split(";")[:-1]
    assert [[tuple(row.values()) for row in hr.rows(sql)] for sql in queries] == [
        [(["007"], "Maya Okafor", "Northgate Bank", "Data Engineer", "2020-02", None)],
        [(["007"], "Maya Okafor", 77, "2026-06")],
        [(["007"], "Maya Okafor", "AWS Solutions Architect", "Amazon", "2024-02")],
        [(["007"], "Maya Okafor", "B2")],
        [(["007"], "Maya Okafor", 7, "MSc Mathematics", "Mathematics", "University of Leeds")],
        [(["007"], "Maya Okafor", "2019-01", "2020-01", 13)],
        [("007", "Northgate Bank", "Data Engineer")]]
    assert hr.run("SELECT start_earliest, start_latest, end_earliest, end_latest FROM roles "
                  f"WHERE record_id = '{maya['id']}' ORDER BY role_number").split() == [
                      "2020-02-01|2020-02-29||", "2016-01-01|2016-12-31|2018-01-01|2018-12-31"]
    assert hr.run("SELECT earliest_day('2019-03-14'), latest_day('2019-03-14')") == "2019-03-14|2019-03-14\n"
    assert hr.column("SELECT value FROM custom_fields ORDER BY number") == [
        "=one month", "52000.5", "CSCS", "IPAF", None]


def test_reference_entries_come_with_their_parents_follow_the_list_and_leave_with_their_rows(rolecall, hr, maya):
    def entries() -> list[str]:
        rolecall("export", "--to", hr.url)
        return hr.column("SELECT concat_ws('<', id, coalesce(parent_id, parent_name)) FROM organisations UNION ALL "
                         "SELECT id FROM occupations UNION ALL SELECT id FROM reference_skills ORDER BY 1")

    assert entries() == ["C-1042", "C-2<C-1042", "C-3<C-2", "C-4<Unlisted Shipping", "C-5<C-6", "C-6<C-5",
                         "S-1", "S-2", "T-1", "T-2"]
    versions = "SELECT concat(xmin, xmax) FROM organisations UNION ALL SELECT concat(xmin, xmax) FROM gaps"
    before = hr.column(versions)
    rolecall("export", "--to", hr.url)
    assert hr.column(versions) == before
    rolecall("ref", "import", "organisations", rolecall.write("sold.csv", "id,name,parent\nC-3,Northgate Bank,C-4\n"))
    assert entries()[:2] == ["C-3<C-4", "C-4<Unlisted Shipping"]
    rolecall("forget", "--external-id", "007")
    assert entries() == ["C-5<C-6", "C-6<C-5", "S-1", "T-1", "T-2"]
    assert not re.search("Northgate|Deutsch|Architect|CSCS|okafor", hr.dump())
    assert not any(workspace_holds(rolecall, words) for words in ("one month", "CSCS", "MSc Math"))
    # The starter data has these words too.
    assert not re.search(b"Deutsch|Solutions Architect", (rolecall.workspace / "records.db").read_bytes())


def test_gaps_follow_a_correction(rolecall, hr, server, maya):
    for end, months in ("2019-10", [3]), ("2020-01", []):
        rolecall("export", "--to", hr.url)
        server.review(maya, roles=[{"index": 1, "end": end}])
        rolecall("export", "--to", hr.url)
        assert hr.column(f"SELECT months FROM gaps WHERE record_id = '{maya['id']}'") == months


def test_each_list_is_the_same_table_in_csv_xlsx_and_both_databases(rolecall, hr, maya):
    rolecall("export", "--to", hr.url)
    rolecall("export", "--output", "all.xlsx")
    roles, *sheets = openpyxl.load_workbook(rolecall.folder / "all.xlsx")
    assert [sheet.title for sheet in sheets] == ["Education", "Skills", "Certifications", "Languages", "Custom fields"]
    for sheet in sheets:
        table = sheet.title.lower().replace(" ", "_")
        header, *cells = sheet.values
        rows = csv_rows(rolecall("export", "--format", "csv", "--verbatim", "--table", table).stdout)
        assert rows and [list(row.values()) for row in rows] == [
            [value if isinstance(value, str) else json.dumps(value).replace("null", "") for value in row]
            for row in cells]
        columns = header[header.index("number") + 1:]
        assert all(f"`{column}`" in re.findall(rf"^\| `{table}` \|.*", PAGE, re.MULTILINE)[0] for column in columns)
        names = sorted(row[columns[0]] for row in rows)
        sql = f"SELECT {', '.join(columns)} FROM {table}"
        assert sorted(hr.column(sql)) == sorted(row[0] for row in query(rolecall, sql)) == names
    assert hr.rows("SELECT listed, role_numbers, months FROM skills WHERE name = 'Python'") == [
        {"listed": True, "role_numbers": [2], "months": 24}]
    assert "is for CSV" in rolecall("export", "--table", "skills", status=2).stderr
    rolecall("review", "reject", maya["id"])
    changes = csv_rows(rolecall("export", "--format", "csv", "--table", "education", "--since", 0).stdout)
    assert [(row["standing"], row["number"]) for row in changes] == [("accepted", ""), ("rejected", "")]


def test_the_roles_table_json_lines_resume_and_subject_have_the_profile(rolecall, export, maya):
    nearest = {"id": "T-3", "name": "Pastry Chef", "code": "3434", "score": 0.25, "list": "own"}
    alter(rolecall, maya["id"], lambda stored: stored["roles"][0].update(occupation=None, nearest_occupation=nearest))
    assert csv_rows(rolecall("export", "--format", "csv", "maya.txt").stdout)[0].items() >= {
        "nearest_occupation_id": "T-3", "nearest_occupation_score": "0.25", "role_skills": "Postgres",
        "education": "BSc Physics (University of York); MSc Mathematics (University of Leeds)",
        "highest_degree_level": "7", "certifications": "AWS Solutions Architect (Amazon, 2024-02)",
        "languages": "Deutsch (B2)", "custom_notice": "'=one month", "custom_salary": "52000.5",
        "custom_tickets": "CSCS; IPAF", "custom_visa": ""}.items()
    [line] = export("maya.txt")
    assert (line["custom"], line["roles"][0]["nearest_occupation"]) == (CUSTOM, nearest)
    resume = json.loads(rolecall("export", "--format", "json-resume", "maya.txt").stdout)
    assert resume["certificates"] == [{"name": "AWS Solutions Architect", "issuer": "Amazon", "date": "2024-02"}]
    assert resume["languages"] == [{"language": "Deutsch", "fluency": "B2"}]
    assert resume["education"][0]["area"] == "Physics"
    [file] = json.loads(rolecall("export", "--subject", "007").stdout)["files"]
    for whole in resume["meta"]["rolecall"], file["record"]:
        for name in "education", "skills", "certifications", "languages", "custom":
            assert whole[name] == line[name]
