"""A record that a model read and a profile enriched, with markup in every part. model-read.js has the steps."""

import json
from collections.abc import Callable

from browser import play
from cvs import Job, cv_text
from honest_model import HAIKU, excerpt_reading, submission
from messages_rules import Json
from messages_server import MessagesServer, Turn, three_turns
from program import BINARY, Rolecall
from results import query
from serving import Server

# What follows the skills starts on line 13.
CV = cv_text(jobs=[
    Job("Data Engineer", "Web <script>alert(1)</script> Ltd", "Jan 2022 - Present", "Wrote <b>bold</b> Python."),
    Job("Data Analyst", "Harbour Freight Lines", "Jan 2018 - Dec 2019", "Built the weekly report."),
]) + """CERTIFICATES
Certified <b>Kubernetes</b> Administrator, Linux Foundation, 2023
LANGUAGES
Deutsch (B2)
AVAILABILITY
Notice period: one <b>month</b>
"""
PROFILE = {"linkedin_url": "linkedin.com/in/maya-okafor", "full_name": "maya okafor", "experience": [
    {"company": {"name": "<b>quillon</b>"}, "start_date": "2015", "end_date": "2016"}]}


def whole_profile(turn: Turn) -> Json:
    return submission(turn) | {
        "certifications": [{"line": 14, "name": "Certified <b>Kubernetes</b> Administrator",
                            "issuer": "Linux Foundation", "date": "2023"}],
        "languages": [{"line": 16, "name": "Deutsch", "level": "B2"}],
        "custom": [{"field": "notice_period", "line": 18, "quote": "one <b>month</b>"}]}


def test_a_named_reviewer_corrects_decides_and_audits_it(rolecall: Rolecall, serve: Callable[[], Server]) -> None:
    rolecall.write(".rolecall/config.toml", '[fields.notice_period]\ndescription = "How soon they can start."')
    with MessagesServer(three_turns(whole_profile, excerpt_reading)) as model:
        [record] = rolecall.extract(rolecall.write("<img src=x onerror=alert(2)>.txt", CV), "--model", HAIKU,
                                    "--enrich-from", rolecall.write("profiles.json", json.dumps(PROFILE)),
                                    env=model.env)
    # Whether the checks trust such an employer is not what is tested.
    if record["status"] == "accepted":
        rolecall("review", "reopen", record["id"])
    token = rolecall("token", "add", "Ana <b>Silva</b>").stdout.strip()
    rolecall.write("given.json", json.dumps({"token": token, "binary": str(BINARY)}))
    play(serve(), "model-read.js", "model-read")
    assert query(rolecall, "SELECT DISTINCT who, action FROM accesses ORDER BY action") == [
        ("Ana <b>Silva</b>", action) for action in ("download", "in_export", "view", "view_trace")]
