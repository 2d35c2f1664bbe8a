"""Framing, versions, cancellation and errors. No input ends the server."""

import copy
import json
import random

import pytest

from cvs import cv_text, extract_one
from mcp_client import META, PREFIX, as_lines, connected, exchange, request, tool_call


def initialize(version):
    return request("initialize", _meta={}, protocolVersion=version, capabilities={},
                   clientInfo={"name": "old", "version": "1"})


def cancellation(number):
    return {"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": number}}


def test_bad_messages_get_the_protocols_errors(rolecall):
    cases = [
        (b"{", -32700), (b"\xff\xfe", -32700), (b'"\\ud800"', -32700), (b"[" * 100_000, -32700), (b"\0", -32700),
        (b"7", -32600), ([], -32600), ([request("tools/list")], -32600), ({"id": 1, "method": "ping"}, -32600),
        ({"jsonrpc": "2.0", "id": 1}, -32600), ({"jsonrpc": "2.0", "method": 1}, -32600),
        *((request("tools/list", number), -32600) for number in (None, 1.5, True, [1])),
        (request("tools/list", padding="x" * 1_000_000), -32600),
        (request("resources/list"), -32601), (request("ping"), -32601),
        (request("tools/list") | {"params": []}, -32602), (request("tools/list", cursor="2"), -32602),
        (request("tools/list", _meta={}), -32602), (request("server/discover", _meta=3), -32602),
        (request("tools/list", _meta={PREFIX + "protocolVersion": "2026-07-28"}), -32602),
        (request("initialize", _meta={}), -32602), (request("tools/call"), -32602), (tool_call("forget"), -32602),
        (request("tools/call", name="lookup_skill", arguments="SQL"), -32602),
    ]
    *errors, last = exchange(rolecall, as_lines(*(message for message, _ in cases), request("tools/list")))
    assert [error["error"]["code"] for error in errors] == [code for _, code in cases]
    assert "id" not in errors[0] and errors[-1]["id"] == 1 and last["result"]["tools"]


def test_ids_come_back_as_they_came_and_only_requests_are_answered(rolecall):
    ids = [0, -1, 2 ** 63 + 1, "", "1", "é\n"]
    unanswered = [b"", b" \r", {"jsonrpc": "2.0", "method": "notifications/unheard_of"}, cancellation("unknown"),
                  cancellation(None), {"jsonrpc": "2.0", "id": 9, "result": {}}]
    sent = as_lines(*(request("tools/list", number) for number in ids[1:]), *unanswered, request("tools/list", ids[0]))
    as_windows_writes = b"\xef\xbb\xbf" + sent.replace(b"\n", b"\r\n").rstrip()
    assert [response["id"] for response in exchange(rolecall, as_windows_writes)] == [*ids[1:], ids[0]]


def test_a_modern_client_learns_the_versions(rolecall):
    with connected(rolecall) as client:
        error = client.ask(request("tools/list", _meta=META | {PREFIX + "protocolVersion": "2099-01-01"}))["error"]
        assert (error["code"], error["data"]) == (-32022, {"supported": ["2026-07-28"], "requested": "2099-01-01"})
        discovered, listed = (client.ask(request(method))["result"] for method in ("server/discover", "tools/list"))
    assert (discovered["supportedVersions"], discovered["capabilities"]) == (["2026-07-28"], {"tools": {}})
    for result in (discovered, listed):
        assert (result["resultType"], result["ttlMs"], result["cacheScope"]) == ("complete", 0, "private")
        assert result["_meta"][PREFIX + "serverInfo"]["version"] in rolecall("--version").stdout


@pytest.mark.parametrize("asked, agreed, is_structured", [
    ("2025-06-18", "2025-06-18", True), ("2024-11-05", "2024-11-05", False), ("1999-01-01", "2025-11-25", True)])
def test_a_legacy_client_agrees_on_a_version(rolecall, asked, agreed, is_structured):
    with connected(rolecall) as client:
        assert client.ask(initialize(asked))["result"]["protocolVersion"] == agreed
        client.send({"jsonrpc": "2.0", "method": "notifications/initialized"})
        assert client.ask({"jsonrpc": "2.0", "id": 2, "method": "ping"})["result"] == {}
        result = client.ask(request("tools/call", _meta={}, name="lookup_skill", arguments={"names": ["R"]}))["result"]
        assert "resultType" not in result and ("structuredContent" in result) == is_structured
        assert json.loads(result["content"][0]["text"])["lookups"][0]["query"] == "R"
        assert client.ask(request("tools/list"))["result"]["resultType"] == "complete"


def test_the_one_version_with_batches_has_them(rolecall):
    ping, notification = request("ping", "a", _meta={}), {"jsonrpc": "2.0", "method": "notifications/initialized"}
    sent = as_lines(initialize("2025-03-26"), [notification], [ping, notification, [ping]], [], [ping] * 101)
    _, (pong, nested), empty, long = exchange(rolecall, sent)
    assert pong == {"jsonrpc": "2.0", "id": "a", "result": {}}
    assert [each["error"]["code"] for each in (nested, empty, long)] == [-32600] * 3


def test_bad_arguments_get_a_result_that_names_the_fault(rolecall):
    with connected(rolecall) as client:
        for arguments, place in [({}, "names"), ({"names": "SQL"}, "names"), ({"names": ["x"] * 101}, "100"),
                                 ({"names": ["x" * 501]}, "500"), ({"names": ["x"], "colour": 1}, "colour"),
                                 *(({"names": ["x"], "limit": limit}, "limit") for limit in (0, 1.5, 2 ** 64 - 1))]:
            assert place in client.failure("lookup_skill", **arguments)
        assert len(client.data("lookup_title", titles=["engineer"], limit=2.0)["lookups"][0]["candidates"]) == 2


def test_calls_beyond_the_rate_are_told_to_wait(rolecall):
    sent = as_lines(*[tool_call("lookup_skill", names=["SQL"])] * 3, request("tools/list"))
    *calls, listed = (response["result"] for response in exchange(rolecall, sent, "--calls-per-minute", "2"))
    assert [call["isError"] for call in calls] == [False, False, True] and listed["tools"]
    assert "2 calls a minute" in calls[2]["content"][0]["text"]


def test_a_cancelled_request_gets_no_answer(rolecall):
    with connected(rolecall) as client:
        client.send(tool_call("lookup_skill", 1, names=["SQL"]), request("tools/list", "1"), cancellation(1))
        assert client.receive()["id"] == "1"
        client.send(cancellation("1"), cancellation(2))
        assert client.ask(request("tools/list", 2))["id"] == 2


def test_every_mangled_request_gets_one_answer_that_is_not_the_servers_fault(rolecall):
    record = extract_one(rolecall, "cv.txt", cv_text())
    chance = random.Random(18)
    oddities = [None, True, -1, 2 ** 63, 1e300, "", "\0", "../..", "/~", "é" * 300, '"(*', [], [[]], [""], {}, {"/": 1}]
    sound = [initialize("2025-11-25"), request("server/discover"), tool_call("lookup_title", titles=["Chef"], limit=2),
             tool_call("get_record", id=record["id"]), tool_call("get_trace", id="cv.txt", offset=1, limit=2),
             tool_call("search", query="python", all=True), tool_call("match", job="Chef", limit=1),
             tool_call("match", requirements=[{"kind": "skill", "value": "SQL", "weight": 2, "line": 1}])]

    def mangled(value):
        if not value or not isinstance(value, (dict, list)) or chance.random() < 0.1:
            return chance.choice(oddities)
        key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        changed = copy.copy(value)
        changed[key] = mangled(value[key])
        return changed

    requests = [each | {"id": number, "params": mangled(each["params"])}
                for number, each in enumerate(chance.choices(sound, k=500))]
    responses = exchange(rolecall, as_lines(*requests), "--records")
    assert [response["id"] for response in responses] == list(range(500))
    assert {response.get("error", {}).get("code") for response in responses} == {None, -32602, -32022}
