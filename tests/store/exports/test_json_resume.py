import json

from cvs import cv_text, extract_every_status, extract_one
from program import json_lines
from results import alter


def standard(entry):
    return {name: value for name, value in entry.items() if name != "rolecall"}


def test_a_record_becomes_a_resume(rolecall):
    record = extract_every_status(rolecall)["accepted"]
    resume = json.loads(rolecall("export", "--format", "json-resume").stdout)
    assert resume["basics"] == {"name": "Maya Okafor", "email": "maya.okafor@example.com", "phone": "+44 113 496 0123",
                                "profiles": [{"url": "https://linkedin.com/in/maya-okafor"}]}
    current, earlier = resume["work"]
    assert standard(current) == {"name": "Northgate Bank", "position": "Senior Data Engineer", "startDate": "2022-04",
                                 "summary": record["roles"][0]["description"]}
    assert (current["rolecall"]["is_current"], current["rolecall"]["as_of"]) == (True, "2026-06-30")
    assert (earlier["startDate"], earlier["endDate"]) == ("2018", "2021")
    assert resume["education"] == [{"institution": "University of Leeds", "studyType": "BSc Mathematics",
                                    "area": "Mathematics",
                                    "startDate": "2011", "endDate": "2014"}]
    assert [skill["name"] for skill in resume["skills"]] == ["Python", "SQL"]
    assert resume["meta"]["rolecall"]["id"] == record["id"]
    every = json_lines(rolecall("export", "--format", "json-resume", "--all").stdout)
    assert [one["meta"]["rolecall"]["status"] for one in every] == ["accepted", "needs_review", "failed"]


def test_what_its_schema_would_refuse_is_mended_or_left_to_meta(rolecall):
    def change(record):
        record["person"].update(name=None, email="zoë@example.com", links=[
            "www.example.com/zoë?q=a|b#top", "HTTP://example.com/100%/a%20b", "javascript:alert(1)", "my page"])
        record["roles"][0].update(employment_type="volunteer", title=None, description=None,
                                  start={"value": "3019-03", "precision": "month"})
    alter(rolecall, extract_one(rolecall, "zoe.txt", cv_text("Zoe Marsh"))["id"], change)
    resume = json.loads(rolecall("export", "--format", "json-resume").stdout)
    assert resume["basics"] == {"phone": "+44 113 496 0123", "profiles": [
        {"url": "https://www.example.com/zo%C3%AB?q=a%7Cb#top"}, {"url": "HTTP://example.com/100%25/a%20b"}]}
    assert [standard(entry) for entry in resume["volunteer"]] == [{"organization": "Northgate Bank"}]
    assert resume["meta"]["rolecall"]["person"]["email"] == "zoë@example.com"
