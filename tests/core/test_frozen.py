"""Values that are made once and looked up."""

from mcnb.core import frozen


def test_a_lookup_makes_each_value_once_and_stays_within_its_bound(monkeypatch):
    monkeypatch.setattr(frozen, "_KEPT", 3)
    lists = frozen.Lookup(lambda number: [number])
    assert lists[1] is lists[1]
    assert [lists[number] for number in range(10)] == [[number] for number in range(10)]
    assert len(lists) <= 3
