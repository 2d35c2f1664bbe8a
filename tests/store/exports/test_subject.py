"""What a person is told, and the roles that only their profile has."""

import json
import re
from datetime import datetime, timedelta, timezone

import pytest

from cvs import cv_text, extract_one
from honest_model import honest
from loopback import Loopback, Raw
from messages_server import MessagesServer
from results import csv_rows

ADDRESS = "maya.okafor@example.com"


class Provider(Loopback):
    def respond(self, request):
        job = {"company": {"name": "quillon labs"}, "title": {"name": "intern"}, "start_date": "2014-07",
               "end_date": "2014-12"}
        return Raw(200, {"status": 200, "likelihood": 9, "data": {"full_name": "maya okafor", "experience": [job]}})


@pytest.fixture
def enriched(rolecall):
    rolecall.write("maya.txt", cv_text())
    with MessagesServer(honest) as model, Provider() as provider:
        [record] = rolecall.extract("maya.txt", "--model", "claude", "--enrich",
                                    env=model.env | {"PDL_API_KEY": "test", "PDL_BASE_URL": provider.url})
    assert (record["status"], [role["origin"] for role in record["roles"]]) == ("accepted", ["cv", "cv", "enrichment"])
    return record


def report(rolecall):
    return json.loads(rolecall("export", "--subject", ADDRESS.upper()).stdout)


def test_a_role_that_only_the_profile_has_waits_for_a_person(rolecall, export, hr, enriched):
    for options in [[], ["--all"], ["--since", "0"], ["--format", "csv"], ["--format", "json-resume"],
                    ["--to", hr.url]]:
        done = rolecall("export", *options)
        assert "quillon" not in done.stdout and "Held back 1 role" in done.stderr
    assert "quillon" not in hr.dump()

    rolecall("review", "accept", enriched["id"])
    rolecall("export", "--to", hr.url)
    assert export()[0]["roles"][2]["employer"] == "quillon labs"
    assert csv_rows(rolecall("export", "--format", "csv").stdout)[2]["origin"] == "enrichment"
    assert hr.column("SELECT employer FROM roles WHERE origin = 'enrichment'") == ["quillon labs"]


def test_a_models_reading_is_not_overwritten_by_a_later_free_one(rolecall, hr, enriched):
    rolecall("export", "--to", hr.url)
    rolecall.extract("maya.txt", "--workspace", "free")
    rolecall("export", "--to", hr.url, "--workspace", "free")
    assert hr.column("SELECT reader FROM records") == [enriched["run"]["reader"]]
    rolecall.extract("maya.txt", "--force")
    rolecall("export", "--to", hr.url)
    assert hr.column("SELECT reader FROM records") == ["built-in"]


def test_the_report_says_what_is_held_and_who_was_sent_it(rolecall, hr, enriched):
    rolecall("export", "--to", hr.url)
    rolecall("review", "reject", enriched["id"])
    rolecall("export", "--to", hr.url)
    answer = report(rolecall)
    [file] = answer["files"]
    assert (file["paths"], file["record"]["standing"], len(file["record"]["roles"])) == (["maya.txt"], "rejected", 3)
    assert "Moved 2 nightly jobs" in file["text"] and "quillon" in file["belongings"][0]["text"]
    assert [review["action"] for review in file["reviews"]] == ["reject"]
    assert [trace["id"] for trace in file["traces"]] == [run["trace_id"] for run in file["runs"]]

    model, provider, database = answer["sent"]
    assert (model["to"].split(":")[0], model["model"]) == ("127.0.0.1", enriched["run"]["reader"])
    assert provider["to"] and provider["address"].endswith("linkedin.com/in/maya-okafor")
    assert database["to"] == f"postgresql://127.0.0.1:{hr.port}/{hr.name}, schema rolecall"
    assert model["at"] <= provider["at"] <= database["at"] <= database["withdrawn_at"]
    assert datetime.now(timezone.utc) - datetime.fromisoformat(model["at"]) < timedelta(days=1)

    rolecall("forget", "--traces-only", enriched["id"])
    assert report(rolecall)["sent"][0].items() >= {"to": None, "model": model["model"], "enriched": True}.items()


def test_it_never_holds_the_cv_of_someone_who_names_the_person_as_a_referee(rolecall):
    extract_one(rolecall, "maya.txt", cv_text())
    extract_one(rolecall, "ines.txt", cv_text("Ines Duarte") + f"\nREFERENCES\n\nMaya Okafor, {ADDRESS}\n")
    done = rolecall("export", "--subject", ADDRESS)
    assert "Duarte" not in done.stdout and re.search("Left out.*ines.txt", done.stderr, re.S)
    assert report(rolecall)["sent"] == []
    rolecall("forget", "maya.txt")
    assert report(rolecall)["files"] == []
    assert "no workspace" in rolecall("export", "--subject", ADDRESS, "--workspace", "mistyped", status=2).stderr
