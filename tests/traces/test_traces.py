import json
import re
import shutil
from pathlib import Path

import pytest

from cvs import THREE_JOBS
from honest_model import reading_of
from messages_server import KEY, MessagesServer, three_turns
from program import Rolecall, json_lines


@pytest.fixture
def runs(rolecall):
    """One CV read offline and then by a model that halves a title, and a file that fails."""
    rolecall.write("cvs/ferris.txt", THREE_JOBS)
    rolecall.write("cvs/empty.pdf", "")
    failed, offline = rolecall.extract("cvs", status=1)
    halved = reading_of(THREE_JOBS)
    halved["roles"][0]["title"] = "Accountant"
    with MessagesServer(three_turns(halved)) as server:
        [paid] = rolecall.extract("cvs/ferris.txt", "--model", "claude", env=server.env)
    return {name: record["run"]["trace_id"] for name, record in dict(failed=failed, offline=offline, paid=paid).items()}


def test_a_trace_tells_the_story_and_holds_no_key(rolecall, runs):
    story = rolecall("trace", "show", "cvs/ferris.txt").stdout
    for words in (runs["paid"], "the text is clean", "thought: Turn 2.", "5| Senior Accountant", "Called lookup_title",
                  "Left for a third reading", "readers_disagree", "$0.000"):
        assert words in story
    assert story.split("\n")[1] == "Why it went to review"
    assert story.split("\n")[2].startswith("  readers_disagree (Accountant at Larch Foods Ltd): ")
    raw = rolecall("trace", "show", runs["paid"][:8], "--json").stdout
    calls = [(event["turn"], event["name"]) for event in json_lines(raw) if event["type"] == "tool_call"]
    assert calls == [(1, "parse_document"), (2, "lookup_organisation"), (2, "lookup_title"), (3, "submit_record"),
                     (1, "parse_document")]
    assert KEY not in raw
    assert "Why it failed\n  empty_file: " in rolecall("trace", "show", runs["failed"]).stdout
    assert "trace list" in rolecall("trace", "show", "nothing", status=2).stderr


def test_the_list_is_filtered(rolecall, runs):
    def listed(*options):
        return {trace["trace_id"] for trace in json_lines(rolecall("trace", "list", *options).stdout)}

    assert listed() == set(runs.values())
    assert listed("--status", "failed") == {runs["failed"]}
    assert listed("--route", "text", "--model", "built-in") == {runs["offline"]}
    assert listed("--flag", "readers_disagree") == listed("--min-cost", "0.00001") == {runs["paid"]}
    times = [trace["at"] for trace in json_lines(rolecall("trace", "list").stdout)]
    assert times == sorted(times, reverse=True)
    assert all(listed("--limit", "1", "--status", status) for status in ("failed", "accepted"))


def test_replay_needs_nothing_but_the_trace(rolecall, runs, tmp_path):
    assert "3 reproduced, 0 diverged" in rolecall("trace", "replay", "--all").stdout
    elsewhere = Rolecall(tmp_path / "elsewhere")
    file = elsewhere.write("run.jsonl", rolecall("trace", "show", runs["paid"], "--json").stdout)
    shutil.rmtree(rolecall.workspace)
    shutil.rmtree(rolecall.folder / "cvs")
    assert "reproduces" in elsewhere("trace", "replay", file).stdout
    assert not elsewhere.workspace.exists()


def test_a_trace_replays_as_other_tools_write_it(rolecall, runs):
    lines = rolecall("trace", "show", runs["paid"], "--json").stdout.splitlines()
    events = [json.loads(line, parse_int=float) for line in lines]
    for text in ["\n".join(json.dumps(event, indent=2) for event in events), json.dumps(events), "\r".join(lines)]:
        rolecall("trace", "replay", rolecall.write("rewritten.json", text))


def test_prompts_have_one_version_however_they_were_saved(rolecall):
    def version(text):
        rolecall.write("mine/system.md", text)
        [record] = rolecall.extract(rolecall.write("cv.txt", THREE_JOBS), "--prompts", "mine", "--force")
        return record["run"]["prompt_version"]

    assert version("Read\nwell.") == version("Read\r\nwell.\r\n\r\n") == version("Read\rwell.") != version("Read.")


def test_replay_says_where_it_first_diverges(rolecall, runs):
    events = json_lines(rolecall("trace", "show", runs["offline"], "--json").stdout)
    [submit] = [event for event in events if event["type"] == "tool_call" and event["name"] == "submit_record"]
    submit["input"]["roles"][1]["employer"] = "Google"
    file = rolecall.write("edited.jsonl", "\n".join(map(json.dumps, events)))
    report = rolecall("trace", "replay", file, status=1).stdout
    assert re.search(r"Recorded:\n.*Checks: 0 to correct.*\nToday:\n.*Checks: 1 to correct", report)
    assert "/roles/1/employer" in report


def test_a_trace_that_is_cut_off_shows_as_far_as_it_goes(rolecall, runs):
    whole = rolecall("trace", "show", runs["paid"], "--json").stdout
    file = rolecall.write("cut.jsonl", whole[:whole.index('"name":"submit_record","input"')])
    story = rolecall("trace", "show", file).stdout
    assert "Called lookup_title" in story and story.endswith("cut off here\n")
    assert "cut off" in rolecall("trace", "replay", file, status=1).stdout
    newer = rolecall.write("newer.jsonl", whole.replace('"format":1', '"format":99'))
    assert "Upgrade" in rolecall("trace", "show", newer, status=2).stderr


def test_reading_afresh_stores_no_record(rolecall, runs):
    before = rolecall("export", "--format", "jsonl", "--all").stdout
    rolecall.write("mine/system.md", "Read with care.")
    with MessagesServer(three_turns(reading_of(THREE_JOBS))) as server:
        report = rolecall("trace", "replay", runs["paid"], "--model", "claude", "--prompts", "mine", env=server.env,
                          status=1).stdout
    assert '+ "Senior Accountant"' in report and server.turns[0].body["system"][0]["text"] == "Read with care."
    assert rolecall("export", "--format", "jsonl", "--all").stdout == before


def test_a_foreign_trace_cannot_name_a_folder(rolecall, runs):
    kept = rolecall.write("project/batch/work.txt", "mine")
    start, *rest = json_lines(rolecall("trace", "show", runs["offline"], "--json").stdout)
    start["record_id"] = str(kept.parents[1])
    file = rolecall.write("foreign.jsonl", "\n".join(map(json.dumps, [start, *rest])))
    assert "no SHA-256" in rolecall("trace", "replay", file, "--afresh", status=2).stderr and kept.exists()


def test_reading_a_workspace_afresh_takes_each_cv_once(rolecall, runs):
    for _ in range(2):
        assert rolecall("trace", "replay", "--all", "--afresh", status=1).stdout.count("read again by") == 2


def test_two_runs_are_compared_by_step_and_by_field(rolecall, runs):
    report = rolecall("trace", "diff", runs["offline"], runs["paid"]).stdout
    assert re.search(r"^= +parse_document gave$", report, re.M) and "Reader: claude-haiku-5-5" in report
    assert '/roles/0/title  Accountant at Larch Foods Ltd\n    - "Senior Accountant"\n    + "Accountant"' in report
    assert report.startswith(f"- {runs['offline']}  older")
    assert rolecall("trace", "diff", runs["paid"], runs["offline"]).stdout == report
    assert "The records are the same." in rolecall("trace", "diff", runs["paid"], runs["paid"]).stdout


def test_spans_hold_no_content_unless_asked(rolecall, runs):
    text = rolecall("trace", "export", "--format", "otlp", runs["paid"]).stdout
    root, *spans = json.loads(text)["resourceSpans"][0]["scopeSpans"][0]["spans"]
    assert not re.search("ferris|tesco|accountant", text, re.I)
    assert {(span["traceId"], span["parentSpanId"]) for span in spans} == {(runs["paid"], root["spanId"])}
    assert all(int(span["startTimeUnixNano"]) <= int(span["endTimeUnixNano"]) for span in spans)
    chats = [{a["key"]: a["value"] for a in span["attributes"]} for span in spans if span["kind"] == 3]
    cached = int(chats[2]["gen_ai.usage.cache_read.input_tokens"]["intValue"])
    assert len(chats) == 6 and int(chats[2]["gen_ai.usage.input_tokens"]["intValue"]) > cached > 0
    assert chats[0]["server.address"] == {"stringValue": "127.0.0.1"}
    assert "Tesco" in rolecall("trace", "export", runs["paid"], "--with-content").stdout


def test_a_trace_of_the_first_format_still_replays(rolecall):
    """The model in it is the scripted one of these tests."""
    rolecall("trace", "replay", Path(__file__).with_name("format-1.jsonl"))
