"""Chance as questions: when the follower is asked for a card, and what each answer does.

A draw's step has the seat whose card it is, and in `sector` what is asked for.
"""

from collections.abc import Sequence

from mcnb.core.backstory import places
from mcnb.core.chance import Stacked
from mcnb.core.events import HIDDEN
from mcnb.core.following.engine import DRAW, Draw, Entered
from mcnb.core.text import Text
from mcnb.games.million_club.engine import facts, words
from mcnb.games.million_club.engine.components import ACTION_RULES, DECKS, ROLES, TYPES
from mcnb.games.million_club.engine.rules.drafts import HAND_KINDS
from mcnb.games.million_club.engine.rules.setup import roles_in_play
from mcnb.games.million_club.engine.state import Step
from mcnb.games.million_club.following import say
from mcnb.games.million_club.following.table import Table, turned_up

ROLE, INDUSTRY, COLONY = "role", "industry", "colony"  # as they are dealt
HAND, MACHIAVELLI, COLONIES = "hand", "machiavelli", "colonies"

_LOOKS = ("swap-colony", "buy-contract")
_DEALT_FROM = {INDUSTRY: "industries", COLONY: "colonies"}


def ask(table: Table) -> None:
    """Put the questions on the agenda that its next step needs answered."""
    if not table.agenda:
        return
    step, seats = table.agenda[-1], range(table.players)
    is_own = step.seat == table.follower
    if step.kind == "deal":
        roles = [Step(DRAW, seat, ROLE) for seat in seats if table.rules.roles]
        colonies = [Step(DRAW, seat, COLONY) for seat in seats if table.sees(seat)]
        table.schedule(*roles, *colonies, *(Step(DRAW, seat, INDUSTRY) for seat in seats))
    elif step.kind == "machiavelli":
        table.schedule(Step(DRAW, step.seat, MACHIAVELLI))
    elif step.kind in HAND_KINDS and is_own:
        _ask_for(table, table.hand, step.seat, HAND)
    elif step.kind in _LOOKS and is_own:
        ask_for_colonies(table, [step.rival])
    elif step.kind == "score":
        ask_for_colonies(table, seats)


def ask_for_colonies(table: Table, owners: Sequence[int]) -> None:
    for owner in reversed(owners):
        table.recall_colonies(owner)
        _ask_for(table, table.colonies[owner], owner, COLONIES)


def _ask_for(table: Table, cards: tuple[str, ...], seat: int, what: str) -> None:
    table.schedule(*(Step(DRAW, seat, what, left) for left in range(cards.count(HIDDEN), 0, -1)))


def deck_of(table: Table, step: Step) -> str | None:
    """The one whose clues say which answers can be true."""
    return "colonies" if step.sector == COLONIES else table.phase if table.phase in DECKS else None


def cards(table: Table, step: Step) -> Sequence[str]:
    if step.sector == ROLE:
        return roles_in_play(table.players)
    return TYPES if step.sector == INDUSTRY else DECKS[deck_of(table, step) or "colonies"].cards


def card_name(card: str) -> Text:
    return words.say(f"role.{card}") if card in ROLES else words.word(card)


def answers(table: Table, step: Step) -> tuple[Draw, ...]:
    """A card that lies open must be named, since cash and prices depend on it."""
    is_open = step.sector in (ROLE, INDUSTRY, MACHIAVELLI)
    is_open |= table.rules.open_colonies and step.sector == COLONY
    named = [Draw(card) for card in cards(table, step) if card not in table.roles]
    return (*named, *([] if is_open else [Draw(HIDDEN)]))


def answer(table: Table, step: Step, move: Draw) -> None:
    card, seat, what = str(move.card), step.seat, step.sector
    if what == ROLE:
        _deal_role(table, seat, card)
    elif what in _DEALT_FROM:
        _deal_card(table, seat, _DEALT_FROM[what], card)
    elif what == MACHIAVELLI:
        table.deck = (card, *table.deck[1:])
    elif what == HAND:
        table.hand = turned_up(table.hand, card)
    else:
        table.colonies[seat] = turned_up(table.colonies[seat], card)
    if not table.log:
        return
    if card == HIDDEN:
        table.log.add("MC-1.4", seat, Entered(say("not-seen"), seat))
    elif what == HAND:
        table.log.add(ACTION_RULES[table.phase], seat, facts.InHand(table.phase, table.hand), (seat,))
    elif what == COLONIES:
        table.log.add("MC-1.4", seat, facts.Shown(table.colonies[seat]), (table.follower, seat))
    else:
        wording = say(f"got.{what}", card=card_name(card))
        table.log.add("MC-5.2" if what == MACHIAVELLI else "MC-1.3", seat, Entered(wording, seat))


def _deal_role(table: Table, seat: int, role: str) -> None:
    """MC-10. The rules deal the roles from the shuffle that is stacked here."""
    table.roles += (role,)
    table.chance = Stacked(
        table.chance.seed, {"roles/0/0": places(roles_in_play(table.players), table.roles)}
    )
    if role == "schemer":  # who picks the first cards
        table.agenda = [step for step in table.agenda if (step.kind, step.seat) != (DRAW, seat)]


def _deal_card(table: Table, seat: int, deck: str, card: str) -> None:
    """MC-1.3: stack it where the deal gives it to `seat`."""
    place = seat - table.roles[:seat].count("schemer")
    top = (*table.stacked.get(deck, ()), *(HIDDEN,) * table.players)[:place]
    table.stacked = {**table.stacked, deck: (*top, card)}


def question(table: Table, names: Sequence[Text]) -> Text:
    step = table.agenda[-1]
    whose = "own" if step.seat == table.follower else "rival"
    key = step.sector if step.sector != HAND or len(table.hand) > 1 else "card"
    return say(f"ask.{key}.{whose}", name=names[step.seat], left=step.left)
