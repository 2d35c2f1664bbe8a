"""The loopback Messages API with Message Batches."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime

from loopback import Raw, Reset
from messages_rules import Json
from messages_server import MessagesServer, Model, api_error


@dataclass
class Batch:
    requests: list[Json]
    created_at: str
    results: list[Json] | None = None
    deleted: bool = False


class BatchesServer(MessagesServer):
    """A batch ends when it is looked at, unless `held` says so. A model that answers Reset lets its request expire."""

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self.batches: dict[str, Batch] = {}
        self.results_origin = self.url
        self.held: Callable[[Batch], bool] = lambda batch: False
        self.after_creating: Callable[[Raw], Raw | Reset] = lambda response: response

    def add(self, requests: list[Json]) -> str:
        names = [request["custom_id"] for request in requests]
        assert len(set(names)) == len(names) and all(re.fullmatch(r"[a-zA-Z0-9_-]{1,64}", name) for name in names)
        name = f"msgbatch_{next(self.serial)}"
        self.batches[name] = Batch(requests, datetime.now(UTC).isoformat())
        return name

    def describe(self, name: str) -> Json:
        batch = self.batches[name]
        kinds = [entry["result"]["type"] for entry in batch.results or []] or ["processing"] * len(batch.requests)
        return {"id": name, "type": "message_batch", "created_at": batch.created_at,
                "processing_status": "ended" if batch.results else "in_progress",
                "request_counts": {kind: kinds.count(kind) for kind in kinds},
                "results_url": f"{self.results_origin}/v1/messages/batches/{name}/results" if batch.results else None}

    def result_of(self, request: Json) -> Json:
        response = self.take_turn(request["params"], is_batched=True)
        if isinstance(response, Reset):
            result: Json = {"type": "expired"}
        elif response.status == 200:
            result = {"type": "succeeded", "message": response.body}
        else:
            result = {"type": "errored", "error": response.body}
        return {"custom_id": request["custom_id"], "result": result}

    def route(self, method: str, path: str, body: bytes) -> Raw | Reset:
        match method, path.split("?")[0].split("/")[1:]:
            case "POST", ["v1", "messages", "batches"]:
                return self.after_creating(Raw(200, self.describe(self.add(json.loads(body)["requests"]))))
            case "GET", ["v1", "messages", "batches"]:
                kept = [name for name in reversed(self.batches) if not self.batches[name].deleted]
                return Raw(200, {"data": [self.describe(name) for name in kept], "has_more": False})
            case _, ["v1", "messages", "batches", name, *rest] if not self.batches[name].deleted:
                return self.route_batch(method, name, wants_results=bool(rest))
        assert path.startswith("/v1/messages/batches/")
        return api_error(404, "not_found_error")

    def route_batch(self, method: str, name: str, wants_results: bool) -> Raw:
        batch = self.batches[name]
        with self.lock:
            if batch.results is None and method == "GET" and not self.held(batch):
                batch.results = [self.result_of(request) for request in reversed(batch.requests)]
        if method == "GET" and not wants_results:
            return Raw(200, self.describe(name))
        assert batch.results, "the batch has not ended"
        if method == "DELETE":
            batch.deleted = True
            return Raw(200, {"id": name, "type": "message_batch_deleted"})
        return Raw(200, "".join(json.dumps(entry) + "\n" for entry in batch.results))
