"""The puzzles of one game between bots. docs/puzzles.md explains the method."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import fmean
from typing import NamedTuple

import mcnb
from mcnb.analysis.advice import Advice
from mcnb.analysis.advisor import Advisor
from mcnb.analysis.search import Search
from mcnb.core.chance import keyed_numbers
from mcnb.core.game import Game, View
from mcnb.core.registry import ENGINES
from mcnb.course.puzzles.puzzle import LEVELS, Puzzle, is_wrong

GLANCE, SECOND_LOOK, DEALS = 6, 32, 400  # deals for each option, in three searches that share none
AS_GOOD = 0.015  # of winning chance: what a right move gives up at most, at the far end of its interval
WORSE = 0.03  # what a wrong one gives up at least, at the near end
COSTLY = 0.05  # what the tempting one gives up at least

_OPTIONS = range(3, 17)
_LEAST_CHANCE = 0.15  # after the best move; nobody likes to puzzle over a lost game
_TRIED, _KEPT = 24, 2  # decisions of one game
_LARGEST_SHARE = 0.36  # of the set, for one level or one kind of decision
# The strongest bot that goes wrong sets the level.
_LEVELS = {"veteran": "hard", "standard": "medium", "beginner": "easy"}


class Found(NamedTuple):
    puzzle: Puzzle
    traits: tuple[str, ...]  # what the set should vary in


def mine(name: str, number: int, so_far: Counter[str]) -> Iterator[Found]:
    """Decisions are tried the more readily, the fewer puzzles `so_far` have their traits."""
    random = Random(f"puzzles/{name}/{number}")
    decisions = list(_decisions(name, random))
    kinds = Counter(kind for _, (kind, *_) in decisions)

    def turn(decision: tuple[Game, tuple[str, ...]]) -> float:
        kind, round, _ = decision[1]
        return random.expovariate(kinds[kind] ** -0.5 / (5 + so_far[kind]) / (5 + so_far[round]) ** 2)

    most = 5 + _LARGEST_SHARE * sum(so_far[level] for level in LEVELS)
    levels, rounds = [level for level in LEVELS if so_far[level] < most], set[int]()
    wanted = [each for each in decisions if so_far[each[1][0]] < most]
    for game, traits in sorted(wanted, key=turn)[:_TRIED]:
        is_wanted = len(rounds) < _KEPT and game.state.round not in rounds
        if is_wanted and (puzzle := _puzzle_at(game, levels, random.randrange(10**9))):
            rounds.add(game.state.round)
            yield Found(puzzle, (*traits, puzzle.level))


def _decisions(name: str, random: Random) -> Iterator[tuple[Game, tuple[str, ...]]]:
    engine = ENGINES[name]
    players = random.randint(engine.min_players, len(engine.seat_names))
    game = mcnb.new_game(name, players, seed=random.randrange(10**9))
    bots = [mcnb.bot(random.choice(("standard", "veteran")), seed=game.seed) for _ in range(players)]
    while (seat := game.seat_to_move) is not None:
        if len(game.node.options) in _OPTIONS and (round := game.state.round):
            kind = game.state.agenda[-1].kind
            yield Game(game.tree, game.current), (kind, f"round {round}", f"{players} players")
        game.play(bots[seat](game.view()))


def _puzzle_at(game: Game, levels: list[str], seed: int) -> Puzzle | None:
    view, seeds = game.view(), keyed_numbers(f"puzzle/{seed}", 4)
    tries = {mcnb.bot(name, seed=seed)(view): level for name, level in reversed(_LEVELS.items())}
    if not _is_promising(view, [*tries], seeds[0]):
        return None
    look = search(view, SECOND_LOOK, seeds[1])
    right = {each.move for each in look if each.loss.value < (AS_GOOD + WORSE) / 2}
    slips = [(level, move) for each in _LEVELS.values() for move, level in tries.items() if level == each]
    level, tempting = next(((level, move) for level, move in slips if move not in right), ("", ""))
    if not (level in levels and _is_puzzling(look, right, tempting)):
        return None
    if any(AS_GOOD < each.loss.value < WORSE + 0.01 for each in look):  # it would hardly become clear
        return None
    if mcnb.bot("expert", seed=seeds[2])(view) not in right:
        return None
    advice = search(view, DEALS, seeds[3])
    if not (_is_puzzling(advice, right, tempting) and confirms(advice, right)):
        return None
    return Puzzle.at(game, tempting, level).rated(advice) if _holds_against_both(advice, right) else None


def search(view: View, deals: int, seed: int) -> Advice:
    advisor = Advisor(view, deals * len(view.moves), seed, planning=10 * deals)
    advisor.run()
    return advisor.advice


def _is_promising(view: View, tries: list[str], seed: int) -> bool:
    """Whether one of the bots' moves looks costly at a glance."""
    glance = Search(view, seed)
    glance.extend(glance.lines, GLANCE)
    wins = {line.notation: fmean([each.win for each in line.outcomes]) for line in glance.lines}
    best = max(wins.values())
    return best >= _LEAST_CHANCE and best - min(wins[move] for move in tries) >= COSTLY


def _is_puzzling(advice: Advice, right: set[str], tempting: str) -> bool:
    """A guess seldom solves it, and something is at stake."""
    is_rare = 3 * len(right) <= len(advice)
    return is_rare and advice[0].win >= _LEAST_CHANCE and advice[tempting].loss.value >= COSTLY


def confirms(advice: Advice, right: set[str]) -> bool:
    """Whether these moves are clearly as good as the best, and all others clearly worse."""
    return all(
        each.loss.high <= AS_GOOD if each.move in right else is_wrong(each) and each.loss.low >= WORSE
        for each in advice
    )


def _holds_against_both(advice: Advice, right: set[str]) -> bool:
    """The deals take turns between two kinds of rival. An answer mustn't depend on guessing the kind."""
    every = advice.search.standard_every
    for first in range(every):
        lines = advice.search.lines
        wins = {line.notation: fmean([each.win for each in line.outcomes[first::every]]) for line in lines}
        if min(wins[move] for move in right) <= max(wins[move] for move in wins.keys() - right):
            return False
    return True
