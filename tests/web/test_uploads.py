"""The list of uploads, its erasure, and the order in which uploads are read."""

import json
import threading

from cvs import as_zip, cv_text, doubtful_cv
from honest_model import HAIKU, honest
from messages_server import MessagesServer
from results import query, workspace_holds


def listed(server, **filters):
    """Oldest first."""
    return [(file["path"], file["outcome"]) for file in server.get("uploads/files", **filters)["files"]][::-1]


def test_every_file_keeps_its_outcome_through_a_restart(serve):
    first = serve("--max-upload", 1)
    archive = as_zip({"a.txt": cv_text(), "copy.txt": cv_text(), "empty.pdf": "", "Émile.json": "{}"})
    answer = first.post("uploads", archive, name="spring.zip", wait=120)
    assert answer["skipped_files"] == [{"path": "spring.zip/Émile.json", "kind": ".json"}]
    first.post("uploads", b"x" * 1_000_001, 413, name="huge.pdf")
    first.post("uploads", b"lock", name="~$a.docx")
    first.upload(cv_text(), "again.txt")
    first.stop()

    server = serve()
    assert listed(server) == [
        ("spring.zip/Émile.json", "skipped"), ("spring.zip/a.txt", "taken"), ("spring.zip/copy.txt", "duplicate"),
        ("spring.zip/empty.pdf", "taken"), ("huge.pdf", "refused"), ("~$a.docx", "skipped"), ("again.txt", "duplicate")]
    files = {file["path"]: file for file in server.get("uploads/files")["files"]}
    assert files["again.txt"]["record"]["path"] == "spring.zip/a.txt"
    assert files["spring.zip/empty.pdf"]["record"]["standing"] == "failed"
    assert "limit of 1 MB" in files["huge.pdf"]["reason"]
    assert listed(server, q="EMILE") == [("spring.zip/Émile.json", "skipped")]
    assert listed(server, outcome="duplicate", offset=1) == [("spring.zip/copy.txt", "duplicate")]
    assert server.get("uploads/files", q="spring", outcome="taken").items() >= {
        "total": 2, "outcomes": {"taken": 2, "duplicate": 1, "skipped": 1}}.items()


def test_forget_takes_a_persons_name_off_files_that_were_never_read(server, rolecall):
    archive = as_zip({"in/40417.txt": cv_text(), "__MACOSX/in/._40417.txt": "x", "Okafor, Maya.vcf": "x",
                      "mokafor2024.json": "{}", "in/duarte.txt": cv_text("Ines Duarte"), "in/duarte.json": "{}"})
    server.post("uploads", archive, name="all.zip", wait=120)
    server.upload(cv_text(), "second-copy.txt", external_id="cand-7")
    server.post("uploads", b"text", 400, name="late.txt", external_id="cand-7", received="yesterday")

    [held] = json.loads(rolecall("export", "--subject", "maya.okafor@example.com").stdout)["files"]
    assert [upload["path"] for upload in held["uploads"]] == [
        "all.zip/__MACOSX/in/._40417.txt", "all.zip/Okafor, Maya.vcf", "all.zip/in/40417.txt", "second-copy.txt",
        "late.txt"]

    rolecall("forget", held["id"])
    assert listed(server) == [(None, "skipped")] * 3 + [
        ("all.zip/in/duarte.json", "skipped"), ("all.zip/in/duarte.txt", "taken"), (None, "refused")]
    server.post("uploads", as_zip({"40417.txt": cv_text(), "40417.json": "{}"}), name="again.zip")
    assert listed(server, limit=2) == [(None, "skipped")] * 2
    for words in "okafor", "Okafor", "40417.", "second-copy", "cand-7", "late.txt":
        assert not workspace_holds(rolecall, words), words


def test_forget_spares_what_is_plainly_a_namesakes(server, rolecall):
    record = server.upload(cv_text())
    server.upload(cv_text("Maya Singh"), "maya-2.txt", external_id="cand-8")
    spared = {"Singh, Maya.vcf": "", "maya-2.json": "", "maya.vcf": "cand-8"}
    blanked = {"maya.json": "", "Maya Okafor and Maya Singh.vcf": "", "for Maya Okafor.json": "cand-8"}
    for name, external_id in (spared | blanked).items():
        server.post("uploads", b"x", 400, name=name, external_id=external_id, received="never")
    rolecall("forget", "--email", record["person"]["email"])
    assert [path for path, _ in listed(server, outcome="refused")] == [*spared, None, None, None]


def test_forget_reaches_uploads_of_people_who_have_no_record(server, rolecall):
    for name in "~$Ines Duarte.docx", "~$Ben Whitlock.docx", "~$Cal Dunn.docx":
        server.post("uploads", b"lock", name=name)
    query(rolecall, "UPDATE uploads SET at = '2020-01-01T00:00:00.000Z' WHERE path LIKE '%Whitlock%'")
    rolecall("forget", "--email", "i.duarte@example.com", "--dry-run")
    assert workspace_holds(rolecall, "Duarte") and listed(server)[0] == ("~$Ines Duarte.docx", "skipped")
    rolecall("forget", "--email", "i.duarte@example.com")
    assert not workspace_holds(rolecall, "Duarte")
    rolecall("forget", "--older-than", 365)
    assert not workspace_holds(rolecall, "Whitlock")
    assert listed(server) == [(None, "skipped"), ("~$Cal Dunn.docx", "skipped")]


def test_one_cv_is_read_while_an_archive_is_held_up(serve):
    archive_is_under_way, archive_may_go_on = threading.Event(), threading.Event()

    def stalls_on_the_archive(turn):
        if "Maya Okafor" in turn.cv:
            archive_is_under_way.set()
            archive_may_go_on.wait(120)
        return honest(turn)

    with MessagesServer(stalls_on_the_archive) as model:
        server = serve("--model", HAIKU, "--budget", 5, env=model.env)
        server.post("uploads", as_zip({f"{n}.txt": cv_text(number=n) for n in range(9)}), 202, name="many.zip")
        assert archive_is_under_way.wait(120)
        record = server.upload(doubtful_cv(), "one.txt")
        assert (record["person"]["name"], record["run"]["reader"]) == ("Tomas Lindqvist", HAIKU)
        assert server.get("uploads")["done"] == 1
        # The same bytes as a member that is being read are not paid for twice.
        server.post("uploads", cv_text(number=3).encode(), 202, name="member.txt")
        archive_may_go_on.set()
        assert server.wait_for_uploads()["done"] == 11
    assert server.get("runs")["total"] == 10


def test_one_cv_goes_ahead_of_the_members_that_wait(serve):
    archive_is_under_way, cv_is_queued = threading.Event(), threading.Event()

    def waits_for_the_cv(turn):
        archive_is_under_way.set()
        cv_is_queued.wait(120)
        return honest(turn)

    with MessagesServer(waits_for_the_cv) as model:
        server = serve("--model", HAIKU, "--concurrency", 1, "--jobs", 1, env=model.env)
        server.post("uploads", as_zip({f"{n}.txt": cv_text(number=n) for n in range(16)}), 202, name="many.zip")
        assert archive_is_under_way.wait(120)
        server.post("uploads", doubtful_cv().encode(), 202, name="one.txt")
        cv_is_queued.set()
        assert server.wait_for_uploads()["done"] == 17
    assert "one.txt" in [run["path"] for run in server.get("runs")["runs"][-8:]]


def test_an_archive_that_is_too_dear_holds_up_no_single_cv(serve, rolecall):
    rolecall.write(".rolecall/config.toml", f'[models."{HAIKU}"]\nprices = {{ input = 900, output = 900 }}')
    with MessagesServer(honest) as model:
        server = serve("--model", HAIKU, env=model.env)
        server.post("uploads", as_zip({f"{n}.txt": cv_text(number=n) for n in range(20)}), 202, name="many.zip")
        assert "needs a limit" in server.wait_for_uploads()["stopped"] and not model.turns
        assert server.upload(doubtful_cv(), "one.txt")["run"]["reader"] == HAIKU
        assert server.wait_for_uploads()["done"] == 1
