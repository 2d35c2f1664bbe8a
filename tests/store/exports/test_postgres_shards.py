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
    assert "Passed over 1 record" in rolecall("export", "--to", hr.url).stderr
    assert hr.column("SELECT path FROM records") == ["later.txt"]


@pytest.mark.parametrize("command", [["forget"], ["review", "reject"]])
def test_no_other_workspace_brings_back_what_a_person_took_out(rolecall, other, hr, command):
    record = extract_one(rolecall, "maya.txt", cv_text())
    shutil.copytree(rolecall.workspace, rolecall.folder / "backup")
    rolecall(*command, record["id"])
    rolecall("export", "--to", hr.url)
    extract_one(other, "maya.txt", cv_text())
    assert "Passed over 1 record" in other("export", "--to", hr.url).stderr
    assert "Passed over 1 record" in rolecall("export", "--to", hr.url, "--workspace", "backup").stderr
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
