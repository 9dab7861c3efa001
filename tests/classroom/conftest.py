import secrets
from random import Random

import pytest

from tests.classroom.evenings import Night
from tests.classroom.rooms import Site


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setattr(secrets, "randbits", Random(1).getrandbits)  # the seeds of its classes
    site = Site()
    yield site
    site.server.close()


@pytest.fixture
def night(monkeypatch):
    monkeypatch.setattr(secrets, "randbits", Random(1).getrandbits)  # its seats and cards
    night = Night()
    yield night
    night.server.close()
