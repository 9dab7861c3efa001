"""The Crown's family actions (JC-4.1 to JC-4.3)."""

from collections.abc import Sequence

from mcnb.games.crown.assistant.answer import Answer
from mcnb.games.crown.assistant.decisions.board import filtering, passing
from mcnb.games.crown.assistant.facts import Facts
from mcnb.games.crown.assistant.tables import FAMILY_ACTIONS, PRICES, SHARE_SPACES
from mcnb.games.crown.assistant.terms import CROWN, NONE, PRESIDENCIES, numbers
from mcnb.games.crown.assistant.words import term
from mcnb.games.crown.assistant.work import Work

_MANY_VACANCIES = 4
_HOLDINGS = {"shipyard": "shipyards", "workshop": "workshops", "luxury": "luxuries"}


def family_actions(facts: Facts) -> Answer[tuple[str, ...]]:
    """The actions that the Crown takes, in order. Free writers come first, as "free-writer"."""
    w = Work(facts, "JC-4.2")
    f = w.facts
    done = ["free-writer"] * _free_writers(w)
    left, extra = 3 - f.players, f.extra_action
    for number, action in enumerate(FAMILY_ACTIONS[f.climate], 1):
        if not left:
            break
        if _take(w, action, number):
            done.append(action)
            if action == extra:
                w.reason("noted", "extra-met", action=action)
                extra = NONE
            else:
                left -= 1
    if extra != NONE and _take(w, extra, None):
        done.append(extra)
    if not done:
        w.tell("no-action")
    w.tell("your-family")
    for player in f.humans:
        w.unsettle(*(f"{name}.{player}" for name in ("writers", "new_officers", "unfitted", "holdings")))
    w.unsettle("free_space", "holdings.shares", "idle_workshops")
    return w.answer(tuple(done))


def _free_writers(w: Work) -> int:
    f = w.facts
    if f.vacancies < _MANY_VACANCIES or f.unavailable["writer"]:
        w.reason("skipped", "no-free-writer", "JC-4.1", vacancies=f.vacancies)
        if f.vacancies and not f.unavailable["writer"] and passing(w, "unstaffed-vacancy"):
            w.rests_on("R5")
        return 0
    w.reason("decided", "free-writer", "JC-4.1", vacancies=f.vacancies)
    _enlist(w, "free-writer")
    if not passing(w, "unstaffed-vacancy"):
        w.reason("skipped", "no-second-writer", "JC-4.1")
        return 1
    _enlist(w, "free-writer")
    return 2


def _enlist(w: Work, instruction: str) -> None:
    def emptiest_of_the_crowns(among: Sequence[str]) -> list[str]:
        return passing(w, "fewest-crown-writers", passing(w, "crown-presidency", among))

    tests = [
        ("unstaffed-vacancy", filtering(w, "unstaffed-vacancy")),
        ("emptiest-of-the-crowns", emptiest_of_the_crowns),
        ("fewest-crown-writers", filtering(w, "fewest-crown-writers")),
    ]
    presidency = w.narrow(PRESIDENCIES, tests, "JC-4.3")
    w.rests_on("R4")
    w.tell(instruction, presidency=presidency)
    w.facts.writers.add((CROWN, presidency), 1)


def _cheapest_space(f: Facts) -> str | None:
    free = [space for space in numbers(len(SHARE_SPACES)) if f.free_space[space]]
    return min(reversed(free), key=lambda space: SHARE_SPACES[int(space) - 1], default=None)


def _take(w: Work, action: str, number: int | None) -> bool:
    """Try the entry `number` of the climate's row, or without a number the law's extra action."""
    f = w.facts
    entry = w.say("why.entry" if number else "why.extra-entry", number=number, action=action)
    space = _cheapest_space(f) if action == "share" else None
    if f.unavailable[action] or (action == "share" and not space):
        w.reason("skipped", "impossible", entry=entry)
        return False
    price = SHARE_SPACES[int(space) - 1] if space else PRICES[action]
    if price and price > f.cash:
        w.reason("skipped", "too-dear", entry=entry, price=price, cash=f.cash)
        return False
    w.reason("decided", "possible", entry=entry)
    f.add("cash", -price)
    if action == "writer":
        _enlist(w, "writer")
    elif action == "officer":
        w.tell("officer")
        f.new_officers.add(CROWN, 1)
    elif space:
        w.tell("share", space=term("free_space", space), price=price)
        f.free_space[space] = False
    else:
        w.tell(f"buy.{action}", price=price)
        f.holdings.add((_HOLDINGS[action], CROWN), 1)
        f.unfitted.add(CROWN, action == "shipyard")
    return True
