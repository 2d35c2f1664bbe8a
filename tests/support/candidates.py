"""Records for tests of exports, from a fictional CV with every part that an export carries."""

import csv
import io
import json
import sqlite3
from collections.abc import Callable
from contextlib import closing
from typing import Any

from program import Rolecall
from typed_cvs import doubtful_cv


def cv(name: str, employer: str = "Northgate Bank", more: str = "") -> str:
    handle = name.lower().replace(" ", ".")
    return f"""{name}
{handle}@example.com | +44 113 496 0000 | linkedin.com/in/{handle.replace(".", "-")}

EXPERIENCE

Data Engineer, {employer}
March 2019 - Present
- Built the nightly loads.

Analyst, Harbour Foods Ltd
2015 - 2018
- Reported on sales.

EDUCATION

BSc Mathematics, University of Leeds, 2011 - 2014

SKILLS

Python, SQL{more}
"""


def extract_every_status(rolecall: Rolecall) -> dict[str, Any]:
    """The records by status."""
    rolecall.write("cvs/maya.txt", cv("Maya Okafor"))
    rolecall.write("cvs/tomas.txt", doubtful_cv("Tomas Lindqvist"))
    rolecall.write("cvs/torn.pdf", b"%PDF-1.4\n1 0 obj")
    records = {record["status"]: record for record in rolecall.extract("cvs", "--as-of", "2026-06-30", status=1)}
    assert set(records) == {"accepted", "needs_review", "failed"}
    return records


def extract_one(rolecall: Rolecall, file: str, text: str, external_id: str = "", received: str = "") -> Any:
    rolecall.write(file, text)
    rolecall.write("manifest.csv", f"path,external_id,received\n{file},{external_id},{received}\n")
    return rolecall.extract(file, *["--manifest", "manifest.csv"] * bool(external_id))[0]


def alter(rolecall: Rolecall, record_id: str, change: Callable[[Any], object]) -> None:
    """Changes a stored record behind the program's back, to give it values that no reader can be relied on for."""
    where = "WHERE document = (SELECT key FROM documents WHERE id = ?)"
    with closing(sqlite3.connect(rolecall.workspace / "records.db")) as database, database:
        record = json.loads(database.execute(f"SELECT json FROM record_json {where}", [record_id]).fetchone()[0])
        change(record)
        database.execute(f"UPDATE record_json SET json = ? {where}", [json.dumps(record), record_id])


def csv_rows(text: str) -> list[dict[str, str]]:
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"), newline=""), strict=True))
