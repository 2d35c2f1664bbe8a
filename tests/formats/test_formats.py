"""What each release stored must open whole today. freeze.py wrote the folders, which never change."""

import json
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import openpyxl
import pytest

from batches_server import Batch, BatchesServer
from honest_model import honest
from messages_server import MessagesServer
from program import json_lines
from reference_data import Ref
from results import causes, csv_rows, query, workspace_holds

# Later rules of matching give the same lists another version and other suggestions, and each export has its own time
# and notes its workspace.
MAY_CHANGE = {"reference_version", "digest", "exported_at", "listing", "nearest_occupation",
              *(f"nearest_occupation_{part}" for part in ("id", "name", "code", "score"))}
FORMATS = sorted(Path(__file__).parent.glob("format-*"))
since_format_2 = pytest.mark.parametrize("frozen", FORMATS[1:], indirect=True, ids=lambda folder: folder.name)


@pytest.fixture(params=FORMATS, ids=lambda folder: folder.name)
def frozen(request, rolecall):
    """Restores the workspace and its CVs, and gives the folder."""
    folder = request.param
    shutil.copytree(folder / "workspace", rolecall.workspace)
    shutil.copytree(folder / "cvs", rolecall.folder / "cvs")
    for name in "records", "reference":
        with closing(sqlite3.connect(rolecall.workspace / f"{name}.db")) as database:
            database.executescript((folder / f"{name}.sql").read_text())
    return folder


def assert_whole(now, then, place=""):
    """A later release may add members, and nothing else."""
    if isinstance(then, dict):
        for name in then.keys() - MAY_CHANGE:
            assert_whole(now[name], then[name], f"{place}/{name}")
    elif isinstance(then, list):
        assert len(now) == len(then), place
        for index, pair in enumerate(zip(now, then)):
            assert_whole(*pair, f"{place}/{index}")
    else:
        assert now == then, place


def lines_of(file):
    return json_lines(file.read_text())


@pytest.mark.parametrize("name, options", [("all.jsonl", ["--all"]), ("changes.jsonl", ["--since", 0]),
                                           ("accepted.resume.jsonl", [])])
def test_every_record_and_change_is_exported_as_it_was(rolecall, frozen, name, options):
    rolecall("export", "--output", name, *options)
    assert_whole(lines_of(rolecall.folder / name), lines_of(frozen / name))


def test_the_tables_keep_their_columns_in_order(rolecall, frozen):
    then = csv_rows((frozen / "accepted.csv").read_text())
    now = csv_rows(rolecall("export", "--format", "csv").stdout)
    assert_whole(now, then)
    rolecall("export", "--output", "roles.xlsx")
    header, *rows = openpyxl.load_workbook(rolecall.folder / "roles.xlsx").active.values
    assert list(header[:len(then[0])]) == list(now[0])[:len(then[0])] == list(then[0])
    assert [row[header.index("start")] for row in rows] == [row["start"] for row in then]


def test_its_degrees_gain_their_levels(rolecall, frozen):
    levels = [course["level"] for line in json_lines(rolecall("export").stdout) for course in line["education"]]
    assert set(levels) == {6} and query(rolecall, "SELECT DISTINCT level FROM education") == [(6,)]


def test_the_hr_database_gains_levels_bounds_and_reference_entries(rolecall, frozen, hr):
    hr.client("psql", "-Xq", "-v", "ON_ERROR_STOP=1", "-f", frozen / "postgres.sql")
    rolecall("export", "--to", hr.url)
    assert hr.column("SELECT DISTINCT level FROM education") == [6]
    assert hr.column("SELECT id FROM organisations ORDER BY id") == ["C-1", "C-2"]
    assert hr.run("SELECT start_latest, end_earliest FROM roles WHERE title = 'Tutor'") == "2015-12-31|2016-02-29\n"
    assert hr.column("SELECT count(*) FROM gaps") == [
        sum(len(line["experience"]["gaps"]) for line in json_lines(rolecall("export").stdout))]


def test_a_cursor_of_that_time_goes_on(rolecall, frozen):
    cursor = lines_of(frozen / "changes.jsonl")[0]["change"]["cursor"]
    rolecall("review", "reject", "zoë.txt")
    assert [line["standing"] for line in json_lines(rolecall("export", "--since", cursor).stdout)] == ["rejected"]


def test_corrections_text_traces_and_deliveries_are_all_there_and_can_be_erased(rolecall, frozen):
    then = json.loads((frozen / "subject.json").read_text())
    assert_whole(json.loads(rolecall("export", "--subject", then["subject"]).stdout), then)
    assert "Zoë Müller" in rolecall("trace", "show", "zoë.txt").stdout
    rolecall("forget", "--email", then["subject"])
    assert not workspace_holds(rolecall, "Müller")


def test_the_lists_and_curated_aliases_still_match_and_outlive_an_import(rolecall, frozen):
    ref = Ref(rolecall)
    ref.expect("organisations", {"Northgate": "C-1", "Harbour Freight Lines": "C-2", "Tesco": None})
    ref.expect("titles", {"Senior Data Engineer": "T-1"})
    ref.expect("skills", {"python": "S-1"})
    assert ref.first("organisations", "Northgat Bank")["id"] == "C-1"
    ref.load("organisations", "id,name\nC-2,Tern Airways\n", "--replace")
    ref.expect("organisations", {"Harbour Freight Lines": "C-2"})


def test_a_new_run_bills_nothing_again_and_overrules_no_one(rolecall, frozen):
    then = {line["source"]["path"]: line for line in lines_of(frozen / "all.jsonl")}
    with MessagesServer(honest) as model:
        erased, paid, rejected = rolecall.extract("cvs/erased.txt", "cvs/paid.txt", "cvs/rejected.txt", "--model",
                                                  "claude", env=model.env)
    assert model.turns == [] and causes(erased) == ["erased"] and causes(rejected) == ["rejected"]
    assert paid["run"] == then["cvs/paid.txt"]["run"]
    with MessagesServer(honest) as unused:
        [again] = rolecall.extract("cvs/paid.txt", "--force", "--enrich",
                                   env={"PDL_API_KEY": "test", "PDL_BASE_URL": unused.url})
    assert unused.connections == 0 and again["roles"][-1]["employer"] == "quillon labs"


def test_the_server_searches_shows_uploads_and_reads_those_that_waited(frozen, serve):
    server = serve()
    server.wait_for_uploads()
    [upload], [waited] = (server.get("records", q=words)["records"] for words in ("zoe tutor", "cand-10"))
    assert server.get(f"records/{upload['id']}/original").startswith("Zoë Müller".encode())
    assert (waited["name"], waited["standing"]) == ("Wen Zhao", "accepted")
    [doubtful] = server.get("records", standing="needs_review")["records"]
    assert all(line["box"] for line in server.get(f"records/{doubtful['id']}/text")["lines"])
    assert server.review(doubtful, roles=[{"index": 0, "end": "2026"}], decision="accept")["standing"] == "accepted"


def test_a_stored_id_stays_beside_a_new_one_and_still_supersedes(rolecall, frozen):
    rolecall.extract("--manifest", rolecall.write("m.csv", "path,id\ncvs/older.txt,X\n").name)
    standing = {line["source"]["path"]: line for line in json_lines(rolecall("export").stdout)}
    assert standing["cvs/paid.txt"]["source"]["external_ids"][0] == "007"
    assert (standing["cvs/older.txt"]["source"]["external_ids"], standing["cvs/older.txt"]["superseded_for"]) == (
        ["X"], ["007"])


def test_the_hr_database_keeps_its_ids_dates_and_links_under_another_workspaces_reading(rolecall, frozen, hr):
    sql = ("SELECT external_id, records.as_of, experience_months, organisation_id, occupation_id, occupation_code "
           "FROM records JOIN roles ON record_id = id WHERE external_id = '007' ORDER BY role_number")
    hr.client("psql", "-Xq", "-v", "ON_ERROR_STOP=1", "-f", frozen / "postgres.sql")
    then = hr.rows(sql)
    [record] = rolecall.extract("cvs/paid.txt", "--workspace", "another")
    rolecall("review", "accept", record["id"], "--workspace", "another")
    assert "1 updated" in rolecall("export", "--to", hr.url, "--workspace", "another").stderr
    assert hr.rows(sql) == then and then[0]["organisation_id"] == "C-1"


def test_the_hr_database_keeps_its_rows_and_its_erasures(rolecall, frozen, hr):
    def tables():
        return [hr.rows(f"SELECT * FROM {name} ORDER BY 1, 2")
                for name in ["records", "roles", "education", "skills", "flags"]]

    hr.client("psql", "-Xq", "-v", "ON_ERROR_STOP=1", "-f", frozen / "postgres.sql")
    then = tables()
    assert len(then[0]) >= 2
    rolecall("export", "--to", hr.url)
    rolecall.extract("cvs/erased.txt", "cvs/paid.txt", "cvs/rejected.txt", "--workspace", "another")
    rolecall("export", "--to", hr.url, "--workspace", "another")
    assert_whole(tables(), then)
    rolecall("review", "reject", "zoë.txt")
    assert "1 withdrawn" in rolecall("export", "--to", hr.url).stderr


def test_the_uploads_of_that_time_are_listed(frozen, serve):
    files = serve().get("uploads/files", outcome="taken")["files"]
    assert {file["id"] for file in files} == {kept.parent.name for kept in frozen.glob("workspace/cvs/*/*/upload")}


def test_the_records_are_indexed_for_search_and_match(rolecall, frozen):
    accepted = {line["id"] for line in lines_of(frozen / "all.jsonl") if line["status"] == "accepted"}
    hits = json_lines(rolecall("search", "text:nightly", "--all").stdout)
    assert accepted and accepted <= {hit["id"] for hit in hits}
    [best] = json_lines(rolecall("match", rolecall.write("job.txt", "Data Engineer"), "--limit", 1).stdout)
    assert best["id"] in accepted and best["score"] > 50


@pytest.mark.parametrize("frozen", FORMATS[:1], indirect=True, ids=lambda folder: folder.name)
def test_the_upgrade_of_a_large_workspace_is_announced_and_resumes_after_a_kill(rolecall, frozen):
    with closing(sqlite3.connect(rolecall.workspace / "records.db")) as database, database:
        [(empty,)] = database.execute("SELECT document FROM records WHERE path = 'cvs/empty.txt'")
        for table, key in ("documents", "key"), ("records", "document"), ("record_json", "document"):
            [(_, *rest)] = database.execute(f"SELECT * FROM {table} WHERE {key} = ?", (empty,))
            database.executemany(f"INSERT INTO {table} VALUES (?{', ?' * len(rest)})", [
                (new, f"{new:064}", *rest[1:]) if table == "documents" else (new, *rest) for new in range(100, 1100)])
    records = query(rolecall, "SELECT document FROM records ORDER BY 1")
    with rolecall.start("token", "list", stderr=subprocess.PIPE, text=True) as upgrade:
        notice = upgrade.stderr.readline()
        upgrade.kill()
    assert notice.startswith(f"Upgrading the workspace: indexing {len(records)} records")
    rolecall("token", "list")
    for table in "field_terms", "text_terms":
        assert query(rolecall, f"SELECT rowid FROM {table} ORDER BY 1") == records
    assert "Upgrading" not in rolecall("token", "list").stderr


@since_format_2
def test_a_mailed_cv_keeps_its_attachment_history_and_trace_and_can_be_erased(rolecall, frozen, serve):
    then = json.loads((frozen / "subject-mailed.json").read_text())
    assert_whole(json.loads(rolecall("export", "--subject", then["subject"]).stdout), then)
    [mailed] = then["files"]
    assert "Third reading" in rolecall("trace", "show", mailed["id"]).stdout
    query(rolecall, "UPDATE paths SET file = CAST(replace(file, '/home/sam', ?) AS BLOB)", str(rolecall.folder))
    server = serve()
    server.token = "example"
    assert server.get("caller")["name"] == "Ana Silva"
    assert server.get(f"records/{mailed['id']}/original").startswith(b"Nadia Ferris")
    assert [server.reverse(mailed, "undo")["standing"] for _ in range(2)] == ["needs_review", "accepted"]
    server.stop()
    rolecall("forget", "--email", then["subject"])
    assert not workspace_holds(rolecall, "Ferris")


@since_format_2
def test_the_audit_and_the_rules_of_curation_are_as_they_were(rolecall, frozen):
    assert_whole(json.loads(rolecall("audit", "--json").stdout), json.loads((frozen / "audit.json").read_text()))
    rolecall("ref", "export", "--output", "curation.csv")
    assert_whole(*(csv_rows((folder / "curation.csv").read_text()) for folder in (rolecall.folder, frozen)))


@since_format_2
def test_a_message_batch_that_was_under_way_is_collected(rolecall, frozen):
    then = json.loads((frozen / "batch.json").read_text())
    with BatchesServer(honest) as model:
        batch = model.batches[then["id"]] = Batch([], "2027-01-01T00:00:00Z", then["results"])
        rolecall.extract("cvs/older.txt", "--force", "--model", "claude", "--batch-api", env=model.env)
    [kept] = rolecall.workspace.glob("cvs/*/*/batch/*")
    assert batch.deleted and json.loads(kept.read_text())["result"] == then["results"][0]["result"]


@since_format_2
def test_an_evaluation_that_was_stopped_can_be_finished(rolecall, frozen):
    assert list(rolecall.workspace.glob("cvs/*/*/trial-*"))
    with MessagesServer(honest) as model:
        figures = json.loads(rolecall("eval", "--reviewed", "--model", "claude", "--json", env=model.env).stdout)
    assert figures["ALL"]["documents"] == 2


@pytest.mark.parametrize("frozen", FORMATS[-1:], indirect=True, ids=lambda folder: folder.name)
def test_the_newest_example_has_a_value_in_every_column_of_todays_tables(rolecall, frozen, hr):
    """If not, have freeze.py store one."""
    rolecall.extract("cvs/paid.txt", "--workspace", "new")
    empty = []
    for name in "records.db", "reference.db":
        with closing(sqlite3.connect(rolecall.folder / "new" / name)) as new:
            columns = new.execute("SELECT t.name, c.name FROM pragma_table_list t, pragma_table_info(t.name) c "
                                  "WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'").fetchall()
        with closing(sqlite3.connect(rolecall.workspace / name)) as example:
            empty += [f"{table}.{column}" for table, column in columns
                      if example.execute(f"SELECT count([{column}]) FROM {table}").fetchone() == (0,)]
    assert empty == ["unindexed.document"]  # Only a migration fills it, and opening the store empties it.

    rolecall("export", "--to", hr.url, "--workspace", "new")
    counts = hr.column("SELECT format('SELECT %L AS name FROM %I HAVING count(%I) = 0', table_name || '.' || "
                       "column_name, table_name, column_name) FROM information_schema.columns JOIN pg_tables "
                       "ON (schemaname, tablename) = (table_schema, table_name) WHERE table_schema = 'rolecall'")
    hr.run("DROP SCHEMA rolecall CASCADE")
    hr.client("psql", "-Xq", "-v", "ON_ERROR_STOP=1", "-f", frozen / "postgres.sql")
    assert hr.column(" UNION ALL ".join(counts)) == []
