"""A sample of the accepted records, its checks, and the error rate."""

import hashlib
import json
from typing import Any

import pytest

from cvs import as_pdf, cv_text, doubtful_cv, write_many
from program import Rolecall
from results import query, workspace_holds


def audit(rolecall: Rolecall, *options: object) -> Any:
    return json.loads(rolecall("audit", "--json", *options).stdout)


def waiting(report: Any) -> list[str]:
    return [record["id"] for record in report["waiting"]]


def counts(group: Any) -> tuple[int, int, int]:
    return group["records"], group["checked"], group["wrong"]


@pytest.fixture
def accepted(rolecall: Rolecall) -> list[str]:
    rolecall.write(".rolecall/config.toml", "min_confidence = 0.1")
    rolecall.write("cvs/doubtful.txt", doubtful_cv())
    rolecall.write("cvs/ines.pdf", as_pdf(cv_text("Ines Duarte")))
    return [record["id"] for record in rolecall.extract(write_many(rolecall, 7)) if record["status"] == "accepted"]


def test_the_sample_follows_the_seed_and_grows_without_losing_a_check(rolecall, accepted):
    order = sorted(accepted, key=lambda name: hashlib.sha256(f"7:{name}".encode()).digest())
    assert len(order) == 8 and waiting(audit(rolecall, "--sample", 3, "--seed", 7)) == order[:3]
    assert waiting(audit(rolecall, "--right", order[1])) == [order[0], order[2]]
    assert waiting(audit(rolecall, "--sample", 5)) == [order[0], *order[2:5]]
    assert audit(rolecall, "--sample", 2)["drawn"] == audit(rolecall)["drawn"] == 5
    assert "seed 7" in rolecall("audit", "--seed", 8, status=2).stderr
    again = audit(rolecall, "--new", "--seed", 8)
    assert sorted(waiting(again)) == sorted(order) and waiting(again) != order


def test_the_rate_is_of_the_checks_alone_by_reader_and_format(rolecall, accepted):
    rolecall("review", "accept", "cvs/doubtful.txt")
    rolecall("audit")
    rolecall("review", "accept", *accepted)
    assert audit(rolecall)["total"] == {"records": 9, "checked": 0, "wrong": 0, "error_rate": None, "low": 0, "high": 1,
                                        "more_checks": 73, "fewest_checks": 73}
    rights = [word for number in range(3) for word in ("--right", f"cvs/{number:04}.txt")]
    report = audit(rolecall, *rights, "--wrong", "cvs/ines.pdf", "--bound", 0.5)
    assert report["total"] == pytest.approx({"records": 9, "checked": 4, "wrong": 1, "error_rate": 0.25, "low": 0.0456,
                                             "high": 0.6994, "more_checks": 12, "fewest_checks": 4}, abs=1e-4)
    assert report["by_reader"] == {"built-in": report["total"]}
    assert sorted(map(counts, report["by_format"].values())) == [(1, 1, 1), (8, 3, 0)]
    assert counts(report["by_acceptance"]["person"]) == (1, 0, 0)
    text = rolecall("audit").stdout
    assert "4.6% to 69.9%" in text and "no number of checks" in text and "Format pdf-text" in text


def test_a_mended_record_was_wrong_and_stays_so_when_erased(rolecall, accepted, server):
    ines, first, second = accepted[-1], *({"id": name} for name in accepted[:2])
    audit(rolecall)
    rolecall("audit", "--right", first["id"], "--right", second["id"], "--reviewer", "Ana")
    server.review(first, roles=[{"index": 0, "start": "2022-05"}])
    server.review(second, roles=[{"index": 0, "organisation_id": "starter-org-0001"}])
    rolecall("review", "reject", ines)
    assert "counts as wrong" in rolecall("audit", "--right", accepted[2], "--right", ines, status=2).stderr
    assert counts(audit(rolecall)["total"]) == (8, 3, 2)
    [file] = json.loads(rolecall("export", "--subject", "person1@example.com").stdout)["files"]
    assert [(check["reviewer"], check["verdict"]) for check in file["audits"]] == [("Ana", "right")]

    rolecall("forget", ines, accepted[2])
    report = audit(rolecall)
    assert (counts(report["total"]), len(report["waiting"])) == ((8, 3, 2), 4)
    assert not workspace_holds(rolecall, "Duarte")
    assert query(rolecall, "SELECT trace_id FROM audit_records WHERE document IS NULL") == [(None,), (None,)]


def test_a_record_found_wrong_leaves_the_exports_until_it_is_mended(rolecall, accepted, server):
    def missing() -> set[str]:
        return set(accepted) - {line["id"] for line in server.exported()}

    slip, wrong, mended, disputed = accepted[:4]
    audit(rolecall)
    server.review({"id": mended}, person={"name": "Maya Bell"})
    rolecall("review", "reopen", disputed)
    rolecall("audit", "--wrong", slip, "--wrong", wrong, "--wrong", mended, "--reviewer", "Ana")
    assert missing() == {slip, wrong, disputed}
    stored = server.get(f"records/{wrong}")
    assert "An audit found it wrong" in str(stored["record"]["flags"]) and stored["reviews"][0]["reviewer"] == "Ana"
    rolecall("audit", "--right", slip, "--right", disputed)
    server.review({"id": wrong}, person={"name": "Maya Dell"}, decision="accept")
    assert (missing(), counts(audit(rolecall)["total"])) == ({disputed}, (8, 4, 2))


def test_later_records_and_readings_are_not_covered(rolecall, accepted):
    audit(rolecall)
    rolecall.extract(rolecall.write("late.txt", cv_text("Omar Haddad")), "cvs/0000.txt", "--force")
    report = audit(rolecall)
    assert (report["uncovered"], len(report["waiting"])) == (2, 7)
    for path in "late.txt", "cvs/0000.txt", "cvs/doubtful.txt":
        assert "not in the audit's sample" in rolecall("audit", "--right", path, status=2).stderr


def test_slips_are_explained(rolecall):
    assert "no workspace" in rolecall("audit", status=2).stderr
    rolecall.extract(rolecall.write("doubtful.txt", doubtful_cv()))
    assert "no record is accepted" in rolecall("audit", status=2).stderr
    for bound in "5%", 5, 0:
        assert "--bound" in rolecall("audit", "--bound", bound, status=2).stderr
