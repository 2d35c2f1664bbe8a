"""A running `rolecall serve`, and a client that holds every answer to the API's own document."""

import http.client
import json
import re
import subprocess
import time
import urllib.parse
from dataclasses import dataclass

import jsonschema

from program import ROOT

OPENAPI = json.loads((ROOT / "web/pages/openapi.json").read_text())


def operation_for(method, path):
    for template, operations in OPENAPI["paths"].items():
        if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", template), path):
            return operations.get(method.lower())
    return None


@dataclass
class Answer:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Server:
    def __init__(self, rolecall, *args, env=None):
        self.rolecall = rolecall
        self.process = rolecall.start("serve", "--port", 0, *args, env=env, stdout=subprocess.PIPE, text=True)
        self.url = self.process.stdout.readline().strip()
        address = urllib.parse.urlsplit(self.url)
        assert address.port, "the server did not start"
        self.host, self.port = address.hostname, address.port
        self.token = (env or {}).get("ROLECALL_TOKEN", address.query.removeprefix("token="))
        self.answered = set()

    def stop(self):
        self.process.terminate()
        assert self.process.wait(60) == 0

    def send(self, method, path, body=None, headers=None, **query):
        """A header that is None is left out."""
        headers = {"Authorization": f"Bearer {self.token}"} | (headers or {})
        connection = http.client.HTTPConnection(self.host, self.port, timeout=120)
        connection.request(method, f"{path}?{urllib.parse.urlencode(query)}" if query else path, body,
                           {name: value for name, value in headers.items() if value is not None})
        response = connection.getresponse()
        answer = Answer(response.status, response.headers, response.read())
        connection.close()
        if operation := operation_for(method, path):
            self.check(operation, answer)
        return answer

    def check(self, operation, answer):
        assert answer.status >= 400 or str(answer.status) in operation["responses"]
        if answer.status == 204:
            return
        refused = OPENAPI["components"]["responses"]["Refused"]
        content = operation["responses"].get(str(answer.status), refused)["content"]
        assert "*/*" in content or answer.headers["Content-Type"] in content
        if "application/json" in content:
            schema = content["application/json"]["schema"] | {"components": OPENAPI["components"]}
            jsonschema.Draft202012Validator(schema).validate(answer.json)
        if answer.status < 400:
            self.answered.add(operation["operationId"])

    def get(self, path, status=200, **query):
        answer = self.send("GET", f"/api/{path}", **query)
        assert answer.status == status, answer.body
        return answer.json if answer.headers["Content-Type"] == "application/json" else answer.body

    def post(self, path, content, status=200, **query):
        body = content if isinstance(content, bytes) else json.dumps(content)
        answer = self.send("POST", f"/api/{path}", body, **query)
        assert answer.status == status, answer.body
        return answer.json

    def upload(self, content, name="cv.txt", **query):
        """Gives the record."""
        content = content.encode() if isinstance(content, str) else content
        return self.post("uploads", content, name=name, wait=120, **query)["files"][0]["record"]

    def review(self, record, status=200, **review):
        """At the record's current revision, unless one is given."""
        path = f"records/{record['id']}"
        return self.post(f"{path}/review", {"revision": self.get(path)["revision"]} | review, status)

    def reverse(self, record, how, status=200, **review):
        """`how` is "undo" or "reopen"."""
        path = f"records/{record['id']}"
        return self.post(f"{path}/{how}", {"revision": self.get(path)["revision"]} | review, status)

    def exported(self, **query):
        answer = self.send("GET", "/api/exports/jsonl", **query)
        assert answer.status == (200 if answer.body else 204), answer.body
        return [json.loads(line) for line in answer.body.splitlines()]

    def wait_for_uploads(self):
        for _ in range(2400):
            progress = self.get("uploads")
            if progress["done"] == progress["total"] or progress["stopped"]:
                return progress
            time.sleep(0.05)
        raise AssertionError("the uploads were never read")
