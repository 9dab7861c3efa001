import pytest

import mcnb
from examples.commons.commons import SPEC
from mcnb.core.registry import GAMES
from tests.classroom.conftest import site  # noqa: F401 (a fixture)


@pytest.fixture(autouse=True)
def commons():
    """It is registered for one test, like any other game that the test adds."""
    mcnb.register(SPEC)
    yield SPEC.name
    GAMES.reset()
