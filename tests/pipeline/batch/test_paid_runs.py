import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from cvs import cv_text, doubtful_cv
from honest_model import honest
from messages_server import MessagesServer, api_error
from program import json_lines
from results import causes, query, without_runs


@pytest.fixture
def server(rolecall):
    for number in range(3):
        rolecall.write(f"cvs/{number}.txt", cv_text(number=number))
    with MessagesServer(honest) as running:
        rolecall.env |= running.env
        yield running


def readers(records):
    return ["built-in" if record["run"]["reader"] == "built-in" else "model" for record in records]


def conversations(server):
    return sum(turn.number == 1 for turn in server.turns)


def test_a_model_rereads_free_records_once_and_only_force_undoes_or_repeats_that(rolecall, server):
    rolecall.extract("cvs")
    query(rolecall, "UPDATE texts SET json = replace(json, 'nightly', 'stored')")
    paid = rolecall.extract("cvs", "--model", "claude")
    assert readers(paid) == ["model"] * 3 and "stored jobs" in server.turns[-1].cv
    assert rolecall.extract("cvs", "--model", "claude") == rolecall.extract("cvs") == paid

    query(rolecall, "UPDATE runs SET program = 'older'")
    for options in [[], ["--model", "claude"], ["--model", "claude-sonnet-5-5"]]:
        done = rolecall("extract", "cvs", *options)
        assert json_lines(done.stdout) == paid and "Stale: 3" in done.stderr
    [earlier] = rolecall.extract("cvs/0.txt", "--as-of", "2024-03-31")
    assert earlier["run"] == paid[0]["run"] and earlier["experience"]["months"] < paid[0]["experience"]["months"]
    assert conversations(server) == 3

    rolecall.extract("cvs/0.txt", "--model", "claude", "--force")
    assert conversations(server) == 4
    assert readers(rolecall.extract("cvs", "--force")) == ["built-in"] * 3


def test_a_paid_record_is_checked_again_under_a_new_date(rolecall, server):
    [paid] = rolecall.extract("cvs/0.txt", "--model", "claude", "--as-of", "2024-03-31")
    assert causes(rolecall.extract("cvs/0.txt", "--as-of", "2021-12-31")[0]) == ["future_date"]
    assert rolecall.extract("cvs/0.txt", "--as-of", "2024-03-31") == [paid]


def test_redo_sends_only_the_doubtful_cvs_and_each_only_once(rolecall, server):
    rolecall.write("cvs/1.txt", doubtful_cv())
    rolecall.extract("cvs/0.txt")
    for _ in range(2):
        records = rolecall.extract("cvs", "--redo", "needs_review", "--model", "claude")
        assert readers(records) == ["built-in", "model", "built-in"] and conversations(server) == 1


def test_two_processes_share_a_new_workspace_and_pay_for_each_cv_once(rolecall, server):
    with ThreadPoolExecutor() as threads:
        first, second = threads.map(lambda _: rolecall.extract("cvs", "--model", "claude"), range(2))
    assert first == second and conversations(server) == 3


def test_copies_and_reviewed_records_are_never_sent(rolecall, server):
    rolecall.write("cvs/3.txt", cv_text(number=2))
    rolecall.extract("cvs/0.txt")
    rolecall("review", "reject", "cvs/0.txt")
    done = rolecall("extract", "cvs", "--model", "claude", "--force")
    assert conversations(server) == 2 and "Rejected by a reviewer: 1" in done.stderr
    assert json_lines(done.stdout)[0]["status"] != "accepted"


def refusing_the_second_cv(turn):
    return api_error(401, "authentication_error") if "Moved 3" in turn.cv else honest(turn)


def test_a_forced_run_resumes_without_paying_twice(rolecall, server):
    forced = ["cvs", "--model", "claude", "--force", "--concurrency", 1, "--jobs", 1]
    rolecall.extract(*forced)
    server.model = refusing_the_second_cv
    [first] = rolecall.extract(*forced, status=3)
    server.model = honest
    server.turns.clear()
    assert rolecall.extract(*forced)[0] == first and conversations(server) == 2
    rolecall.extract(*forced)
    assert conversations(server) == 5


def test_a_run_that_the_service_stops_blames_no_cv_and_resumes(rolecall, server):
    server.model = refusing_the_second_cv
    done = rolecall("extract", "cvs", "--model", "claude", "--concurrency", 1, "--jobs", 1, status=3)
    assert len(json_lines(done.stdout)) == 1 and "2 files not read yet" in done.stderr
    assert query(rolecall, "SELECT count(*) FROM records") == [(1,)]
    server.model = honest
    resumed = rolecall.extract("cvs", "--model", "claude")
    assert conversations(server) == 4
    assert without_runs(resumed) == without_runs(rolecall.extract("cvs", "--model", "claude", "--workspace", "calm"))


def test_forget_finds_a_person_whose_only_run_was_stopped(rolecall, server):
    server.model = lambda turn: api_error(401, "authentication_error") if turn.cv else honest(turn)
    rolecall("extract", "cvs/0.txt", "--model", "claude", status=3)
    assert "Erased 1 CV, with 1 trace" in rolecall("forget", "--email", "maya.okafor@example.com").stdout
    assert not any(b"kafor" in path.read_bytes() for path in rolecall.workspace.rglob("*") if path.is_file())


def test_a_person_erased_during_their_run_stays_erased(rolecall, server):
    def model(turn):
        if turn.number == 2:
            rolecall("forget", "--email", "maya.okafor@example.com")
        return honest(turn)
    server.model = model
    assert "kafor" not in json.dumps(rolecall.extract("cvs/0.txt", "--model", "claude"))
    assert not any(b"kafor" in path.read_bytes() for path in rolecall.workspace.rglob("*") if path.is_file())


def test_a_dry_run_needs_no_key_and_comes_near_the_bill(rolecall, server):
    said = rolecall("extract", "cvs", "--model", "claude", "--dry-run", env={"ANTHROPIC_API_KEY": ""}).stdout
    assert server.turns == []
    bill = sum(record["run"]["cost_usd"] for record in rolecall.extract("cvs", "--model", "claude"))
    assert bill / 2 < float(said.split("$")[1].split()[0]) < bill * 4
    assert "Estimated cost: $0.00 " in rolecall("extract", "cvs", "--model", "claude", "--dry-run").stdout


def test_a_dear_run_needs_a_budget(rolecall, server):
    for number in range(2500):
        rolecall.write(f"cvs/{number}.txt", cv_text(number=number))
    dear = ["extract", "cvs", "--model", "claude-opus-5-5"]
    assert "needs a limit. Add --budget" in rolecall(*dear, status=2).stderr
    assert server.turns == []
    rolecall(*dear, "--budget", "0.001", status=3)
