"""Taking back a decision or a correction."""

import json
import random

from cvs import cv_text, doubtful_cv, extract_one
from program import json_lines
from results import causes, query, workspace_holds

MENDED = {"index": 0, "start": "June 2023", "end": "3 March 2025"}


def exported(rolecall, *options):
    return json_lines(rolecall("export", "--format", "jsonl", *options).stdout)


def test_each_step_is_undone_in_turn_until_the_record_is_as_it_was_read(server):
    record = server.upload(doubtful_cv())
    before = server.get(f"records/{record['id']}")
    accepted = server.review(record, roles=[MENDED, {"index": 1, "remove": True}], decision="accept")
    assert accepted["role_ids"] == before["role_ids"][:1] and len(server.exported()) == 1
    server.reverse(record, "undo", 409, revision=before["revision"])

    corrected = server.reverse(record, "undo")
    assert (corrected["standing"], corrected["step_to_undo"], server.exported()) == ("needs_review", "edit", [])
    assert corrected["record"]["roles"] == accepted["record"]["roles"]
    stored = server.reverse(record, "undo", reviewer="Ana")
    assert [stored[part] for part in ("record", "role_ids", "doubts")] == [
        before[part] for part in ("record", "role_ids", "doubts")]
    assert all(entry["undone"] == (entry["action"] != "undo") for entry in stored["reviews"])
    assert stored["reviews"][-1]["reviewer"] == "Ana" and not server.exported(all="true")[0]["reviewed"]
    server.reverse(record, "undo", 422)


def test_reopening_brings_the_doubts_back_and_keeps_the_corrections(rolecall, server):
    record = server.upload(doubtful_cv())
    server.review(record, decision="accept")
    server.review(record, roles=[{"index": 1, "title": "Analyst"}])
    server.review(record, decision="reject")
    assert "needs_review" in rolecall("review", "reopen", record["id"], "--note", "Asked again").stdout
    stored = server.get(f"records/{record['id']}")
    assert causes(stored["record"]) == [*causes(record), "reopened"]
    assert stored["record"]["roles"][1]["title"] == "Analyst"
    assert "in review already" in rolecall("review", "reopen", record["id"], status=2).stderr
    assert "rejected" in rolecall("review", "undo", record["id"]).stdout
    server.reverse(record, "reopen")
    assert "reopened" not in json.dumps(server.review(record, decision="accept")["record"])


def test_a_decision_of_the_first_release_is_reopened_with_its_doubts(rolecall, server):
    record = server.upload(doubtful_cv())
    server.review(record, decision="accept")
    query(rolecall, "DELETE FROM review_steps")
    assert causes(server.reverse(record, "reopen")["record"]) == [*causes(record), "reopened"]


def test_a_reopened_record_is_withdrawn_and_no_new_reading_accepts_it(rolecall, hr):
    record = extract_one(rolecall, "cv.txt", cv_text())

    def rows():
        rolecall("export", "--to", hr.url)
        return hr.run("SELECT count(*) FROM rolecall.roles").strip()

    assert rows() == "2"
    rolecall("review", "reopen", "cv.txt")
    rolecall("extract", "cv.txt", "--force", status=None)
    assert [(line["id"], line["status"]) for line in exported(rolecall, "--since", "2000-01-01")] == [
        (record["id"], "withdrawn")]
    assert (exported(rolecall), rows()) == ([], "0")
    rolecall("review", "undo", "cv.txt")
    assert (len(exported(rolecall)), rows()) == (1, "2")


def test_every_export_follows_any_run_of_decisions_and_undoing(rolecall, server, hr):
    """Two of the CVs are one candidate's, so a step on the newer also moves the older."""
    records = [server.upload(text, external_id=candidate, received=day) for text, candidate, day in [
        (cv_text(), "7", "2025-01-01"), (cv_text(number=1), "7", "2025-02-01"), (doubtful_cv(), "8", "2025-03-01")]]
    choices, cursor, followed, seen = random.Random(1), "0", {}, set()
    for step in range(40):
        path = f"records/{choices.choice(records)['id']}"
        action, content = choices.choice([
            ("review", {"decision": "accept"}), ("review", {"decision": "reject"}), ("reopen", {}), ("undo", {}),
            ("undo", {}), ("review", {"person": {"location": f"Ward {step}"}})])
        answer = server.send("POST", f"/api/{path}/{action}",
                             json.dumps(content | {"revision": server.get(path)["revision"]}))
        assert answer.status in (200, 422)
        now = [server.get(f"records/{record['id']}") for record in records]
        seen |= {each["standing"] for each in now}
        due = {each["record"]["id"]: each["record"]["person"]["location"] for each in now
               if each["standing"] == "accepted"}
        assert {line["id"]: line["person"]["location"] for line in server.exported()} == due
        if step % 3 == 0:
            for line in exported(rolecall, "--since", cursor):
                cursor = line["change"]["cursor"]
                followed.pop(line["id"], None)
                if line["status"] != "withdrawn":
                    followed[line["id"]] = line["person"]["location"]
            assert followed == due
            rolecall("export", "--to", hr.url)
            assert sorted(hr.run("SELECT id, location FROM rolecall.records").splitlines()) == sorted(
                f"{name}|{location or ''}" for name, location in due.items())
    assert seen == {"accepted", "rejected", "needs_review", "superseded"}


def test_a_half_corrected_record_is_no_label(rolecall, server):
    record = server.upload(doubtful_cv())
    server.review(record, person={"location": "Hull"})
    assert "corrected and accepted" in rolecall("eval", "--reviewed", status=2).stderr
    server.review(record, roles=[MENDED], decision="accept")
    rolecall("eval", "--reviewed")
    server.reverse(record, "reopen")
    rolecall("eval", "--reviewed", status=2)


def test_a_failed_record_is_reopened_as_failed(server):
    record = server.upload(b"", "empty.pdf")
    server.reverse(record, "reopen", 422)
    server.review(record, decision="reject")
    assert server.reverse(record, "reopen")["record"] == record


def test_the_versions_kept_for_undo_are_disclosed_and_erased(rolecall, server):
    record = server.upload(cv_text())
    for name in "Quillon Marsh", "Maya Okafor":
        server.review(record, person={"name": name})
    [file] = json.loads(rolecall("export", "--subject", record["person"]["email"]).stdout)["files"]
    assert [version["person"]["name"] for version in file["earlier_versions"]] == ["Maya Okafor", "Quillon Marsh"]
    rolecall("forget", record["id"])
    assert not workspace_holds(rolecall, "Quillon")


def test_a_corrected_seniority_outlives_a_relink_but_not_a_new_title(rolecall, server):
    record = server.upload(cv_text())
    server.review(record, roles=[{"index": 0, "seniority": "lead"}])
    rolecall("ref", "import", "organisations", rolecall.write("own.csv", "id,name\nC-1,Northgate Bank\n"))
    assert server.exported()[0]["roles"][0]["seniority"] == "lead"
    stored = server.review(record, roles=[{"index": 0, "title": "Junior Data Engineer"}])
    assert stored["record"]["roles"][0]["seniority"] == "junior"
    assert [entry["field"] for entry in stored["reviews"]] == ["/roles/0/seniority", "/roles/0/title"]
