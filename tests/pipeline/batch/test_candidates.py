"""Which CV stands for which of the team's ids."""

import io
import json

import pytest
from PIL import Image, ImageDraw, ImageFont

from cvs import Job, as_pdf, cv_text, doubtful_cv, extract_one
from program import json_lines
from results import causes, csv_rows, query, workspace_holds

BUYER = Job("Senior Buyer", "Fennick Stores Ltd", "March 2021 - Present", "Ran the tender for packaging.")
ASSISTANT = Job("Purchasing Assistant", "Kelso Paper Ltd", "September 2011 - December 2015", "Raised orders.")
WHOLE = cv_text("Nora Whitlock", jobs=[BUYER, ASSISTANT])
FIRST_PAGE = cv_text("Nora Whitlock", jobs=[BUYER]).split("EDUCATION")[0]
SECOND_PAGE = "Nora Whitlock\n\nEXPERIENCE" + cv_text(jobs=[ASSISTANT]).split("EXPERIENCE")[1]


def exported(rolecall, *options):
    return json_lines(rolecall("export", *options).stdout)


def files_by_id(rolecall):
    pairs = [(id, line["source"]["path"]) for line in exported(rolecall) for id in line["source"]["external_ids"]]
    assert len(pairs) == len(dict(pairs))
    return dict(pairs)


def extract_listed(rolecall, manifest, *options, status=0):
    return rolecall.extract("--manifest", rolecall.write("m.csv", manifest).name, *options, status=status)


def rules(record):
    return [flag["rule"] for flag in record["flags"]
            if flag["severity"] == "review" and not flag["rule"].startswith("unsure_")]


def photo(text):
    page, out = Image.new("L", (1400, 900), 255), io.BytesIO()
    font = ImageFont.truetype("LiberationSans-Regular.ttf", 30)
    ImageDraw.Draw(page).multiline_text((80, 80), text.replace(" |", ","), 0, font, spacing=16)
    page.save(out, "PNG", dpi=(200, 200))
    return out.getvalue()


@pytest.mark.parametrize("manifests", [["a.txt,A,2024-01-10", "b.txt,B,2026-01-10"],
                                       ["a.txt,A,2024-01-10", "a.txt,B,2026-01-10"],
                                       ["a.txt,A,2024-01-10\nb.txt,B,2026-01-10"],
                                       ["a.txt,A,2024-01-10\na.txt,B,2026-01-10"]])
def test_the_same_bytes_keep_every_id_and_their_first_date(rolecall, manifests):
    for name in "a.txt", "b.txt":
        rolecall.write(name, cv_text())
    changes = []
    for options in [], [], ["--force"]:
        for rows in manifests:
            extract_listed(rolecall, f"path,external_id,received\n{rows}", *options)
        changes += query(rolecall, "SELECT count(*) FROM changes")
    assert len(set(changes)) == 1
    [line] = exported(rolecall)
    assert (line["source"]["external_id"], line["source"]["external_ids"]) == ("A", ["A", "B"])
    assert line["experience"]["as_of"] == "2024-01-10"
    assert csv_rows(rolecall("export", "--format", "csv").stdout)[0]["external_ids"] == "A; B"


def test_an_upload_adds_its_id_and_either_finds_the_record(rolecall, serve):
    extract_one(rolecall, "maya.txt", cv_text(), "00417")
    server = serve()
    assert server.upload(cv_text(), external_id="APP-9")["source"]["external_ids"] == ["00417", "APP-9"]
    assert [server.get("records", q=id)["total"] for id in ("00417", "APP-9")] == [1, 1]


def test_an_upload_is_answered_for_the_id_that_it_came_under(server):
    server.upload(cv_text(number=1), external_id="C", received="2026-01-10")
    for id, standing in ("A", "accepted"), ("B", "accepted"), ("C", "superseded"):
        [file] = server.post("uploads", cv_text().encode(), name="cv.txt", wait=120, external_id=id,
                             received="2024-01-10")["files"]
        assert (file["record"]["source"]["external_id"], file["standing"]) == (id, standing)


def test_a_crowd_of_copies_keeps_every_id_and_prints_no_more_for_each(rolecall):
    ids = [f"C-{number:03}" for number in range(60)]
    for id in ids:
        rolecall.write(f"{id}.pdf", "%PDF-1.4")
    for listed, status in (ids[:40], 1), (ids[:40], 0), (ids, 1), (ids, 0):
        records = extract_listed(rolecall, "path,id\n" + "".join(f"{id}.pdf,{id}\n" for id in listed), status=status)
        assert [record["source"]["external_id"] for record in records] == listed
        assert records[-1]["source"]["external_ids"] == listed[-1:]
        [line] = exported(rolecall, "--all")
        assert (sorted(line["source"]["external_ids"]), len(line["other_paths"])) == (listed, len(listed) - 1)
    assert query(rolecall, "SELECT count(*) < 30 FROM changes") == [(1,)]


def test_a_shared_cv_stands_until_each_of_its_ids_has_a_newer_one(rolecall):
    for id in "AB":
        old = extract_one(rolecall, "old.txt", cv_text(), id, "2024-01-10")

    def news_of_old(file, *args):
        cursor = exported(rolecall, "--since", 0)[0]["change"]["cursor"]
        extract_one(rolecall, file, *args) if args else rolecall("forget", file)
        [line] = [line for line in exported(rolecall, "--since", cursor) if line["id"] == old["id"]]
        return line["change"]["kind"], line.get("source", {}).get("external_id"), line.get("superseded_for")

    assert news_of_old("a.txt", cv_text(number=1), "A", "2025-01-10") == ("updated", "B", ["A"])
    assert files_by_id(rolecall) == {"A": "a.txt", "B": "old.txt"}
    assert news_of_old("b.txt", cv_text(number=2), "B", "2025-01-10") == ("superseded", None, None)
    assert news_of_old("a.txt") == ("reinstated", "A", ["B"])
    assert files_by_id(rolecall) == {"A": "old.txt", "B": "b.txt"}


def test_a_mistyped_id_can_be_replaced(rolecall):
    extract_one(rolecall, "omar.txt", cv_text("Omar Haddad"), "471", "2024-01-10")
    extract_one(rolecall, "maya.txt", cv_text(), "471", "2025-01-10")
    extract_listed(rolecall, "path,id\nmaya.txt,417", "--replace-ids")
    assert files_by_id(rolecall) == {"417": "maya.txt", "471": "omar.txt"}
    for manifest in [], ["--manifest", rolecall.write("m.csv", "path,received\nmaya.txt,2025-01-10")]:
        assert "needs a --manifest" in rolecall("extract", "maya.txt", *manifest, "--replace-ids", status=2).stderr


def test_replacing_ids_leaves_alone_those_that_copies_of_the_file_are_given(rolecall):
    for name in "a.txt", "b.txt":
        rolecall.write(name, cv_text())
    extract_listed(rolecall, "path,id\na.txt,wrong\nb.txt,B")
    extract_one(rolecall, "new.txt", cv_text(number=1), "B")
    extract_listed(rolecall, "path,id\na.txt,A\nb.txt,B\nnew.txt,B", "--replace-ids")
    assert files_by_id(rolecall) == {"A": "a.txt", "B": "new.txt"}


def test_a_mistyped_id_hands_over_and_erases_nothing_of_a_strangers(rolecall):
    for name, content in {"maya.txt": cv_text(), "maiden.txt": cv_text("Maya Adeyemi"), "torn.pdf": "%PDF-1.4",
                          "omar.txt": cv_text("Omar Haddad")}.items():
        rolecall.write(name, content)
    extract_listed(rolecall, "path,id\nmaya.txt,7\nmaiden.txt,7\nomar.txt,7\ntorn.pdf,7", status=1)
    done = rolecall("export", "--subject", "maya.okafor@example.com")
    assert sorted(file["paths"][0] for file in json.loads(done.stdout)["files"]) == ["maiden.txt", "maya.txt"]
    assert "omar.txt" in rolecall("forget", "--email", "maya.okafor@example.com").stdout
    assert query(rolecall, "SELECT path FROM records ORDER BY path") == [("omar.txt",), ("torn.pdf",)]


@pytest.mark.parametrize("sender, standing", [("A", "superseded"), ("B", "failed")])
def test_a_file_saved_over_an_empty_one_mends_it_only_for_the_same_sender(rolecall, sender, standing):
    rolecall.write("cv.txt", "")
    extract_listed(rolecall, "path,id\ncv.txt,A", status=1)
    extract_one(rolecall, "cv.txt", cv_text(), sender)
    assert query(rolecall, "SELECT standing FROM records WHERE status = 'failed'") == [(standing,)]


def test_retention_counts_from_the_last_time_that_a_cv_came(rolecall):
    extract_one(rolecall, "maya.txt", cv_text(), "A", "2020-01-10")
    assert "Would erase 1 CV" in rolecall("forget", "--older-than", 730, "--dry-run").stdout
    extract_one(rolecall, "maya.txt", cv_text(), "B")
    assert "Would erase 0 CVs" in rolecall("forget", "--older-than", 730, "--dry-run").stdout


def test_a_shared_file_leads_to_the_persons_other_cvs_and_to_no_strangers(rolecall):
    for name, content in {"maya.txt": cv_text(), "old.txt": cv_text(email="m@old.example"), "torn.pdf": "%PDF-1.4",
                          "omar.txt": cv_text("Omar Haddad"), "own.pdf": "%PDF-1.5"}.items():
        rolecall.write(name, content)
    rows = "maya.txt,A\nmaya.txt,B\nmaya.txt,O\nold.txt,B\nown.pdf,A\nomar.txt,O\ntorn.pdf,A\ntorn.pdf,Z"
    extract_listed(rolecall, f"path,id\n{rows}", status=1)
    done = rolecall("export", "--subject", "maya.okafor@example.com")
    assert sorted(file["paths"][0] for file in json.loads(done.stdout)["files"]) == ["maya.txt", "old.txt", "own.pdf"]
    assert "omar.txt" in done.stderr and "torn.pdf" in done.stderr
    rolecall("forget", "--email", "maya.okafor@example.com")
    assert query(rolecall, "SELECT path FROM records ORDER BY path") == [("omar.txt",), ("torn.pdf",)]
    assert not workspace_holds(rolecall, "Okafor")


def test_each_empty_file_has_a_record_of_its_own(rolecall, serve):
    for name in "abc":
        rolecall.write(f"cvs/{name}.pdf", "")
    rolecall.extract("cvs", status=1)
    server = serve()
    for id in "DE":
        assert causes(server.upload(b"", "cv.pdf", external_id=id)) == ["empty_file"]
    rolecall("forget", "cvs/a.pdf")
    rolecall.write("cvs/b.pdf", cv_text())
    rolecall.write("cvs/f.pdf", "")
    rolecall.extract("cvs", status=1)
    failed = [line["source"] for line in exported(rolecall, "--all") if line["standing"] == "failed"]
    assert sorted(source["external_id"] or source["path"] for source in failed) == ["D", "E", "cvs/c.pdf", "cvs/f.pdf"]


def test_forgetting_a_file_takes_every_failure_that_it_was_before(rolecall):
    for content in "", "%PDF-1.4", cv_text():
        rolecall("extract", rolecall.write("okafor.pdf", content), status=None)
    assert "Erased 3 CVs" in rolecall("forget", "--email", "maya.okafor@example.com").stdout


def test_everyone_who_sent_the_same_useless_file_is_named(rolecall):
    for name in "abc":
        rolecall.write(f"{name}.pdf", "\r\n")
        for status in 1, 0:
            extract_listed(rolecall, f"path,id\n{name}.pdf,{name}", status=status)
    [row] = csv_rows(rolecall("export", "--all", "--format", "csv").stdout)
    assert (row["external_ids"], row["path"], row["other_paths"]) == ("a; b; c", "a.pdf", "b.pdf; c.pdf")


@pytest.mark.parametrize("part", [FIRST_PAGE, cv_text("Nora Whitlock", jobs=[ASSISTANT])], ids=["start", "end"])
@pytest.mark.parametrize("step", [1, -1], ids=["part last", "part first"])
def test_a_part_of_a_cv_waits_for_a_person_and_displaces_nothing(rolecall, part, step):
    for file, text, received in [("whole.txt", WHOLE, "2025-01-10"), ("part.txt", part, "2026-01-10")][::step]:
        extract_one(rolecall, file, text, "7", received)
    assert files_by_id(rolecall) == {"7": "whole.txt"}
    assert rules(rolecall.extract("part.txt", "--force")[0]) == ["less_than_earlier_cv"]
    assert files_by_id(rolecall) == {"7": "whole.txt"}
    rolecall("review", "accept", "part.txt")
    assert files_by_id(rolecall) == {"7": "part.txt"}


@pytest.mark.parametrize("step", [1, -1], ids=["part last", "part first"])
def test_a_part_takes_no_cv_out_of_the_review_queue(rolecall, step):
    part = cv_text("Tomas Lindqvist", jobs=[ASSISTANT])
    for file, text, received in [("1.txt", doubtful_cv(), "2026-01-10"), ("2.txt", part, "2026-01-11")][::step]:
        extract_one(rolecall, file, text, "7", received)
    assert query(rolecall, "SELECT standing FROM records") == [("needs_review",)] * 2


def test_a_whole_cv_replaces_one_that_awaits_review(rolecall):
    extract_one(rolecall, "old.txt", doubtful_cv(), "7", "2026-01-10")
    extract_one(rolecall, "new.txt", cv_text("Tomas Lindqvist"), "7", "2026-01-11")
    assert files_by_id(rolecall) == {"7": "new.txt"}


def test_a_part_is_printed_as_it_is_stored_though_the_whole_cv_is_read_after_it(rolecall):
    rolecall.write("a.txt", FIRST_PAGE)
    rolecall.write("b.pdf", as_pdf(WHOLE))
    records = extract_listed(rolecall, "path,id,received\na.txt,7,2026-01-10\nb.pdf,7,2025-01-10", "--jobs", 1)
    assert [rules(record) for record in records] == [["less_than_earlier_cv"], []]


def test_a_cv_that_drops_an_old_job_is_still_a_whole_one(rolecall):
    extract_one(rolecall, "old.txt", WHOLE, "7", "2025-01-10")
    extract_one(rolecall, "new.txt", cv_text("Nora Whitlock", jobs=[BUYER]), "7", "2026-01-10")
    assert files_by_id(rolecall) == {"7": "new.txt"}


def test_photos_of_pages_without_numbers_are_not_taken_for_whole_cvs(rolecall):
    first, second = photo(FIRST_PAGE), photo(SECOND_PAGE)
    assert "picture_without_contact" in rules(extract_one(rolecall, "second.png", second, "7", "2026-01-10"))
    assert "less_than_earlier_cv" in rules(extract_one(rolecall, "first.png", first, "7", "2026-01-11"))
    assert query(rolecall, "SELECT standing FROM records") == [("needs_review",)] * 2


@pytest.mark.parametrize("correction, part, mended", [
    ({"roles": [{"index": 0, "employer": "Larch Insurance"}]}, "roles", cv_text(employer="Larch Insurance")),
    ({"roles": [{"index": 1, "remove": True}]}, "roles",
     cv_text(jobs=[Job("Senior Data Engineer", "Northgate Bank", "Apr 2022 - Present", "Ran the scheduler.")])),
    ({"person": {"email": "maya@new.example"}}, "person", cv_text(email="maya@new.example")),
    ({"skills": ["Python"]}, "skills", cv_text(skills="Python"))], ids=["role", "removal", "person", "skills"])
def test_a_newer_cv_that_would_undo_a_correction_waits_for_a_person(rolecall, server, correction, part, mended):
    old = extract_one(rolecall, "old.txt", cv_text(), "7", "2024-01-10")
    server.review(old, **correction)

    def flag_of(file, text, received):
        flags = extract_one(rolecall, file, text, "7", received)["flags"]
        [flag] = [flag for flag in flags if flag["code"] == "earlier_corrections"]
        assert old["id"][:8] in flag["message"]
        return flag

    assert f"({part})" in flag_of("same.txt", cv_text(number=1), "2025-01-10")["message"]
    assert files_by_id(rolecall) == {"7": "old.txt"}
    assert flag_of("mended.txt", mended, "2026-01-10")["severity"] == "note"
    assert files_by_id(rolecall) == {"7": "mended.txt"}


def test_corrections_count_before_their_record_is_accepted(rolecall, server):
    server.review(extract_one(rolecall, "old.txt", doubtful_cv(), "7", "2024-01-10"), person={"location": "York"})
    assert rules(extract_one(rolecall, "new.txt", cv_text("Tomas Lindqvist"), "7", "2025-01-10")) == [
        "earlier_corrections"]
