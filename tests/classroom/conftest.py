import pytest

from tests.classroom.rooms import Site


@pytest.fixture
def site():
    site = Site()
    yield site
    site.school.close()
