import pytest

from reference_data import Ref


@pytest.fixture
def ref(rolecall):
    return Ref(rolecall)
