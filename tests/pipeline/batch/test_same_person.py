"""Finding a person's files by name and phone, and by the team's own id."""

import json

from cvs import cv_text, extract_one
from program import Rolecall, json_lines
from results import query, workspace_holds


def stored_paths(rolecall: Rolecall) -> list[str]:
    return [path for path, in query(rolecall, "SELECT path FROM records ORDER BY path")]


def test_one_name_and_phone_mark_records_everywhere_and_either_alone_does_not(rolecall, hr):
    people = {"a": ("Zoë Müller", "+44 113 496 0123"), "b": ("MULLER Zoe", "0113 4960123"),
              "namesake": ("Zoë Müller", "+44 113 496 0999"), "housemate": ("Ines Duarte", "+44 113 496 0123")}
    for file, (name, phone) in people.items():
        rolecall.write(f"cvs/{file}.txt", cv_text(name, email=f"{file}@example.com").replace("+44 113 496 0123", phone))
    done = rolecall("extract", "cvs")
    a, b, *_ = ids = [record["id"] for record in json_lines(done.stdout)]
    assert "likely the same person (never merged): 1," in done.stderr
    rolecall("review", "accept", *ids)
    # As the migration leaves them.
    query(rolecall, "UPDATE people SET name_and_phone = ''")
    assert [line["likely_same_person"] for line in json_lines(rolecall("export").stdout)] == [[b], [a], [], []]
    rolecall("export", "--to", hr.url)
    assert sorted(hr.column("SELECT record_id FROM likely_same_person")) == sorted([a, b])
    erased, kept = rolecall("forget", "--email", "a@example.com").stdout.split("They are kept")
    assert "b.txt" in kept and "namesake" not in erased + kept


def test_an_external_id_reaches_the_candidates_files_and_no_others(rolecall):
    rolecall.write("cvs/old.txt", cv_text("Zebedee Quarrington", email="old@example.com"))
    rolecall.write("cvs/new.txt", cv_text("Zebedee Quarrington"))
    rolecall.write("cvs/cut.pdf", "%PDF-1.4 cut")
    rolecall.write("cvs/error-page.pdf", "%PDF-1.4 not found")
    rolecall.write("cvs/ines.txt", cv_text("Ines Duarte"))
    rolecall.write("m.csv", "path,external_id\n" + "".join(f"cvs/{row}\n" for row in [
        "old.txt,00417", "new.txt,00417", "cut.pdf,00417", "error-page.pdf,00417",
        "error-page.pdf,417", "ines.txt,417"]))
    rolecall.extract("--manifest", "m.csv", status=1)
    done = rolecall("export", "--subject", "00417")
    assert sorted(file["paths"][0] for file in json.loads(done.stdout)["files"]) == [
        "cvs/cut.pdf", "cvs/new.txt", "cvs/old.txt"]
    assert "error-page.pdf" in done.stderr
    assert "leading zeros" in rolecall("export", "--subject", "0417", status=2).stderr
    assert "leading zeros" in rolecall("forget", "--external-id", "0417").stderr
    assert "Erased 3 CVs" in rolecall("forget", "--external-id", "00417").stdout
    assert stored_paths(rolecall) == ["cvs/error-page.pdf", "cvs/ines.txt"]
    assert not workspace_holds(rolecall, "uarrington")


def test_an_id_that_strangers_share_or_that_starts_a_record_id_erases_nobody(rolecall):
    stranger = extract_one(rolecall, "omar.txt", cv_text("Omar Haddad"))["id"][:5]
    extract_one(rolecall, "maya.txt", cv_text(), stranger)
    assert "--external-id" in rolecall("forget", stranger, status=2).stderr
    extract_one(rolecall, "ines.txt", cv_text("Ines Duarte"), stranger)
    assert json.loads(rolecall("export", "--subject", stranger).stdout)["files"] == []
    kept = rolecall("forget", "--external-id", stranger).stdout.split("They are kept")[1]
    assert "maya.txt" in kept and "ines.txt" in kept and len(stored_paths(rolecall)) == 3


def test_an_external_id_reaches_an_upload_that_left_only_its_name(serve, rolecall):
    server = serve("--max-upload", 1)
    server.post("uploads", b"x" * 1_000_001, 413, name="quarrington.pdf", external_id="007")
    server.stop()
    assert workspace_holds(rolecall, "quarrington")
    rolecall("forget", "--external-id", "007")
    assert not workspace_holds(rolecall, "quarrington")
