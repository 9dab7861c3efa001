"""What a game tells the kit about itself."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from mcnb.core.errors import Error, quoted
from mcnb.core.text import Catalog, Text, say

# A thing itself, or "module:name" for one that is imported only when it is needed.
Lazy = Any


@dataclass(frozen=True, eq=False)
class GameSpec:
    """All but the name and the title is optional. docs/architecture.md says what each entry brings."""

    name: str
    title: str
    engine: Lazy = None  # a subclass of `Engine`
    _: KW_ONLY
    about: Text | str = ""  # a few words under its title, where games are chosen
    order: int = 100  # of that list
    board: Lazy = None  # a subclass of `Board`
    tabs: Sequence[Lazy] = ()  # its own on the What if page
    page: Lazy = None  # a subclass of `AssistantPage`, for a game without an engine
    page_name: str = ""  # of that page in addresses, and of the command that serves it alone
    syllabus: Lazy = None
    coached_game: Lazy = None  # that of the syllabus, which is slower to import
    labs: Mapping[str, Lazy] = field(default_factory=dict)
    wording: Catalog = field(default_factory=Catalog)  # its own, in place of that of the shared pages
    folder: Path | None = None  # every style sheet in it is used

    def word(self, key: str, /, **values: object) -> Text:
        """From its `wording`. Raises `KeyError` if that lacks the key."""
        return self.wording(key, **values)

    def has_word(self, key: str) -> bool:
        return key in self.wording.templates

    def load(self, part: Lazy) -> Any:
        """One of the entries above. Raises `Error`, naming the game, if it can't be imported."""
        try:
            return resolve_name(part) if isinstance(part, str) else part
        except Exception as error:
            raise broken(self.name, part, error) from error


def broken(name: str, place: str, error: Exception) -> Error:
    cause = f"{type(error).__name__}: {' '.join(str(error).split())}"
    return Error(say("game.broken", name=quoted(name), place=place, cause=cause[:300]))
