import signal
import subprocess

from cvs import cv_text, write_many
from program import BINARY, json_lines
from results import causes, paths, query, without_runs


def change_stored_text(rolecall):
    """So that a record shows whether it came from the stored text or from the file."""
    query(rolecall, "UPDATE texts SET json = replace(json, 'Maya', 'Mona')")


def test_a_second_run_prints_the_same_and_changes_nothing(rolecall):
    write_many(rolecall, 3)
    first = rolecall("extract", "cvs").stdout
    changes = query(rolecall, "SELECT * FROM changes")
    assert rolecall("extract", "cvs").stdout == first
    assert paths(rolecall.extract("./cvs/"))[0] == "./cvs/0000.txt"
    assert query(rolecall, "SELECT * FROM changes") == changes
    assert len(list(rolecall.workspace.glob("traces/*/*"))) == 3


def test_the_same_bytes_are_one_record_and_one_address_is_only_a_mark(rolecall):
    for name in "abc":
        rolecall.write(f"cvs/{name}.txt", cv_text() + ("\n" if name == "c" else ""))
    done = rolecall("extract", "cvs", "--force")
    a, b, c = json_lines(done.stdout)
    assert a == b | {"source": a["source"]} and a["id"] != c["id"]
    assert query(rolecall, "SELECT path FROM records ORDER BY path") == [("cvs/a.txt",), ("cvs/c.txt",)]
    assert query(rolecall, "SELECT count(*) FROM runs") == query(rolecall, "SELECT count(*) FROM likely_same_person")
    assert "likely the same person" in done.stderr


def test_a_record_follows_its_file_to_another_folder(rolecall):
    write_many(rolecall, 1)
    [first] = rolecall.extract("cvs")
    (rolecall.folder / "cvs").rename(rolecall.folder / "moved")
    assert rolecall.extract("moved")[0]["run"] == first["run"]
    assert query(rolecall, "SELECT path FROM records") == [("moved/0000.txt",)]


def test_an_upgrade_reads_again_and_parses_again_only_if_the_parser_changed(rolecall):
    rolecall.write("cv.txt", cv_text())
    rolecall.extract("cv.txt")
    change_stored_text(rolecall)
    assert rolecall.extract("cv.txt")[0]["person"]["name"] == "Maya Okafor"
    query(rolecall, "UPDATE runs SET program = 'older'")
    assert rolecall.extract("cv.txt")[0]["person"]["name"] == "Mona Okafor"
    query(rolecall, "UPDATE runs SET program = 'older'")
    query(rolecall, "UPDATE texts SET parser = 'older'")
    assert rolecall.extract("cv.txt")[0]["person"]["name"] == "Maya Okafor"
    change_stored_text(rolecall)
    assert rolecall.extract("cv.txt", "--force")[0]["person"]["name"] == "Maya Okafor"


def test_as_of_never_advances_by_itself(rolecall):
    rolecall.write("cv.txt", cv_text())
    [first] = rolecall.extract("cv.txt", "--as-of", "2023-03-31")
    assert rolecall.extract("cv.txt", "--force")[0]["experience"] == first["experience"]
    [later] = rolecall.extract("cv.txt", "--as-of", "2024-03-31")
    assert later["experience"]["months"] == first["experience"]["months"] + 12


def test_a_stored_record_is_relinked_before_it_is_printed(rolecall):
    rolecall.write("cv.txt", cv_text())
    [first] = rolecall.extract("cv.txt")
    rolecall("ref", "import", "organisations", rolecall.write("own.csv", "id,name\nC-7,Harbour Freight Lines\n"))
    [second] = rolecall.extract("cv.txt")
    assert second["roles"][1]["organisation"]["id"] == "C-7" and second["run"] == first["run"]
    assert query(rolecall, "SELECT kind FROM changes") == [("extracted",), ("relinked",)]


def test_a_failure_counts_once_and_is_set_aside_when_the_file_is_mended(rolecall):
    rolecall.write("cvs/empty.txt", "")
    (rolecall.folder / "cvs/late.txt").symlink_to("../late")
    assert [causes(record) for record in rolecall.extract("cvs", status=1)] == [["empty_file"], ["unreadable_file"]]
    assert "Failed the same way in an earlier run: 2" in rolecall("extract", "cvs", status=0).stderr
    assert query(rolecall, "SELECT count(*) FROM runs") == [(3,)]
    rolecall.write("cvs/empty.txt", cv_text("Ann Lee"))
    rolecall.write("late", cv_text("Bob Ray"))
    assert [record["status"] for record in rolecall.extract("cvs")] == ["accepted"] * 2
    assert query(rolecall, "SELECT standing, count(*) FROM records GROUP BY 1") == [("accepted", 2), ("superseded", 2)]


def test_a_paused_process_does_not_hold_up_another(rolecall):
    write_many(rolecall, 12)
    paused = rolecall.start("extract", "cvs", stdout=subprocess.PIPE, bufsize=0, pipesize=4096)
    first = paused.stdout.readline()
    records = rolecall.extract("cvs")
    assert without_runs(json_lines((first + paused.communicate()[0]).decode())) == without_runs(records)
    assert query(rolecall, "SELECT count(*) FROM changes") == [(12,)]


def test_interrupts_and_kills_end_with_the_records_of_an_undisturbed_run(rolecall):
    write_many(rolecall, 100)
    for lines, number in [(1, signal.SIGINT), (10, signal.SIGKILL), (20, signal.SIGTERM), (30, signal.SIGKILL)]:
        # The small pipe holds the run back, so that the signal always finds it under way.
        run = rolecall.start("extract", "cvs", "--concurrency", 1, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                             bufsize=0, pipesize=4096)
        printed = b"".join(run.stdout.readline() for _ in range(lines))
        run.send_signal(number)
        rest, errors = run.communicate()
        if number != signal.SIGKILL:
            assert run.returncode == 3 and b"same command resumes" in errors
            assert {record["status"] for record in json_lines((printed + rest).decode())} == {"accepted"}
    calm = rolecall.extract("cvs", "--workspace", "calm")
    assert without_runs(rolecall.extract("cvs")) == without_runs(calm)
    assert query(rolecall, "SELECT count(*) FROM runs") == [(100,)]


def test_a_disk_that_takes_no_more_stops_the_run_and_blames_no_cv(rolecall):
    write_many(rolecall, 20)
    rolecall.extract("cvs/0000.txt")
    limited = subprocess.run(["prlimit", "--fsize=500000", BINARY, "extract", "cvs"],
                             env=rolecall.env, cwd=rolecall.folder, capture_output=True, text=True)
    assert limited.returncode == 3 and "Make room" in limited.stderr
    assert [record["status"] for record in rolecall.extract("cvs")] == ["accepted"] * 20
    with open("/dev/full", "w") as full:
        for inputs in "cvs", "cvs/0000.txt":
            assert rolecall.start("extract", inputs, stdout=full).wait() == 3


def test_a_record_that_cannot_be_stored_fails_alone(rolecall):
    write_many(rolecall, 3)
    rolecall.extract("cvs/0000.txt")
    query(rolecall, """CREATE TRIGGER poison AFTER INSERT ON record_json WHEN new.json LIKE '%person1@%'
                       BEGIN UPDATE record_json SET json = '{' WHERE document = new.document; END""")
    assert [causes(record) for record in rolecall.extract("cvs", status=1)] == [[], ["internal_error"], []]


def test_a_fault_of_the_program_on_one_file_blocks_no_other(rolecall):
    write_many(rolecall, 3)
    rolecall.extract("cvs/0000.txt")
    query(rolecall, "UPDATE texts SET json = '{'")
    query(rolecall, "DELETE FROM records")
    assert [causes(record) for record in rolecall.extract("cvs", status=1)] == [["parser_crashed"], [], []]


def test_a_damaged_or_newer_database_is_refused_by_name(rolecall):
    write_many(rolecall, 1)
    rolecall.extract("cvs")
    query(rolecall, "PRAGMA user_version = 99")
    assert "newer rolecall" in rolecall("extract", "cvs", status=2).stderr
    (rolecall.workspace / "records.db").write_text("not a database, but long enough to have a header")
    assert "damaged" in rolecall("extract", "cvs", status=2).stderr


def test_no_export_overwrites_the_database(rolecall):
    write_many(rolecall, 1)
    rolecall.extract("cvs")
    (rolecall.folder / "link").symlink_to(rolecall.workspace / "records.db")
    for output in [".rolecall/records.db", "link"]:
        done = rolecall("export", "--format", "csv", "--output", output, status=2)
        assert "inside the workspace" in done.stderr
    assert query(rolecall, "SELECT count(*) FROM records") == [(1,)]
