"""The wording of advice, reviews and simulations."""

from pathlib import Path
from typing import Any

from mcnb.core.engine import Engine
from mcnb.core.text import Catalog, Text


class Wording(Catalog):
    """A catalog in which "KEY.GAME" words KEY for that game: not every game has cards, pawns or prices."""

    def of(self, engine: Engine[Any, Any], key: str, /, **values: object) -> Text:
        own = f"{key}.{engine.name}"
        return self(own if own in self.templates else key, **values)


say = Wording(*sorted(Path(__file__).with_name("texts").glob("*.toml")))
