import hashlib
import io

import openpyxl
import pytest
from PIL import Image

from cvs import as_pdf, as_zip, cv_text, doubtful_cv
from honest_model import honest
from messages_server import MessagesServer, Reply, say
from serving import OPENAPI

BUDGET = 0.03


def names(server, **query):
    return [row["name"] for row in server.get("records", **query)["records"]]


def test_every_documented_operation_answers_as_documented(server):
    record = server.upload(as_pdf(doubtful_cv()), "cv.pdf")
    at, trace = f"records/{record['id']}", record["run"]["trace_id"]
    for path in ("uploads", "overview", "records", f"{at}/text", f"{at}/words",
                 f"{at}/pages/1", f"{at}/original", "queue",
                 "uploads/files", "exports/csv", "reference/titles", "unmatched", "runs", f"traces/{trace}",
                 "linked", "curation", f"traces/{trace}/against/{trace}"):
        server.get(path)
    server.get("search", q="engineer")
    server.post("match", server.post("requirements", b"Data Engineer\nYou know SQL."), all="true")
    server.post("unmatched", {"links": []})
    server.review(record, decision="accept")
    server.post("audit", {"sample": 1})
    server.post(f"{at}/check", {"verdict": "right"})
    server.get("audit")
    server.get("caller")
    server.review(record, decision="reject")
    server.reverse(record, "reopen")
    server.reverse(record, "undo")
    assert server.get("openapi.json")["paths"] == OPENAPI["paths"]
    assert server.answered == {operation["operationId"]
                               for path in OPENAPI["paths"].values() for operation in path.values()}


def test_a_posted_cv_gets_the_record_that_extract_gives(server, rolecall):
    record = server.upload(cv_text(), "C:\\fakepath\\okafor.txt", external_id="cand-7", received="2024-03-18")
    assert (record["source"]["path"], record["source"]["external_id"]) == ("okafor.txt", "cand-7")
    [extracted] = rolecall.extract(rolecall.write("okafor.txt", cv_text()), "--as-of", "2024-03-18",
                                   "--workspace", "other")
    for member in ("id", "status", "person", "roles", "experience"):
        assert record[member] == extracted[member]
    assert [role["employer"] for role in record["roles"]] == ["Northgate Bank", "Harbour Freight Lines"]


def test_no_member_of_an_archive_vanishes(server):
    archive = as_zip({"a/okafor.txt": cv_text(), "../lindqvist.txt": doubtful_cv(), "empty.pdf": "",
                      "labels.json": "{}", "huge.txt": b" " * 50_000_001})
    answer = server.post("uploads", archive, name="spring.zip", wait=120)
    assert {file["path"]: file["standing"] for file in answer["files"]} == {
        "spring.zip/a/okafor.txt": "accepted", "spring.zip/../lindqvist.txt": "needs_review",
        "spring.zip/empty.pdf": "failed", "spring.zip/huge.txt": "failed"}
    assert answer["skipped"] == {".json": 1}
    assert server.upload(archive[:200], "cut.zip")["status"] == "failed"
    assert server.get("records")["total"] == server.wait_for_uploads()["done"] == 5


def test_erasure_removes_an_upload_and_it_stays_out(server, rolecall):
    archive = as_zip({"okafor.txt": cv_text(), "other.txt": cv_text("Ines Duarte")})
    erased, kept = (file["id"] for file in server.post("uploads", archive, name="two.zip", wait=120)["files"])
    assert server.get("records")["total"] == 2
    rolecall("forget", erased)
    rolecall("review", "reject", kept)
    assert server.get("overview")["standings"] == [{"name": "rejected", "records": 1}]
    assert server.post("uploads", cv_text().encode(), name="again.txt")["skipped"] == {"erased file": 1}
    server.get(f"records/{erased}", 404)
    assert server.get(f"records/{kept}/original") == cv_text("Ines Duarte").encode()
    for path in rolecall.workspace.rglob("*"):
        assert path.is_dir() or not (b"Okafor" in path.read_bytes() or path.read_bytes() == archive), path


def test_uploads_outlive_a_killed_server(serve):
    first = serve()
    first.post("uploads", as_zip({f"{n}.txt": cv_text(number=n) for n in range(1, 21)}), 202, name="many.zip")
    [file] = first.post("uploads", cv_text().encode(), 202, name="last.txt", external_id="cand-9")["files"]
    first.process.kill()
    first.process.wait()
    second = serve()
    second.wait_for_uploads()
    assert second.get("records", standing="accepted")["total"] == 21
    assert file["id"] == hashlib.sha256(cv_text().encode()).hexdigest()
    assert second.get(f"records/{file['id']}")["record"]["source"]["external_id"] == "cand-9"


def test_search_filters_and_counts(server):
    server.upload(cv_text("Zoë Müller", skills="C++"), "a.txt")
    server.upload(cv_text("Carl Banks", employer="O'Dwyer & Sons Ltd", skills="C#"), "b.txt")
    server.upload(as_pdf(doubtful_cv()), "c.pdf")
    server.upload(b"", "d.pdf")
    for query, expected in [
        ({"q": "ZOE mul"}, ["Zoë Müller"]), ({"q": "c++"}, ["Zoë Müller"]), ({"q": "c#"}, ["Carl Banks"]),
        ({"q": "o'dwyer & sons"}, ["Carl Banks"]), ({"q": "bank", "field": "person"}, ["Carl Banks"]),
        ({"q": "bank", "field": "employer"}, ["Tomas Lindqvist", "Zoë Müller"]),
        ({"q": "bank", "standing": "accepted", "order": "oldest"}, ["Zoë Müller", "Carl Banks"]),
        ({"q": "data eng", "field": "title", "limit": 1, "offset": 1}, ["Carl Banks"]),
        ({"flag": "start_after_end"}, ["Tomas Lindqvist"]), ({"route": "pdf-text"}, ["Tomas Lindqvist"]),
        ({"q": 'zoe OR "carl'}, ["Carl Banks", "Zoë Müller"]), ({"q": "*"}, []), ({"standing": "failed"}, [None]),
    ]:
        assert names(server, **query) == expected, query
    flags = server.get("records", q="lindqvist", flag="empty_file", count_flags="true")["flags"]
    assert {"name": "start_after_end", "records": 1} in flags and {flag["records"] for flag in flags} == {1}
    overview = server.get("overview")
    assert {row["name"]: row["records"] for row in overview["standings"]} == {
        "accepted": 2, "needs_review": 1, "failed": 1}
    assert overview["review_flags"] == [{"name": "start_after_end", "records": 1}]
    assert {"name": "unmatched_employer", "records": 3} in overview["notes"]
    assert overview["spend"] == {"cost_usd": 0, "runs": 4, "unpriced_runs": 0}


def test_the_queue_is_a_ring_that_decisions_shorten(server):
    a, b, c = (server.upload(doubtful_cv(name)) for name in ("Ada Moss", "Ben Moss", "Cy Moss"))
    assert server.get("queue")["next"] == a["id"]
    assert server.get("queue", **{"from": c["id"]}) == {"total": 3, "position": 3, "previous": b["id"], "next": a["id"]}
    server.review(b, decision="reject")
    assert server.get("queue", **{"from": b["id"]}) == {
        "total": 2, "position": None, "previous": a["id"], "next": c["id"]}
    assert server.get("queue", flag="bad_email")["next"] is None


def test_evidence_lies_on_the_ink_of_the_page(server, rolecall):
    path = rolecall.write("cv.pdf", as_pdf(cv_text()))
    [record] = rolecall.extract(path)
    at = f"records/{record['id']}"
    image = Image.open(io.BytesIO(server.get(f"{at}/pages/1"))).convert("L")
    text = server.get(f"{at}/text")
    line = text["lines"][record["roles"][0]["evidence"][0]["line"] - 1]
    scale = image.width / text["pages"][0]["width"]
    assert "Northgate" in line["text"]
    darkest, _ = image.crop([line["box"][side] * scale for side in ("left", "top", "right", "bottom")]).getextrema()
    assert darkest < 80
    server.get(f"{at}/pages/2", 404)
    path.write_bytes(as_pdf(cv_text("Someone Else")))
    assert server.get(f"{at}/pages/1", 404)["error"]["code"] == "no_original"


@pytest.mark.parametrize("everything", [False, True])
def test_downloads_are_what_export_writes(server, rolecall, everything):
    server.upload(cv_text())
    server.upload(doubtful_cv(), "odd.txt")
    query, options = ({"all": "true"}, ["--all"]) if everything else ({}, [])
    for name in ("jsonl", "csv", "json-resume"):
        rolecall("export", "--format", name, "--output", name, *options)
        assert server.get(f"exports/{name}", **query) == (rolecall.folder / name).read_bytes()
    headers = server.send("GET", "/api/exports/csv", **query).headers
    assert (headers["Rolecall-Records"], headers["Rolecall-Held-Back"]) == (
        ("2", "roles=0") if everything else ("1", "roles=0, needs_review=1"))
    book = openpyxl.load_workbook(io.BytesIO(server.get("exports/xlsx", **query)))
    assert any("Tomas Lindqvist" in row for sheet in book for row in sheet.values) == everything


def test_a_download_of_no_records_says_so(server):
    server.upload(doubtful_cv())
    answers = [server.send("GET", f"/api/exports/{name}") for name in ("jsonl", "json-resume", "csv")]
    assert [(answer.status, len(answer.body.splitlines())) for answer in answers] == [(204, 0), (204, 0), (200, 1)]
    assert {answer.headers["Rolecall-Held-Back"] for answer in answers} == {"roles=0, needs_review=1"}


def test_two_runs_side_by_side(server, rolecall):
    path = rolecall.write("cv.txt", cv_text(dates="Apr 2022 - Jun 2023"))
    a, b = (rolecall.extract(path, "--as-of", day)[0]["run"]["trace_id"] for day in ("2024-01-01", "2025-01-01"))
    assert [run["trace_id"] for run in server.get("runs")["runs"]] == [b, a]
    assert "Called submit_record" in [step["headline"] for step in server.get(f"traces/{a[:10]}")["steps"]]
    comparison = server.get(f"traces/{a}/against/{b}")
    assert comparison["fields"] == [{"field": "/experience/as_of", "about": None, "a": "2024-01-01", "b": "2025-01-01"}]
    assert [pair["a"]["type"] for pair in comparison["steps"] if not pair["is_same"]] == ["start"]


def test_a_model_reads_uploads_only_when_asked_and_within_one_budget(serve):
    def long_winded(turn):
        usage = {"input_tokens": 3000, "output_tokens": 2000, "cache_creation": {}}
        return Reply([say("I cannot read this.")], fields={"usage": usage})

    with MessagesServer(long_winded) as model:
        unasked = serve(env=model.env)
        assert unasked.upload(cv_text())["run"]["reader"] == "built-in" and not model.turns
        unasked.stop()

        server = serve("--model", "claude-haiku-5-5", "--budget", BUDGET, env=model.env)
        for number in range(100):
            answer = server.send("POST", "/api/uploads", cv_text(number=number).encode(), name="cv.txt", wait=120)
            if answer.status == 202:
                break
        assert number > 0 and "budget" in answer.json["stopped"]
        assert 0 < server.get("overview")["spend"]["cost_usd"] <= BUDGET
        server.stop()
    offline = serve()
    offline.wait_for_uploads()
    assert offline.get(f"records/{answer.json['files'][0]['id']}")["standing"] == "accepted"


def test_what_stands_for_no_id_makes_no_two_uploads_one_candidate(server):
    for name in "Ada Moss", "Ben Ray":
        assert server.upload(cv_text(name), external_id="null")["source"]["external_id"] is None
    assert len(server.exported()) == 2


def test_uploads_move_with_their_workspace(serve, rolecall):
    first = serve()
    record = first.upload(cv_text())
    first.stop()
    moved = serve("--workspace", rolecall.workspace.rename(rolecall.folder / "moved"))
    assert moved.get(f"records/{record['id']}/original") == cv_text().encode()


def test_the_reader_and_the_file_of_profiles_are_those_of_the_start(serve, rolecall):
    profiles = rolecall.write("profiles.json", """{"linkedin_url": "linkedin.com/in/maya-okafor",
        "full_name": "maya okafor", "experience": [{"company": {"name": "quillon"}, "start_date": "2014"}]}""")
    with MessagesServer(honest) as model:
        server = serve("--enrich-from", profiles, env=model.env)
        profiles.unlink()
        rolecall.write(".rolecall/config.toml", 'model = "claude"')
        assert server.upload(cv_text())["roles"][-1]["employer"] == "quillon" and not model.turns
    assert server.get("overview").items() >= {"reader": "built-in", "enriches": False}.items()
