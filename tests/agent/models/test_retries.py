"""Retries, stops, the budget and the cache's head start."""

import itertools
import signal
import subprocess
import threading

import pytest

from cvs import write_many
from honest_model import after_the_cv, haiku_bill, honest, read_one
from loopback import Raw, Reset
from messages_server import KEY, MessagesServer, Reply, api_error, in_a_storm
from program import Rolecall, json_lines
from results import events, workspace_holds

SOON = {"retry_after_ms": "1"}


def without_runs(records):
    return [record | {"run": None} for record in records]


@pytest.mark.parametrize("mishap", [
    api_error(429, "rate_limit_error", **SOON), api_error(529, "overloaded_error", **SOON),
    api_error(500, "api_error", **SOON), Reset(), Reset(after=60), Reply([], cut=True), Raw(200, "<html>\xe9</html>"),
], ids=["429", "529", "500", "reset", "stall", "cut", "html"])
def test_a_mishap_is_retried_with_the_same_bytes(rolecall, mishap):
    rolecall.write(".rolecall/config.toml", "[claude]\ntimeout_seconds = 2" if mishap == Reset(after=60) else "")
    with MessagesServer(after_the_cv(mishap)) as server:
        record = read_one(rolecall, server)
    assert record["status"] == "accepted"
    assert server.received[1].body == server.received[2].body
    assert events(rolecall, record, "retry")


def test_a_conversation_out_of_retries_is_queued_again_intact(rolecall):
    with MessagesServer(after_the_cv(*[api_error(529, "overloaded_error", **SOON)] * 7)) as server:
        record = read_one(rolecall, server)
    assert record["status"] == "accepted"
    assert [turn.number for turn in server.turns] == [1, *[2] * 8, 3]
    assert [event["requeued"] for event in events(rolecall, record, "retry")] == [False, False, True] * 2 + [False]


def test_a_storm_changes_no_record(rolecall, tmp_path):
    calm = Rolecall(tmp_path / "calm")
    with MessagesServer(honest) as server:
        expected = calm.extract(write_many(calm, 12), "--model", "claude", env=server.env)
    with MessagesServer(in_a_storm(honest, seed=1, stall=0.1)) as server:
        records = rolecall.extract(write_many(rolecall, 12), "--model", "claude", env=server.env)
    assert len(server.turns) > 36
    assert without_runs(records) == without_runs(expected)


@pytest.mark.parametrize("refusal, said", [
    (api_error(401, "authentication_error", f"{KEY} was revoked"), "ANTHROPIC_API_KEY"),
    (api_error(429, "rate_limit_error", code="enforced_spend_limit_reached"), "spend limit"),
    (api_error(400, "invalid_request_error", "You have reached your specified API usage limits."), "spend limit"),
    (api_error(529, "overloaded_error"), "has succeeded for 1 s"),
], ids=["key", "tier", "own-limit", "outage"])
def test_a_stop_blames_no_cv_and_the_same_command_resumes(rolecall, refusal, said):
    rolecall.write(".rolecall/config.toml", "[claude]\npatience_seconds = 1")
    command = ["extract", write_many(rolecall, 4), "--model", "claude", "--concurrency", 1]
    with MessagesServer(lambda turn: refusal if len(server.billed) >= 7 else honest(turn)) as server:
        stopped = rolecall(*command, env=server.env, status=3)
    assert said in stopped.stderr and KEY not in stopped.stderr and not workspace_holds(rolecall, KEY)
    assert [record["status"] for record in json_lines(stopped.stdout)] == ["accepted"] * 2
    with MessagesServer(honest) as server:
        resumed = json_lines(rolecall(*command, env=server.env).stdout)
    assert [record["status"] for record in resumed] == ["accepted"] * 4
    assert len(server.turns) == 6


def test_a_wait_longer_than_the_patience_stops_the_run_though_another_request_succeeded(rolecall):
    rolecall.write(".rolecall/config.toml", "[claude]\npatience_seconds = 1")
    both_asked = threading.Barrier(2, timeout=120)

    def model(turn):
        if turn.cv and both_asked.wait() == 0:
            return api_error(429, "rate_limit_error", retry_after="3600")
        server.closing.wait(0.3)
        return honest(turn)
    with MessagesServer(model) as server:
        rolecall("extract", write_many(rolecall, 2), "--model", "claude", env=server.env, status=3)
    assert len(server.turns) == 4


def test_a_service_that_takes_requests_and_stays_silent_stops_the_run(rolecall):
    rolecall.write(".rolecall/config.toml", "[claude]\npatience_seconds = 1")
    with MessagesServer(lambda turn: Reset(after=600)) as server:
        stopped = rolecall("extract", write_many(rolecall, 2), "--model", "claude", env=server.env, status=3)
    assert "answered none in time" in stopped.stderr and stopped.stdout == ""


def test_slow_replies_are_waited_for(rolecall):
    rolecall.write(".rolecall/config.toml", "[claude]\npatience_seconds = 2")

    def model(turn):
        server.closing.wait(2.5 * (turn.number == 3))
        return honest(turn)
    with MessagesServer(model) as server:
        records = rolecall.extract(write_many(rolecall, 2), "--model", "claude", env=server.env)
    assert [record["status"] for record in records] == ["accepted"] * 2


def test_a_strict_schema_is_given_time_to_compile(rolecall):
    rolecall.write(".rolecall/config.toml", "[claude]\npatience_seconds = 4")

    def model(turn):
        server.closing.wait(5 * (turn.number == 1))
        return honest(turn)
    with MessagesServer(model) as server:
        [record] = rolecall.extract(write_many(rolecall, 1), "--model", "claude", env=server.env)
    assert record["status"] == "accepted"


def test_a_request_that_every_cv_would_send_stops_the_run_if_refused_without_strict_too(rolecall):
    with MessagesServer(lambda turn: api_error(400, "invalid_request_error", "Needs data retention.")) as server:
        stopped = rolecall("extract", write_many(rolecall, 5), "--model", "claude", env=server.env, status=3)
    assert ["strict" in turn.body["tools"][0] for turn in server.turns] == [True, False] and stopped.stdout == ""
    assert "Needs data retention." in stopped.stderr


def test_one_cv_that_the_service_will_not_take_holds_up_no_other(rolecall):
    def model(turn):
        return api_error(400, "invalid_request_error", "prompt is too long") if "Moved 3 " in turn.cv else honest(turn)
    with MessagesServer(model) as server:
        records = rolecall.extract(write_many(rolecall, 3), "--model", "claude", env=server.env)
    assert [record["status"] for record in records] == ["accepted", "needs_review", "accepted"]
    assert "prompt is too long" in str(records[1]["flags"])


def test_a_cv_that_always_fails_while_others_succeed_is_given_up(rolecall):
    progress = threading.Condition()

    def model(turn):
        with progress:
            progress.notify_all()
            if "Moved 2 " not in turn.cv:
                return honest(turn)
            progress.wait(0.1)
        return api_error(500, "api_error", **SOON)
    with MessagesServer(model) as server:
        records = rolecall.extract(write_many(rolecall, 40), "--model", "claude", "--concurrency", 2, env=server.env)
    assert [record["status"] for record in records] == ["needs_review"] + ["accepted"] * 39


def test_an_interrupt_does_not_wait_for_a_reply(rolecall):
    asked = threading.Event()
    with MessagesServer(lambda turn: asked.set() or Reset(after=600)) as server:
        running = rolecall.start("extract", write_many(rolecall, 3), "--model", "claude", env=server.env,
                                 stdout=subprocess.PIPE)
        assert asked.wait(120)
        running.send_signal(signal.SIGINT)
        assert (running.communicate(timeout=120)[0], running.returncode) == (b"", 3)


def test_one_request_goes_ahead_to_fill_the_cache_and_the_rest_go_together(rolecall):
    together = threading.Barrier(6, timeout=120)
    arrivals = itertools.count()

    def model(turn):
        if next(arrivals) == 0:
            server.closing.wait(0.5)
        if turn.number == 2:
            together.wait()
        return honest(turn)
    with MessagesServer(model) as server:
        rolecall.extract(write_many(rolecall, 6), "--model", "claude", env=server.env)
    assert sum(message["usage"]["cache_read_input_tokens"] == 0 for message in server.billed) == 1


def test_the_budget_holds_when_every_reply_is_as_long_as_it_may_be(rolecall):
    def wordy(turn):
        usage = {"input_tokens": 3000, "output_tokens": turn.body["max_tokens"], "cache_creation": {}}
        return Reply(honest(turn), fields={"usage": usage})
    with MessagesServer(wordy) as server:
        stopped = rolecall("extract", write_many(rolecall, 20), "--model", "claude", "--budget", 0.05, env=server.env,
                           status=3)
    assert 0.04 < haiku_bill(server) <= 0.05
    assert "budget" in stopped.stderr


def test_a_budget_that_no_cv_fits_asks_to_be_raised(rolecall):
    with MessagesServer(honest) as server:
        stopped = rolecall("extract", write_many(rolecall, 1), "--model", "claude", "--budget", 0.0001, env=server.env,
                           status=3)
    assert "Raise --budget" in stopped.stderr


def test_a_small_budget_is_spent_on_whole_cvs(rolecall):
    with MessagesServer(honest) as server:
        records = rolecall.extract(write_many(rolecall, 40), "--model", "claude", "--budget", 0.012, env=server.env,
                                   status=3)
    assert len(records) >= 10 and len(server.turns) == 3 * len(records)
    assert sum(record["run"]["cost_usd"] for record in records) == pytest.approx(haiku_bill(server))
    assert haiku_bill(server) <= 0.012


def test_a_dry_run_needs_no_key_and_sends_nothing(rolecall):
    with MessagesServer(honest) as server:
        done = rolecall("extract", write_many(rolecall, 3), "--model", "claude", "--enrich", "--dry-run",
                        env={"ANTHROPIC_BASE_URL": server.url, "PDL_BASE_URL": server.url})
    assert server.connections == 0
    assert "enrichment $0.84" in done.stdout
