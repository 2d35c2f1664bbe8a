"""An agent's search and match give what the commands give."""

import pytest

from cvs import THREE_JOBS, cv_text, doubtful_cv, extract_one
from mcp_client import connected
from program import json_lines
from results import query

JOB = "Senior Accountant\n\nRequirements\n- 3 years of experience\n- Excel and payroll\n"


@pytest.fixture
def records(rolecall):
    return [extract_one(rolecall, f"{number}.txt", text)
            for number, text in enumerate([cv_text(), THREE_JOBS, doubtful_cv()])]


def viewed(rolecall):
    return [row[0] for row in query(rolecall, "SELECT id FROM accesses JOIN documents ON key = document "
                                              "WHERE who = 'MCP client: tester' AND action = 'view'")]


def test_search_logs_the_hits_that_it_shows(rolecall, records):
    hits = json_lines(rolecall("search", "skill:python").stdout)
    with connected(rolecall, "--records") as client:
        found = client.data("search", query="skill:python", offset=1, limit=1)
        assert (found["total"], found["hits"], list(found)[0]) == (2, hits[1:], "notice")
        assert client.data("search", query="zeppelin")["hits"] == []
        assert "only a skill has years" in client.failure("search", query="title:chef>=3")
    assert viewed(rolecall) == [hits[1]["id"]]


def test_match_ranks_by_a_jobs_text_or_by_edited_requirements(rolecall, records):
    engineer, accountant, _ = (record["id"] for record in records)
    matches = json_lines(rolecall("match", rolecall.write("job.txt", JOB), "--limit", "1").stdout)
    with connected(rolecall, "--records") as client:
        shortlist = client.data("match", job=JOB, limit=1)
        assert (shortlist["matches"], shortlist["ranked"], shortlist["left_out"]) == (matches, 2, 1)
        assert viewed(rolecall) == [accountant]
        assert client.data("match", requirements=shortlist["requirements"], job=None, limit=1) == shortlist
        edited = [*shortlist["requirements"], {"kind": "skill", "value": "Python", "weight": 1000}]
        assert client.data("match", requirements=edited)["matches"][0]["id"] == engineer
        assert client.data("match", job=JOB, all=True)["ranked"] == 3

        assert "either" in client.failure("match") and "either" in client.failure("match", job=JOB, requirements=edited)
        assert "requirement 1" in client.failure("match", requirements=[{"kind": "years", "value": "many"}])
