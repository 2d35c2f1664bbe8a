"""A third reading is traced, replayed, budgeted, redacted and batched like the first."""

import pytest

from batches_server import BatchesServer
from cvs import THREE_JOBS, THREE_ROLES
from honest_model import HAIKU, SONNET, excerpt_reading, submission
from messages_server import MessagesServer, Reply, three_turns
from results import causes, events, roles_of


def with_slip(turn):
    record = submission(turn)
    record["roles"][2] |= {"title": "Elm Street Hotel Ltd", "employer": "Accounts Assistant"}
    record["person"]["name"] = "Larch Foods"
    return record


slipping = three_turns(with_slip, excerpt_reading)


def read(rolecall, server, *options, **more):
    return rolecall.extract(rolecall.write("cv.txt", THREE_JOBS), "--model", "claude", *options, env=server.env, **more)


def test_the_stronger_model_is_asked_about_the_disputed_lines_alone(rolecall):
    with MessagesServer(slipping) as server:
        [record] = read(rolecall, server)
    assert (record["status"], roles_of(record), record["person"]["name"]) == ("accepted", THREE_ROLES, "Nadia Ferris")
    assert [turn.model for turn in server.turns] == [HAIKU] * 3 + [SONNET] * 2 and record["run"]["reader"] == HAIKU
    third = server.turns[-1]
    assert third.listed_lines("Lines in question") == {9} and third.tools == ["parse_document", "submit_entries"]
    assert "Payroll" not in third.cv and "built-in" not in str(third.body)
    assert [flag["rule"] for flag in record["flags"]].count("first_reading_outvoted") == 2
    assert record["run"]["cost_usd"] == pytest.approx(sum(e["cost_usd"] for e in events(rolecall, record, "reply")))
    assert f"Third reading: {SONNET}" in rolecall("trace", "show", "cv.txt").stdout
    rolecall("trace", "replay", "cv.txt")


def test_without_an_answer_both_readings_go_to_review(rolecall):
    with MessagesServer(lambda turn: Reply([], "refusal") if turn.is_third_reading else slipping(turn)) as server:
        [record] = read(rolecall, server)
    assert "readers_disagree" in causes(record)
    assert f'{HAIKU} reads "Larch Foods"; the built-in reader "Nadia Ferris"' in str(record["flags"])
    rolecall("trace", "replay", "cv.txt")


def test_it_is_redacted(rolecall):
    with MessagesServer(slipping) as server:
        [record] = read(rolecall, server, "--redact")
    sent = b"".join(request.body for request in server.received).decode().lower()
    assert server.turns[-1].is_third_reading and not [word for word in ("nadia", "ferris", "6 0123") if word in sent]
    assert (record["status"], record["person"]["name"]) == ("accepted", "Nadia Ferris")


def test_it_is_not_asked_for_beyond_the_budget(rolecall):
    with MessagesServer(slipping) as server:
        assert read(rolecall, server, "--budget", 0.03, status=3) == []
    assert {turn.model for turn in server.turns} == {HAIKU}


def test_a_budget_that_runs_out_wastes_no_first_reading(rolecall):
    for number in range(60):
        rolecall.write(f"cvs/{number}.txt", THREE_JOBS.replace("three factories", f"{number} factories"))
    with MessagesServer(slipping) as server:
        records = rolecall.extract("cvs", "--model", "claude", "--budget", 0.2, env=server.env, status=3)
    assert len(records) == sum(turn.model == HAIKU and turn.number == 3 for turn in server.turns) > 10


def test_it_goes_into_batches(rolecall):
    with BatchesServer(slipping) as server:
        [record] = read(rolecall, server, "--batch-api")
    assert (record["status"], roles_of(record), len(server.batches)) == ("accepted", THREE_ROLES, 5)


def test_a_stricter_threshold_is_kept_in_the_trace_and_outdates_a_record(rolecall):
    [usual] = rolecall.extract(rolecall.write("cv.txt", THREE_JOBS))
    [strict] = rolecall.extract("cv.txt", "--min-confidence", 1)
    assert usual["run"]["trace_id"] != strict["run"]["trace_id"]
    assert events(rolecall, strict, "start")[0]["min_confidence"] == 1
    rolecall("trace", "replay", "cv.txt")
    assert "from 0 to 1" in rolecall("extract", "cv.txt", "--min-confidence", 95, status=2).stderr
