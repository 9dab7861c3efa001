"""From the set-up's fields to a class's settings."""

from collections.abc import Mapping
from contextlib import nullcontext
from dataclasses import replace
from typing import Any

from mcnb.classroom import say
from mcnb.classroom.openings import opening
from mcnb.classroom.pages import house_rules
from mcnb.classroom.room import Room
from mcnb.classroom.settings import MAX_ROUNDS, MAX_STUDENTS, SECONDS, Settings, bots_of, usual_rounds
from mcnb.core import typed
from mcnb.core.engine import LEVEL_NAMES, Engine
from mcnb.core.errors import Error, at
from mcnb.core.registry import ENGINES
from mcnb.course.labs.class_data import TREATMENTS

Form = Mapping[str, Any]

STUDENTS = 30


def read_basics(form: Form, position: str | None) -> Settings:
    """All but the house rules. A position decides the game and the size of the tables."""
    usual = Settings()
    game = typed.one_of(form.get("game", usual.game), list(ENGINES))
    settings = Settings(
        game=game,
        rounds=typed.whole_number(form.get("rounds", usual_rounds(ENGINES[game])), 1, MAX_ROUNDS),
        seconds=typed.one_of(str(form.get("seconds", usual.seconds)), {str(each): each for each in SECONDS}),
        same_deal=form.get("deal") == "same",
        position=position,
        bot=_bot(form.get("bot", usual.bot), ENGINES[game]),
    )
    if position:
        return replace(settings, game=settings.start.engine.name, size=len(settings.start.names))
    engine = settings.engine
    size = typed.whole_number(
        form.get("size", engine.default_players), engine.min_players, len(engine.seat_names)
    )
    return replace(settings, size=size, position=None if form.get("fresh") else opening(game, size))


def _bot(name: object, engine: Engine[Any, Any]) -> str:
    """A level that searches in the game now chosen gives way to the best one that doesn't."""
    bots = bots_of(engine)
    return bots[-1] if name in LEVEL_NAMES and name not in bots else typed.one_of(name, bots)


def read_settings(form: Form, position: str | None) -> Settings:
    """Raises `Error`, naming the field. An empty one means the rule as it stands."""
    basics = read_basics(form, position)
    groups = TREATMENTS if form.get("experiment") else TREATMENTS[:1]
    treatments = []
    for group in groups:
        with at(say("treatment", name=group)) if len(groups) > 1 else nullcontext():
            treatments.append(house_rules.read(form, basics, group))
    settings = replace(basics, treatments=treatments)
    if settings.rounds_to_play < 1:
        raise Error(say("ask.over"))
    return settings


def read_students(form: Form) -> int:
    with at(say("setup.students")):
        return typed.whole_number(form.get("students", STUDENTS), 1, MAX_STUDENTS)


def fields_of(room: Room) -> dict[str, str | bool]:
    """What would set the same class up again."""
    settings = room.settings
    rules: dict[str, str | bool] = {}
    for index in range(len(settings.treatments)):
        rules |= house_rules.filled(settings, index)
    return {
        **{key: str(getattr(settings, key)) for key in ("game", "size", "rounds", "seconds", "bot")},
        "fresh": not settings.position,
        "title": room.title,
        "students": str(len(room.roster) or STUDENTS),
        "deal": "same" if settings.same_deal else "own",
        "experiment": settings.is_experiment,
        **rules,
    }
