"""--batch-api."""

import subprocess
import threading

import pytest

from batches_server import BatchesServer
from cvs import cv_text, write_many
from honest_model import after_the_cv, haiku_bill, honest
from loopback import Raw, Reset
from messages_server import MessagesServer, api_error
from results import workspace_holds

OPTIONS = ["--model", "claude", "--batch-api"]


def sizes(server):
    return [len(batch.requests) for batch in server.batches.values()]


def read_all(rolecall, server, count=3):
    records = rolecall.extract(write_many(rolecall, count), *OPTIONS, env=server.env)
    assert [record["status"] for record in records] == ["accepted"] * count
    return records


def kill_when(rolecall, server, moment):
    running = rolecall.start("extract", write_many(rolecall, 3), *OPTIONS, env=server.env, stdout=subprocess.DEVNULL)
    assert moment.wait(120)
    running.kill()
    running.wait()


def test_each_turn_is_one_batch_at_half_price_and_nothing_is_left_behind(rolecall):
    with BatchesServer(honest) as server:
        records = read_all(rolecall, server, 40)
    assert sizes(server) == [40, 40, 40]
    assert all(f"Moved {number + 2} " in record["roles"][0]["raw"] for number, record in enumerate(records))
    assert sum(record["run"]["cost_usd"] for record in records) == pytest.approx(haiku_bill(server) / 2, rel=1e-5)
    assert all(batch.deleted for batch in server.batches.values())
    assert not [*rolecall.workspace.glob("batches/*"), *rolecall.workspace.glob("cvs/*/*/batch")]


def test_errored_and_expired_requests_go_into_the_next_batch(rolecall):
    with BatchesServer(after_the_cv(Reset(), api_error(529, "overloaded_error"))) as server:
        read_all(rolecall, server)
    assert sizes(server) == [3, 3, 3, 2]


def test_an_invalid_request_ends_only_its_own_conversation(rolecall):
    with BatchesServer(after_the_cv(api_error(400, "invalid_request_error"))) as server:
        records = rolecall.extract(write_many(rolecall, 3), *OPTIONS, env=server.env)
    assert sorted(record["status"] for record in records) == ["accepted", "accepted", "needs_review"]


def test_a_failed_entry_has_the_providers_own_code_in_otlp(rolecall):
    with BatchesServer(after_the_cv(api_error(400, "invalid_request_error"))) as server:
        [record] = rolecall.extract(write_many(rolecall, 1), *OPTIONS, env=server.env)
    spans = rolecall("trace", "export", "--format", "otlp", record["run"]["trace_id"]).stdout
    assert '{"key":"error.type","value":{"stringValue":"invalid_request_error"}}' in spans


def test_a_spend_limit_stops_the_run_and_what_was_paid_for_is_kept(rolecall):
    with BatchesServer(after_the_cv(api_error(402, "billing_error"))) as server:
        rolecall("extract", write_many(rolecall, 3), *OPTIONS, env=server.env, status=3)
        read_all(rolecall, server)
    assert len(server.billed) == 9


def test_a_restart_takes_up_the_batch_that_was_under_way(rolecall):
    waiting = threading.Event()
    with BatchesServer(honest) as server:
        server.held = lambda batch: len(server.batches) == 2 and not waiting.set()
        kill_when(rolecall, server, waiting)
        looks = iter([True, True])
        server.held = lambda batch: next(looks, False)
        records = read_all(rolecall, server)
    assert sizes(server) == [3, 3, 3]
    assert sum(record["run"]["cost_usd"] for record in records) == pytest.approx(haiku_bill(server) / 2, rel=1e-5)


def test_a_restart_finds_a_batch_whose_id_never_arrived(rolecall):
    created = threading.Event()
    with BatchesServer(honest) as server:
        server.after_creating = lambda response: created.set() or Reset(after=600)
        kill_when(rolecall, server, created)
        server.after_creating = lambda response: response
        read_all(rolecall, server)
    assert sizes(server) == [3, 3, 3]


def test_a_lost_confirmation_submits_nothing_twice_and_leaves_a_strangers_batch_alone(rolecall):
    def lose_the_first(response):
        if len(server.batches) > 1:
            return response
        [ours] = server.batches.values()
        server.add([request | {"custom_id": f"other-{number}"} for number, request in enumerate(ours.requests)])
        return Reset()
    with BatchesServer(honest) as server:
        server.after_creating = lose_the_first
        read_all(rolecall, server)
    assert [batch.deleted for batch in server.batches.values()] == [True, False, True, True]


def test_a_batch_that_never_arrived_is_submitted_again(rolecall):
    mishaps = [Raw(502, "<html>Bad gateway</html>")]

    class Flaky(BatchesServer):
        def route(self, method, path, body):
            return mishaps.pop() if mishaps else super().route(method, path, body)
    with Flaky(honest) as server:
        read_all(rolecall, server)
    assert sizes(server) == [3, 3, 3]


def test_the_key_is_not_sent_to_a_results_url_elsewhere(rolecall):
    with MessagesServer(honest) as elsewhere, BatchesServer(honest) as server:
        server.results_origin = elsewhere.url
        read_all(rolecall, server)
    assert elsewhere.connections == 0


def test_a_budget_holds_for_batches_too(rolecall):
    with BatchesServer(honest) as server:
        records = rolecall.extract(write_many(rolecall, 30), *OPTIONS, "--budget", 0.005, env=server.env, status=3)
    assert records and haiku_bill(server) / 2 <= 0.005


def test_a_cv_erased_while_its_batch_ran_leaves_nothing(rolecall):
    waiting = threading.Event()
    with BatchesServer(honest) as server:
        rolecall.write("first.txt", cv_text().replace("Northgate", "Quillfeather"))
        [record] = rolecall.extract("first.txt")
        server.held = lambda batch: len(server.batches) == 2 and not waiting.set()
        running = rolecall.start("extract", "first.txt", *OPTIONS, env=server.env)
        assert waiting.wait(120)
        running.kill()
        running.wait()
        rolecall("forget", record["id"])
        server.held = lambda batch: False
        read_all(rolecall, server)
    assert all(batch.deleted for batch in server.batches.values())
    assert not workspace_holds(rolecall, "Quillfeather")
