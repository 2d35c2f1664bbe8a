"""Certificates, languages, skills' use and a team's own fields, from a reading to replay, relinking and review."""

import json
import shutil

import pytest

from cvs import Job, cv_text
from honest_model import excerpt_reading, submission
from messages_server import MessagesServer, three_turns
from program import ROOT, json_lines
from reference_data import Ref
from results import events

# The duties are on lines 6 and 8, and what follows the skills starts on line 13.
CV = cv_text(skills="Postgres, Python", jobs=[
    Job("Data Engineer", "Northgate Bank", "Jan 2022 - Present", "Moved the jobs to Airflow and PostgreSQL in design."),
    Job("Data Analyst", "Harbour Freight Lines", "Jan 2018 - Dec 2019",
        "Ran the go live of Quillware for me, with Python."),
]) + """CERTIFICATES
Certified Kubernetes Administrator, Linux Foundation, 2023
LANGUAGES
Deutsch (B2)
AVAILABILITY
Notice period: one month
Nationality: British
"""
FIELDS = """
[fields.notice_period]
description = "How soon they can start."
[fields.clearance]
description = "Whether they hold a security clearance."
type = "boolean"
"""


def whole_profile(turn):
    record = submission(turn) | {
        "certifications": [{"line": 14, "name": "Certified Kubernetes Administrator", "issuer": "Linux Foundation",
                            "date": "2023"}],
        "languages": [{"line": 16, "name": "Deutsch", "level": "B2"}]}
    if "custom" in turn.body["tools"][-1]["input_schema"]["properties"]:
        record["custom"] = [{"field": "notice_period", "line": 18, "quote": "one month"}]
        if "PERSONAL_" in turn.lines[19]:
            record["custom"].append({"field": "clearance", "line": 19, "quote": turn.lines[19], "answer": "yes"})
            record["languages"].append({"line": 19, "name": turn.lines[19], "level": ""})
            record["certifications"].append({"line": 19, "name": turn.lines[19], "issuer": "", "date": ""})
    return record


def read_by_model(rolecall, *options):
    rolecall.write(".rolecall/config.toml", FIELDS)
    with MessagesServer(three_turns(whole_profile, excerpt_reading)) as server:
        [record] = rolecall.extract(rolecall.write("cv.txt", CV), "--model", "claude", "--as-of", "2026-12-31",
                                    *options, env=server.env)
    assert "How soon they can start." in json.dumps(server.turns[0].body["tools"])
    return record


def uses(record):
    return {skill["name"]: (skill["listed"], skill["roles"], skill["months"], skill["last_used"], skill["lines"])
            for skill in record["skills"]}


def stored(rolecall):
    [record] = json_lines(rolecall("export", "--all").stdout)
    return record


@pytest.mark.parametrize("options", [[], ["--redact"]])
def test_a_model_gives_the_whole_profile_and_it_replays_without_the_workspace(rolecall, options):
    record = read_by_model(rolecall, *options)
    assert record["status"] == "accepted"
    assert record["certifications"] == [{"name": "Certified Kubernetes Administrator", "issuer": "Linux Foundation",
                                         "date": {"value": "2023", "precision": "year"}, "lines": [14]}]
    assert record["languages"] == [{"name": "Deutsch", "code": "de", "level": "B2", "lines": [16]}]
    assert [record["education"][0][name] for name in ("level", "field", "lines")] == [6, "Mathematics", [10]]
    assert uses(record) == {"Postgres": (True, [0], 60, "2026-12", [12]), "Python": (True, [1], 24, "2019-12", [12]),
                            "Airflow": (False, [0], 60, "2026-12", [6])}
    assert record["custom"] == {
        "clearance": {"type": "boolean", "value": None, "quote": None, "lines": []},
        "notice_period": {"type": "text", "value": "one month", "quote": "one month", "lines": [18]}}
    assert "Airflow" in events(rolecall, record, "skill_names")[0]["ids"]
    trace = rolecall.write("trace.jsonl", rolecall("trace", "show", "cv.txt", "--json").stdout)
    rolecall("trace", "replay", trace, "--workspace", "another")


def test_offline_the_fields_are_empty_and_the_record_and_the_run_say_why(rolecall):
    rolecall.write(".rolecall/config.toml", FIELDS)
    run = rolecall("extract", rolecall.write("cv.txt", CV))
    [record] = json_lines(run.stdout)
    assert [field["value"] for field in record["custom"].values()] == [None, None]
    assert ("fields_not_read", "note") in [(flag["code"], flag["severity"]) for flag in record["flags"]]
    assert "Only a model reads the [fields]" in run.stderr
    rolecall("trace", "replay", "--all")


@pytest.mark.parametrize("config, cause", [
    ('[fields."Notice Period"]\ndescription = "x"', "as in notice_period"),
    ("[fields.notice]", "description must be given"),
    ('[fields.notice]\ndescripton = "x"', 'no key "descripton"'),
    ('[fields.notice]\ndescription = "x"\ntype = "string"', '"text", "number"'),
    ('[fields]\nnotice = "x"', "must be a table")])
def test_a_field_that_is_declared_wrongly_is_refused(rolecall, config, cause):
    rolecall.write(".rolecall/config.toml", config)
    assert cause in rolecall("extract", rolecall.write("cv.txt", CV), status=2).stderr


def test_a_property_added_to_a_tool_is_refused_before_anything_is_sent(rolecall):
    shutil.copytree(ROOT / "prompts/tools", rolecall.folder / "mine/tools")
    path = rolecall.folder / "mine/tools/submit_record.json"
    tool = json.loads(path.read_text())
    tool["input_schema"]["properties"]["roles"]["items"]["properties"]["team_size"] = {"type": "integer"}
    path.write_text(json.dumps(tool))
    refusal = rolecall("extract", rolecall.write("cv.txt", CV), "--prompts", "mine", status=2).stderr
    assert '"roles.team_size"' in refusal and "[fields]" in refusal


def test_relinking_finds_the_skills_of_a_new_list_as_a_new_reading_would(rolecall):
    rolecall.extract(rolecall.write("cv.txt", CV), "--as-of", "2026-12-31")
    Ref(rolecall).load("skills", "id,name\nS-1,Quillware\nS-2,InDesign\nS-3,Go\nS-4,M&E\n", "--replace")
    rolecall("relink")
    relinked = stored(rolecall)
    assert {name: use for name, use in uses(relinked).items() if not use[0]} == {
        "Quillware": (False, [1], 24, "2019-12", [8])}
    assert rolecall.extract("cv.txt", "--force", "--as-of", "2026-12-31")[0]["skills"] == relinked["skills"]


def test_an_ordinary_word_is_not_the_product_that_a_public_list_has_by_that_name(rolecall):
    products = ["Tax software", "Route", "Calendar software", "Cash flow software", "Oracle software", "Java",
                "JavaScript", "InDesign", "DevOps"]
    Ref(rolecall).load("skills", "O*NET-SOC Code\tExample\tCommodity Code\tCommodity Title\tHot Technology\n" + "".join(
        f"15-1252.00\t{name}\t43232304\tSoftware\tN\n" for name in products), "--replace")
    duty = "Route planning In Design and TAX, with a calendar and cash flow in Oracle, DevOps and Java Script."
    [record] = rolecall.extract(rolecall.write("cv.txt", cv_text(jobs=[
        Job("Data Engineer", "Northgate Bank", "Jan 2022 - Present", duty)])))
    assert [skill["name"] for skill in record["skills"] if not skill["listed"]] == ["DevOps", "Java Script", "Oracle"]


def test_a_reviewer_corrects_the_profile_and_a_removed_skill_stays_away(rolecall, serve):
    record = read_by_model(rolecall)
    server = serve()
    refusal = server.review(record, 422, certifications=[{"name": "", "date": "soon"}],
                            languages=[{"name": "French", "lines": [99]}], custom={"clearance": "maybe", "age": 3})
    assert {problem["field"] for problem in refusal["error"]["problems"]} == {
        "/certifications/0/name", "/certifications/0/date", "/languages/0/lines", "/custom/clearance", "/custom/age"}

    server.review(record, certifications=[], languages=[{"name": "Deutsch", "level": "C1"}, {"name": "français"}],
                  custom={"clearance": True, "notice_period": None}, skills=["Postgres", "Python"],
                  education=[{"institution": "University of Leeds", "degree": "MSc Statistics"}])
    server.review(record, roles=[{"index": 1, "start": "2019-01", "description": "Wrote Terraform and Python."}])
    Ref(rolecall).load("skills", "id,name\nS-1,Airflow\nS-2,Terraform\n")
    rolecall("relink")
    later = stored(rolecall)
    assert later["certifications"] == [] and later["education"][0]["level"] == 7
    assert [(each["code"], each["level"], each["lines"]) for each in later["languages"]] == [("de", "C1", [16]),
                                                                                             ("fr", None, [])]
    assert [field["value"] for field in later["custom"].values()] == [True, None]
    assert {name: use[2] for name, use in uses(later).items() if name != "Postgres"} == {"Python": 12, "Terraform": 12}


def test_eval_scores_the_whole_profile(rolecall):
    baseline = rolecall.write("baseline.jsonl", json.dumps(read_by_model(rolecall)))
    rolecall.write("labelled/cv.txt", CV)
    rolecall.write("labelled/cv.txt.json", json.dumps({
        "roles": [], "skills": ["Postgres", "Python"],
        "education": [{"institution": "University of Leeds", "level": 6}],
        "certifications": [{"name": "Kubernetes Administrator", "issuer": "Linux Foundation", "date": "2023"}],
        "languages": [{"name": "Deutsch", "level": "C1"}, "English"],
        "custom": {"notice_period": "One month", "clearance": {"value": False}}}))
    scores = json.loads(rolecall("eval", "labelled", "--baseline", baseline, "--json", status=None).stdout)["BASELINE"]
    assert [scores[name] for name in ("skills_f1", "certificates_f1", "languages_f1")] == [1, 1, 0.6667]
    assert (scores["details"], scores["custom_f1"]) == (0.75, 0.6667)
