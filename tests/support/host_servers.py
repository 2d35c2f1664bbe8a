"""Claude's cloud hosts on loopback, as strict as the Messages server that they are built on.

Each checks its own address, body and credential, with botocore for SigV4 and PyJWT for a service account, and answers
errors in its own shape. `env` and `config` point the program at it.
"""

import calendar
import dataclasses
import functools
import json
import re
import time
from urllib.parse import parse_qs

import jwt
from botocore.auth import SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.credentials import Credentials
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from loopback import Raw, Received, Reset
from messages_rules import Json
from messages_server import MessagesServer, Model

TOKEN = "dummy/bearer+token=0123456789"
AWS_KEYS = {"AWS_ACCESS_KEY_ID": "AKIDDUMMY0123456789", "AWS_SECRET_ACCESS_KEY": "dummy/secret+key0123456789",
            "AWS_SESSION_TOKEN": "dummy/session+token0123456789=="}
ACCOUNT = "reader@hr-project.example"


class HostServer(MessagesServer):
    name = ""
    settings = ""

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self.tokens = {TOKEN}
        self.secrets = [TOKEN]

    def config(self, more: str = "", claude: str = "") -> str:
        return f'[claude]\nhost = "{self.name}"\n{claude}\n[hosts.{self.name}]\n{self.settings}\n{more}\n'

    def is_authentic(self, request: Received) -> bool:
        assert "x-api-key" not in request.headers
        return request.headers["authorization"] in {f"Bearer {token}" for token in self.tokens}

    def messages_body(self, request: Received) -> Json:
        """What the request would be at the Messages API."""
        raise NotImplementedError

    def error(self, status: int, message: str) -> Raw:
        """For what the Messages API would answer with this status."""
        raise NotImplementedError

    def respond(self, request: Received) -> Raw | Reset:
        assert (request.method, request.headers["content-type"]) == ("POST", "application/json")
        if not self.is_authentic(request):
            quoted = [request.headers.get(name) for name in ("x-amz-security-token", "x-api-key", "authorization")]
            return self.error(401, f"Not valid: {quoted}")
        answer = self.route("POST", "/v1/messages", json.dumps(self.messages_body(request)).encode())
        if isinstance(answer, Raw) and isinstance(answer.body, dict) and answer.body.get("type") == "error":
            own = self.error(answer.status, answer.body["error"]["message"])
            return dataclasses.replace(own, headers=own.headers | answer.headers)
        return answer


class Bedrock(HostServer):
    name = "bedrock"
    settings = 'region = "eu-central-1"'
    variable, base_path, id_prefix = "ANTHROPIC_BEDROCK_BASE_URL", "/a%20gateway:1", "eu.anthropic."
    path = base_path + "/anthropic/v1/messages"

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self.env = {self.variable: self.url + self.base_path}
        self.keys = [Credentials(*AWS_KEYS.values())]
        self.secrets += AWS_KEYS.values()

    def is_authentic(self, request: Received) -> bool:
        signed = re.fullmatch(r"AWS4-HMAC-SHA256 Credential=(\S+), SignedHeaders=(\S+), Signature=(\w+)",
                              request.headers["authorization"])
        if not signed:
            return super().is_authentic(request)
        names, stamp = signed[2].split(";"), request.headers["x-amz-date"]
        assert {"host", *(name for name in request.headers if name.startswith("x-amz"))} <= set(names)
        assert abs(calendar.timegm(time.strptime(stamp, "%Y%m%dT%H%M%SZ")) - time.time()) < 300
        copy = AWSRequest("POST", self.url + request.target, {name: request.headers[name] for name in names},
                          request.body)
        copy.context["timestamp"] = stamp
        for keys in self.keys:
            signer = SigV4Auth(keys, self.name, "eu-central-1")
            signature = signer.signature(signer.string_to_sign(copy, signer.canonical_request(copy)), copy)
            if (signed[1], signed[3], request.headers.get("x-amz-security-token")) == (
                    signer.scope(copy), signature, keys.token):
                return True
        return False

    def messages_body(self, request: Received) -> Json:
        body: Json = json.loads(request.body)
        assert (request.target, request.headers["anthropic-version"]) == (self.path, "2026-10-21")
        assert body["model"].startswith(self.id_prefix) and not any("strict" in tool for tool in body["tools"])
        return body | {"model": body["model"].removeprefix(self.id_prefix)}

    def error(self, status: int, message: str) -> Raw:
        own, name = {400: (400, "Validation"), 401: (403, "ExpiredToken"), 403: (403, "AccessDenied"),
                     404: (404, "ResourceNotFound"), 429: (429, "Throttling"), 500: (424, "ModelError"),
                     529: (503, "ServiceUnavailable")}[status]
        return Raw(own, {"message": message},
                   {"x-amzn-errortype": f"{name}Exception:more", "x-amzn-requestid": "id-of-the-error"})


class BedrockMantle(Bedrock):
    name = "bedrock-mantle"
    variable, base_path, id_prefix = "ANTHROPIC_BEDROCK_MANTLE_BASE_URL", "/anthropic", "anthropic."
    path = "/anthropic/v1/messages"


@functools.cache
def private_key() -> rsa.RSAPrivateKey:
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


class Vertex(HostServer):
    """Also the token service. That first gives the answers in `token_mishaps`."""
    name = "vertex"
    settings = 'region = "europe-west1"\nproject = "hr-project"'

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self.env = {"ANTHROPIC_VERTEX_BASE_URL": self.url + "/v1"}
        self.token_mishaps: list[Raw | Reset] = []
        self.lifetime = 3600
        self.issued: list[str] = []

    def key_file(self) -> Json:
        pem = private_key().private_bytes(serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8,
                                          serialization.NoEncryption()).decode()
        self.secrets.append(pem.splitlines()[2])
        return {"type": "service_account", "project_id": "hr-project", "private_key_id": "key-1", "private_key": pem,
                "client_email": ACCOUNT, "token_uri": self.url + "/token"}

    def respond(self, request: Received) -> Raw | Reset:
        if request.target != "/token":
            return super().respond(request)
        assert request.headers["content-type"] == "application/x-www-form-urlencoded"
        form = parse_qs(request.body.decode())
        assert form["grant_type"] == ["urn:ietf:params:oauth:grant-type:jwt-bearer"]
        [assertion] = form["assertion"]
        claims = jwt.decode(assertion, private_key().public_key(), ["RS256"], issuer=ACCOUNT,  # type: ignore[arg-type]
                            audience="https://oauth2.googleapis.com/token", options={"require": ["iat", "exp"]})
        assert claims["scope"] == "https://www.googleapis.com/auth/cloud-platform"
        assert claims["exp"] - claims["iat"] <= 3600
        self.secrets.append(assertion)
        if self.token_mishaps:
            return self.token_mishaps.pop(0)
        token = f"dummy-access-token-{len(self.issued)}"
        self.issued.append(token)
        self.secrets.append(token)
        self.tokens.add(token)
        return Raw(200, {"access_token": token, "expires_in": self.lifetime, "token_type": "Bearer"})

    def messages_body(self, request: Received) -> Json:
        body: Json = json.loads(request.body)
        model = re.fullmatch(r"/v1/projects/hr-project/locations/europe-west1/publishers/anthropic/models/"
                             r"([\w@-]+):rawPredict", request.target)
        assert model and "model" not in body and body.pop("anthropic_version") == "vertex-2023-10-16"
        return body | {"model": model[1]}

    def error(self, status: int, message: str) -> Raw:
        own, name = {400: (400, "INVALID_ARGUMENT"), 401: (401, "UNAUTHENTICATED"), 403: (403, "PERMISSION_DENIED"),
                     404: (400, "FAILED_PRECONDITION"), 429: (429, "RESOURCE_EXHAUSTED"), 500: (500, "INTERNAL"),
                     529: (503, "UNAVAILABLE")}[status]
        envelope = {"error": {"code": own, "message": message, "status": name}}
        return Raw(own, envelope if status == 403 else [envelope])


class Foundry(HostServer):
    name = "foundry"

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self.env = {"ANTHROPIC_FOUNDRY_BASE_URL": self.url + "/anthropic/"}

    def is_authentic(self, request: Received) -> bool:
        if "authorization" in request.headers:
            return super().is_authentic(request)
        return request.headers["x-api-key"] in self.tokens

    def messages_body(self, request: Received) -> Json:
        assert (request.target, request.headers["anthropic-version"]) == ("/anthropic/v1/messages", "2026-10-21")
        return dict(json.loads(request.body))

    def error(self, status: int, message: str) -> Raw:
        body = {"statusCode": 401, "message": message} if status == 401 else {
            "error": {"code": str(status), "message": message}}
        return Raw(status, body, {"apim-request-id": "id-of-the-error"})
