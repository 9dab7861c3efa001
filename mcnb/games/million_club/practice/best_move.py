"""Tasks on the best move: in the last round by counting points, and for a last pawn by the advisor."""

from collections.abc import Sequence
from functools import partial

from mcnb.analysis.advisor import advise
from mcnb.core.scores import Score
from mcnb.course.lessons.steps import Play
from mcnb.course.practice import Drill
from mcnb.course.puzzles.puzzle import CLOSE, LEVELS, Puzzle
from mcnb.course.puzzles.verdicts import verdict
from mcnb.games.million_club.engine import scoring
from mcnb.games.million_club.engine.components import TYPES
from mcnb.games.million_club.engine.moves import Move
from mcnb.games.million_club.engine.rules import DECISIONS
from mcnb.games.million_club.engine.state import State
from mcnb.games.million_club.lessons import goals
from mcnb.games.million_club.practice.tables import PRINTED, Source, drill, rehearsal, state_of, with_player
from mcnb.games.million_club.practice.words import say

_BONUSES = ("market_leader", "consortium", "dominance", "globalisation")
_MOST_OPTIONS = 36
_MIDDLE_ROUNDS = range(2, 7)  # later, many games are as good as decided
_PLAYOUTS = 400


def _for_points(kind: str, wishes: Sequence[str], source: Source) -> Play | None:
    """A decision of this kind in the last round, to which the learner comes by `wishes`."""
    random, start = source.random, source.start([PRINTED.rounds])
    seat = random.randrange(len(start["players"]))
    start = {**with_player(start, seat, cash=random.randint(4, 15)), "decks": {"intrigue": ["dumping"]}}
    wished = [wish.format(type=random.choice(TYPES)) for wish in wishes]
    for position, game in rehearsal(start, {seat: wished}):
        if game.decision and (game.decision.kind, game.seat_to_move) == (kind, seat):
            scores = [
                scoring.scores(_just_after(state_of(game), move)) for move in game.node.options.values()
            ]
            if not _is_clear(scoring.scores(state_of(game))[seat], scores, seat):
                return None
            return Play(
                position=position,
                seat=seat,
                text=say(f"points.{kind}", name=game.tree.narrator.names[seat]),
                question=say("points.question"),
                hint=say(f"points.{kind}.hint"),
                measure=goals.most_points,
                rules=_overlooked([each[seat] for each in scores]) or ("MC-9.8",),
                face_up=True,
            )
    return None


def _is_clear(before: Score, scores: Sequence[Sequence[Score]], seat: int) -> bool:
    """Few moves are best, each gains by a majority or a set, and no other move gives a larger lead."""
    most = max(each[seat].total for each in scores)
    best = [each for each in scores if each[seat].total == most]
    return (
        3 * len(best) <= len(scores) <= _MOST_OPTIONS
        and most > before.total
        and all(any(each[seat].parts[part] > before.parts[part] for part in _BONUSES) for each in best)
        and min(_lead(each, seat) for each in best) == max(_lead(each, seat) for each in scores)
    )


def _overlooked(scores: Sequence[Score]) -> tuple[str, ...]:
    """The rules of the bonuses that every wrong move falls short in, which is all that a miss shows."""
    most = max(score.total for score in scores)
    best, wrong = ([each for each in scores if (each.total == most) == is_best] for is_best in (True, False))
    return tuple(
        scoring.PARTS[part]
        for part in _BONUSES
        if min(each.parts[part] for each in best) > max(each.parts[part] for each in wrong)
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
    position, game = next(
        each for each in rehearsal(start, {}) if len(state_of(each[1]).unplaced_pawns()) == 1
    )
    view = game.view()
    glance = advise(view, playouts=_PLAYOUTS // 5, seed=start["seed"] + 1)
    if glance.moves[1].loss.value < 2 * CLOSE:
        return None
    advice = advise(view, playouts=_PLAYOUTS, seed=start["seed"])
    worse = [option for option in advice.moves if not option.is_best]
    if len(advice.moves) - len(worse) > 2 or any(option.loss.low <= CLOSE for option in worse):
        return None
    puzzle = Puzzle.at(game, worse[0].move, LEVELS[0]).rated(advice)
    return Play(
        position=position,
        seat=view.seat or 0,
        text=say("pawn.text", round=start["round"], rounds=PRINTED.rounds),
        question=say("pawn.question"),
        hint=say("pawn.hint"),
        measure=partial(verdict, puzzle, view),
        rules=("MC-3.5",),
        aid="cycle",
    )


def _points_drill(name: str, kind: str, wishes: Sequence[str], *uses: str) -> Drill:
    bonuses = [scoring.PARTS[part] for part in _BONUSES]
    return drill(name, (), partial(_for_points, kind, wishes), uses=(*uses, *bonuses))


DRILLS = (
    _points_drill("takeover", "takeover", ["place exchange {type}"] * 2, "MC-7.4"),
    _points_drill("dumping", "dumping", ["place intrigue", "pick dumping"], "MC-5.7"),
    _points_drill("buy-industry", "industries", ["place industries"] * 2),
    _points_drill("buy-colony", "colonies", ["place colonies"] * 2),
    drill("last-pawn", (), _last_pawn),
)
