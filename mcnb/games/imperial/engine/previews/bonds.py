"""What a bond would do to control, to the interest and to the score."""

from mcnb.core.text import Text
from mcnb.games.imperial.engine import words
from mcnb.games.imperial.engine.components import INTEREST
from mcnb.games.imperial.engine.moves import Buy, Upgrade
from mcnb.games.imperial.engine.previews.outlook import Outlook
from mcnb.games.imperial.engine.rules import investor
from mcnb.games.imperial.engine.state import NOBODY, State
from mcnb.games.imperial.engine.words import Names, say


def invest(state: State, seat: int, move: Buy | Upgrade, names: Names) -> Outlook:
    nation, returned = move.nation, investor.returned_by(move)
    cost, interest = move.price - returned, INTEREST[move.price] - INTEREST.get(returned, 0)
    factor, credits = state.factor(nation), state.credits(nation)
    credits[seat] += cost
    first = seat if state.investor == NOBODY else state.investor
    government = investor.rightful_government(state, nation, credits, first)
    lines = [
        _control(state, seat, nation, credits, government, names),
        say("preview.bond", cost=cost, adjective=words.adjective(nation), interest=interest),
        say("preview.bond.points", interest=interest, factor=factor, points=interest * factor),
    ]
    later = [names[each] for each in _later_buyers(state, nation)] if government == seat else []
    return Outlook(lines, caution=say("preview.bond.later", names=later) if later else None)


def _control(state: State, seat: int, nation: str, credits: list[int], government: int, names: Names) -> Text:
    """`government` is who would govern with these `credits`."""
    rival = government
    if government != seat:
        key = "level" if credits[seat] == credits[government] else "behind"
    elif credits[seat] == sum(credits):
        key = "alone"
    else:
        key = "keep" if state.government[nation] == seat else "take"
        rival = max((each for each in range(state.players) if each != seat), key=credits.__getitem__)
    values = {"own": credits[seat], "name": names[rival], "other": credits[rival]}
    return say(f"preview.control.{key}", the=words.the(nation), **values)


def _later_buyers(state: State, nation: str) -> list[int]:
    """Who may still buy the nation's bonds before its government is settled."""
    return [
        step.seat
        for step in reversed(state.agenda[:-1])
        if step.kind == "invest" or (step.kind == "draft" and step.nation == nation)
    ]
