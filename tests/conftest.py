import pytest

from postgres_server import PostgresServer
from program import Rolecall
from serving import Server


@pytest.fixture
def rolecall(tmp_path):
    """The built program, with a workspace of its own."""
    return Rolecall(tmp_path)


@pytest.fixture
def serve(rolecall):
    """Starts servers on one workspace. Each must end cleanly."""
    servers = []

    def start(*args, **options):
        servers.append(Server(rolecall, *args, **options))
        return servers[-1]

    yield start
    for server in servers:
        if server.process.returncode is None:
            server.stop()


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture(scope="session")
def postgres():
    with PostgresServer() as server:
        yield server


@pytest.fixture
def hr(postgres):
    """A new database for each test would take seconds to delete."""
    postgres.database.run("DROP SCHEMA IF EXISTS rolecall CASCADE")
    return postgres.database
