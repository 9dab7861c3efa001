"""What is said of a move, from the figures that the advisor left in a puzzle."""

from mcnb.analysis import say as analysis_say
from mcnb.core.game import View
from mcnb.core.text import Text, joined
from mcnb.course.lessons.steps import Outcome, Reading
from mcnb.course.puzzles import say
from mcnb.course.puzzles.puzzle import OWN, Puzzle

_NAMED = 3  # of the equally good moves


def verdict(puzzle: Puzzle, view: View, outcome: Outcome) -> Reading:
    """A step's `measure`, once it has the puzzle and its view. After a wrong move, no right one is named."""
    (move,) = outcome.moves
    is_own = puzzle.level == OWN
    if move not in puzzle.right:
        key = "same" if is_own and move == puzzle.tempting else "wrong"
        return Reading(False, _shortfall(puzzle, view, move, key))
    title, by_title = _title(view, move), dict[str, str]()
    for each in puzzle.right:  # the table may not tell some moves apart
        by_title.setdefault(str(_title(view, each)), each)
    del by_title[str(title)]
    others = [
        say("rated", move=_title(view, each), win=100 * puzzle.right[each]) for each in by_title.values()
    ]
    more = len(others) - _NAMED
    equal = say("equal.more" if more > 0 else "equal", moves=others[:_NAMED], more=more) if others else None
    chance = joined(" ", say("right", move=title, win=100 * puzzle.right[move]), equal)
    other = _shortfall(puzzle, view, puzzle.tempting, "played" if is_own else "tempting")
    return Reading(True, joined("\n", chance, other))


def _shortfall(puzzle: Puzzle, view: View, move: str, key: str) -> Text:
    win, loss, points, lead, differences = puzzle.wrong[move]
    is_last_round = view.engine.search_model.is_last_round(view.state)
    value, low, high = (100 * min(each, 1) for each in loss)
    interval = "" if round(low) == round(high) else say("interval", low=low, high=high)
    chance = say("chance", win=100 * win, loss=value, interval=interval)
    why = joined(
        " ",
        differences.wording(view, None, None, is_last_round=is_last_round),
        None if is_last_round else analysis_say("why.outlook", points=points, lead=lead),
    )
    return joined("\n", say(key, move=_title(view, move), chance=chance), why)


def _title(view: View, move: str) -> Text:
    return view.engine.search_model.move_title(view.state, view.moves[move], view.spoken_names)
