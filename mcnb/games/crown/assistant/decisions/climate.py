"""The AI card and the climate (JC-2.5, JC-6.1, JC-12.1)."""

from collections.abc import Callable

from mcnb.core import typed
from mcnb.core.errors import at
from mcnb.games.crown.assistant import dice
from mcnb.games.crown.assistant.answer import Answer, Check
from mcnb.games.crown.assistant.cards import CARDS, DOUBTFUL_CHARTS, card_at
from mcnb.games.crown.assistant.decisions import board
from mcnb.games.crown.assistant.facts import Facts
from mcnb.games.crown.assistant.terms import CROWN, NONE, PLAYERS, PRESIDENCIES, REGIONS, ZONES
from mcnb.games.crown.assistant.work import Work

_MEASURES: dict[str, Callable[[Facts], int]] = {
    "expectations": lambda f: 2 + 2 * max(f.standing, 1),
    "conquerors": lambda f: len({f.control[region] for region in REGIONS} - {NONE}),
    "debt": lambda f: f.debt,
    "busy-zones": lambda f: sum(f.ships[p] >= 2 for p in PRESIDENCIES),
    "shares": lambda f: sum(board.held(f, "shares").values()),
    "cash": lambda f: f.cash,
    "staffed": lambda f: sum(f.writers[CROWN, p] >= 2 for p in PRESIDENCIES),
    "commanders": lambda f: sum(f.commander[p] == CROWN for p in PRESIDENCIES),
    "ships": lambda f: sum(f.ships[zone] for zone in (ZONES if f.china_open else PRESIDENCIES)),
}


def draw_card(facts: Facts, seed: int) -> Answer[None]:
    """Turn the next card of the assistant's deck, or else have the players say which they turned."""
    w = Work(facts, "JC-6.1")
    f = w.facts
    if f.deck == "own":
        f.card, below = card_at(seed, f.turned), CARDS[card_at(seed, f.turned + 1)]
        f.back, f.upper_arrow = below.back, below.upper_arrow
    else:
        if f.turned:  # the set-up has the first one turned
            w.tell("turn-card")
        w.unsettle("card", "back", "upper_arrow")
    f.add("turned", 1)
    f.card_turned = True
    w.then("climate")
    return w.answer(None)


def card_climate(facts: Facts) -> Answer[str]:
    """The climate that the face-up AI card sets."""
    w = Work(facts, "JC-6.1")
    f = w.facts
    card = CARDS[f.card]
    value = _MEASURES[card.measure](f)
    climate = card.climate(value)
    chart = [w.say("why.chart-entry", low=low, climate=each) for low, each in card.chart.items()]
    w.reason("noted", "chart", "JC-2.5", card=f.card, chart=chart)
    w.reason("decided", f"measure.{card.measure}", "JC-2.5", value=value)
    if card.measure == "shares" and climate == "bull" and f.deregulated:
        climate = "peacock"
        w.reason("decided", "deregulated-chart", "JC-2.5")
    if f.card in DOUBTFUL_CHARTS:
        w.rests_on("R19")
    w.tell("card", card=f.card, climate=climate)
    f.climate = climate
    return w.answer(climate)


def climate_shift(facts: Facts, *, roll: int | None = None) -> Answer[str]:
    """The climate after Parliament's six dice. Here `roll` is how many of them show 1 or 2."""
    w = Work(facts, "JC-12.1")
    f = w.facts
    before = f.climate
    if f.prime_minister in PLAYERS:
        w.tell_player(f.prime_minister, "pick-law")
    w.tell("shift-roll")
    w.expect(Check(dice.SHIFT_DICE, dice.shift_odds(before, f.standing), counts_successes=True))
    if roll is None:
        return w.answer(before)
    with at("roll"):
        successes = typed.whole_number(roll, 0, dice.SHIFT_DICE)
    for number, step in enumerate(dice.shifts(successes, f.standing), 1):
        count = successes if number <= 2 else dice.SHIFT_DICE - successes
        test = w.say(f"why.shift.{number}", count=count, standing=f.standing)
        after = dice.moved(f.climate, step)
        if after != f.climate:
            w.reason("decided", "shift.moves", test=test, climate=after)
        else:
            w.reason("skipped", "shift.blocked" if step else "shift.no", test=test)
        f.climate = after
    w.tell("climate-stays" if f.climate == before else "climate-moves", climate=f.climate)
    return w.answer(f.climate)
