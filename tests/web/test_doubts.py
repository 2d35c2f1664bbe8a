"""What the API gives with a doubt."""

import pytest

from cvs import cv_text
from honest_model import excerpt_reading, submission
from messages_server import MessagesServer, three_turns
from program import ROOT
from results import workspace_holds


def offers(server, record):
    return [(suggestion["source"], suggestion["correction"])
            for doubt in server.get(f"records/{record['id']}")["doubts"] for suggestion in doubt["suggestions"]]


def with_first_title(read, title):
    def reading(turn):
        record = read(turn)
        return record | {"roles": [record["roles"][0] | {"title": title}, *record["roles"][1:]]}
    return reading


def test_each_other_reading_is_offered_while_its_trace_is_kept(rolecall, serve):
    model = three_turns(with_first_title(submission, "nightly jobs"), with_first_title(excerpt_reading, "scheduler"))
    with MessagesServer(model) as service:
        server = serve("--model", "claude", env=service.env)
        record = server.upload(cv_text())
    assert sorted(offers(server, record), key=str) == [
        ("The built-in reader", {"roles": [{"index": 0, "title": "Senior Data Engineer"}]}),
        ("The third reading", {"roles": [{"index": 0, "title": "scheduler"}]})]
    [trace] = rolecall.workspace.glob("traces/*/*")
    trace.write_text("torn")
    assert offers(server, record) == []


def test_a_model_that_names_another_person_has_the_other_name_offered(serve):
    def misnamed(turn):
        record = submission(turn)
        return record | {"person": record["person"] | {"name": "Northgate Bank"}}

    with MessagesServer(three_turns(misnamed)) as service:
        server = serve("--model", "claude", env=service.env)
        record = server.upload(cv_text())
    [(_, correction)] = offers(server, record)
    stored = server.review(record, **correction)
    assert stored["record"]["person"]["name"] == "Maya Okafor"
    assert "readers_disagree" not in {flag["code"] for flag in stored["record"]["flags"]}


@pytest.mark.parametrize("name, is_struck", [("hidden-job-1.docx", False), ("struck-out-1.docx", True)])
def test_text_that_was_left_out_is_shown_and_not_stored(rolecall, server, name, is_struck):
    file = ROOT / "reader/corpus/faults" / name
    record = server.upload(file.read_bytes(), name)
    passage = max(server.get(f"records/{record['id']}/words")["hidden"], key=lambda each: len(each["text"]))
    assert (passage["is_struck"], passage["line"] > 1) == (is_struck, True)
    assert len(passage["text"].split()) > 3 and not workspace_holds(rolecall, passage["text"])
