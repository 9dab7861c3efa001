"""Shared wording that a game can put in its own way: not every game has cards, pawns or prices."""

from pathlib import Path
from typing import Any

from mcnb.core.engine import Engine
from mcnb.core.text import Catalog, Text


class Wording(Catalog):
    """A game words one of its keys anew as "NAME.KEY" in the `wording` of its spec."""

    def __init__(self, name: str, *files: Path) -> None:
        super().__init__(*files)
        self.name = name

    def of(self, engine: Engine[Any, Any], key: str, /, **values: object) -> Text:
        spec, own = engine.spec, f"{self.name}.{key}"
        return spec.word(own, **values) if spec.has_word(own) else self(key, **values)
