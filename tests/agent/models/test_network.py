"""TLS, proxies, gateways and keys, over real sockets."""

import base64
import select
import socket
import socketserver
import ssl
import subprocess
import threading

import pytest

from cvs import cv_text
from honest_model import honest, read_one
from loopback import Raw
from messages_server import KEY, MessagesServer
from results import events


def certified(folder, host):
    """A server's TLS context for that host, and the environment that trusts it."""
    subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
                    "-subj", f"/CN={host}", "-addext", f"subjectAltName=DNS:{host}", "-keyout", "key.pem",
                    "-out", "certificate.pem"], cwd=folder, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "certificate.pem", folder / "key.pem")
    return context, {"SSL_CERT_FILE": str(folder / "certificate.pem")}


class Tunnel(socketserver.StreamRequestHandler):
    """Joins every CONNECT to the test's own server, whatever host it names."""

    def handle(self):
        head = b"".join(iter(self.rfile.readline, b"\r\n")).decode()
        self.server.heads.append(head)
        self.wfile.write(f"HTTP/1.1 {self.server.status} -\r\n\r\n".encode())
        with socket.create_connection(("127.0.0.1", self.server.port)) as far:
            other_end = {far: self.connection, self.connection: far}
            while data := (ready := select.select(list(other_end), [], [])[0][0]).recv(65536):
                other_end[ready].sendall(data)


@pytest.fixture
def proxy():
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Tunnel) as server:
        server.heads, server.status, server.address = [], 200, f"127.0.0.1:{server.server_address[1]}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def stop_message(rolecall, env):
    return rolecall("extract", rolecall.write("cv.txt", cv_text()), "--model", "claude", env=env, status=3).stderr


def test_tls_names_the_host_and_keeps_the_connection(rolecall):
    context, trust = certified(rolecall.folder, "localhost")
    names = []
    context.sni_callback = lambda _, name, __: names.append(name)
    with MessagesServer(honest, tls=context) as server:
        assert read_one(rolecall, server, env=trust)["status"] == "accepted"
    assert names == ["localhost"]


@pytest.mark.parametrize("host, is_trusted, said", [("localhost", False, "self-signed"),
                                                    ("other.example", True, "hostname mismatch")])
def test_nothing_is_sent_past_a_bad_certificate(rolecall, host, is_trusted, said):
    context, trust = certified(rolecall.folder, host)
    with MessagesServer(honest, tls=context) as server:
        assert said in stop_message(rolecall, server.env | (trust if is_trusted else {}))
    assert server.received == []


def test_a_proxy_carries_a_tunnel_and_sees_no_key(rolecall, proxy):
    context, trust = certified(rolecall.folder, "localhost")
    with MessagesServer(honest, tls=context) as server:
        proxy.port = server.server_port
        record = read_one(rolecall, server, env=trust | {"HTTPS_PROXY": f"http://ann:p%40ss@{proxy.address}"})
    [head] = proxy.heads
    assert record["status"] == "accepted"
    assert head.startswith(f"CONNECT localhost:{server.server_port} ")
    assert base64.b64encode(b"ann:p@ss").decode() in head and KEY not in head
    assert "proxy-authorization" not in server.received[0].headers


def test_no_proxy_goes_round_it(rolecall, proxy):
    context, trust = certified(rolecall.folder, "localhost")
    with MessagesServer(honest, tls=context) as server:
        read_one(rolecall, server, env=trust | {"https_proxy": proxy.address, "NO_PROXY": "a.example, localhost"})
    assert (proxy.heads, len(server.turns)) == ([], 3)


def test_a_proxy_that_says_no_stops_the_run_without_showing_its_password(rolecall, proxy):
    with MessagesServer(honest, tls=certified(rolecall.folder, "localhost")[0]) as server:
        proxy.port, proxy.status = server.server_port, 407
        said = stop_message(rolecall, server.env | {"HTTPS_PROXY": f"http://ann:hunter2@{proxy.address}"})
    assert "407" in said and "hunter2" not in said


def test_a_gateway_keeps_its_prefix_and_gets_its_headers(rolecall):
    with MessagesServer(honest, prefix="/llm/anthropic") as server:
        read_one(rolecall, server, env={"ANTHROPIC_BASE_URL": server.url + "/llm/anthropic/", "ANTHROPIC_API_KEY": "",
                                        "ANTHROPIC_AUTH_TOKEN": KEY + "\n", "ANTHROPIC_CUSTOM_HEADERS": "X-Team: hr"})
    request = server.received[0]
    assert request.target == "/llm/anthropic/v1/messages"
    assert (request.headers["authorization"], request.headers["x-team"]) == (f"Bearer {KEY}", "hr")


def test_a_server_that_closes_each_connection_costs_no_retry(rolecall):
    class Curt(MessagesServer):
        def respond(self, request):
            response = super().respond(request)
            response.headers["connection"] = "close"
            return response
    with Curt(honest) as server:
        record = read_one(rolecall, server)
    assert (server.connections, events(rolecall, record, "retry")) == (3, [])


def test_a_redirect_is_not_followed(rolecall):
    with MessagesServer(honest) as elsewhere:
        with MessagesServer(lambda turn: Raw(307, "", {"location": elsewhere.url + "/v1/messages"})) as server:
            assert "redirect" in stop_message(rolecall, server.env)
    assert elsewhere.connections == 0


def test_an_address_where_no_one_listens_is_named(rolecall):
    rolecall.write(".rolecall/config.toml", "[claude]\npatience_seconds = 1")
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        said = stop_message(rolecall, {"ANTHROPIC_BASE_URL": f"http://{address}", "ANTHROPIC_API_KEY": KEY})
    assert f"cannot reach {address} (Connection refused)" in said
