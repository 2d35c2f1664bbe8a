import pytest

from serving import Server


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
