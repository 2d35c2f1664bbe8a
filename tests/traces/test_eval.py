import json

import pytest

from cvs import THREE_JOBS, THREE_ROLES, cv_text
from honest_model import honest, reading_of
from messages_server import MessagesServer, api_error, three_turns
from results import query, workspace_holds


def label(roles):
    def date(value):
        return value and {"value": value, "precision": "month"}

    return json.dumps({"person": {"name": "Nadia Ferris", "email": "nadia.ferris@example.com", "phone": None},
                       "roles": [{"title": title, "employer": employer, "start": date(start), "end": date(end),
                                  "is_current": not end} for title, employer, start, end in roles],
                       "skills": ["excel", "Word"], "tags": ["text"]})


def test_figures_follow_their_definitions(rolecall):
    (title, _, *dates), *older = THREE_ROLES
    for name, roles in {"right": THREE_ROLES, "close": [(title, "Larch Foods", *dates), *older],
                        "wrong": older}.items():
        rolecall.write(f"set/{name}.txt", THREE_JOBS)
        rolecall.write(f"set/{name}.txt.json", label(roles))
    figures = json.loads(rolecall("eval", "set", "--json").stdout)
    assert figures["ALL"] == figures["text"] == {
        "documents": 3, "exact_f1": round(14 / 17, 4), "close_f1": round(16 / 17, 4), "all_right": 0.3333,
        "accepted": 1, "silently_wrong": 0.3333, "silently_inexact": 0.6667, "contact": 0.6667, "education_f1": None,
        "skills_f1": 0.5, "certificates_f1": None, "languages_f1": None, "details": None, "custom_f1": None,
        "cost_usd": 0}
    report = rolecall("eval", "set", "--misses").stdout
    assert "wrong.txt: silently wrong" in report and "close.txt missed  Senior Accountant at Larch Foods," in report
    assert rolecall("export", "--format", "jsonl", "--all").stdout == ""


def test_each_rule_has_its_hits_and_false_alarms(rolecall):
    backwards = THREE_JOBS.replace("May 2017", "May 2013")
    *newer, (title, employer, start, _) = THREE_ROLES
    for name, end in {"slip": "2017-05", "as-written": "2013-05"}.items():
        rolecall.write(f"set/{name}.txt", backwards)
        rolecall.write(f"set/{name}.txt.json", label([*newer, (title, employer, start, end)]))
    tally = json.loads(rolecall("eval", "set", "--json").stdout)["ALL"]["rules"]["start_after_end"]
    assert (tally["hits"], tally["false_alarms"]) == (1, 1)
    assert "start_after_end" in rolecall("eval", "set").stdout


def figures_for(rolecall, change):
    """The figures of a CV whose label is its own record, changed."""
    [record] = rolecall.extract(rolecall.write("set/a.txt", THREE_JOBS))
    change(record)
    rolecall.write("set/a.txt.json", json.dumps(record))
    return json.loads(rolecall("eval", "set", "--json").stdout)["ALL"]


@pytest.mark.parametrize("change, expected", [
    (lambda label: label["roles"][0].update(title="SENIOR-accountant."), {"exact_f1": 1, "silently_inexact": 0}),
    (lambda label: label["roles"][0].update(title="SeniorAccountant"), {"close_f1": 0.6667, "silently_wrong": 1}),
    (lambda label: label.update(must_review=True), {"all_right": 1, "silently_wrong": 1, "silently_inexact": 1}),
    (lambda label: label["roles"][0].update(optional=True, title="Accountant", start=None), {"all_right": 1}),
    (lambda label: label["roles"].append({"optional": True, "title": "Steward"}), {"all_right": 1}),
    (lambda label: label.update(person={"name": "NadiaFerris"}), {"contact": 1, "silently_wrong": 1}),
    (lambda label: label["education"].append({"institution": None, "degree": "MSc"}), {"education_f1": 1}),
])
def test_what_counts_as_a_mistake(rolecall, change, expected):
    figures = figures_for(rolecall, change)
    assert {name: figures[name] for name in expected} == expected


@pytest.mark.parametrize("part, better", [
    ("skills", lambda record: record["skills"].append({"name": "Falconry"})),
    ("education", lambda record: record["education"].append({"institution": "Fenwick Academy"})),
    ("contact", lambda record: record["person"].update(phone="0113 496 0999")),
])
def test_a_baseline_guards_more_than_the_roles(rolecall, part, better):
    figures_for(rolecall, better)
    done = rolecall("eval", "set", "--baseline", "set/a.txt.json", status=1)
    assert f"a.txt: is right and accepted; worse in {part}\n" in done.stdout
    done = rolecall("eval", "set", "--baseline", "set/a.txt.json", "--json", status=1)
    assert json.loads(done.stdout)["BASELINE"]["changed"][0]["worse"] == [part]


def test_a_reviewed_record_guards_the_next_change(rolecall):
    [record] = rolecall.extract(rolecall.write("ferris.txt", THREE_JOBS))
    assert "rolecall serve" in rolecall("eval", "--reviewed", status=2).stderr
    rolecall("review", "accept", record["id"])
    assert "--trust-accepted" in rolecall("eval", "--reviewed", status=2).stderr
    assert "counts 1 record accepted unchanged" in rolecall("eval", "--reviewed", "--trust-accepted").stderr
    rolecall("audit")
    rolecall("audit", "--right", record["id"])
    rolecall("eval", "--reviewed", "--save", "before.jsonl")
    rolecall("eval", "--reviewed", "--baseline", "before.jsonl")
    worse = reading_of(THREE_JOBS)
    worse["roles"][0]["title"] = "Accountant"
    with MessagesServer(three_turns(worse)) as server:
        report = rolecall("eval", "--reviewed", "--baseline", "before.jsonl", "--model", "claude", env=server.env,
                          status=1).stdout
    assert "was right and accepted, is wrong and held back" in report


def test_a_baseline_is_not_scored_on_cvs_that_it_lacks_nor_replaced_by_a_stopped_run(rolecall):
    for name in ("old", "new"):
        rolecall.write(f"set/{name}.txt", THREE_JOBS + f"\n{name}")
        rolecall.write(f"set/{name}.txt.json", label(THREE_ROLES))
    baseline = rolecall.write("before.jsonl", before := rolecall("extract", "set/old.txt").stdout)
    done = rolecall("eval", "set", "--baseline", baseline, "--json")
    figures = json.loads(done.stdout)["BASELINE"]
    assert (figures["documents"], figures["exact_f1"]) == (1, 1) and "lacks 1 of the 2 CVs" in done.stderr
    with MessagesServer(three_turns({})) as server:
        rolecall("eval", "set", "--save", baseline, "--model", "claude", status=3,
                 env=server.env | {"ANTHROPIC_API_KEY": "wrong"})
    assert baseline.read_text() == before


def test_a_bad_label_is_named(rolecall):
    rolecall.write("set/a.txt", THREE_JOBS)
    rolecall.write("set/a.txt.json", label([("Cook", "Elm", "March", None)]))
    assert 'a.txt.json is not a label: "March" is not a date' in rolecall("eval", "set", status=2).stderr


@pytest.mark.parametrize("text, cause", [
    ('{"roles": [],}', "not valid JSON"), ('{"roles": [{"start": "2018-09"}]}', 'write the date "2018-09" as in'),
    ("", "it is empty"), ('{"roles": [], "must_review": "yes"}', "write must_review as true or false")])
def test_a_label_typed_by_hand_is_refused_with_its_cause(rolecall, text, cause):
    rolecall.write("set/a.txt", THREE_JOBS)
    rolecall.write("set/a.txt.json", text)
    assert cause in rolecall("eval", "set", status=2).stderr


def test_a_missing_cv_or_folder_is_not_scored_as_a_miss(rolecall):
    rolecall.write("set/a.txt.json", label(THREE_ROLES))
    assert "has no a.txt beside it" in rolecall("eval", "set", status=2).stderr
    assert "there is no folder" in rolecall("eval", "typo", status=2).stderr


def test_a_record_with_a_blank_name_serves_as_a_label(rolecall):
    [record] = rolecall.extract(rolecall.write("set/a.txt", THREE_JOBS))
    record["person"]["name"] = ""
    rolecall.write("set/a.txt.json", json.dumps(record))
    figures = json.loads(rolecall("eval", "set", "--json").stdout)["ALL"]
    assert (figures["skills_f1"], figures["silently_wrong"]) == (1, 0)


@pytest.mark.parametrize("labels", [["set"], ["--reviewed", "--trust-accepted"]])
def test_a_stopped_evaluation_resumes_without_paying_twice_and_a_finished_one_reads_anew(rolecall, labels):
    for number in range(3):
        [record] = rolecall.extract(rolecall.write(f"set/{number}.txt", cv_text(number=number)))
        rolecall.write(f"set/{number}.txt.json", json.dumps(record))
        rolecall("review", "accept", record["id"])

    def conversations(model, *options, status=0):
        with MessagesServer(model) as server:
            done = rolecall("eval", *labels, "--model", "claude", "--concurrency", 1, "--json", *options,
                            env=server.env, status=status)
        assert status or json.loads(done.stdout)["ALL"]["documents"] == 3
        return sum(turn.number == 1 for turn in server.turns)

    def stopping_at_the_third(turn):
        first_turns.append(turn.number == 1)
        return api_error(401, "authentication_error") if sum(first_turns) == 3 else honest(turn)

    first_turns = []
    profiles = rolecall.write("profiles.json", '{"linkedin_url": "linkedin.com/in/another"}')
    conversations(stopping_at_the_third, status=3)
    assert conversations(honest, "--enrich-from", profiles) == 3
    assert conversations(honest, "--budget", 1) == 1
    assert conversations(honest) == 3

    first_turns = []
    conversations(stopping_at_the_third, status=3)
    rolecall("forget", "--email", "maya.okafor@example.com")
    assert not workspace_holds(rolecall, "Okafor")


def test_an_evaluation_after_an_upgrade_leaves_the_text_that_a_record_cites(rolecall):
    rolecall.extract(rolecall.write("set/a.txt", THREE_JOBS))
    rolecall.write("set/a.txt.json", label(THREE_ROLES))
    query(rolecall, "UPDATE texts SET parser = 'older'")
    rolecall("eval", "set")
    assert query(rolecall, "SELECT parser FROM texts") == [("older",)]
