"""One workspace and a real PostgreSQL server."""

import socket
import subprocess
import threading
from contextlib import contextmanager, suppress

import openpyxl
import pytest

from cvs import cv_text, extract_every_status, extract_one
from postgres_server import PASSWORD, Database
from results import alter, csv_rows, query

TABLES = ["records", "roles", "education", "skills", "flags", "external_ids", "versions", "rolecall_format"]


def row_versions(hr):
    """A row's xmin changes with any write, even of the same values."""
    return hr.column(" UNION ALL ".join(f"SELECT concat('{name}', ctid, xmin) FROM {name}" for name in TABLES))


def test_accepted_records_arrive_and_a_second_export_writes_nothing(rolecall, hr):
    records = extract_every_status(rolecall)
    done = rolecall("export", "--to", hr.url)
    assert "1 added, 0 updated, 0 unchanged, 0 withdrawn" in done.stderr and "Held back 2 records" in done.stderr
    [record] = hr.rows("SELECT * FROM records")
    assert record.items() >= {"id": records["accepted"]["id"], "name": "Maya Okafor", "phone": "+44 113 496 0123",
                              "as_of": "2026-06-30", "links": records["accepted"]["person"]["links"]}.items()
    assert [tuple(row.values()) for row in hr.rows(
        "SELECT employer, title, start_value, start_precision, end_value, is_current, as_of FROM roles "
        "ORDER BY role_number")] == [
            ("Northgate Bank", "Senior Data Engineer", "2022-04", "month", None, True, "2026-06-30"),
            ("Harbour Freight Lines", "Data Analyst", "2018", "year", "2021", False, "2026-06-30")]
    assert hr.column("SELECT institution FROM education") == ["University of Leeds"]
    assert hr.column("SELECT name FROM skills ORDER BY number") == ["Python", "SQL"]
    assert hr.column("SELECT role_number FROM flags WHERE code = 'unmatched_employer' ORDER BY 1") == [1, 2]
    dump = hr.dump()
    assert not any(secret in dump for secret in ["Tomas", "torn", records["needs_review"]["id"]])

    before = row_versions(hr)
    assert "0 added, 0 updated, 1 unchanged, 0 withdrawn" in rolecall("export", "--to", hr.url).stderr
    assert row_versions(hr) == before


def test_roles_are_replaced_whole_while_the_teams_own_rows_stay(rolecall, hr):
    record = extract_one(rolecall, "maya.txt", cv_text())
    rolecall("export", "--to", hr.url)
    hr.run("CREATE TABLE public.notes (cv text REFERENCES records ON DELETE CASCADE);"
           "INSERT INTO public.notes SELECT id FROM records")
    alter(rolecall, record["id"], lambda stored: stored.update(roles=stored["roles"][:1], flags=[]))
    rolecall("ref", "import", "organisations", rolecall.write("ours.csv", "id,name,aliases\nC-1,Northgate Bank,\n"))
    assert "1 updated" in rolecall("export", "--to", hr.url).stderr
    assert hr.column("SELECT organisation_id FROM roles") == ["C-1"]
    assert hr.column("SELECT cv FROM public.notes") == [record["id"]]


def test_a_correction_follows_and_no_later_reading_elsewhere_undoes_it(rolecall, hr, serve):
    record = extract_one(rolecall, "maya.txt", cv_text())
    rolecall("export", "--to", hr.url)
    serve().review(record, roles=[{"index": 0, "start": "2019-04"}, {"index": 1, "remove": True}])
    rolecall.extract("maya.txt", "--workspace", "later")
    for workspace in "later", rolecall.workspace, "later":
        rolecall("export", "--to", hr.url, "--workspace", workspace)
    assert hr.rows("SELECT start_value, reviewed FROM roles JOIN records ON id = record_id") == [
        {"start_value": "2019-04", "reviewed": True}]


def test_a_newer_cv_that_bears_out_a_correction_replaces_the_corrected_one(rolecall, hr, server):
    server.review(extract_one(rolecall, "old.txt", cv_text(), "007", "2025-01-10"), skills=["Python"])
    rolecall("export", "--to", hr.url)
    extract_one(rolecall, "new.txt", cv_text(skills="Python"), "007", "2026-01-10")
    assert "1 added, 0 updated, 0 unchanged, 1 withdrawn" in rolecall("export", "--to", hr.url).stderr
    assert hr.column("SELECT path FROM records") == ["new.txt"]
    before = row_versions(hr)
    rolecall("export", "--to", hr.url)
    assert row_versions(hr) == before


def test_rejections_newer_cvs_and_erasures_follow(rolecall, hr):
    extract_one(rolecall, "old.txt", cv_text(), "007", "2025-01-10")
    rejected, erased = (extract_one(rolecall, f"{name}.txt", cv_text(name)) for name in ["Ines Duarte", "Omar Haddad"])
    rolecall("export", "--to", hr.url)
    new = extract_one(rolecall, "new.txt", cv_text("Maya Okafor", "Larch Insurance"), "007", "2026-01-10")
    rolecall("review", "reject", rejected["id"])
    rolecall("forget", erased["id"])
    assert "1 added, 0 updated, 0 unchanged, 3 withdrawn" in rolecall("export", "--to", hr.url).stderr
    assert hr.rows("SELECT id, external_id FROM records") == [{"id": new["id"], "external_id": "007"}]
    dump = hr.dump().lower()
    assert not any(gone in dump for gone in ["duarte", "haddad", "northgate", erased["id"]])

    rolecall("review", "accept", rejected["id"])
    rolecall("review", "reject", new["id"])
    rolecall.extract("Omar Haddad.txt", "--readmit")
    assert "3 added, 0 updated, 0 unchanged, 1 withdrawn" in rolecall("export", "--to", hr.url).stderr
    assert hr.column("SELECT path FROM records ORDER BY path") == ["Ines Duarte.txt", "Omar Haddad.txt", "old.txt"]


def test_no_export_has_an_id_of_the_starter_data(rolecall, hr, export):
    record = extract_one(rolecall, "maya.txt", cv_text(employer="Tesco"))
    assert str(record).count("'starter-") == 5
    rolecall("export", "--to", hr.url)
    files = [rolecall("export", "--format", name).stdout for name in ("csv", "jsonl", "json-resume")]
    assert not any("starter-" in text for text in [hr.dump(), *files])
    assert hr.rows("SELECT organisation_name, occupation_name, occupation_code FROM roles WHERE role_number = 1") == [
        {"organisation_name": None, "occupation_name": "Data Engineer",
         "occupation_code": export()[0]["roles"][0]["occupation"]["code"]}]


def test_confidences_and_rules_reach_every_table_and_a_correction_clears_its_own(rolecall, hr, serve):
    def measure(stored):
        stored["confidence"], stored["roles"][0]["confidence"], stored["roles"][1]["confidence"] = 0.75, 1.0, 0.875
        stored["flags"] = [{"code": "reader_doubt", "rule": "odd", "severity": "note", "role": 1, "message": "Odd."}]

    def confidences():
        rolecall("export", "--to", hr.url)
        rolecall("export", "--output", "roles.xlsx")
        header, *rows = openpyxl.load_workbook(rolecall.folder / "roles.xlsx").active.values
        found = [(row[header.index("confidence")], row[header.index("role_confidence")]) for row in rows]
        assert found == query(
            rolecall, "SELECT a.confidence, b.confidence FROM records a, roles b ORDER BY position")
        assert found == [(row["a"], row["b"]) for row in hr.rows(
            "SELECT records.confidence a, roles.confidence b FROM records JOIN roles ON record_id = id "
            "ORDER BY role_number")]
        assert found == [tuple(float(row[name]) if row[name] else None for name in ("confidence", "role_confidence"))
                         for row in csv_rows(rolecall("export", "--format", "csv").stdout)]
        return found

    record = extract_one(rolecall, "maya.txt", cv_text())
    alter(rolecall, record["id"], measure)
    server = serve()
    server.review(record, skills=["Go"], decision="accept")
    assert confidences() == [(0.75, 1), (0.75, 0.875)]
    rule = "SELECT rule FROM flags WHERE code = 'reader_doubt'"
    assert hr.column(rule) == ["odd"] and query(rolecall, rule) == [("odd",)]
    assert csv_rows(rolecall("export", "--format", "csv").stdout)[1]["flag_rules"].startswith("odd; ")
    server.review(record, person={"location": "York"})
    assert confidences() == [(None, 1), (None, 0.875)]
    reviews = server.review(record, roles=[{"index": 0, "title": "Data Engineer"}])["reviews"]
    assert confidences() == [(None, None), (None, 0.875)] and "confidence" not in str(reviews)


def test_any_text_stays_text(rolecall, hr):
    odd = "'); DROP TABLE roles; -- \\u0000 \" 株式会社 😀"
    record = extract_one(rolecall, "maya.txt", cv_text())
    alter(rolecall, record["id"], lambda stored: stored["roles"][0].update(employer=odd, title="a\0b"))
    rolecall("export", "--to", hr.url, "--schema", 'HR "data"; --')
    assert hr.rows('SELECT employer, title FROM "HR ""data""; --".roles WHERE role_number = 1') == [
        {"employer": odd, "title": "ab"}]


@contextmanager
def cut_after(limit, port):
    """A relay to the server that hangs up once the client has sent that many bytes. Gives its own port."""
    def pump(source, target, left):
        with suppress(OSError):
            while left > 0 and (data := source.recv(min(left, 65536))):
                target.sendall(data)
                left -= len(data)
        for end in source, target:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def relay():
        with listener.accept()[0] as client, socket.create_connection(("127.0.0.1", port)) as server:
            threading.Thread(target=pump, args=[server, client, 10**9], daemon=True).start()
            pump(client, server, limit)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=relay, daemon=True).start()
        yield listener.getsockname()[1]


def test_a_connection_cut_at_any_point_leaves_the_old_record_or_the_new(rolecall, hr):
    record = extract_one(rolecall, "maya.txt", cv_text())
    rolecall("export", "--to", hr.url)
    alter(rolecall, record["id"], lambda stored: (stored["person"].update(name="Maya Bell"), stored["roles"].pop()))
    state = "SELECT concat(name, (SELECT count(*) FROM roles), (SELECT count(*) FROM skills)) FROM records"
    for limit in range(500, 50_000, 900):
        with cut_after(limit, hr.port) as port:
            done = rolecall("export", "--to", hr.url.replace(str(hr.port), str(port)) + "?sslmode=disable", status=None)
        if hr.column(state) == ["Maya Bell12"]:
            break
        assert hr.column(state) == ["Maya Okafor22"]
        assert done.returncode == 3 and "run it again" in done.stderr and PASSWORD not in done.stderr
    assert 5000 < limit < 40_000


def test_a_refusal_by_the_server_is_reported_and_rolled_back(rolecall, hr):
    rolecall("export", "--to", hr.url)
    hr.run("ALTER TABLE skills ADD CONSTRAINT no_sql CHECK (name <> 'SQL')")
    extract_one(rolecall, "maya.txt", cv_text())
    assert "no_sql" in rolecall("export", "--to", hr.url, status=2).stderr
    assert hr.column("SELECT count(*) FROM records UNION ALL SELECT count(*) FROM versions") == [0, 0]


def test_a_role_that_owns_nothing_but_the_schema_can_export(rolecall, hr):
    hr.run("CREATE ROLE loader LOGIN PASSWORD 'p@ss/word'; CREATE SCHEMA rolecall AUTHORIZATION loader")
    extract_one(rolecall, "maya.txt", cv_text())
    rolecall("export", "--to", f"postgres://loader:p%40ss%2Fword@127.0.0.1:{hr.port}/{hr.name}")
    done = rolecall("export", "--to", f"postgresql:///{hr.name}?host=127.0.0.1&port={hr.port}",
                    env={"PGUSER": "loader", "PGPASSWORD": "p@ss/word"})
    assert "1 unchanged" in done.stderr


def test_a_newer_schema_and_a_narrow_encoding_are_refused(rolecall, hr):
    rolecall("export", "--to", hr.url)
    hr.run("UPDATE rolecall_format SET version = version + 1")
    assert "newer rolecall" in rolecall("export", "--to", hr.url, status=2).stderr
    hr.run("CREATE DATABASE latin TEMPLATE template0 ENCODING LATIN1")
    assert "UTF8" in rolecall("export", "--to", Database(hr.port, "latin").url, status=2).stderr


@pytest.mark.parametrize("arguments", [
    "--to postgresql://postgres:SECRET@{host}/postgres", "--to postgresql://postgres@{host}/postgres?password=SECRET",
    "--to postgresql://postgres:a@SECRET@{host}/postgres", "--to postgresql://127.0.0.1:{port}/SECRET@{host}/postgres",
    "--to postgresql://postgres:SECRET%zz@{host}/postgres", "--to postgresql://127.0.0.1:SECRET/postgres",
    "--to postgresql://{host}/postgres?password=a&SECRET", "--to postgres:SECRET@{host}",
    "--to mysql://root:SECRET@{host}/hr", "postgresql://postgres:SECRET@{host}/postgres",
    "--output postgresql://postgres:SECRET@{host}/postgres", "--all --to postgresql://postgres:SECRET@{host}/postgres"])
def test_no_mistake_prints_the_password(rolecall, postgres, arguments):
    typed = arguments.format(host=f"127.0.0.1:{postgres.port}", port=postgres.port).split()
    done = rolecall("export", *typed, status=2)
    assert done.stderr and "secret" not in (done.stdout + done.stderr).lower()


def test_the_workspace_keeps_no_password(rolecall, hr):
    extract_one(rolecall, "maya.txt", cv_text())
    assert PASSWORD not in rolecall("export", "--to", hr.url).stderr
    assert subprocess.run(["grep", "-rq", PASSWORD, rolecall.workspace]).returncode == 1


def test_an_offline_workspace_exports_only_to_this_machine(rolecall, hr):
    """Each address leads to the test's own server, by a way that rolecall cannot tell from a way out."""
    extract_one(rolecall, "maya.txt", cv_text())
    services = rolecall.write("services.conf", f"[hr]\nhost=127.1\nport={hr.port}\n")
    env = {"PGUSER": "postgres", "PGPASSWORD": PASSWORD, "PGSERVICEFILE": str(services)}
    ways = [(f"postgresql://127.1:{hr.port}", {}), (f"postgresql://127.0.0.1:{hr.port},127.1:{hr.port}", {}),
            (f"postgresql://localhost:{hr.port}?hostaddr=127.1", {}), ("postgresql://?service=hr", {}),
            ("postgresql://", {"PGSERVICE": "hr"}), ("postgresql://", {"PGHOST": "127.1", "PGPORT": str(hr.port)})]
    config = rolecall.write(".rolecall/config.toml", "offline = true")
    for url, settings in ways:
        assert "offline = true" in rolecall("export", "--to", url, env=env | settings, status=2).stderr
    assert "1 added" in rolecall("export", "--to", hr.url).stderr
    config.unlink()
    for url, settings in ways:
        rolecall("export", "--to", url, env=env | settings)
