import pytest

from mcnb.homework import collection


@pytest.fixture(autouse=True)
def few_simulated_games(monkeypatch):
    monkeypatch.setattr(collection, "GAMES", 10)
