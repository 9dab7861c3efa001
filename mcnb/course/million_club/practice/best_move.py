"""Tasks on the best move: in the last round by counting points, and for a last pawn by the advisor."""

from collections.abc import Sequence
from functools import partial

from mcnb.analysis.advice import Advice, Option
from mcnb.analysis.advisor import advise
from mcnb.core.scores import Score
from mcnb.core.text import Text, joined
from mcnb.course.lessons.steps import Outcome, Play, Reading
from mcnb.course.million_club.lessons import goals
from mcnb.course.million_club.practice.tables import PRINTED, Source, drill, rehearsal, with_player
from mcnb.course.million_club.practice.words import say
from mcnb.games.million_club import scoring
from mcnb.games.million_club.components import TYPES
from mcnb.games.million_club.moves import Move, Place
from mcnb.games.million_club.rules import DECISIONS
from mcnb.games.million_club.state import State

_BONUSES = ("market_leader", "consortium", "dominance", "globalisation")
_MOST_OPTIONS = 36
_MIDDLE_ROUNDS = range(2, 7)  # later, many games are as good as decided
_PLAYOUTS = 400
_CLEAR_LOSS = 0.02  # in winning chance: what every wrong place gives up even at the near end of its interval


def _for_points(kind: str, wishes: Sequence[str], source: Source) -> Play | None:
    """A decision of this kind in the last round, to which the learner comes by `wishes`."""
    random, start = source.random, source.start([PRINTED.rounds])
    seat = random.randrange(len(start["players"]))
    start = {**with_player(start, seat, cash=random.randint(4, 15)), "decks": {"intrigue": ["dumping"]}}
    wished = [wish.format(type=random.choice(TYPES)) for wish in wishes]
    for position, game in rehearsal(start, {seat: wished}):
        if game.decision and (game.decision.kind, game.seat_to_move) == (kind, seat):
            if not _is_clear(game.state, list(game.node.options.values())):
                return None
            return Play(
                position=position,
                seat=seat,
                text=say(f"points.{kind}", name=game.tree.narrator.names[seat]),
                question=say("points.question"),
                hint=say(f"points.{kind}.hint"),
                measure=goals.most_points,
                rules=("MC-9.8",),
                face_up=True,
            )
    return None


def _is_clear(state: State, moves: Sequence[Move]) -> bool:
    """Few moves are best, each gains by a majority or a set, and no other move gives a larger lead."""
    seat, tables = state.agenda[-1].seat, [_just_after(state, move) for move in moves]
    before, scores = scoring.scores(state)[seat], [scoring.scores(table) for table in tables]
    most = max(each[seat].total for each in scores)
    best = [each for each in scores if each[seat].total == most]
    return (
        3 * len(best) <= len(moves) <= _MOST_OPTIONS
        and most > before.total
        and all(any(each[seat].parts[part] > before.parts[part] for part in _BONUSES) for each in best)
        and min(_lead(each, seat) for each in best) == max(_lead(each, seat) for each in scores)
    )


def _just_after(state: State, move: Move) -> State:
    """Without what the move forces, such as the next disc's payouts."""
    table = state.copy()
    step = table.agenda.pop()
    _, play = DECISIONS[step.kind]
    play(table, step, move)
    return table


def _lead(scores: Sequence[Score], seat: int) -> int:
    totals = [score.total for score in scores]
    return totals.pop(seat) - max(totals)


def _last_pawn(source: Source) -> Play | None:
    """The round's very last pawn, so that no rival can answer it."""
    start = source.start(_MIDDLE_ROUNDS)
    position, game = next(each for each in rehearsal(start, {}) if len(each[1].state.unplaced_pawns()) == 1)
    view = game.view()
    glance = advise(view, playouts=_PLAYOUTS // 5, seed=start["seed"] + 1)
    if glance.moves[1].loss.value < 2 * _CLEAR_LOSS:
        return None
    advice = advise(view, playouts=_PLAYOUTS, seed=start["seed"])
    worse = [option for option in advice.moves if not option.is_best]
    if len(advice.moves) - len(worse) > 2 or any(option.loss.low < _CLEAR_LOSS for option in worse):
        return None
    return Play(
        position=position,
        seat=view.seat or 0,
        text=say("pawn.text", round=start["round"], rounds=PRINTED.rounds),
        question=say("pawn.question"),
        hint=say("pawn.hint"),
        measure=partial(_judged, advice),
        rules=("MC-3.5",),
        aid="cycle",
    )


def _judged(advice: Advice, outcome: Outcome) -> Reading:
    placed = outcome.event.fact
    option = next(each for each in advice.moves if advice.view.moves[each.move] == Place(*placed[:2]))
    other = next(each for each in advice.moves if each.is_best != option.is_best)
    key = "pawn.best" if option.is_best else "pawn.worse"
    chances = say(key, own=f"{100 * option.win:.0f}", other=f"{100 * other.win:.0f}")
    return Reading(option.is_best, joined(" ", chances, _differences(advice, option, other)))


def _differences(advice: Advice, option: Option, other: Option) -> Text:
    """After a wrong move, the better one goes unnamed."""
    title = other.title if option.is_best else say("pawn.better-place")
    return option.differences_from(other).wording(advice.view, option.title, title, is_last_round=False)


DRILLS = (
    drill("takeover", ("MC-7.4",), partial(_for_points, "takeover", ["place exchange {type}"] * 2)),
    drill("dumping", ("MC-5.7",), partial(_for_points, "dumping", ["place intrigue", "pick dumping"])),
    drill("buy-industry", ("MC-9.2", "MC-9.3"), partial(_for_points, "industries", ["place industries"] * 2)),
    drill("buy-colony", ("MC-9.5", "MC-9.6"), partial(_for_points, "colonies", ["place colonies"] * 2)),
    drill("last-pawn", (), _last_pawn),
)
