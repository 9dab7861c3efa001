"""Built-in bots and users' own functions as players with a name, whose mistakes can be traced."""

import textwrap
import traceback
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from mcnb.analysis import say
from mcnb.analysis.bots import bot
from mcnb.analysis.lots import Lots
from mcnb.analysis.stalls import Slate
from mcnb.core.attributes import Choice
from mcnb.core.bots import Bot, Steps
from mcnb.core.errors import Error, IllegalMove, at, quoted
from mcnb.core.game import Game, View
from mcnb.core.own_rules.hooks import RuleError
from mcnb.core.text import Text, joined

Function = Callable[[View], str]
Bots = Sequence[str | Function] | Mapping[str, str | Function]

_Answer = TypeVar("_Answer")


class BotError(Error):
    """A bot failed or moved illegally. `game` stands at the decision that it was asked for."""

    game: Game


class Contestant(NamedTuple):
    name: str
    function: Function

    @property
    def is_built_in(self) -> bool:
        return isinstance(self.function, Bot)

    def seeded(self, seed: int) -> "Contestant":
        """For the game with this seed, from which a built-in bot takes its own."""
        if not isinstance(self.function, Bot):
            return self
        return Contestant(self.name, self.function.for_game(seed))

    def move_in(self, game: Game, lots: Lots, slate: Slate) -> None:
        """Play its move. Raises `BotError`, and changes nothing, if it has no legal one."""
        self._play(game, self._ask(game, self.function, lots, slate))

    def moving_in(self, game: Game) -> Steps[Text | None]:
        """As `move_in`, in short steps if it is built in. Returns its reason, if it can `explain` one."""
        reason: object
        if isinstance(self.function, Bot):
            try:
                move, reason = yield from self.function.thinking(game.view())
            except RuleError:
                raise
            except Exception as error:
                raise self._blame(game, self._describe(error)) from error
        else:
            explain = getattr(self.function, "explain", None)
            with Lots() as lots:
                move = self._ask(game, self.function, lots, Slate())
                reason = self._ask(game, explain, lots, Slate()) if callable(explain) else None
        self._play(game, move)
        if isinstance(reason, str) and reason:
            return joined("", reason)
        return reason if isinstance(reason, Text) else None

    def _ask(self, game: Game, question: Callable[[View], _Answer], lots: Lots, slate: Slate) -> _Answer:
        view = game.view()
        try:
            if self.is_built_in:
                return question(view)
            seed, events = game.seed, view.event_count
            lots.seed(f"{seed}/lots/{events}")
            slate.note(self.name, seed, game.state.round, events)
            answer = question(view)
            slate.wipe()
            return answer
        except RuleError:  # no fault of the bot's
            raise
        except (Exception, SystemExit) as error:
            raise self._blame(game, self._describe(error)) from error

    def _play(self, game: Game, move: object) -> None:
        if not isinstance(move, str):
            if not isinstance(move, Choice):
                raise self._blame(game, say("contestant.no-text", value=_one_line(repr(move))))
            move = move.move
        try:
            game.play(move)
        except IllegalMove as error:
            raise self._blame(
                game, say("contestant.illegal", move=quoted(move), reason=error.message)
            ) from None

    def _describe(self, error: BaseException) -> Text:
        """The exception, and the last line that it passed in the file or cell of the function."""
        frames = traceback.extract_tb(error.__traceback__)[1:]
        own = [frame for frame in frames if frame.filename == frames[0].filename]
        what = _one_line(f"{type(error).__name__}: {error}").rstrip(":.")
        if not own:
            return say("contestant.raised", error=what)
        return say("contestant.raised-at", error=what, line=own[-1].lineno, function=own[-1].name)

    def _blame(self, game: Game, cause: Text) -> BotError:
        assert game.decision
        error = BotError(
            say(
                "contestant.failed",
                bot=quoted(self.name),
                player=game.tree.narrator.names[game.seat_to_move or 0],
                seed=str(game.seed),
                round=game.state.round,
                move=len(game.tree.line(game.current)),
                kind=game.decision.kind,
                cause=cause,
            )
        )
        error.game = game
        return error


def _one_line(text: str) -> str:
    return textwrap.shorten(text, 200, placeholder=" ...")


def contestants(bots: Bots) -> list[Contestant]:
    """One for each seat. A dict names them; else different functions of the same name are numbered."""
    with at("bots"):
        if isinstance(bots, Mapping):
            return [Contestant(str(name), contestant(each).function) for name, each in bots.items()]
        if not isinstance(bots, list | tuple):
            raise Error(say("contestant.list", value=quoted(bots)))
        seated = [contestant(each) for each in bots]
    namesakes: dict[str, list[object]] = {}
    for seat, (name, function) in enumerate(seated):
        known = namesakes.setdefault(name, [])
        identity = _identity(function)
        if identity not in known:
            known.append(identity)
        if number := known.index(identity):
            seated[seat] = Contestant(f"{name} {number + 1}", function)
    return seated


def contestant(player: str | Function) -> Contestant:
    function = player if callable(player) else bot(player, seed=0)
    if isinstance(function, Bot):
        return Contestant(function.name, function)
    named = getattr(function, "func", function)  # a `functools.partial` has no name of its own
    return Contestant(getattr(named, "__name__", type(named).__name__).strip("<>"), function)


def _identity(function: Function) -> object:
    """Built-in bots that differ only in their seeds are the same player."""
    return repr(Contestant("", function).seeded(0).function) if isinstance(function, Bot) else id(function)
