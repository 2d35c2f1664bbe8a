"""--enrich against a loopback People Data Labs, and --enrich-from."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest

from cvs import cv_text, write_many
from honest_model import honest, read_one
from loopback import Loopback, Raw, Reset
from messages_server import MessagesServer, call
from program import json_lines
from results import workspace_holds

KEY = "0123456789abcdef" * 4
PERSON = {
    "full_name": "maya okafor", "linkedin_url": "linkedin.com/in/maya-okafor", "mobile_phone": "+447700900999",
    "inferred_salary": "55,000-70,000",
    "experience": [
        {"company": {"name": "tidewater café", "website": None}, "title": None, "start_date": "2015", "end_date": None},
        {"company": {"name": "harbour freight lines", "website": "harbour.example"}, "title": {"name": "data analyst"},
         "start_date": "2018-09", "end_date": "2021-02-26"},
    ]}
MATCH = {"status": 200, "likelihood": 9, "data": PERSON}


class Provider(Loopback):
    """Gives its answers in turn, and the last one from then on."""

    def __init__(self, *answers):
        super().__init__()
        self.answers = list(answers)
        self.env = {"PDL_BASE_URL": self.url, "PDL_API_KEY": KEY}

    def respond(self, request):
        assert (request.method, urlsplit(request.target).path) == ("GET", "/v5/person/enrich")
        assert request.headers["x-api-key"] == KEY and KEY not in request.target
        return self.answers.pop(0) if len(self.answers) > 1 else self.answers[0]


def enrich(rolecall, provider, *options, **expectations):
    return rolecall.extract(rolecall.write("cv.txt", cv_text()), "--enrich", *options, env=provider.env,
                            **expectations)


def write_strangers(rolecall, count):
    for number in range(count):
        rolecall.write(f"cvs/{number}.txt", cv_text().replace("in/maya-okafor", f"in/maya-okafor-{number}"))
    return "cvs"


def origins(record):
    return [role["origin"] for role in record["roles"]]


def test_a_profile_adds_to_the_cv_and_only_work_history_is_asked_for_or_kept(rolecall):
    with Provider(Raw(200, MATCH)) as provider:
        [record] = enrich(rolecall, provider)
    [request] = provider.received
    query = parse_qs(urlsplit(request.target).query)
    assert (query["profile"], query["data_include"]) == (["linkedin.com/in/maya-okafor"], ["full_name,experience"])
    assert (record["status"], record["run"]["cost_usd"]) == ("accepted", 0.28)
    assert origins(record) == ["cv", "both", "enrichment"]
    both = record["roles"][1]
    assert (both["employer"], both["start"]["value"], both["employer_domain"]) == (
        "Harbour Freight Lines", "2018-09", "harbour.example")
    assert not any(workspace_holds(rolecall, words) for words in ["447700900999", "55,000", KEY])
    exported = rolecall("export", "--format", "jsonl").stdout
    assert "Harbour" in exported and "tidewater" not in exported


@pytest.mark.parametrize("answer, cost", [
    (Raw(404, {"status": 404, "error": {"type": ["not_found"]}}), 0),
    (Raw(200, MATCH | {"likelihood": 3}), 0.28),
    (Raw(200, MATCH | {"data": PERSON | {"full_name": "thomas reed"}}), 0.28),
    (Raw(200, MATCH | {"data": {"full_name": None, "experience": None}}), 0.28),
], ids=["none", "weak", "stranger", "empty"])
def test_without_a_sure_match_the_cv_stands_alone(rolecall, answer, cost):
    with Provider(answer) as provider:
        [record] = enrich(rolecall, provider)
    assert (record["status"], origins(record), record["run"]["cost_usd"]) == ("accepted", ["cv", "cv"], cost)


def test_one_address_is_billed_once_and_goes_with_the_last_cv_that_has_it(rolecall):
    with Provider(Raw(200, MATCH)) as provider:
        first, second = rolecall.extract(write_many(rolecall, 2), "--enrich", env=provider.env)
        rolecall("forget", first["id"])
        *_, third = rolecall.extract(write_many(rolecall, 3), "--enrich", env=provider.env)
    assert len(provider.received) == 1
    assert origins(first) == origins(second) == origins(third) == ["cv", "both", "enrichment"]
    assert sum(record["run"]["cost_usd"] for record in [first, second, third]) == 0.28
    rolecall("forget", second["id"])
    rolecall("forget", third["id"])
    assert not workspace_holds(rolecall, "tidewater") and not list(rolecall.workspace.rglob("profile-*"))


@pytest.mark.parametrize("status", [401, 402])
def test_a_refusal_ends_enrichment_and_a_later_run_makes_up_for_it(rolecall, status):
    command = ["extract", write_strangers(rolecall, 3), "--enrich", "--concurrency", 1]
    with Provider(Raw(status, {})) as provider:
        done = rolecall(*command, env=provider.env)
    assert (len(provider.received), done.stdout.count('"status":"accepted"')) == (1, 3)
    assert "Enrichment ended early" in done.stderr
    with Provider(Raw(200, MATCH)) as provider:
        assert rolecall(*command, env=provider.env).stdout.count('"origin":"both"') == 3


def test_a_rate_limit_and_a_server_error_are_waited_out(rolecall):
    limited = Raw(429, {}, {"x-ratelimit-reset": "2020-01-01T00:00:00Z"})
    with Provider(limited, Raw(500, {}), Raw(200, MATCH)) as provider:
        [record] = enrich(rolecall, provider)
    assert "both" in origins(record)


def test_a_lost_answer_is_not_bought_twice(rolecall):
    with Provider(Reset(), Raw(200, MATCH)) as provider:
        [record] = enrich(rolecall, provider)
    assert (len(provider.received), record["status"]) == (1, "accepted")


def test_the_budget_counts_enrichment_beside_the_model(rolecall):
    with Provider(Raw(200, MATCH)) as provider, MessagesServer(honest) as server:
        records = rolecall.extract(write_strangers(rolecall, 8), "--enrich", "--model", "claude", "--budget", 1,
                                   env=provider.env | server.env, status=3)
    assert (len(provider.received), len(records), len(server.turns)) == (3, 3, 9)


def test_a_model_cannot_have_an_address_of_its_own_looked_up(rolecall):
    with Provider(Raw(200, MATCH)) as provider:
        asks = [call("fetch_enrichment", profile_url=url) for url in ["linkedin.com/in/thomas-reed", provider.url]]
        with MessagesServer(lambda turn: honest(turn) + asks * (turn.number == 1)) as server:
            read_one(rolecall, server, "--enrich", env=provider.env)
    assert provider.connections == 0


def test_a_referees_address_is_not_looked_up(rolecall):
    cv = rolecall.write("cv.txt", cv_text() + "\nREFERENCES\n\nThomas Reed\nlinkedin.com/in/thomas-reed\n")
    ask = call("fetch_enrichment", profile_url="linkedin.com/in/thomas-reed")
    with Provider(Raw(200, MATCH)) as provider:
        with MessagesServer(lambda turn: honest(turn) + [ask] * (turn.number == 1)) as server:
            rolecall.extract(cv, "--enrich", "--model", "claude", env=provider.env | server.env)
    assert provider.connections == 0


def test_redaction_and_the_provider_do_not_go_together(rolecall):
    with Provider(Raw(200, MATCH)) as provider:
        enrich(rolecall, provider, "--redact", status=2)
    assert provider.connections == 0


@pytest.mark.parametrize("content", [
    json.dumps(MATCH, indent=2), json.dumps([{"status": 404}, MATCH]), json.dumps({"data": [PERSON]}),
    f"\ufeff{json.dumps({'status': 404})}\r\n\r\n{json.dumps(PERSON, ensure_ascii=False)}\r\n",
    f"{json.dumps({'status': 404}, indent=1)}\r{json.dumps(PERSON, indent=1)}",
], ids=["reply", "bulk", "search", "lines", "jq"])
def test_profiles_from_a_file_cost_nothing_and_work_offline(rolecall, content):
    rolecall.write(".rolecall/config.toml", "offline = true")
    [record] = rolecall.extract(rolecall.write("cv.txt", cv_text()), "--enrich-from",
                                rolecall.write("profiles.json", content))
    assert (origins(record), record["run"]["cost_usd"]) == (["cv", "both", "enrichment"], 0)
    assert record["roles"][2]["employer"] == "tidewater café"


@pytest.mark.parametrize("content, said", [
    (json.dumps(PERSON) + "\n{cut", "line 2"), ("[]", "linkedin_url"),
    (json.dumps(PERSON, indent=1).replace('"experience"', "experience"), "line 6"),
    (json.dumps(PERSON).replace("2021-02-26", "02/03/2021"), "has the date 02/03/2021"),
])
def test_a_file_that_is_not_the_providers_json_is_refused(rolecall, content, said):
    assert said in rolecall("extract", rolecall.write("cv.txt", cv_text()), "--enrich-from",
                            rolecall.write("profiles.json", content), status=2).stderr


def test_an_enriched_trace_replays_with_its_keys_sorted(rolecall):
    rolecall.extract(rolecall.write("cv.txt", cv_text()), "--enrich-from", rolecall.write("p.json", json.dumps(MATCH)))
    events = json_lines(rolecall("trace", "show", "cv.txt", "--json").stdout)
    rolecall("trace", "replay", rolecall.write("sorted.json", json.dumps(events, sort_keys=True)))
