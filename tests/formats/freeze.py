"""Writes what today's program stores as text, into a new folder, for test_formats.py to open ever after.

Run it once for each release that adds a migration, and never change a folder that is there:

    PYTHONPATH=tests/support python3 tests/formats/freeze.py tests/formats/format-2
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from cvs import as_pdf, cv_text, doubtful_cv, extract_one
from honest_model import honest
from loopback import Loopback, Raw
from messages_server import MessagesServer, api_error
from postgres_server import PostgresServer
from program import Rolecall
from results import query
from serving import Server

LISTS = {"organisations": "id,name,aliases,country\nC-1,Northgate Bank plc,Northgate,GB\nC-2,Tern Air,,\n",
         "titles": "id,name,aliases,code\nT-1,Data Engineer,,2521\nT-2,Data Analyst,,\n",
         "skills": "id,name,aliases\nS-1,Python,\nS-2,SQL,\n"}
RULES = "action,name,id,author\nnever,Northgate Dental,C-1,Ana\nignore,Various Clients,,Ana\n"


class Provider(Loopback):
    def respond(self, request):
        job = {"company": {"name": "quillon labs"}, "title": {"name": "intern"}, "start_date": "2014-07"}
        return Raw(200, {"status": 200, "likelihood": 9, "data": {"full_name": "maya okafor", "experience": [job]}})


def read_cvs(rolecall):
    rolecall.write(".rolecall/config.toml", '[fields.notice_period]\ndescription = "How soon they can start."\n')
    extract_one(rolecall, "cvs/older.txt", cv_text(employer="Larch Insurance"), "007", "2025-01-10")
    rolecall.write("cvs/paid.txt", cv_text())
    rolecall.write("manifest.csv", "path,external_id,received\ncvs/paid.txt,007,2026-01-10\ncvs/paid.txt,APP-9,\n")
    with MessagesServer(honest) as model, Provider() as provider:
        rolecall.extract("--manifest", "manifest.csv", "--model", "claude", "--enrich",
                         env=model.env | {"PDL_API_KEY": "test", "PDL_BASE_URL": provider.url})
    rolecall.write("cvs/erased.txt", cv_text("Omar Haddad"))
    rolecall.write("cvs/rejected.txt", cv_text("Ines Duarte"))
    rolecall.write("cvs/empty.txt", "")
    rolecall.extract("cvs", rolecall.write("doubtful.pdf", as_pdf(doubtful_cv())).name, "--as-of", "2026-06-30",
                     status=1)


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
    with MessagesServer(lambda turn: api_error(401, "authentication_error")) as model:
        server = Server(rolecall, "--model", "claude", env=model.env)
        server.post("uploads", cv_text("Wen Zhao").encode(), 202, name="unread.txt", external_id="cand-10", wait=60)
        server.stop()


def dump(file):
    """Python's own dump cannot carry a search index."""
    version = "SELECT format('PRAGMA user_version = %d;', user_version) FROM pragma_user_version"
    return subprocess.check_output(["sqlite3", file, ".dump", version], encoding="utf-8")


def freeze(rolecall, hr, out):
    for kind, entries in LISTS.items():
        rolecall("ref", "import", kind, "--replace", rolecall.write("list.csv", entries))
    rolecall("ref", "apply", rolecall.write("rules.csv", RULES), "--kind", "organisations")
    read_cvs(rolecall)
    rolecall("export", "--to", hr.url)
    review(rolecall)
    rolecall("export", "--to", hr.url)
    query(rolecall, "UPDATE paths SET file = CAST(replace(file, ?, '/home/sam') AS BLOB)", str(rolecall.folder))
    [(kept_trace,)] = query(rolecall, "SELECT trace_id FROM records WHERE external_id = 'cand-9'")
    for trace in rolecall.workspace.glob("traces/*/*"):
        if not trace.name.startswith(kept_trace):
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
    subject = json.loads(rolecall("export", "--subject", "zo.mller@example.com").stdout)
    for file in subject["files"]:
        file["traces"] = [{"id": trace["id"]} for trace in file["traces"]]
    (out / "subject.json").write_text(json.dumps(subject, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, PostgresServer() as postgres:
        freeze(Rolecall(folder), postgres.database, Path(sys.argv[1]).resolve())
