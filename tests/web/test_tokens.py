"""Reviewers' own tokens, and the log of who saw which record."""

import copy
import json
import re

from cvs import as_pdf, cv_text, doubtful_cv
from program import json_lines
from results import query, workspace_holds
from serving import OPENAPI, Server


def client_of(server: Server, name: str, *options: str) -> Server:
    client = copy.copy(server)
    client.token = server.rolecall("token", "add", name, *options).stdout.strip()
    return client


def test_the_history_names_the_tokens_owner_and_nobody_can_pass_for_them(server, rolecall):
    record = server.upload(doubtful_cv())
    server.review(record, reviewer="Ben", person={"location": "York"})
    ana = client_of(server, " Ana  Silva ")
    assert ana.get("caller") == {"name": "Ana Silva", "read_only": False} and server.get("caller")["name"] is None
    ana.review(record, reviewer="Ben", person={"location": "Hull"})
    server.review(record, reviewer="Ana Silva", person={"location": "Bath"})
    reviews = server.review(record, person={"location": "Ely"})["reviews"]
    assert [entry["reviewer"] for entry in reviews] == [
        "Ben", "Ana Silva", "Ana Silva (server's token)", "server's token"]
    assert not workspace_holds(rolecall, ana.token)
    for name, cause in [("ANA SÍLVA", "has a token"), ("Ben (server's token)", "without the words"), ("-", "name")]:
        assert cause in rolecall("token", "add", "--", name, status=2).stderr


def test_a_read_only_token_changes_nothing(server):
    record = server.upload(cv_text())
    reader = client_of(server, "Reporting", "--read-only")
    assert reader.get(f"records/{record['id']}")["record"] == record
    changes = [(method.upper(), re.sub(r"\{\w+\}", record["id"], path))
               for path, operations in OPENAPI["paths"].items() for method, operation in operations.items()
               if method != "get" and not operation.get("x-read-only")]
    assert reader.post("match", {"requirements": [{"kind": "skill", "value": "SQL"}]}, all="true")["ranked"] == 1
    assert len(changes) >= 5
    assert {reader.send(*change, "{}").json["error"]["code"] for change in changes} == {"read_only"}


def test_a_revoked_token_and_its_cookie_open_nothing_at_once(server, rolecall):
    ana, ben = client_of(server, "Ana"), client_of(server, "Ben")
    cookie = ana.send("GET", "/", headers={"Authorization": None}, token=ana.token).headers["Set-Cookie"]
    browser = {"Authorization": None, "Cookie": cookie.split(";")[0]}
    assert [server.send("GET", path, headers=browser).status for path in ("/main.js", "/api/caller")] == [200, 401]
    rolecall("token", "revoke", "ana")
    ana.get("overview", 401)
    assert server.send("GET", "/main.js", headers=browser).status == 401
    ben.get("overview")
    assert "no token in use" in rolecall("token", "revoke", "Ana", status=2).stderr
    client_of(server, "Ana").get("overview")
    ana.get("overview", 401)
    assert [(token["name"], bool(token["revoked_at"])) for token in json_lines(rolecall("token", "list").stdout)] == [
        ("Ana", True), ("Ben", False), ("Ana", False)]


def test_every_address_that_shows_a_record_logs_it(server, rolecall):
    record = server.upload(as_pdf(cv_text()), "cv.pdf")
    trace = record["run"]["trace_id"]
    values = {"id": record["id"], "page": 1, "format": "csv", "trace": trace, "other": trace}
    showing = [path.format(**values) for path, operations in OPENAPI["paths"].items()
               if "get" in operations and re.search(r"\{(id|trace|format)\}", path)]
    assert len(showing) >= 8
    for path in showing:
        query(rolecall, "DELETE FROM accesses")
        assert server.send("GET", path).status == 200
        assert len(query(rolecall, "SELECT * FROM accesses")) == 1, path


def test_views_and_downloads_are_logged_told_to_their_subject_and_erased(server, rolecall):
    def accesses(subject: str) -> list[tuple[str, str]]:
        [file] = json.loads(rolecall("export", "--subject", subject).stdout)["files"]
        return [(access["who"], access["action"]) for access in file["accesses"]]

    record = server.upload(cv_text(), external_id="007")
    server.upload(doubtful_cv(), external_id="008")
    ana, at = client_of(server, "Ana", "--read-only"), f"records/{record['id']}"
    for path in at, f"{at}/text", at, f"{at}/original", f"traces/{record['run']['trace_id']}", "exports/xlsx":
        ana.get(path)
    assert sorted(accesses("007")) == [
        ("Ana", "download"), ("Ana", "in_export"), ("Ana", "view"), ("Ana", "view_trace"), ("server's token", "view")]
    # Whoever has a CV's bytes can ask for its record by sending them again.
    client_of(server, "Ben").upload(doubtful_cv())
    assert accesses("008") == [("server's token", "view"), ("Ben", "view")]
    query(rolecall, "UPDATE accesses SET at = '2020-01-01T00:00:00.000Z'")
    ana.get(at)
    assert accesses("007")[5:] == [("Ana", "view")]
    rolecall("forget", "--external-id", "007")
    assert len(query(rolecall, "SELECT * FROM accesses")) == len(accesses("008"))
