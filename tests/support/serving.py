"""A running `rolecall serve`, a client that holds every answer to the API's own document, and CVs to feed it."""

import http.client
import io
import json
import re
import subprocess
import time
import urllib.parse
import zipfile
from dataclasses import dataclass

import jsonschema
from reportlab.pdfgen.canvas import Canvas

from program import ROOT

OPENAPI = json.loads((ROOT / "src/web/pages/openapi.json").read_text())


def cv(name="Maya Okafor", employer="Quillfeather Bank", dates="Mar 2019 - Jun 2021", skill="Python"):
    """Accepted as it stands. Dates that run backwards send it to review."""
    return f"""{name}
{name.split()[-1].encode("ascii", "ignore").decode().lower()}@example.com | +44 7700 900123

Experience

Data Engineer, {employer}    {dates}
- Built the nightly ledger feed.

Analyst, Harbourlight Foods Ltd    Jan 2015 - Feb 2018
- Forecast demand for forty shops.

Education

BSc Mathematics, University of Leeds    2011 - 2014

Skills

{skill}, SQL
"""


def odd_cv(name="Tomas Lindqvist", **options):
    return cv(name, dates="Mar 2021 - Jun 2019", **options)


def as_pdf(text):
    out = io.BytesIO()
    canvas = Canvas(out, invariant=True)
    for row, line in enumerate(text.split("\n")):
        canvas.setFont("Helvetica-Bold" if " " not in line or row == 0 else "Helvetica", 18 if row == 0 else 11)
        canvas.drawString(60, 780 - 18 * row, line)
    canvas.save()
    return out.getvalue()


def as_zip(members):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return out.getvalue()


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

    def exported(self, **query):
        return [json.loads(line) for line in self.get("exports/jsonl", **query).splitlines()]

    def wait_for_uploads(self):
        for _ in range(2400):
            progress = self.get("uploads")
            if progress["done"] == progress["total"] or progress["stopped"]:
                return progress
            time.sleep(0.05)
        raise AssertionError("the uploads were never read")
