"""A table of the kit's games, boards or courses, each imported when it is first asked for."""

from collections.abc import Iterator, Mapping
from pkgutil import resolve_name
from typing import TypeVar

T = TypeVar("T")


class Registry(Mapping[str, T]):
    """`places` has, by name, a "module:name" that is the entry or else its class."""

    def __init__(self, places: Mapping[str, str]) -> None:
        self._places = places
        self._entries: dict[str, T] = {}

    def __getitem__(self, name: str) -> T:
        if name not in self._entries:
            found = resolve_name(self._places[name])
            self._entries[name] = found() if isinstance(found, type) else found
        return self._entries[name]

    def __contains__(self, name: object) -> bool:
        return name in self._places

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)
