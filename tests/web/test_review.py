from concurrent.futures import ThreadPoolExecutor

import pytest

from cvs import cv_text, doubtful_cv
from program import json_lines
from results import alter

MENDED = {"index": 0, "start": "2023-06", "end": "2025-03"}


@pytest.fixture
def organisations(rolecall):
    rolecall("ref", "import", "organisations",
             rolecall.write("own.csv", "id,name,aliases\nC-1,Northgate Bank,\nC-2,Tern Air,\n"))


def first_role(stored):
    return stored["record"]["roles"][0]


def codes(record):
    return {flag["code"] for flag in record["flags"]}


def test_a_correction_is_logged_marked_and_exported_once_accepted(server, rolecall):
    record = server.upload(doubtful_cv())
    stored = server.review(record, roles=[MENDED], reviewer="Ana")
    assert stored["standing"] == "needs_review" and server.exported() == []
    assert {"reviewer": "Ana", "field": "/roles/0/start", "earlier": {"value": "2025-03", "precision": "month"},
            "later": {"value": "2023-06", "precision": "month"}}.items() <= stored["reviews"][0].items()
    server.review(record, decision="accept")
    rolecall.extract(rolecall.write("again.txt", doubtful_cv()), "--force")
    [exported] = server.exported()
    assert exported["roles"][0]["corrected_fields"] == ["start", "end"]
    assert exported["experience"]["months"] == 22 + 36
    assert "corrected" in codes(exported) and "start_after_end" not in codes(exported)


def test_of_two_reviewers_at_one_revision_only_one_is_taken(server):
    record = server.upload(doubtful_cv())
    revision = server.get(f"records/{record['id']}")["revision"]

    def rename(name):
        body = f'{{"revision": {revision}, "person": {{"name": "{name}"}}}}'
        return server.send("POST", f"/api/records/{record['id']}/review", body).status

    names = [f"Name {n}" for n in range(6)]
    statuses = list(ThreadPoolExecutor(6).map(rename, names))
    assert sorted(statuses) == [200] + [409] * 5
    server.review(record, 409, revision=revision, decision="accept")
    stored = server.get(f"records/{record['id']}")
    assert (stored["record"]["person"]["name"], len(stored["reviews"])) == (names[statuses.index(200)], 1)


def test_an_unsound_correction_is_refused_whole(server):
    record = server.upload(cv_text(dates="Mar 2022 - Jun 2024"))
    before = server.get(f"records/{record['id']}")
    role_faults = [({"start": "2021-02-30"}, "start"), ({"start": "04/07/2021"}, "start"), ({"end": "0219"}, "end"),
                   ({"end": "2018"}, "end"), ({"start": "2099", "end": None}, "start"), ({"end": "2099"}, "end"),
                   ({"is_current": True}, "end"), ({"title": " ", "employer": None}, "title"),
                   ({"employer": "A\x1b[2J"}, "employer"), ({"title": "x" * 501}, "title"), ({"title": "-"}, "title"),
                   ({"organisation_id": "none"}, "organisation_id"), ({"index": 2}, "index"),
                   ({"keep_occupation_alias": True}, "occupation_id"),
                   ({"first_line": 3, "last_line": 99}, "first_line")]
    twin = {"employer": "Northgate Bank", "title": "Senior Data Engineer", "start": "2022-03", "end": "2024-06"}
    for review, field in [({"roles": [{"index": 0} | role]}, f"/roles/0/{member}") for role, member in role_faults] + [
        ({"roles": [twin]}, "/roles/0"), ({"roles": [{"remove": True}]}, "/roles/0/index"),
        ({"roles": [{"index": 0, "remove": True}, {"index": 0}]}, "/roles/1/index"),
        ({"person": {"email": "maya at example"}}, "/person/email"), ({"person": {"phone": "12"}}, "/person/phone"),
        ({"person": {"links": ["my page"]}}, "/person/links"),
        ({"education": [{"degree": "MA", "start": "2020", "end": "2019"}]}, "/education/0/end"),
    ]:
        error = server.review(record, 422, **review, skills=["Go"], decision="accept")["error"]
        assert (error["code"], [problem["field"] for problem in error["problems"]]) == ("invalid", [field]), review
    for review in ({"roles": [{"index": 0, "raw": "x"}]}, {"roles": [{"index": 0, "title": 7}]}, {"flags": []},
                   {"decision": "Accept"}, {"roles": [{"index": 0, "is_current": "no"}]}, {"revision": None}):
        server.review(record, 400, **review)
    assert server.review(record, 422, roles=[{"index": 1, "start": "1915"}])["error"]["code"] == "implausible"
    assert server.get(f"records/{record['id']}") == before


def test_roles_person_education_and_skills_can_all_be_mended(server):
    record = server.upload(cv_text())
    added = {"title": "\u200bTutor\u00a0 ", "start": "2023", "is_current": True, "first_line": 1, "last_line": 1}
    stored = server.review(record, roles=[{"index": 1, "remove": True}, added], person={"phone": None},
                           education=[{"degree": "MSc Physics", "end": "2015"}], skills=["Postgres", "SQL", "sql"])
    later = stored["record"]
    assert [(role["title"], role["raw"]) for role in later["roles"]] == [
        ("Tutor", "Maya Okafor"), ("Senior Data Engineer", record["roles"][0]["raw"])]
    assert later["person"] == record["person"] | {"phone": None}
    assert [course["degree"] for course in later["education"]] == ["MSc Physics"]
    assert [(skill["name"], bool(skill["id"])) for skill in later["skills"]] == [("Postgres", True), ("SQL", True)]
    assert record["roles"][1] in [entry["earlier"] for entry in stored["reviews"]]


def test_a_link_follows_its_name_unless_a_person_chose(organisations, server, rolecall):
    record = server.upload(cv_text())

    def link_after(**changes):
        link = first_role(server.review(record, roles=[{"index": 0} | changes]))["organisation"]
        return link and (link["id"], link["chosen_by"])

    assert link_after(employer="Tern Air") == ("C-2", "code")
    assert link_after(employer="Unheard Of Ltd") is None
    assert link_after(organisation_id="C-1") == link_after(title="Engineer") == ("C-1", "person")
    assert link_after(employer="Tern Air") == ("C-2", "code")
    assert link_after(organisation_id=None) is None
    rolecall("ref", "import", "organisations", rolecall.write("more.csv", "id,name\nC-3,Another\n"))
    assert server.exported()[0]["roles"][0]["organisation"] is None


def test_a_kept_alias_links_other_records_too(organisations, server):
    a, b = (server.upload(cv_text(name, employer="TA Cargo Ltd")) for name in ("Ada Moss", "Ben Moss"))
    choice = {"index": 0, "organisation_id": "C-2", "keep_organisation_alias": True}
    server.review(a, 409, revision=0, roles=[choice])
    assert server.get("reference/organisations", q="TA Cargo Ltd")["match"] is None
    server.review(a, roles=[choice])
    assert first_role(server.get(f"records/{b['id']}"))["organisation"]["id"] == "C-2"
    server.reverse(a, "undo")
    assert [line["roles"][0]["organisation"] for line in server.exported(all="true")] == [None, None]


def test_a_review_neither_replaces_a_stewards_rule_nor_takes_it_away(organisations, server):
    record = server.upload(cv_text(employer="TA Cargo Ltd"))
    server.post("unmatched", {"links": [{"name": "TA Cargo Ltd", "id": "C-1"}], "reviewer": "Ann"})
    choice = {"index": 0, "keep_organisation_alias": True}
    refusal = server.review(record, 422, roles=[choice | {"organisation_id": "C-2"}])["error"]
    assert '"TA Cargo Ltd" means Northgate Bank (C-1)' in refusal["message"]
    assert server.get(f"records/{record['id']}")["reviews"] == []
    server.review(record, roles=[choice | {"organisation_id": "C-1", "location": "Hull"}], reviewer="Ann")
    server.reverse(record, "undo")
    assert [(rule["id"], rule["author"]) for rule in server.get("curation")["rules"]] == [("C-1", "Ann")]


def test_unmatched_employers_are_linked_in_bulk(organisations, server):
    for name, employer in [("Al Moss", "TA Cargo Ltd"), ("Bo Moss", "TA Cargo Ltd"), ("Cy Moss", "Northgate Bank")]:
        server.upload(cv_text(name, employer=employer))
    listed = server.get("unmatched")["employers"]
    assert [(row["name"], row["roles"]) for row in listed] == [("Harbour Freight Lines", 3), ("TA Cargo Ltd", 2)]
    links = [{"name": "TA Cargo Ltd", "id": "C-2"}, {"name": "Harbour Freight Lines", "id": "C-1"}]
    server.post("unmatched", {"links": links + [{"name": "Other", "id": "none"}]}, 422)
    assert server.get("unmatched")["employers"] == listed
    assert server.post("unmatched", {"links": links})["records"] == 3
    assert server.get("unmatched")["employers"] == []
    assert server.upload(cv_text("Di Moss", employer="TA Cargo Ltd"))["roles"][0]["organisation"]["id"] == "C-2"


def test_a_failed_record_can_only_be_rejected(server):
    record = server.upload(b"", "empty.pdf")
    server.review(record, 422, decision="accept")
    server.review(record, 422, roles=[{"title": "Analyst"}])
    assert server.review(record, decision="reject", note="Empty")["standing"] == "rejected"


def test_the_queue_from_a_terminal(rolecall):
    rolecall.write("cvs/fine.txt", cv_text())
    rolecall.write("cvs/odd.txt", doubtful_cv())
    rolecall.write("cvs/both.txt", doubtful_cv("Ada Moss").replace("2018 - 2021", "Jan 2091 - Present"))
    rolecall.extract("cvs")

    def waiting(*options):
        return sorted(row["path"] for row in json_lines(rolecall("review", "list", *options).stdout))

    def exported():
        return [record["source"]["path"] for record in json_lines(rolecall("export", "--format", "jsonl").stdout)]

    assert waiting() == waiting("--flag", "start_after_end") == ["cvs/both.txt", "cvs/odd.txt"]
    assert waiting("--flag", "future_date") == ["cvs/both.txt"]
    for refused in (["accept"], ["accept", "cvs/odd.txt", "nothing"], ["accept", "cvs/odd.txt", "--revision", 99]):
        rolecall("review", *refused, status=2)
    assert len(waiting()) == 2
    assert "1 left" in rolecall("review", "accept", "--flag", "start_after_end").stdout
    assert exported() == ["cvs/fine.txt", "cvs/odd.txt"]
    rolecall("review", "reject", "--flag", "future_date")
    rolecall("review", "reject", "cvs/fine.txt", "--note", "Withdrawn")
    assert (waiting(), exported()) == ([], ["cvs/odd.txt"])


def test_a_record_that_lost_its_flag_after_the_queue_was_listed_is_not_rejected(rolecall):
    [record] = rolecall.extract(rolecall.write("odd.txt", doubtful_cv()))
    assert record["id"] in rolecall("review", "list", "--flag", "start_after_end").stdout
    alter(rolecall, record["id"], lambda stored: stored["flags"].clear())
    assert "Rejected 0" in rolecall("review", "reject", "--flag", "start_after_end").stdout


def test_the_count_of_unmatched_employers_follows_every_change(organisations, server, rolecall):
    def listed(**query):
        return {row["name"]: row["roles"] for row in server.get("unmatched", **query)["employers"]}

    a, b, c, _ = (server.upload(cv_text(name, employer)) for name, employer in [
        ("Al Moss", "Zorvex Ltd"), ("Bo Moss", "Zorvex Ltd"), ("Cy Moss", "ZORVEX LIMITED"), ("Di Moss", "Tern Air")])
    assert listed() == {"Harbour Freight Lines": 4, "Zorvex Ltd": 3}
    server.review(a, roles=[{"index": 1, "employer": "Zorvex Ltd"}])
    assert listed(limit=1) == {"Zorvex Ltd": 4}
    server.review(b, decision="reject")
    assert listed() == {"Zorvex Ltd": 3, "Harbour Freight Lines": 2}
    rolecall("forget", a["id"])
    server.review(c, roles=[{"index": 1, "organisation_id": "C-1"}])
    assert listed() == {"ZORVEX LIMITED": 1, "Harbour Freight Lines": 1}
    rolecall("ref", "import", "organisations", "--replace", rolecall.write("new.csv", "id,name\nC-9,Zorvex Ltd\n"))
    assert listed(limit=1) == {"Harbour Freight Lines": 2} and listed() == {"Harbour Freight Lines": 2, "Tern Air": 1}
