"""One step of a lesson file: what is asked, and how the engine's answer is measured."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from mcnb.core import typed
from mcnb.core.chance import MAX_SEED
from mcnb.core.errors import Error, at, quoted
from mcnb.core.game import Game
from mcnb.core.names import seat_named
from mcnb.core.text import say as core_say
from mcnb.course.lessons import playing
from mcnb.course.lessons.playing import StepRun
from mcnb.course.lessons.steps import Choose, Play, Position, Predict, Step, Value, prepare
from mcnb.course.own import figures, judge, say
from mcnb.course.own.figures import Figure
from mcnb.course.own.lesson_positions import read_moves, read_position, with_moves, with_rules
from mcnb.course.own.words import needed, worded

ADVISOR = "advisor"
MAX_ENDINGS = 500

WORDING = ("text", "question", "hint", "explanation")
_COMMON = (*WORDING, "ask", "measure", "position", "rules", "moves", "you", "face_up", "hide", "marks")
_MEASURED = ("player", "then", "until")
_OWN_KEYS = {
    "move": (*_MEASURED, "goal", "decisions"),
    "number": (*_MEASURED, "change", "unit"),
    "choice": (*_MEASURED, "change", "goal"),
    ADVISOR: ("seed", "playouts"),
}
_KEYS = dict.fromkeys([*_COMMON, *(key for keys in _OWN_KEYS.values() for key in keys)])
_LOWEST = {"highest": False, "lowest": True, "most": False, "least": True}

Data = dict[str, Any]


def read_step(value: object, position: Position | None, rules: object, folder: Path | None) -> Step:
    """`position` and `rules` are the whole lesson's. Raises `Error`, naming the key."""
    data = typed.table(value, _KEYS, required=("question", "ask", "measure"))
    kind = _kind(data)
    position = _position(data, position, rules, folder)
    game = prepare(position)
    fields: Data = _common_fields(data, game) | {"position": position}
    if kind in ("move", ADVISOR) and game.seat_to_move != fields["seat"]:
        with at("you" if game.decision else "ask"):
            raise Error(
                say("not-to-move", name=game.decision.player) if game.decision else core_say("game-over")
            )
    if kind == ADVISOR:
        return Play(**fields, measure=_judge(data, game, position, face_up=fields["face_up"]))
    fields["script"] = _listed(data, "then")
    fields["until"] = typed.entry_in(
        data, "until", "move", lambda each: typed.one_of(each, ("move", "round"))
    )
    draft: Step = Predict(**fields, measure=Figure("points"))
    if kind == "move":
        draft = Play(**fields, measure=draft.measure, moves=typed.number_in(data, "decisions", 1, 1, 5))
    endings = _endings(draft)
    step = _measured(kind, data, draft, fields, endings)
    with at("measure"):
        values = {step.measure(each.outcome).value for each in endings}
        if kind == "move" and len(values) == 1:
            raise Error(say("all-alike"))
    return step


def _kind(data: Data) -> str:
    with at("ask"):
        kind = typed.one_of(data["ask"], ("move", "number", "choice"))
    if typed.fold(str(data["measure"])) == ADVISOR:
        if kind != "move":
            with at("measure"):
                raise Error(say("advisor-needs-move"))
        kind = ADVISOR
    for key in data:
        if key not in (*_COMMON, *_OWN_KEYS[kind]):
            with at(key):
                raise Error(say("no-use", kind=f'{"measure" if kind == ADVISOR else "ask"} = "{kind}"'))
    return kind


def _position(data: Data, position: Position | None, rules: object, folder: Path | None) -> Position:
    position = typed.entry_in(data, "position", position, partial(read_position, folder=folder))
    if position is None:
        raise Error(say("no-position"))
    for changes in filter(None, (rules, data.get("rules"))):
        position = with_rules(position, changes, folder)
    return typed.entry_in(data, "moves", position, partial(with_moves, position))


def _common_fields(data: Data, game: Game) -> Data:
    names, spec = game.tree.narrator.names, game.tree.engine.spec
    board = spec.load(spec.board)
    return {
        key: typed.entry_in(data, key, None, needed if key == "question" else worded) for key in WORDING
    } | {
        "seat": typed.entry_in(data, "you", game.seat_to_move or 0, lambda name: seat_named(name, names)),
        "face_up": typed.entry_in(data, "face_up", False, typed.flag),
        "hidden_parts": _words(data, "hide", ["previews", *getattr(board, "hideable", ())]),
        "marks": _words(data, "marks", getattr(board, "markable", ())),
    }


def _words(data: Data, key: str, known: Sequence[str]) -> tuple[str, ...]:
    """Each must begin with a word that the table knows."""
    entries = [each.lower().split() for each in _listed(data, key)]
    with at(key):
        return tuple(" ".join([typed.one_of(first, known), *rest]) for first, *rest in filter(None, entries))


def _listed(data: Data, key: str) -> tuple[str, ...]:
    with at(key):
        return read_moves(data.get(key, ()))


def _judge(data: Data, game: Game, position: Position, *, face_up: bool) -> judge.Judge:
    if "playouts" in data:
        cost = game.tree.engine.search_model.playout_cost
        playouts = typed.number_in(data, "playouts", 0, 1, judge.MAX_PLAYOUTS // cost)
    else:
        playouts = judge.PLAYOUTS // game.tree.engine.search_model.playout_cost
    return judge.Judge(position, playouts, typed.number_in(data, "seed", 1, 0, MAX_SEED), face_up)


def _endings(step: Step) -> list[StepRun]:
    """Raises `Error` if there are too many to try, or if a move of the script is played in none."""
    endings = list(islice(playing.endings(playing.opening(step)), MAX_ENDINGS + 1))
    if len(endings) > MAX_ENDINGS:
        with at("decisions"):
            raise Error(say("too-many-ways", limit=MAX_ENDINGS))
    for move in step.script:
        if all(move in each.unplayed for each in endings):
            with at("then"):
                raise Error(say("never-played", move=quoted(move), reason=_refusal(endings[0].game, move)))
    return endings


def _refusal(game: Game, move: str) -> object:
    try:
        game.tree.legal_move(game.current, move)
    except Error as error:
        return error.message
    return say("after-the-round")


def _measured(kind: str, data: Data, draft: Step, fields: Data, endings: Sequence[StepRun]) -> Step:
    outcome = endings[0].outcome
    sources = {source: None for each in endings for source in figures.ledger_of(each.outcome).sources[1:]}
    known = figures.figure_names(outcome.engine, outcome.after, list(sources))
    with at("measure"):
        keys = [typed.one_of(each, known | {ADVISOR: ADVISOR}) for each in _several(data["measure"], kind)]
    with at("player"):
        named = _several(data.get("player", str(outcome.names[draft.seat])), kind)
        seats = [seat_named(each, outcome.names) for each in named]
        if "player" in data and all(key in outcome.engine.market(outcome.after) for key in keys):
            raise Error(say("nobodys"))
    change = typed.entry_in(data, "change", False, typed.flag)
    lowest = typed.entry_in(data, "goal", False, lambda goal: typed.one_of(goal, _LOWEST))
    measures: dict[Value, Figure] = {
        f"{key}-{seat}": Figure(key, str(outcome.names[seat]), change, lowest)
        for key in keys
        for seat in seats
    }
    first, *others = measures.values()
    if kind == "move":
        return replace(draft, measure=first)
    if kind == "number":
        return Predict(**fields, measure=first, unit=typed.entry_in(data, "unit", None, worded))
    if not others:
        return Choose(**fields, measure=partial(figures.direction, first), choices=figures.DIRECTIONS)
    labels = {
        key: outcome.names[seat_named(each.player, outcome.names)] if len(keys) == 1 else each.title(outcome)
        for key, each in measures.items()
    }
    return Choose(
        **fields, measure=partial(figures.leader, measures), choices=labels | {figures.TIE: say("tie")}
    )


def _several(value: object, kind: str) -> list[object]:
    """A list is for a choice among its entries."""
    if not isinstance(value, list | tuple):
        return [value]
    if not 1 <= len(value) <= (8 if kind == "choice" else 1):
        raise Error(say("list-needs-choice"))
    return list(value)
