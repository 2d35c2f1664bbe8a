"""Writes what today's program stores as text, into a new folder, for test_formats.py to open ever after.

Run it once for each release that adds a migration, and never change a folder that is there:

    PYTHONPATH=tests/support python3 tests/formats/freeze.py tests/formats/format-2
"""

import hashlib
import itertools
import json
import re
import shutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

from batches_server import BatchesServer
from cvs import Job, as_pdf, as_zip, cv_text, doubtful_cv, extract_one
from honest_model import excerpt_reading, honest, submission
from loopback import Loopback, Raw
from mailboxes import message
from messages_server import MessagesServer, api_error, three_turns
from postgres_server import PostgresServer
from program import Rolecall
from results import query
from serving import Server

LISTS = {"organisations": "id,name,aliases,country,domain,status,parent\n"
                          "C-1,Northgate Bank plc,Northgate,GB,northgate.example,active,\nC-2,Tern Airlines,,,,,C-1\n",
         "titles": "id,name,aliases,code\nT-1,Data Engineer,,2521\nT-2,Data Analyst,,\n",
         "skills": "id,name,aliases\nS-1,Python,\nS-2,SQL,\n"}
RULES = "action,name,id,author\nnever,Northgate Dental,C-1,Ana\nignore,Various Clients,,Ana\n"
CONFIG = """[fields.notice_period]
description = "How soon they can start."

[hosts.anthropic]
batches = true
"""
MAILED = cv_text("Nadia Ferris", jobs=[
    Job("Data Platform Engineer", "Larch Foods Ltd", "March 2021 - May 2026", "Ran the nightly loads in Python."),
    Job("Data Analyst", "Elm Street Hotel Ltd", "2015 - 2019", "Kept the ledger in Airflow.")
]) + "\nNotice period: one month\n"


class Provider(Loopback):
    def respond(self, request):
        jobs = [{"company": {"name": "northgate bank", "website": "northgate.example"},
                 "title": {"name": "senior data engineer"}, "start_date": "2022-04"},
                {"company": {"name": "quillon labs"}, "title": {"name": "intern"}, "start_date": "2014-07"}]
        return Raw(200, {"status": 200, "likelihood": 9, "data": {"full_name": "maya okafor", "experience": jobs}})


def curate(rolecall):
    for kind, entries in LISTS.items():
        rolecall("ref", "import", kind, "--replace", rolecall.write("list.csv", entries))
    rolecall("ref", "import", "organisations", rolecall.write("list.csv", "id,name,parent\nC-2,Tern Air,C-1\n"))
    rolecall("ref", "add", "skills", "S-3", "Airflow")
    rolecall("ref", "apply", rolecall.write("rules.csv", RULES), "--kind", "organisations")


def with_slip(turn):
    """It takes a third reading to mend."""
    record = submission(turn) | {"custom": [{"field": "notice_period", "line": max(turn.lines), "quote": "one month"}]}
    role = record["roles"][1]
    role["title"], role["employer"] = role["employer"], role["title"]
    return record


def read_cvs(rolecall):
    rolecall.write(".rolecall/config.toml", CONFIG)
    extract_one(rolecall, "cvs/older.txt", cv_text(employer="Larch Insurance"), "007", "2025-01-10")
    rolecall.write("cvs/paid.txt", cv_text())
    rolecall.write("manifest.csv", "path,external_id,received\ncvs/paid.txt,007,2026-01-10\ncvs/paid.txt,APP-9,\n")
    with MessagesServer(honest) as model, Provider() as provider:
        rolecall.extract("--manifest", "manifest.csv", "--model", "claude", "--enrich",
                         env=model.env | {"PDL_API_KEY": "test", "PDL_BASE_URL": provider.url})
    rolecall.write("cvs/erased.txt", cv_text("Omar Haddad"))
    rolecall.write("cvs/rejected.txt", cv_text("Ines Duarte"))
    rolecall.write("cvs/offline.txt", cv_text("Clara Moreau"))
    rolecall.write("cvs/empty.txt", "")
    rolecall.extract("cvs", rolecall.write("doubtful.pdf", as_pdf(doubtful_cv())).name, "--as-of", "2026-06-30",
                     status=1)
    rolecall.write("cvs/mail.eml", bytes(message(files={"nadia.txt": MAILED.encode()})))
    with MessagesServer(three_turns(with_slip, excerpt_reading)) as model:
        rolecall.extract("cvs/mail.eml", "--model", "claude", env=model.env)


def review(rolecall):
    server = Server(rolecall)
    upload = server.upload(doubtful_cv("Zoë Müller"), "zoë.txt", external_id="cand-9", received="2026-03-18")
    server.review(upload, reviewer="Ana", decision="accept", note="Rang her", person={"location": "Köln"}, roles=[
        {"index": 0, "start": "2023-06", "end": "2025-03", "organisation_id": None},
        {"index": 1, "organisation_id": "C-2", "keep_organisation_alias": True},
        {"title": "Tutor", "start": "2015", "end": "2016-02-29"}],
        certifications=[{"name": "First Aid at Work", "issuer": "Red Cross", "date": "2024-02"}],
        languages=[{"name": "Deutsch", "level": "C2"}], custom={"notice_period": "one month"})
    server.stop()
    rolecall("review", "reject", "cvs/rejected.txt", "--reviewer", "Ben", "--note", "Withdrew")
    rolecall("forget", "cvs/erased.txt")


def review_with_tokens(rolecall):
    """Ana's token becomes the word "example", so that a test can give it."""
    token = rolecall("token", "add", "Ana Silva").stdout.strip()
    rolecall("token", "add", "Reporting", "--read-only")
    rolecall("token", "revoke", "Reporting")
    server = Server(rolecall)
    server.token = token
    server.post("uploads", as_zip({".DS_Store": "x"}), name="skipped.zip")
    [mailed] = server.get("records", q="ferris")["records"]
    server.review(mailed, decision="accept", roles=[{"index": 0, "employer_via": "Oak Staffing", "location": "Leeds"}])
    server.reverse(mailed, "reopen")
    server.review(mailed, decision="accept")
    server.review(mailed, person={"location": "York"})
    server.reverse(mailed, "undo")
    server.stop()
    digests = [hashlib.sha256(text.encode()).hexdigest() for text in ("example", token)]
    query(rolecall, "UPDATE tokens SET digest = ? WHERE digest = ?", *digests)
    rolecall("audit", "--sample", 10, "--seed", 7)
    rolecall("audit", "--right", mailed["id"], "--reviewer", "Ben")


def leave_unfinished(rolecall):
    """An unread upload, an evaluation that has paid for one CV, and a forced run in the Message Batch that it gives."""
    def stopping_at_the_second(turn):
        first_turns.append(turn.number == 1)
        return api_error(401, "authentication_error") if sum(first_turns) > 1 else honest(turn)

    with MessagesServer(lambda turn: api_error(401, "authentication_error")) as model:
        server = Server(rolecall, "--model", "claude", env=model.env)
        server.post("uploads", cv_text("Wen Zhao").encode(), 202, name="unread.txt", external_id="cand-10", wait=60)
        server.stop()
    first_turns = []
    with MessagesServer(stopping_at_the_second) as model:
        rolecall("eval", "--reviewed", "--model", "claude", "--concurrency", 1, env=model.env, status=3)
    rolecall.write("cvs/waiting.txt", cv_text("Priya Nair"))
    polled = threading.Event()
    with BatchesServer(honest) as model:
        model.serial = itertools.count(1000)
        model.held = lambda batch: not polled.set()
        run = rolecall.start("extract", "cvs/waiting.txt", "--force", "--model", "claude", "--batch-api", env=model.env)
        assert polled.wait(60)
        run.kill()
        run.wait()
        [(name, batch)] = model.batches.items()
        return {"id": name, "results": [model.result_of(request) for request in batch.requests]}


def dump(file):
    """Python's own dump cannot carry a search index."""
    version = "SELECT format('PRAGMA user_version = %d;', user_version) FROM pragma_user_version"
    return subprocess.check_output(["sqlite3", file, ".dump", version], encoding="utf-8")


def freeze(rolecall, hr, out):
    curate(rolecall)
    read_cvs(rolecall)
    rolecall("export", "--to", hr.url)
    review(rolecall)
    review_with_tokens(rolecall)
    rolecall("export", "--to", hr.url)
    batch = leave_unfinished(rolecall)
    query(rolecall, "UPDATE paths SET file = CAST(replace(file, ?, '/home/sam') AS BLOB)", str(rolecall.folder))
    kept = query(rolecall, "SELECT trace_id FROM records WHERE external_id = 'cand-9' OR path GLOB '*.eml/*'")
    for trace in rolecall.workspace.glob("traces/*/*"):
        if (trace.name.split(".")[0],) not in kept:
            trace.unlink()

    shutil.copytree(rolecall.folder / "cvs", out / "cvs")
    shutil.copytree(rolecall.workspace, out / "workspace", ignore=shutil.ignore_patterns("*.db*", "claims", "scratch"))
    for name in "records", "reference":
        (out / f"{name}.sql").write_text(dump(rolecall.workspace / f"{name}.db"))
    tables = hr.client("pg_dump", "--schema=rolecall", "--no-owner", "--inserts")
    (out / "postgres.sql").write_text(re.sub(r"(?m)^(--.*|\\(un)?restrict .*|)\n", "", tables))
    for name, options in {"all.jsonl": ["--all"], "changes.jsonl": ["--since", 0], "accepted.csv": [],
                          "accepted.resume.jsonl": []}.items():
        rolecall("export", "--output", out / name, *options)
    rolecall("ref", "export", "--output", out / "curation.csv")
    (out / "audit.json").write_text(rolecall("audit", "--json").stdout)
    (out / "batch.json").write_text(json.dumps(batch) + "\n")
    for name, email in {"subject.json": "zo.mller", "subject-mailed.json": "nadia.ferris"}.items():
        subject = json.loads(rolecall("export", "--subject", f"{email}@example.com").stdout)
        for file in subject["files"]:
            file["traces"] = [{"id": trace["id"]} for trace in file["traces"]]
        (out / name).write_text(json.dumps(subject, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, PostgresServer() as postgres:
        freeze(Rolecall(folder), postgres.database, Path(sys.argv[1]).resolve())
