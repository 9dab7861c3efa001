"""One game between bots, played to its end, and the rows that record it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from mcnb.analysis import say
from mcnb.analysis.contestants import Contestant
from mcnb.analysis.lots import Lots
from mcnb.analysis.runaway import Limit, Runaway
from mcnb.analysis.stalls import Slate
from mcnb.core.game import Game
from mcnb.core.ledger import Ledger
from mcnb.core.moments import moments_of, table_at_end
from mcnb.core.own_rules.hooks import RuleError

Row = dict[str, Any]


@contextmanager
def naming_seed(seed: int) -> Iterator[None]:
    """So that the game in which an own rule fails can be dealt again."""
    try:
        yield
    except RuleError as error:
        error.places = (say("match.seed", seed=str(seed)), *error.places)
        raise


class Match:
    """Making one plays `game` to its end, with a contestant for each seat."""

    def __init__(self, game: Game, seated: Sequence[Contestant], slate: Slate | None = None) -> None:
        self.game, self.engine = game, game.tree.engine
        self.seated = [each.seeded(game.seed) for each in seated]
        self.markets: dict[int, dict[str, int]] = {}  # at the end of each round
        if self.engine.at_round_start(game.state):
            self.markets[game.state.round - 1] = self.engine.market(game.state)
        with Lots() as lots:
            self._play(lots, slate or Slate())

    def _play(self, lots: Lots, slate: Slate) -> None:
        game, state, limit = self.game, self.game.state, Limit(self.engine)
        may_run_away = not self.engine.always_ends
        while state.agenda:
            round = state.round
            try:
                if may_run_away:
                    limit.count(state)
            except Runaway as error:
                vars(error)["game"] = game
                raise
            self.seated[state.agenda[-1].seat].move_in(game, lots, slate)
            if (state := game.state).round != round:
                self.markets[round] = self.engine.market(self._end_of(round))
        self.markets[state.round] = self.engine.market(state)

    def _end_of(self, round: int) -> Any:
        """The last move has ended `round`. Only own rules change the market before the next decision."""
        game = self.game
        moments = moments_of(game.tree, game.current) if game.tree.own_rules else []
        return table_at_end(round, moments, game.state)

    def players(self, lang: str = "en") -> Iterator[Row]:
        """Those who share the first place share the one win."""
        scores = self.game.scores()
        winners = sum(score.rank == 1 for score in scores.values())
        for seat, (player, score) in enumerate(scores.items()):
            yield {
                "seats": len(scores),
                "seat": seat + 1,
                "player": player,
                "bot": self.seated[seat].name,
                "win": (score.rank == 1) / winners,
                "rank": score.rank,
                "points": score.total,
                **score.parts,
                **self.engine.assets(self.game.state, seat),
            }

    def prices(self, lang: str = "en") -> Iterator[Row]:
        return ({"round": round, **market} for round, market in self.markets.items())

    def events(self, lang: str = "en") -> Iterator[Row]:
        """Those since the start of the match, numbered as in `game.events`."""
        first = len(self.game.tree.prelude)
        for number, event in enumerate(self.game.events[first:], start=first):
            yield {
                "event": number,
                "round": event.round,
                "phase": event.phase,
                "player": event.player,
                "bot": None if event.seat is None else self.seated[event.seat].name,
                "rule": event.rule,
                "text": event.text(lang),
            }

    def ledger(self, lang: str = "en") -> Iterator[Row]:
        """From a position, it opens with what each account holds there."""
        bots = self._bots
        return (row | {"bot": bots.get(row["account"])} for row in Ledger.of(self.game).rows())

    def rounds(self, lang: str = "en") -> Iterator[Row]:
        bots = self._bots
        for row in Ledger.of(self.game).round_rows():
            yield {"round": row["round"], "player": row["player"], "bot": bots[row["player"]]} | row

    @property
    def _bots(self) -> dict[str, str]:
        return {player: each.name for player, each in zip(self.game.players, self.seated, strict=True)}


TABLES: dict[str, Callable[[Match, str], Iterator[Row]]] = {
    "players": Match.players,
    "prices": Match.prices,
    "events": Match.events,
    "ledger": Match.ledger,
    "rounds": Match.rounds,
}
