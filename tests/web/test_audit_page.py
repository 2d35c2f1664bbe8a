from browser import play
from cvs import write_many
from program import Rolecall
from results import query
from serving import Server


def test_a_reviewer_draws_a_sample_checks_it_and_reads_the_error_rate(server: Server, rolecall: Rolecall) -> None:
    rolecall.extract(write_many(rolecall, 8), "--min-confidence", 0.1)
    rolecall.write("ana.token", rolecall("token", "add", "Ana Silva").stdout.strip())
    rolecall.write("reporting.token", rolecall("token", "add", "Reporting", "--read-only").stdout.strip())
    play(server, "audit.js", "audit")
    assert query(rolecall, "SELECT reviewer, verdict FROM audit_records WHERE verdict NOT NULL ORDER BY position") == [
        ("Ana Silva", "right"), ("Ana Silva", "wrong"), ("Ana Silva", "right")]
    assert query(rolecall, "SELECT who, count(*) FROM accesses GROUP BY who") == [("Ana Silva", 3), ("Reporting", 1)]
