"""A strict Messages API on loopback, whose model is a function.

    def model(turn):
        return [call("parse_document")] if turn.number == 1 else [say("I cannot read this.")]

    with MessagesServer(model) as server:
        rolecall.extract(cv, "--model", "claude", env=server.env)

A request that the real API would refuse gets a 400, and fails the test at the end of the `with`.
"""

import itertools
import json
import random
import re
import ssl
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from loopback import Loopback, Raw, Received, Reset
from messages_rules import BYTES_PER_TOKEN, Json, content_of, images_in, input_usage, seal, violations

KEY = "sk-test-0123456789abcdef"


class Turn:
    """A request, as the model sees it."""

    def __init__(self, body: Json) -> None:
        self.body = body
        self.model: str = body["model"]
        self.number = 1 + sum(message["role"] == "assistant" for message in body["messages"])
        self.tools = [tool["name"] for tool in body.get("tools", [])]
        blocks = [block for message in body["messages"] for block in content_of(message)]
        names = {block["id"]: block["name"] for block in blocks if block["type"] == "tool_use"}
        results = [block for block in blocks if block["type"] == "tool_result"]
        self.images = [image for result in results for image in images_in(result)]
        self.results = [(names[result["tool_use_id"]], "".join(part["text"] for part in content_of(result)[:1]))
                        for result in results]
        self.cv = next((text for name, text in self.results if name == "parse_document"), "")
        self.lines = {int(number): text for number, text in re.findall(r"^(\d+)\| (.*)$", self.cv, re.M)}

    @property
    def is_third_reading(self) -> bool:
        return "submit_entries" in self.tools

    def listed_lines(self, label: str) -> set[int]:
        """The numbers on the line of the document that starts so."""
        return set(map(int, re.findall(r"\d+", "".join(re.findall(rf"^{label}.*", self.cv, re.M)))))

    def line_of(self, words: str) -> int:
        return next(number for number, text in self.lines.items() if words in text)


@dataclass
class Reply:
    """Content blocks, for when a plain list of them will not do. `fields` replace those of the message."""
    content: list[Json]
    stop_reason: str | None = None
    fields: Json = field(default_factory=dict)
    cut: bool = False


Answer = list[Json] | Reply | Raw | Reset
Model = Callable[[Turn], Answer]


def call(tool: str, /, **arguments: Any) -> Json:
    return {"type": "tool_use", "name": tool, "input": arguments}


def say(text: str) -> Json:
    return {"type": "text", "text": text}


def api_error(status: int, kind: str, message: str = "No.", code: str = "", **headers: str) -> Raw:
    error = {"type": kind, "message": message, "details": {"error_code": code or None}}
    return Raw(status, {"type": "error", "error": error}, {name.replace("_", "-"): headers[name] for name in headers})


def fitted(value: Any, schema: Json) -> Any:
    """With every property of the schema, and no other, as a strict tool's input has."""
    if schema["type"] == "object":
        return {name: fitted(value.get(name, inner.get("default")), inner)
                for name, inner in schema["properties"].items() if name in value or "default" in inner}
    return [fitted(item, schema["items"]) for item in value] if schema["type"] == "array" else value


def entries_in_question(record: Json, turn: Turn) -> Json:
    """A third reading by a model whose reading of the whole CV would be `record`."""
    asked = turn.listed_lines("Lines in question")
    roles = [role for role in record["roles"] if asked & set(range(role["first_line"], role["last_line"] + 1))]
    others = [{"line": line, "kind": "other"} for line in turn.listed_lines("Dated entries")]
    return dict(fitted(record | {"roles": roles, "not_roles": others}, turn.body["tools"][-1]["input_schema"]))


def three_turns(submission: Json | Callable[[Turn], Json],
                third: Json | Callable[[Turn], Json] | None = None) -> Callable[[Turn], list[Json]]:
    """Parses, looks everything up at once, and then submits as often as it is asked to.

    `third` is the record that a third reading answers from. Without it, that reading gives nothing."""
    def model(turn: Turn) -> list[Json]:
        if not turn.cv:
            return [call("parse_document")]
        if turn.is_third_reading:
            known = third(turn) if callable(third) else third
            return [call("submit_entries", **entries_in_question(known, turn)) if known else say("I cannot tell.")]
        record = submission(turn) if callable(submission) else submission
        employers = sorted({role["employer"] for role in record["roles"]} - {""})
        titles = sorted({role["title"] for role in record["roles"]} - {""})
        if len(turn.results) > 1 or not employers + titles:
            return [call("submit_record", **record)]
        profiles = re.findall(r"\S*linkedin\.com/in/\S+|\[LINKEDIN_\d+\]", turn.cv) * ("fetch_enrichment" in turn.tools)
        return [call("lookup_organisation", names=employers), call("lookup_title", titles=titles),
                *(call("fetch_enrichment", profile_url=url) for url in profiles[:1])]
    return model


def in_a_storm(model: Callable[[Turn], list[Json]], seed: int, share: float = 0.3, stall: float = 2) -> Model:
    """The same model, with a share of its requests meeting one of six mishaps."""
    chance = random.Random(seed)

    def battered(turn: Turn) -> Answer:
        mishaps: list[Answer] = [api_error(429, "rate_limit_error", retry_after_ms="200"),
                                 api_error(529, "overloaded_error"), Reset(), Reset(after=stall),
                                 Reply(model(turn), cut=True),
                                 Raw(chance.choice([200, 403, 502, 503]), "<html>The proxy is unwell.</html>")]
        return chance.choice(mishaps) if chance.random() < share else model(turn)
    return battered


class MessagesServer(Loopback):
    def __init__(self, model: Model, tls: ssl.SSLContext | None = None, prefix: str = "") -> None:
        super().__init__(tls)
        self.model = model
        self.prefix = prefix
        self.env = {"ANTHROPIC_BASE_URL": self.url + prefix, "ANTHROPIC_API_KEY": KEY}
        self.turns: list[Turn] = []
        self.billed: list[Json] = []
        self.cache: set[str] = set()
        self.serial = itertools.count(1)
        self.in_flight = self.most_in_flight = 0

    def respond(self, request: Received) -> Raw | Reset:
        if KEY != request.headers.get("x-api-key", request.headers.get("authorization", "").removeprefix("Bearer ")):
            return api_error(401, "authentication_error", "invalid x-api-key")
        assert request.headers["anthropic-version"] == "2026-10-21"
        assert request.target.startswith(self.prefix + "/v1/")
        return self.route(request.method, request.target.removeprefix(self.prefix), request.body)

    def route(self, method: str, path: str, body: bytes) -> Raw | Reset:
        assert (method, path) == ("POST", "/v1/messages")
        with self.lock:
            self.in_flight += 1
            self.most_in_flight = max(self.most_in_flight, self.in_flight)
        try:
            return self.take_turn(json.loads(body))
        finally:
            with self.lock:
                self.in_flight -= 1

    def take_turn(self, body: Json, is_batched: bool = False) -> Raw | Reset:
        if broken := violations(body, is_batched):
            self.errors.append(AssertionError(f"the API would refuse this request: {broken}"))
            return api_error(400, "invalid_request_error", broken[0])
        turn = Turn(body)
        self.turns.append(turn)
        usage, entries = input_usage(body, self.cache)
        answer = self.model(turn)
        if isinstance(answer, Raw | Reset):
            return answer
        reply = answer if isinstance(answer, Reply) else Reply(answer)
        self.cache |= entries
        content = [{"id": f"toolu_{next(self.serial)}"} | block if block["type"] == "tool_use" else block
                   for block in reply.content]
        thinking = {"type": "thinking", "thinking": f"Turn {turn.number}.", "signature": seal(body, body["messages"])}
        usual_stop = "tool_use" if any(block["type"] == "tool_use" for block in content) else "end_turn"
        usage["output_tokens"] = len(json.dumps(content, ensure_ascii=False).encode()) // BYTES_PER_TOKEN
        message = {"id": f"msg_{next(self.serial)}", "type": "message", "role": "assistant", "model": turn.model,
                   "content": [thinking, *content], "stop_reason": reply.stop_reason or usual_stop,
                   "usage": usage} | reply.fields
        self.billed.append(message)
        return Raw(200, message, {"request-id": f"req_{next(self.serial)}"}, reply.cut)
