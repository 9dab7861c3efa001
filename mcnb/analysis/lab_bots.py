"""The labs' bots as built-in players: the same choice as in `quick`, made from a view and with a reason."""

from collections.abc import Mapping
from typing import Any

from mcnb.analysis import quick, say
from mcnb.analysis.playouts import playout_runner
from mcnb.core.bots import Bot, Steps, liked_by
from mcnb.core.chance import Chance
from mcnb.core.game import View
from mcnb.core.own_rules.in_play import own_of
from mcnb.core.search_model import LongGameModel
from mcnb.core.text import Text, joined

_CLOSE = 0.05  # points: a smaller lead would read as 0.0


class LabBot(Bot):
    """With the seed of a lab's game, it makes the moves of that game."""

    def __call__(self, view: View) -> str:
        """A reason can take longer than the move."""
        if isinstance(view, View) and view.moves and self.name not in view.engine.strategies:
            return self._move(view, self._table(view))
        return super().__call__(view)

    def _seed_for(self, game_seed: int) -> int:
        return game_seed

    def favourites(self, view: View) -> Steps[Mapping[str, Text | str]]:
        if self.name in view.engine.strategies:  # a game's own bot of that name
            return (yield from super().favourites(view))
        table = self._table(view)
        move = self._move(view, table)
        return {move: joined(" ", self._reason(view, table, move), _about_own_rules(view))}

    def _table(self, view: View) -> Any:
        """A game without a search model tries its moves out, which takes a table without blanks."""
        is_fitted = view.engine.search_model.is_fitted
        table = view.state.copy() if is_fitted else view.imagined_state(view.event_count)
        table.chance = Chance(self.seed)
        return table

    def _move(self, view: View, table: Any) -> str:
        options = tuple(view.moves.values())
        return view.options[options.index(quick.BOTS[self.name].choose(view.engine, table, options))]

    def _reason(self, view: View, table: Any, move: str) -> Text:
        """It is shown to rivals, so it names no other option."""
        engine, is_veteran = view.engine, self.name == quick.VETERAN.key
        if isinstance(engine.search_model, LongGameModel):
            return liked_by("standard", view).get(move) or say(f"quick.{self.name}.whim")
        if not is_veteran:
            maxim = f"analysis.quick.maxim.{move.partition(' ')[0]}"
            return engine.spec.word(maxim) if engine.spec.has_word(maxim) else say("quick.beginner.no-maxim")
        if not engine.search_model.is_fitted:
            return say("quick.veteran.no-habits")
        *_, second, best = sorted(playout_runner(engine).policy.likings(table, tuple(view.moves.values())))
        gain = best - second
        return say("quick.veteran.ahead" if gain >= _CLOSE else "quick.veteran.level", gain=gain)


def _about_own_rules(view: View) -> Text | None:
    """That it goes by what they leave of a payout, if the game has words for that at this decision."""
    spec, key = view.engine.spec, f"analysis.quick.net.{view.state.agenda[-1].kind}"
    return spec.word(key) if own_of(view.state.rules).has("after_payout") and spec.has_word(key) else None
