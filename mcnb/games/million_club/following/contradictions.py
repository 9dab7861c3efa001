"""Which earlier entry rules a hidden card out: the first after which the cards entered don't allow it."""

from bisect import bisect_left
from collections.abc import Sequence

from mcnb.core.events import HIDDEN, Event
from mcnb.games.million_club.engine import facts
from mcnb.games.million_club.engine.state import State
from mcnb.games.million_club.following.table import Table, is_possible


def ruled_out_at(tables: Sequence[Table], claimed: Table, deck: str, card: str) -> int:
    """`claimed` is the table after the entry, which names `card`. Returns a place among the `tables`."""
    now = tables[-1]
    table, claim = _claim_alone(now, claimed, card)

    def is_ruled_out(place: int) -> bool:
        known = len(tables[place].clues)
        return not is_possible(table, [*now.clues[:known], *_faceless(now.clues[known:]), *claim], deck)

    place = bisect_left(range(len(tables)), True, key=is_ruled_out)
    if 0 < place < len(tables):
        return place
    # The box itself has no more of it, or only the other cards of this very question rule it out.
    named = [n for n in range(1, len(tables)) if _shown(tables[n], card) > _shown(tables[n - 1], card)]
    return named[-1] if named and not place else len(tables) - 1


def _shown(table: Table, card: str) -> int:
    held = [each for cards in table.colonies for each in cards]
    types = [each.type for cards in table.industries for each in cards]
    return [*table.hand, *table.aside, *held, *types].count(card)


def _claim_alone(now: Table, claimed: Table, card: str) -> tuple[State, list[Event]]:
    """The table and the new clues, with no face but that of the `card`."""

    def only(cards: tuple[str, ...]) -> tuple[str, ...]:
        return facts.face_down(cards, but=(card,) * cards.count(card))

    table, claim = State.copy(claimed), []
    table.colonies, table.aside = [*map(facts.face_down, table.colonies)], facts.face_down(table.aside)
    table.hand = (
        only(table.hand) if claimed.hand.count(card) > now.hand.count(card) else facts.face_down(table.hand)
    )
    for event in claimed.clues[len(now.clues) :]:
        if isinstance(event.fact, facts.Shown):
            claim.append(event._replace(fact=facts.Shown(only(event.fact.colonies))))
        elif not isinstance(event.fact, facts.InHand):
            claim.append(event)
    return table, claim


def _faceless(clues: Sequence[Event]) -> list[Event]:
    """The cards change hands as they did, but none is seen."""
    blank = []
    for event in clues:
        match fact := event.fact:
            case facts.Took(deck, hand, _, kept):
                fact = facts.Took(deck, facts.face_down(hand), HIDDEN, kept and deck == "colonies", False)
            case facts.Seated(industries, colonies, cash):
                fact = facts.Seated(industries, facts.face_down(colonies), cash)
            case facts.Machiavelli():
                fact = facts.Machiavelli(HIDDEN)
            case _ if hasattr(fact, "masked"):
                fact = fact.masked()
        blank.append(event._replace(fact=fact))
    return blank
