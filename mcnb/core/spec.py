"""What a game tells the kit about itself."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from mcnb.core.errors import Error, quoted
from mcnb.core.text import Catalog, Text, as_text, say

# A thing itself, or "module:name" for one that is imported only when it is needed.
Lazy = Any


@dataclass(frozen=True, eq=False)
class GameSpec:
    """All but the name and the title is optional. docs/game-spec.md says what each entry brings."""

    name: str
    title: str
    engine: Lazy = None  # a subclass of `Engine`
    _: KW_ONLY
    about: Text | str = ""  # a few words under its title, where games are chosen
    order: int = 100  # of that list
    board: Lazy = None  # a subclass of `Board`
    view: Lazy = None  # a subclass of `View`, with the game's own attributes
    encoding: Lazy = None  # a subclass of `Encoding`, for `mcnb.env`
    levels: Lazy = None  # seven of `Level`, for the bots "level-1" to "level-7"
    following: Lazy = None  # a subclass of `Following` and of its engine, to follow a real game
    tabs: Sequence[Lazy] = ()  # its own on the What if page
    page: Lazy = None  # a subclass of `AssistantPage`, for a game without an engine
    page_name: str = ""  # of that page in addresses, and of the command that serves it alone
    rulebook: Lazy = None  # a function that gives the rules of a game without an engine
    syllabus: Lazy = None
    coached_game: Lazy = None  # that of the syllabus, which is slower to import
    puzzles: Path | None = None  # the file with its set
    labs: Mapping[str, Lazy] = field(default_factory=dict)
    policies: Mapping[str, Lazy] = field(default_factory=dict)  # subclasses of `Rule`, by name
    wording: Catalog | Path | Mapping[str, Any] = field(default_factory=Catalog)  # for the shared pages
    folder: Path | None = None  # every style sheet in it is used

    @cached_property
    def catalog(self) -> Catalog:
        return self.wording if isinstance(self.wording, Catalog) else Catalog(self.wording)

    @property
    def has_course(self) -> bool:
        return bool(self.syllabus or self.labs or self.puzzles)

    def word(self, key: str, /, **values: object) -> Text:
        """From its `wording`. Raises `KeyError` if that lacks the key."""
        return self.catalog(key, **values)

    def has_word(self, key: str) -> bool:
        return key in self.catalog.templates

    def words_under(self, group: str) -> dict[str, Text]:
        """Its wording "GROUP.KEY", by key."""
        keys = [key for key in self.catalog.templates if key.startswith(f"{group}.")]
        return {key.removeprefix(f"{group}."): self.word(key) for key in keys}

    def label(self, group: str, key: str) -> Text:
        """Its wording "GROUP.KEY", or else the key itself: "start_cash" reads "Start cash"."""
        if self.has_word(f"{group}.{key}"):
            return self.word(f"{group}.{key}")
        return as_text(key.replace("_", " ").replace("-", " ").capitalize())

    def load(self, part: Lazy) -> Any:
        """One of the entries above. Raises `Error`, naming the game, if it can't be imported."""
        with blamed(self.name, part):
            return resolve_name(part) if isinstance(part, str) else part

    def make(self, part: Lazy, base: type, *needed: str) -> Any:
        """An instance of `subclass`."""
        kind = self.subclass(part, base, *needed)
        with blamed(self.name, part):
            return kind()

    def subclass(self, part: Lazy, base: type, *needed: str) -> type[Any]:
        """An entry that is a subclass of `base`, and has the `needed` attributes too."""
        kind = self.load(part)
        with blamed(self.name, part):
            if not (isinstance(kind, type) and issubclass(kind, base)):
                raise TypeError(f"expected a subclass of {base.__name__}")
            missing = {
                *getattr(kind, "__abstractmethods__", ()),
                *(n for n in needed if not hasattr(kind, n)),
            }
            if missing:
                raise TypeError(f"{kind.__name__} lacks {', '.join(sorted(missing))}")
            return kind


@contextmanager
def blamed(name: str, part: Lazy) -> Iterator[None]:
    """Turn whatever a game's own code raises while it is loaded into an `Error` that names the game."""
    try:
        yield
    except (Exception, SystemExit) as error:
        raise broken(name, getattr(part, "__name__", part), error) from error


def broken(name: str, place: object, error: BaseException) -> Error:
    cause = f"{type(error).__name__}: {' '.join(str(error).split())}"
    return Error(say("game.broken", name=quoted(name), place=str(place), cause=cause[:300]))
