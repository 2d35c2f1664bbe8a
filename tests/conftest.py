import pytest

from program import Rolecall


@pytest.fixture
def rolecall(tmp_path):
    """The built program, with a workspace of its own."""
    return Rolecall(tmp_path)
