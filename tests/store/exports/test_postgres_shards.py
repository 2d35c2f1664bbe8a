"""Several workspaces and one database."""

import shutil
import subprocess

import pytest

from cvs import cv_text, extract_one, write_many
from postgres_server import PASSWORD
from program import BINARY, ROOT, SANITIZED, Rolecall


@pytest.fixture
def other(tmp_path):
    return Rolecall(tmp_path / "other")


def test_shards_export_at_once_to_an_empty_database(rolecall, hr):
    count = 24 if SANITIZED else 250
    write_many(rolecall, count)
    # The last workspace has every file, so all of them contend for the same rows too.
    shards = ["1/3", "2/3", "3/3", "1/1"]
    for number, shard in enumerate(shards):
        rolecall.extract("cvs", "--shard", shard, "--workspace", f"shard-{number}")
    exports = [rolecall.start("export", "--to", hr.url, "--workspace", f"shard-{number}", stderr=subprocess.DEVNULL)
               for number in range(len(shards))]
    assert [export.wait() for export in exports] == [0] * len(shards)
    assert hr.column("SELECT count(*) FROM records UNION ALL SELECT count(*) FROM roles") == [count, 2 * count]
    assert f" {count} unchanged" in rolecall("export", "--to", hr.url, "--workspace", "shard-3").stderr


def test_the_documented_shard_script_exports_despite_an_unreadable_file(rolecall, hr):
    write_many(rolecall, 6)
    rolecall.write("cvs/torn.pdf", b"%PDF-1.4")
    env = rolecall.env | {"PATH": f"{BINARY.parent}:/usr/bin:/bin", "PGHOST": "127.0.0.1", "PGPORT": str(hr.port),
                          "PGUSER": "postgres", "PGPASSWORD": PASSWORD, "PGDATABASE": hr.name}
    for shard in "1", "2":
        subprocess.run([ROOT / "docs/cluster/shard.sh", shard, "2", "shards", "cvs"], cwd=rolecall.folder, env=env,
                       check=True, capture_output=True)
    assert hr.column("SELECT count(*) FROM records") == [6]


def test_a_row_stays_though_this_workspace_lacks_it(rolecall, other, hr):
    first = extract_one(rolecall, "maya.txt", cv_text())
    rolecall("export", "--to", hr.url)
    other("export", "--to", hr.url)
    second = extract_one(other, "maya.txt", cv_text("Maya Okafor", "Larch Insurance"))
    other("export", "--to", hr.url)
    assert hr.column(f"SELECT other_id FROM likely_same_person WHERE record_id = '{first['id']}'") == [second["id"]]


def test_an_earlier_reading_does_not_overwrite_a_later_one(rolecall, other, hr):
    extract_one(rolecall, "earlier.txt", cv_text())
    extract_one(other, "later.txt", cv_text())
    other("export", "--to", hr.url)
    rolecall("ref", "import", "organisations", rolecall.write("ours.csv", "id,name,aliases\nC-1,Northgate Bank,\n"))
    assert "Skipped 1 record" in rolecall("export", "--to", hr.url).stderr
    assert hr.column("SELECT path FROM records") == ["later.txt"]


@pytest.mark.parametrize("command", [["forget"], ["review", "reject"]])
def test_no_other_workspace_brings_back_what_a_person_took_out(rolecall, other, hr, command):
    record = extract_one(rolecall, "maya.txt", cv_text())
    shutil.copytree(rolecall.workspace, rolecall.folder / "backup")
    rolecall(*command, record["id"])
    rolecall("export", "--to", hr.url)
    extract_one(other, "maya.txt", cv_text())
    assert "Skipped 1 record" in other("export", "--to", hr.url).stderr
    assert "Skipped 1 record" in rolecall("export", "--to", hr.url, "--workspace", "backup").stderr
    assert "Okafor" not in hr.dump()


def test_the_newest_cv_of_a_candidate_wins_across_workspaces(rolecall, other, hr):
    new = extract_one(other, "new.txt", cv_text("Maya Okafor", "Larch Insurance"), "007", "2026-01-10")
    extract_one(rolecall, "old.txt", cv_text(), "007", "2025-01-10")
    rolecall("export", "--to", hr.url)
    assert "1 added, 0 updated, 0 unchanged, 1 withdrawn" in other("export", "--to", hr.url).stderr
    assert "a newer CV" in rolecall("export", "--to", hr.url).stderr
    assert hr.column("SELECT path FROM records") == ["new.txt"]
    other("review", "reject", new["id"])
    other("export", "--to", hr.url)
    rolecall("export", "--to", hr.url)
    assert hr.column("SELECT path FROM records") == ["old.txt"]


def candidates(hr):
    rows = hr.rows("SELECT e.external_id, path, e.external_id = ANY (external_ids) AND records.external_id = "
                   "external_ids[1] AS agrees FROM external_ids e JOIN records ON id = record_id")
    assert all(row["agrees"] for row in rows) and len({row["external_id"] for row in rows}) == len(rows)
    return {row["external_id"]: row["path"] for row in rows}


def export_all(hr, *workspaces):
    for workspace in workspaces:
        workspace("export", "--to", hr.url)


@pytest.mark.parametrize("apart", [False, True], ids=["one workspace", "two"])
def test_a_file_under_two_ids_stands_for_each_until_it_has_a_newer_cv(rolecall, other, hr, apart):
    second = other if apart else rolecall
    extract_one(rolecall, "old.txt", cv_text(), "A", "2024-01-10")
    extract_one(second, "old.txt", cv_text(), "B", "2024-02-10")
    export_all(hr, second, rolecall)
    assert candidates(hr) == {"A": "old.txt", "B": "old.txt"}
    extract_one(second, "b.txt", cv_text(number=1), "B", "2025-01-10")
    for workspace in second, rolecall, second:
        export_all(hr, workspace)
        assert candidates(hr) == {"A": "old.txt", "B": "b.txt"}
    rolecall.extract("--manifest", rolecall.write("m.csv", "path,id\nold.txt,C"), "--replace-ids")
    export_all(hr, rolecall, second)
    assert candidates(hr) == {"C": "old.txt", "B": "b.txt"}


@pytest.mark.parametrize("step", [1, -1], ids=["bare last", "bare first"])
def test_a_workspace_without_a_manifest_or_lists_blanks_nothing(rolecall, other, hr, step):
    def state():
        return hr.column("SELECT concat_ws(' ', external_id, records.as_of, roles.as_of, experience_months, "
                         "organisation_id, occupation_id, skill_id) FROM records JOIN roles ON record_id = id "
                         "JOIN skills USING (record_id) WHERE role_number = 1 AND number = 1")

    for kind, row in {"organisations": "C-1,Northgate Bank", "titles": "T-1,Data Engineer",
                      "skills": "S-1,Python"}.items():
        rolecall("ref", "import", kind, rolecall.write("list.csv", f"id,name\n{row}\n"))
    months = extract_one(rolecall, "maya.txt", cv_text(), "007", "2024-01-10")["experience"]["months"]
    extract_one(other, "later.txt", cv_text())
    export_all(hr, *[rolecall, other][::step])
    assert state() == [f"007 2024-01-10 2024-01-10 {months} C-1 T-1 S-1"]
    other("review", "accept", "later.txt")
    export_all(hr, other)
    assert state() == [f"007 2024-01-10 2024-01-10 {months} C-1 T-1 S-1"]
    assert hr.column("SELECT path FROM records WHERE reviewed") == ["later.txt"]
    assert hr.column("SELECT role_number FROM flags WHERE code = 'unmatched_employer'") == [2]

    # Whoever gave a link may take it back, and no old copy of that workspace returns it.
    shutil.copytree(rolecall.workspace, rolecall.folder / "backup")
    rolecall("ref", "import", "organisations", "--replace", rolecall.write("list.csv", "id,name\nC-1,Tern Air\n"))
    export_all(hr, rolecall, other)
    rolecall("export", "--to", hr.url, "--workspace", "backup")
    assert state() == [f"007 2024-01-10 2024-01-10 {months} T-1 S-1"]


def test_a_workspace_with_a_newer_list_borrows_no_link_to_a_reused_id(rolecall, other, hr):
    for workspace, name in (rolecall, "Northgate Bank"), (other, "Tern Air"):
        workspace("ref", "import", "organisations", workspace.write("list.csv", f"id,name\nC-1,{name}\n"))
        extract_one(workspace, "maya.txt", cv_text())
        export_all(hr, workspace)
    assert hr.column("SELECT organisation_id FROM roles") == [None, None]


def test_a_workspace_without_a_manifest_brings_no_superseded_cv_back(rolecall, other, hr):
    extract_one(rolecall, "old.txt", cv_text(), "007", "2024-01-10")
    extract_one(rolecall, "new.txt", cv_text(number=1), "007", "2025-01-10")
    extract_one(other, "old.txt", cv_text())
    for first, second in (other, rolecall), (rolecall, other):
        export_all(hr, first, second)
        assert hr.column("SELECT path FROM records") == ["new.txt"]


@pytest.mark.parametrize("step", [1, -1], ids=["newer last", "newer first"])
@pytest.mark.parametrize("is_corrected", [False, True], ids=["fuller", "corrected"])
def test_no_other_workspace_displaces_a_fuller_or_corrected_cv_unasked(rolecall, other, hr, serve, step, is_corrected):
    old = extract_one(rolecall, "old.txt", cv_text(), "007", "2024-01-10")
    if is_corrected:
        serve().review(old, person={"location": "York"})
    newer = cv_text(number=1) if is_corrected else cv_text().split("Data Analyst")[0]
    other.write(".rolecall/config.toml", "min_confidence = 0.5\n")  # The reader is less sure of a CV that is cut off.
    assert extract_one(other, "new.txt", newer, "007", "2025-01-10")["status"] == "accepted"
    export_all(hr, *[rolecall, other][::step])
    assert candidates(hr) == {"007": "old.txt"}
    assert "a fuller or a corrected CV" in other("export", "--to", hr.url).stderr
    other("review", "accept", "new.txt")
    export_all(hr, other, rolecall)
    assert candidates(hr) == {"007": "new.txt"}
