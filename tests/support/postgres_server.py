"""A real PostgreSQL server on a temporary folder and a loopback port."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Self

PASSWORD = "correct-horse-battery"


def programs() -> Path:
    """Debian keeps them off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return Path(found).resolve().parent


class Database:
    def __init__(self, port: int, name: str) -> None:
        self.port = port
        self.name = name
        self.url = f"postgresql://postgres:{PASSWORD}@127.0.0.1:{port}/{name}"

    def client(self, program: str, *args: str) -> str:
        done = subprocess.run([programs() / program, *args, self.url], capture_output=True, encoding="utf-8",
                              env={"PGOPTIONS": "-c search_path=rolecall", "PGCLIENTENCODING": "UTF8"})
        assert done.returncode == 0, done.stderr
        return done.stdout

    def run(self, sql: str) -> str:
        return self.client("psql", "-XAtq", "-v", "ON_ERROR_STOP=1", "-c", sql)

    def rows(self, sql: str) -> list[dict[str, Any]]:
        return list(json.loads(self.run(f"SELECT coalesce(json_agg(found), '[]') FROM ({sql}) found")))

    def column(self, sql: str) -> list[Any]:
        return [next(iter(row.values())) for row in self.rows(sql)]

    def dump(self) -> str:
        return self.client("pg_dump", "--data-only", "--schema=rolecall")


class PostgresServer:
    """Use it in a `with`."""

    def __enter__(self) -> Self:
        self.folder = Path(tempfile.mkdtemp(prefix="rolecall-postgres-"))
        self.user = "postgres" if os.geteuid() == 0 else None  # The server refuses to run as root.
        if self.user:
            shutil.chown(self.folder, self.user)
        (self.folder / "password").write_text(PASSWORD)
        (self.folder / "password").chmod(0o644)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.database = Database(self.port, "postgres")
        self.control("initdb", "--no-sync", "-U", "postgres", "-E", "UTF8", "--locale=C", "--auth=password",
                     "--pwfile=password")
        self.control("pg_ctl", "start", "-l", "log", "-o", f"-F -h 127.0.0.1 -p {self.port} -k ''")
        return self

    def __exit__(self, *_: object) -> None:
        self.control("pg_ctl", "stop", "-m", "immediate")
        shutil.rmtree(self.folder)

    def control(self, program: str, *args: str) -> None:
        subprocess.run([programs() / program, *args, "-D", "data"], cwd=self.folder, user=self.user,
                       env=dict[str, str](), check=True, stdout=subprocess.DEVNULL)
