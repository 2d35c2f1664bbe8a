"""What the Messages API answers with a 400, and how it counts tokens, for the loopback server."""

import base64
import hashlib
import json
import re
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]

REQUIRED = {"model", "max_tokens", "messages"}
OPTIONAL = {"system", "tools", "tool_choice", "thinking", "output_config", "cache_control", "metadata"}
STRICT_KEYWORDS = {"type", "properties", "required", "additionalProperties", "items", "enum", "const", "anyOf",
                   "description", "default", "pattern", "format", "$ref", "$defs"}
BYTES_PER_TOKEN = 3
IMAGE_TOKENS = 2835
LEAST_CACHED = 512


def content_of(holder: Json) -> list[Json]:
    content = holder.get("content", [])
    return [{"type": "text", "text": content}] if isinstance(content, str) else list(content)


def prompt_of(request: Json, messages: list[Json]) -> list[Json]:
    """Every block, in the order of the cache."""
    system = content_of({"content": request.get("system", [])})
    return [*request.get("tools", []), *system, *(block for message in messages for block in content_of(message))]


def unmarked(block: Json) -> bytes:
    return json.dumps({key: block[key] for key in block if key != "cache_control"}, ensure_ascii=False).encode()


def seal(request: Json, messages: list[Json]) -> str:
    """A thinking block's signature. It covers the model, and the order of keys too."""
    return hashlib.sha256(request["model"].encode() + b"".join(map(unmarked, prompt_of(request, messages)))).hexdigest()


def images_in(block: Json) -> list[Json]:
    return [part for part in content_of(block) if part["type"] == "image"]


def schema_violations(schema: Json) -> Iterator[str]:
    yield from (f"a strict schema cannot have {keyword}" for keyword in schema.keys() - STRICT_KEYWORDS)
    if schema.get("type") == "object" and schema.get("additionalProperties") is not False:
        yield "a strict object needs additionalProperties: false"
    inner = [*schema.get("properties", {}).values(), *schema.get("anyOf", []), *schema.get("$defs", {}).values()]
    for child in inner + [schema[key] for key in ["items"] if key in schema]:
        yield from schema_violations(child)


def count_optional(node: Any) -> int:
    if not isinstance(node, dict):
        return 0
    own = len(node["properties"].keys() - node.get("required", [])) if node.get("type") == "object" else 0
    return own + sum(map(count_optional, node.values()))


def setting_violations(request: Json, is_batched: bool) -> Iterator[str]:
    yield from (f"{field} is not permitted" for field in request.keys() - REQUIRED - OPTIONAL)
    if request["max_tokens"] > 21_333 and not is_batched:
        yield "max_tokens is too high for a reply that is not streamed"
    if request.get("tool_choice", {}).get("type", "auto") != "auto":
        yield "a tool cannot be forced"
    takes_adaptive = re.match(r"claude-(?!haiku-4-5|opus-4-5)", request["model"])
    if "thinking" in request and not (takes_adaptive and request["thinking"]["type"] == "adaptive"):
        yield "this type of thinking is not supported"
    if "output_config" in request and request["model"].startswith("claude-haiku-4-5"):
        yield "effort is not supported"
    if request.get("output_config", {}).get("effort") in ("xhigh", "max") and "opus-4-5" in request["model"]:
        yield "this effort is not supported"
    marks = [holder["cache_control"].get("ttl", "5m")
             for holder in [*prompt_of(request, request["messages"]), request] if "cache_control" in holder]
    if len(marks) > 4 or marks != sorted(marks):
        yield "too many cache_control marks, or one of 1h after one of 5m"
    strict = [tool["input_schema"] for tool in request.get("tools", []) if tool.get("strict")]
    for schema in strict:
        yield from schema_violations(schema)
    if any(map(count_optional, strict)):
        yield "an optional property may be left out, or make a strict schema too complex"


def result_violations(result: Json) -> Iterator[str]:
    parts = content_of(result)
    if result.get("is_error") and not (parts and all(part.get("text") for part in parts)):
        yield "an error result needs text, and nothing else"
    for image in images_in(result):
        source = image["source"]
        if source["media_type"] != "image/jpeg" or not base64.b64decode(source["data"]).startswith(b"\xff\xd8"):
            yield "the image does not appear to be a valid JPEG"


def history_violations(request: Json) -> Iterator[str]:
    messages = request["messages"]
    if messages[0]["role"] != "user" or messages[-1]["role"] != "user":
        yield "the user must speak first and last"
    open_calls: list[str] = []
    for index, message in enumerate(messages):
        blocks = content_of(message)
        if not blocks or any(not block["text"].strip() for block in blocks if block["type"] == "text"):
            yield "content must be non-empty"
            return
        answered = [block.get("tool_use_id") for block in blocks[:len(open_calls)]]
        results = [block for block in blocks if block["type"] == "tool_result"]
        if set(answered) != set(open_calls) or len(results) != len(open_calls):
            yield "each call needs one result, at the start of the next message"
        for result in results:
            yield from result_violations(result)
        open_calls = [block["id"] for block in blocks if block["type"] == "tool_use"]
        if message["role"] == "assistant" and blocks[0].get("signature") != seal(request, messages[:index]):
            yield "the thinking block is missing, or bound to a different conversation"
        if blocks[-1]["type"] == "thinking":
            yield "the final block cannot be thinking"


def violations(request: Json, is_batched: bool = False) -> list[str]:
    if missing := REQUIRED - request.keys():
        return [f"{field} is required" for field in missing]
    return [*setting_violations(request, is_batched), *history_violations(request)]


def input_usage(request: Json, cache: set[str]) -> tuple[Json, set[str]]:
    """Estimated tokens, and the cache entries that exist once the reply has begun."""
    blocks = prompt_of(request, request["messages"])
    prefix = hashlib.sha256(request["model"].encode())
    total = read = marked = 0
    entries, lifetime = set(), "5m"
    for block in blocks:
        prefix.update(unmarked(block))
        images = images_in(block)
        text_bytes = len(unmarked(block)) - sum(len(image["source"]["data"]) for image in images)
        total += text_bytes // BYTES_PER_TOKEN + IMAGE_TOKENS * len(images)
        read = total if prefix.hexdigest() in cache else read
        mark = block.get("cache_control") or (request.get("cache_control") if block is blocks[-1] else None)
        if mark and total >= LEAST_CACHED:
            marked, lifetime = total, mark.get("ttl", "5m")
            entries.add(prefix.hexdigest())
    read = min(read, marked)
    return {"input_tokens": total - marked, "cache_read_input_tokens": read,
            "cache_creation_input_tokens": marked - read,
            "cache_creation": {f"ephemeral_{lifetime}_input_tokens": marked - read}}, entries
