"""From a page's fields to a game and its seats."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from mcnb import ui
from mcnb.core import files, typed
from mcnb.core.chance import checked_seed
from mcnb.core.engine import Engine
from mcnb.core.errors import Error, at, quoted
from mcnb.core.game import Game
from mcnb.core.house_rules import MAX_FILE_BYTES, all_rules, file_rules, read_rule
from mcnb.core.loading import new_game
from mcnb.core.names import checked_names
from mcnb.core.text import LANGUAGES, Catalog
from mcnb.ui.board import Board
from mcnb.ui.parts.rule_fields import RuleFields
from mcnb.ui.playback import Playback, Seat

say = Catalog(Path(__file__).with_name("setup_form.toml"))


def rule_fields(engine: Engine[Any, Any]) -> RuleFields:
    return RuleFields(engine, "rule-{}", {})


def read_setup(
    engine: Engine[Any, Any], board: Board, form: Mapping[str, Any]
) -> tuple[Game, list[str | None]]:
    """The new game and each seat's bot. An empty field means its default."""

    def given(name: str) -> Any:
        value = form.get(name)
        return (value.strip() or None) if isinstance(value, str) else value

    seats = range(typed.whole_number(given("players"), engine.min_players, len(engine.seat_names)))
    rules = {}
    for key in all_rules(engine.printed_rules):
        if (value := given(f"rule-{key}")) is not None:
            with at(board.say(f"house.{key}")):
                rules[key] = read_rule(engine.printed_rules, key, value)
    rules |= {key: file for key in file_rules(engine.printed_rules) if (file := form.get(f"file-{key}"))}
    rules |= rule_fields(engine).changes(form)
    names = [given(f"name-{seat}") for seat in seats]
    _check_names(engine, names)
    game = new_game(engine.name, names, seed=_read_seed(given("seed")), rules=rules)
    return game, [read_seat(engine, given(f"seat-{seat}")) for seat in seats]


def _check_names(engine: Engine[Any, Any], names: Sequence[str | None]) -> None:
    """An error names the field to mend, and a seat's default name as the page shows it."""
    defaults = {
        engine.seat_names[seat].text(lang).casefold(): seat
        for seat, name in enumerate(names)
        for lang in LANGUAGES
        if name is None
    }
    for seat, name in enumerate(names):
        with at(ui.say("setup.name", number=seat + 1)):
            checked_names([each for each in names[: seat + 1] if each])
            if name and (other := defaults.get(name.casefold())) is not None:
                raise Error(
                    say("name-taken", value=quoted(name), number=other + 1, name=engine.seat_names[other])
                )


def _read_seed(value: object) -> int:
    try:
        return checked_seed(value)
    except Error:
        raise Error(say("seed", value=quoted(value))) from None


def read_rule_file(engine: Engine[Any, Any], key: str, size: int, content: bytes) -> dict[str, object]:
    """The form's entry for an uploaded house rule. A file that is too large comes without its content."""
    files.check_size(size, MAX_FILE_BYTES)
    key = typed.one_of(key, list(file_rules(engine.printed_rules)))
    return {f"file-{key}": read_rule(engine.printed_rules, key, content)}


def read_seat(engine: Engine[Any, Any], value: object) -> str | None:
    """The name of a bot, or None for "human"."""
    who = typed.one_of(value, ["human", *engine.bot_names])
    return None if who == "human" else who


def read_options(playback: Playback, form: Mapping[str, Any]) -> list[Seat]:
    """The seats of the options dialog, where "own" is the user's own bot for that seat."""
    chosen = [form[f"bot-{seat}"] for seat in range(len(playback.seats))]
    engine, own = playback.game.tree.engine, playback.own_bots
    return [
        own[seat] if who == "own" and seat in own else read_seat(engine, who)
        for seat, who in enumerate(chosen)
    ]
