import pytest

from cvs import cv_text, write_many
from results import causes, query

EMAIL = "zebedee.quarrington@example.com"


def files_holding(rolecall, word="uarrington"):
    return [path.name for path in rolecall.workspace.rglob("*")
            if path.is_file() and word.encode() in path.read_bytes().lower()]


@pytest.fixture
def person(rolecall):
    write_many(rolecall, 3)
    rolecall.write("cvs/quarrington.txt", cv_text("Zebedee Quarrington"))
    record = rolecall.extract("cvs")[-1]
    assert files_holding(rolecall)
    return record


@pytest.mark.parametrize("how", ["id", "path", "email"])
def test_nothing_is_left_and_the_next_run_does_not_bring_the_person_back(rolecall, person, how):
    cached = rolecall.workspace / "cvs" / person["id"][:2] / person["id"] / "reply.json"
    rolecall.write(cached, EMAIL)
    arguments = {"id": [person["id"][:8]], "path": ["cvs/quarrington.txt"], "email": ["--email", EMAIL.upper()]}[how]
    assert str(rolecall.folder / "cvs/quarrington.txt") in rolecall("forget", *arguments).stdout
    assert files_holding(rolecall) == []
    records = rolecall.extract("cvs", "--force")
    assert [causes(record) for record in records] == [[], [], [], ["erased"]]
    assert records[-1]["person"]["name"] is None and files_holding(rolecall) == []
    assert rolecall.extract("cvs", "--readmit")[-1]["person"] == person["person"]


def test_an_address_reaches_every_version_and_runs_that_left_no_record(rolecall, person):
    rolecall.write("cvs/older.txt", cv_text("Zebedee Quarrington", number=1))
    rolecall.write("cvs/killed.txt", cv_text("Zebedee Quarrington", number=2))
    rolecall.write("cvs/quarrington-cut.pdf", "%PDF-1.4 cut")
    rolecall.write("m.csv", "path,external_id\ncvs/older.txt,7\ncvs/quarrington-cut.pdf,7\n")
    rolecall.extract("cvs", "--manifest", "m.csv", status=1)
    for table in ["people", "records"]:
        query(rolecall, f"DELETE FROM {table} WHERE document IN (SELECT document FROM paths WHERE path LIKE '%kill%')")
    assert "Erased 4 CVs, with 4 traces" in rolecall("forget", "--email", EMAIL).stdout
    assert files_holding(rolecall) == []


def test_what_only_may_be_the_persons_is_listed_and_kept(rolecall, person):
    rolecall.write("cvs/pupil.txt", cv_text("Ann Lee") + f"\nReferences\n{EMAIL}\n")
    rolecall.write("cvs/Quarrington_Zebedee.pdf", "")
    rolecall.write("cvs/longer.txt", cv_text("Bob Ray", email=f"not.{EMAIL}"))
    rolecall.extract("cvs", status=1)
    erased, kept = rolecall("forget", "--email", EMAIL).stdout.split("They are kept")
    assert "pupil.txt" in kept and "Quarrington_Zebedee.pdf" in kept and "longer.txt" not in erased + kept
    assert query(rolecall, "SELECT count(*) FROM records") == [(6,)]


def test_a_dry_run_erases_nothing_and_traces_only_keeps_the_record(rolecall, person):
    assert "Would erase 1 CV, with 1 trace" in rolecall("forget", person["id"], "--dry-run").stdout
    assert len(list(rolecall.workspace.glob("traces/*/*"))) == 4
    rolecall("forget", person["id"], "--traces-only")
    assert len(list(rolecall.workspace.glob("traces/*/*"))) == 3
    assert rolecall.extract("cvs")[-1] == person


def test_age_goes_by_the_day_received_else_the_day_first_read(rolecall, person):
    rolecall.write("m.csv", "path,received\ncvs/quarrington.txt,2023-01-01\n")
    rolecall.extract("cvs", "--manifest", "m.csv")
    query(rolecall, "UPDATE documents SET first_seen = '2023-01-01T00:00:00.000Z' WHERE key = 1")
    assert "Erased 2 CVs" in rolecall("forget", "--older-than", 365).stdout
    assert files_holding(rolecall) == []


def test_an_erasure_that_was_cut_short_is_finished_by_the_same_command(rolecall, person):
    [trace] = rolecall.workspace.glob(f"traces/*/*{person['id']}*")
    content = trace.read_bytes()
    rolecall("forget", person["id"])
    trace.write_bytes(content)
    query(rolecall, "UPDATE erased SET scrubbed = 0")
    rolecall("forget", person["id"])
    assert files_holding(rolecall) == []


@pytest.mark.parametrize("arguments, cause", [
    ([], "in one way"), (["abcd", "--older-than", 1], "in one way"), (["nobody.pdf"], "no record"),
    (["--email", ""], "not an email address"), (["--email", EMAIL, "--workspace", "typo"], "no workspace")])
def test_a_slip_erases_nothing(rolecall, person, arguments, cause):
    assert cause in rolecall("forget", *arguments, status=2).stderr
    assert query(rolecall, "SELECT count(*) FROM records") == [(4,)]
