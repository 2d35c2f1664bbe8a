import http.client
import re
import socket

from cvs import as_zip, cv_text
from serving import OPENAPI

NO_TOKEN = {"Authorization": None}


def test_every_operation_needs_the_token_as_a_header(server):
    cookie = server.send("GET", "/", headers=NO_TOKEN, token=server.token).headers["Set-Cookie"]
    assert "HttpOnly" in cookie and "SameSite=Lax" in cookie and server.token not in cookie
    for template, operations in OPENAPI["paths"].items():
        for method in map(str.upper, operations):
            path = re.sub(r"\{\w+\}", "1", template)
            for headers in (NO_TOKEN, {"Authorization": "Bearer " + server.token[:-1]},
                            NO_TOKEN | {"Cookie": cookie.split(";")[0]}):
                assert server.send(method, path, headers=headers, token=server.token).status == 401, path


def test_pages_need_the_token_or_the_cookie_that_it_gave(server):
    for path in ("/", "/main.js", "/nothing"):
        answer = server.send("GET", path, headers=NO_TOKEN, token="guess")
        assert (answer.status, answer.headers["Set-Cookie"]) == (401, None)
    cookie = server.send("GET", "/", headers=NO_TOKEN, token=server.token).headers["Set-Cookie"].split(";")[0]
    assert server.send("GET", "/main.js", headers=NO_TOKEN | {"Cookie": f"other=1; {cookie}"}).status == 200
    assert server.send("GET", "/../records.db").status == 404


def test_only_its_own_host_and_origin_are_answered(serve):
    server = serve("--allow-host", "CVs.example")
    assert server.host == "127.0.0.1"
    own = f"127.0.0.1:{server.port}"
    for host, origin, status in [(own, f"http://{own}", 200), ("localhost:9", None, 200),
                                 ("cvs.example", "https://cvs.example", 200), ("other.example", None, 403),
                                 (f"127.0.0.1.other.example:{server.port}", None, 403), ("", None, 403),
                                 (own, "http://other.example", 403), (own, "null", 403),
                                 (own, "http://127.0.0.1:1", 403)]:
        for path in ("/", "/api/overview"):
            assert server.send("GET", path, headers={"Host": host, "Origin": origin}).status == status, (host, origin)


def test_every_answer_is_confined(server):
    record = server.upload(f"<html><body><pre>{cv_text()}</pre></body></html>", 'a"b é.html')
    original = server.send("GET", f"/api/records/{record['id']}/original")
    assert original.headers["Content-Type"] == "application/octet-stream"
    assert original.headers["Content-Disposition"] == "attachment; filename*=UTF-8''a%22b%20%C3%A9.html"
    for answer in (original, server.send("GET", "/"), server.send("GET", "/api/overview", headers=NO_TOKEN)):
        policy = answer.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'") and "unsafe" not in policy
        assert (answer.headers["X-Content-Type-Options"], answer.headers["Cache-Control"]) == ("nosniff", "no-store")


def test_uploads_are_bounded(serve):
    server = serve("--max-upload", 1)
    large = b"x" * 1_000_001
    for name, body in [("declared.txt", large), ("chunked.txt", iter([large[:600_000], large[600_000:]])),
                       ("packed.zip", as_zip({"cv.txt": cv_text(), "long.txt": large * 5}))]:
        answer = server.send("POST", "/api/uploads", body, name=name)
        assert (answer.status, answer.json["error"]["code"]) == (413, "too_large")
    assert server.send("POST", "/api/unmatched", large).status == 413
    assert server.get("uploads")["total"] == 0
    assert not list(server.rolecall.workspace.glob("scratch/**/*.*")) + list(server.rolecall.workspace.glob("cvs/*"))


def test_silent_connections_are_closed(serve):
    server = serve("--idle-timeout", 1)
    head = f"POST /api/uploads?name=a.txt HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {server.token}\r\n"
    connections = [socket.create_connection((server.host, server.port), timeout=60) for _ in range(3)]
    for connection, sent in zip(connections, ["", head, head + "Content-Length: 100\r\n\r\nhalf"]):
        connection.sendall(sent.encode())
    for connection in connections:
        with connection:
            assert connection.recv(100) == b""
    assert server.get("uploads")["total"] == 0


def test_requests_that_make_no_sense_are_explained(server):
    with socket.create_connection((server.host, server.port), timeout=60) as connection:
        connection.sendall(b"hello\r\n\r\n")
        assert connection.recv(100).startswith(b"HTTP/1.1 400")
    for query in ({"limit": 0}, {"limit": "many"}, {"offset": -1}, {"standing": "fine"}, {"sort": "name"}):
        assert next(iter(query)) in server.get("records", 400, **query)["error"]["message"]
    assert server.send("GET", "/api/records?q=%").status == 400
    assert server.get("records", q=b"\xff")["total"] == 0
    assert "not JSON" in server.post("unmatched", b"{links: []}", 400)["error"]["message"]
    server.post("unmatched", '{"links": []}'.encode("utf-8-sig"))
    assert server.send("DELETE", "/api/records").status == 405
    for path in ("nothing", "records/nothing", "traces/..%2F..", "traces/ffff"):
        server.get(path, 404)
    for query in ({}, {"name": ".."}, {"name": "a" * 256}, {"name": "cv.txt", "received": "18/03/2024"}):
        server.post("uploads", b"text", 400, **query)
    form = server.send("POST", "/api/uploads", b"--a--", {"Content-Type": "multipart/form-data; boundary=a"}, name="a")
    assert "not a form" in form.json["error"]["message"]


def test_a_connection_serves_many_requests_and_does_not_delay_the_end(server):
    connection = http.client.HTTPConnection(server.host, server.port)
    for path in ("/api/exports/csv", "/api/overview", "/"):
        connection.request("GET", path, headers={"Authorization": f"Bearer {server.token}"})
        response = connection.getresponse()
        assert response.status == 200 and response.read() and not response.will_close
    server.stop()


def test_tokens(serve, rolecall):
    assert serve().token != serve().token
    fixed = serve(env={"ROLECALL_TOKEN": "a-long-enough-test-token"})
    assert fixed.token not in fixed.url
    fixed.get("overview")
    assert "16 or more" in rolecall("serve", env={"ROLECALL_TOKEN": "short"}, status=2).stderr


def test_bad_set_up_is_refused_at_the_start(server, rolecall):
    assert "--port" in rolecall("serve", "--port", server.port, status=2).stderr
    assert "ANTHROPIC_API_KEY" in rolecall("serve", "--port", 0, "--model", "claude", status=2).stderr
