"""From the set-up's fields to a class's settings."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from mcnb import games
from mcnb.classroom.openings import opening
from mcnb.classroom.room import Room
from mcnb.classroom.settings import MAX_ROUNDS, MAX_STUDENTS, SECONDS, Settings, usual_rounds
from mcnb.classroom.words import say
from mcnb.core import typed
from mcnb.core.errors import Error, at
from mcnb.core.house_rules import all_rules, read_rule
from mcnb.course.labs.class_data import TREATMENTS
from mcnb.ui.boards import BOARDS

Form = Mapping[str, Any]

STUDENTS = 30


def read_basics(form: Form, position: str | None) -> Settings:
    """All but the house rules. A position decides the game and the size of the tables."""
    usual = Settings()
    game = typed.one_of(form.get("game", usual.game), list(games.ENGINES))
    settings = Settings(
        game=game,
        rounds=typed.whole_number(form.get("rounds", usual_rounds(games.ENGINES[game])), 1, MAX_ROUNDS),
        seconds=typed.one_of(str(form.get("seconds", usual.seconds)), {str(each): each for each in SECONDS}),
        same_deal=form.get("deal") == "same",
        position=position,
    )
    if position:
        return replace(settings, game=settings.start.game_name, size=len(settings.start.names))
    engine = settings.engine
    size = typed.whole_number(
        form.get("size", engine.default_players), engine.min_players, len(engine.seat_names)
    )
    return replace(settings, size=size, position=None if form.get("fresh") else opening(game, size))


def read_settings(form: Form, position: str | None) -> Settings:
    """Raises `Error`, naming the field. An empty one means the rule as it stands."""
    basics = read_basics(form, position)
    groups = TREATMENTS if form.get("experiment") else TREATMENTS[:1]
    settings = replace(basics, treatments=[_changes(form, basics, group) for group in groups])
    if settings.rounds_to_play < 1:
        raise Error(say("ask.over"))
    return settings


def _changes(form: Form, settings: Settings, prefix: str) -> dict[str, Any]:
    base, board, changes = settings.start.rules, BOARDS[settings.game], {}
    for key in all_rules(base):
        value = form.get(f"{prefix}-{key}", "")
        if str(value).strip():
            with at(board.say(f"house.{key}")):
                changes[key] = read_rule(base, key, value)
    wanted = all_rules(replace(base, **changes))
    return {key: value for key, value in wanted.items() if value != all_rules(base)[key]}


def read_students(form: Form) -> int:
    with at(say("setup.students")):
        return typed.whole_number(form.get("students", STUDENTS), 1, MAX_STUDENTS)


def fields_of(room: Room) -> dict[str, Any]:
    """What would set the same class up again."""
    settings = room.settings
    rules = {
        f"{group}-{key}": ", ".join(map(str, value)) if isinstance(value, list) else value
        for group, changes in zip(TREATMENTS, settings.treatments, strict=False)
        for key, value in changes.items()
    }
    return {
        **{key: getattr(settings, key) for key in ("game", "size", "rounds", "seconds")},
        "fresh": not settings.position,
        "title": room.title,
        "students": len(room.roster) or STUDENTS,
        "deal": "same" if settings.same_deal else "own",
        "experiment": settings.is_experiment,
        **rules,
    }
