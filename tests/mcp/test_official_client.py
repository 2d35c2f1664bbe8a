"""`rolecall mcp` with the official client from npm, in each of its ways to open."""

import json
import shutil
import subprocess

import jsonschema
import pytest

from cvs import cv_text, extract_one
from program import BINARY, ROOT
from results import query

LOOKUPS = ["lookup_organisation", "lookup_title", "lookup_skill"]


def through_client(rolecall, mode, calls, *args):
    node = shutil.which("node")
    assert node, "node is not on PATH: scripts/test installs it"
    plan = {"command": str(BINARY), "args": ["mcp", *args], "env": rolecall.env, "mode": mode, "calls": calls}
    done = subprocess.run([node, ROOT / "tests/mcp/client.js"], input=json.dumps(plan), env=rolecall.env,
                          capture_output=True, encoding="utf-8", timeout=300)
    assert done.returncode == 0, done.stderr
    seen = json.loads(done.stdout)
    assert seen["faults"] == []
    return seen


@pytest.mark.parametrize("mode, era", [("legacy", "legacy"), ("auto", "modern"), ({"pin": "2026-07-28"}, "modern")])
def test_every_tool_answers(rolecall, mode, era):
    record = extract_one(rolecall, "okafor.txt", cv_text())
    calls = {"lookup_organisation": {"names": ["Tesco PLC"]}, "lookup_title": {"titles": ["Sr. Data Engineer"]},
             "lookup_skill": {"names": ["Postgres"]}, "search": {"query": "scheduler"},
             "match": {"job": "Data Engineer\nMust know SQL."},
             "get_record": {"id": record["id"]}, "get_trace": {"id": record["id"]}}
    seen = through_client(rolecall, mode, [*calls.items(), ("get_record", {"id": "ffff"}), ("forget", {})], "--records")

    assert (seen["era"], seen["server"]["name"]) == (era, "rolecall") and "untrusted" in seen["instructions"]
    assert [tool["name"] for tool in seen["tools"]] == list(calls)
    for tool in seen["tools"]:
        jsonschema.Draft202012Validator.check_schema(tool["inputSchema"])
        assert tool["annotations"] == {"readOnlyHint": True, "destructiveHint": False, "idempotentHint": True,
                                       "openWorldHint": False}
        assert ("untrusted" in tool["description"]) == (tool["name"] not in LOOKUPS)

    *results, missing, unknown = seen["results"]
    data = {name: result["structuredContent"] for name, result in zip(calls, results)}
    for tool, kind in zip(LOOKUPS, ["organisations", "titles", "skills"]):
        [lookup] = data[tool]["lookups"]
        assert lookup["match"] and lookup == json.loads(rolecall("ref", "lookup", kind, lookup["query"]).stdout)
    assert "scheduler" in data["search"]["hits"][0]["lines"][0]["text"]
    assert data["match"]["matches"][0]["id"] == record["id"]
    assert data["get_record"]["record"] == record
    assert data["get_trace"]["trace_id"] == record["run"]["trace_id"]
    assert missing["isError"] and unknown == {"code": -32602}
    assert query(rolecall, "SELECT who, action FROM accesses ORDER BY action") == [
        ("MCP client: official", "view"), ("MCP client: official", "view_trace")]


def test_the_lookups_alone_are_the_default_and_need_no_workspace_beforehand(rolecall):
    seen = through_client(rolecall, "auto", [("lookup_skill", {"names": ["SQL"]})])
    assert [tool["name"] for tool in seen["tools"]] == LOOKUPS
    assert seen["results"][0]["structuredContent"]["lookups"][0]["match"]
    assert not (rolecall.workspace / "records.db").exists()
