"""Workspaces of any size, made from the records of a small one."""

import hashlib
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

FORMAT_1 = Path(__file__).resolve().parents[1] / "store/migrations/001-records.sql"
FULL_TEXT_TABLES = ("search", "field_terms", "text_terms")
TABLES = ("paths", "texts", "records", "record_json", "people", "roles", "education", "skills", "certifications",
          "languages", "flags", "runs")
# Real employers and titles have a long tail that no cache holds, so one copy in four names its own.
TAIL = "iif(new % 4, '', 'No' || new || ' ')"
OWN_VALUES = {
    "paths": {"path": "new || '/' || path", "file": "CAST('/' || new || file AS BLOB)"},
    "records": {"path": "new || '/' || path", "trace_id": "new_trace",
                "reference_version": "iif(new % 4, reference_version, '')"},
    "runs": {"number": "NULL", "trace_id": "new_trace"},
    "people": {column: f"new || {column}" for column in ("name", "email", "name_and_phone")},
    "roles": {column: f"{TAIL} || {column}" for column in ("employer", "title")},
    "text_terms": {"withheld": "(SELECT sha256(coalesce(name, '') || char(10) || coalesce(location, '')) "
                               "FROM people WHERE document = new)"},
    "record_json": {"json": f"""json_set(
        replace(replace(json, '"employer":"', '"employer":"' || {TAIL}), '"title":"', '"title":"' || {TAIL}),
        '$.reference_version', iif(new % 4, json ->> '$.reference_version', ''),
        '$.id', new_id, '$.run.trace_id', new_trace, '$.source.path', new || '/' || (json ->> '$.source.path'),
        '$.person.name', new || (json ->> '$.person.name'), '$.person.email', new || (json ->> '$.person.email'))"""}}


def opened(workspace: Path) -> "closing[sqlite3.Connection]":
    database = sqlite3.connect(workspace / "records.db")
    database.execute("PRAGMA synchronous = OFF")
    return closing(database)


def columns_of(database: sqlite3.Connection, table: str) -> list[str]:
    return [row[1] for row in database.execute(f"PRAGMA table_info({table})")]


def copy_workspace(source: Path, target: Path) -> Path:
    """A finished trace is never written again, so the two share theirs."""
    shutil.copytree(source, target, ignore=shutil.ignore_patterns("traces"))
    shutil.copytree(source / "traces", target / "traces", copy_function=os.link)
    with open(target / "records.db") as copy:
        os.fsync(copy)  # Or the first command that writes would pay for it.
    return target


def multiply(workspace: Path, records: int) -> None:
    """Copies the records in turn until there are that many, each with its own id, path, person and trace's name.

    Those with names of their own are left for `relink`.
    """
    with opened(workspace) as database, database:
        database.create_function("sha256", 1, lambda text: hashlib.sha256(text.encode()).hexdigest())
        (seeds,) = database.execute("SELECT max(key) FROM documents").fetchone()
        database.execute("CREATE TEMP TABLE copies (new INTEGER PRIMARY KEY, old INTEGER, new_id, new_trace)")
        database.executemany("INSERT INTO copies VALUES (?, ?, lower(hex(randomblob(32))), lower(hex(randomblob(16))))",
                             ((key + 1, key % seeds + 1) for key in range(seeds, records)))
        database.execute("INSERT INTO documents SELECT new, new_id, first_seen FROM copies JOIN documents ON key = old")
        for table in (*TABLES, *FULL_TEXT_TABLES):
            key = "rowid" if table in FULL_TEXT_TABLES else "document"
            columns = [column for column in columns_of(database, table) if column != key]
            values = [OWN_VALUES.get(table, {}).get(column, column) for column in columns]
            database.execute(f"INSERT INTO {table} ({key}, {', '.join(columns)}) SELECT new, {', '.join(values)} "
                             f"FROM copies CROSS JOIN (SELECT {key} AS old, * FROM {table} LIMIT -1) USING (old)")
        database.execute("INSERT INTO changes SELECT NULL, new_id, changed_at, 'extracted', standing "
                         "FROM copies JOIN records ON document = new")
        traces = {path.name.split(".")[0]: path for path in (workspace / "traces").glob("*/*")}
        for old, trace, record in database.execute("SELECT trace_id, new_trace, new_id "
                                                   "FROM copies JOIN records ON document = old"):
            folder = workspace / "traces" / trace[:2]
            folder.mkdir(exist_ok=True)
            os.link(traces[old], folder / f"{trace}.{record}.jsonl")


def in_format_1(source: Path, target: Path) -> Path:
    """The same records, in the tables and columns of the first release."""
    target.mkdir()
    shutil.copy(source / "reference.db", target)
    with opened(target) as database, database:
        database.executescript(FORMAT_1.read_text() + "PRAGMA user_version = 1;")
        database.execute("ATTACH ? AS newer", (str(source / "records.db"),))
        for table in ("documents", "changes", *TABLES, "search"):
            if columns := ", ".join(["rowid"] * (table == "search") + [
                    row[1] for row in database.execute(f"PRAGMA main.table_info({table})")]):
                database.execute(f"INSERT INTO main.{table} ({columns}) SELECT {columns} FROM newer.{table}")
    return target
