"""Which records go out, what is said of them, and how the file is written."""

import os
import re
import resource
import shutil
import stat
import subprocess

import pytest

from cvs import cv_text, doubtful_cv, extract_every_status, extract_one, write_many
from program import BINARY


def ids(lines):
    return [line["id"] for line in lines]


def cursor(rolecall):
    return re.search(r"--since (\S+)", rolecall("export").stderr)[1]


def test_only_accepted_records_go_out_and_the_rest_are_counted(rolecall, export, schema):
    for kind in "titles", "skills":
        rolecall("ref", "import", kind, rolecall.write("list.csv", "id,name\n1,Data Engineer\n2,SQL\n"))
    records = extract_every_status(rolecall)
    for record in records.values():
        schema.validate(record)
    [line] = export()
    accepted = records["accepted"]
    assert line == accepted | {"roles": [role | {"as_of": "2026-06-30"} for role in accepted["roles"]],
                               "standing": "accepted", "superseded_by": None, "reviewed": False,
                               "likely_same_person": []}
    assert "Held back 2 records: 1 needs_review, 1 failed." in rolecall("export").stderr
    assert {line["standing"] for line in export("--all")} == set(records)
    assert ids(export("cvs/tomas.txt", "cvs/maya.txt", accepted["id"][:8])) == [accepted["id"]]


@pytest.mark.parametrize("fault", [{"status": "failed"}, {"status": "needs_review"}, {"id": "x"}, {"person": None}])
def test_the_schema_refuses_what_is_no_record(rolecall, schema, fault):
    assert not schema.is_valid(extract_one(rolecall, "maya.txt", cv_text()) | fault)


def test_rejected_and_superseded_records_stay_in(rolecall, export):
    old = extract_one(rolecall, "old.txt", cv_text(), "007", "2025-01-10")
    new = extract_one(rolecall, "new.txt", cv_text("Maya Okafor", "Larch Insurance"), "007", "2026-01-10")
    rejected = extract_one(rolecall, "ines.txt", cv_text("Ines Duarte"))
    rolecall("review", "reject", rejected["id"])
    [line] = export()
    assert (line["id"], line["source"]["external_id"], line["likely_same_person"]) == (new["id"], "007", [])
    assert {line["id"]: (line["standing"], line["superseded_by"]) for line in export("--all")} == {
        old["id"]: ("superseded", new["id"]), new["id"]: ("accepted", None), rejected["id"]: ("rejected", None)}


def test_records_with_one_address_are_marked_with_a_bounded_list(rolecall, export):
    for number in range(13):
        rolecall.write(f"cvs/{number}.txt", cv_text(number=number))
    everyone = set(ids(rolecall.extract("cvs")))
    for line in export():
        assert line["likely_same_person"] == sorted(everyone - {line["id"]})[:10]


def test_a_stale_record_is_relinked_before_it_goes_out(rolecall, export):
    extract_one(rolecall, "maya.txt", cv_text())
    before = cursor(rolecall)
    rolecall("ref", "import", "organisations", rolecall.write("ours.csv", "id,name,aliases\nC-1,Northgate Bank,\n"))
    [line] = export("--since", before)
    assert (line["roles"][0]["organisation"]["id"], line["change"]["kind"]) == ("C-1", "relinked")
    assert export("--since", line["change"]["cursor"]) == []


def test_changes_include_withdrawals_that_hold_nothing_of_the_person(rolecall, export):
    old = extract_one(rolecall, "old.txt", cv_text(), "007", "2025-01-10")
    rejected, erased, _ = (extract_one(rolecall, f"{name}.txt", cv_text(name))
                           for name in ["Ines Duarte", "Omar Haddad", "Wen Zhao"])
    never_out = extract_one(rolecall, "never.txt", doubtful_cv())
    before = cursor(rolecall)
    assert export("--since", before) == []

    new = extract_one(rolecall, "new.txt", cv_text("Maya Okafor", "Larch Insurance"), "007", "2026-01-10")
    rolecall("review", "reject", rejected["id"])
    rolecall("forget", erased["id"], never_out["id"])
    changes = export("--since", before)
    assert {line["id"]: (line["status"], line["standing"]) for line in changes} == {
        new["id"]: ("accepted", "accepted"), old["id"]: ("withdrawn", "superseded"),
        rejected["id"]: ("withdrawn", "rejected"), erased["id"]: ("withdrawn", "erased")}
    assert "duarte" not in str(changes).lower()
    assert {line["id"]: line["status"] for line in export("--since", before, "--all")}[never_out["id"]] == "withdrawn"


def test_a_restored_workspace_refuses_a_cursor_from_the_time_that_it_lost(rolecall):
    extract_one(rolecall, "maya.txt", cv_text())
    shutil.copytree(rolecall.workspace, rolecall.folder / "backup")
    extract_one(rolecall, "ines.txt", cv_text("Ines Duarte"))
    rolecall.extract(rolecall.write("omar.txt", cv_text("Omar Haddad")), "--workspace", "backup")
    assert "--since 0" in rolecall("export", "--since", cursor(rolecall), "--workspace", "backup", status=2).stderr


def test_since_takes_dates_and_times_in_any_zone(rolecall, export):
    extract_one(rolecall, "maya.txt", cv_text())
    [first] = export("--since", "0")
    local = first["change"]["at"].removesuffix("Z")
    for since, count in [("2020-01-01", 1), ("2999-01-01", 0), (local, 1), (local.replace("T", " ") + "+02:00", 1),
                         (local + "-02:00", 0)]:
        assert len(export("--since", since)) == count, since


@pytest.mark.parametrize("since", ["2026", "12", "01/02/2026", "2026-02-30", "now", "", "1@00000000"])
def test_an_unclear_since_is_refused(rolecall, since):
    done = rolecall("export", "--format", "csv", "--since", since, status=2)
    assert done.stdout == "" and "--since" in done.stderr


def test_a_failed_write_leaves_the_old_file_and_no_draft(rolecall):
    write_many(rolecall, 60)
    rolecall.extract("cvs")
    target = rolecall.write("out/records.jsonl", "yesterday's")
    for restore_signals in [True, False]:  # Ended by the signal; and told by the write's error.
        done = subprocess.run([BINARY, "export", "--output", target], env=rolecall.env, capture_output=True,
                              restore_signals=restore_signals,
                              preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (80_000, 80_000)))
        assert done.returncode != 0
        assert target.read_text() == "yesterday's" and os.listdir(target.parent) == [target.name]
    assert b"cannot write " + bytes(target) in done.stderr


def test_a_new_file_is_private_and_a_replaced_one_keeps_its_mode_and_links(rolecall):
    extract_one(rolecall, "maya.txt", cv_text())
    target = rolecall.folder / "roles.CSV"
    rolecall("export", "--output", target.name)
    assert stat.S_IMODE(target.stat().st_mode) == 0o600 and "employer," in target.read_text()
    target.chmod(0o640)
    (rolecall.folder / "latest").symlink_to(target)
    rolecall("export", "--output", "latest")
    assert stat.S_IMODE(target.stat().st_mode) == 0o640 and target.read_text() == rolecall("export").stdout
    assert rolecall("export", "--output", "/dev/stdout").stdout == target.read_text()
    assert "cannot write missing/roles.csv" in rolecall("export", "--output", "missing/roles.csv", status=2).stderr


def test_a_full_standard_output_is_an_error(rolecall):
    extract_one(rolecall, "maya.txt", cv_text())
    with open("/dev/full", "w") as full:
        assert rolecall.start("export", stdout=full, stderr=subprocess.DEVNULL).wait() == 3
