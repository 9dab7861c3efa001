"""The figures of Million Club that can be set right, on a followed table and on a whole one."""

from collections.abc import Iterator, Sequence
from functools import partial

from mcnb.core.errors import IllegalMove
from mcnb.core.events import HIDDEN
from mcnb.core.following import say as following_say
from mcnb.core.set_right import Figure
from mcnb.core.text import Text
from mcnb.games.million_club.engine import facts, words
from mcnb.games.million_club.engine.components import MAX_LEVEL, MIN_LEVEL, REGIONS, TYPES, Industry
from mcnb.games.million_club.engine.guesses import CashRange
from mcnb.games.million_club.engine.state import State, Step, distinct, without
from mcnb.games.million_club.following import say
from mcnb.games.million_club.following.table import Table, is_possible, turned_up

MAX_CASH, MAX_INCREASES = 9999, 99


def list_figures(state: State, names: Sequence[Text]) -> list[Figure]:
    """A card can't be changed while an intrigue or a draft is about it."""
    if state.phase == "setup":
        return []
    figures, step = [], state.agenda[-1] if state.agenda else None
    for seat, name in enumerate(names):
        figures.append(
            Figure(
                ("cash", seat),
                name,
                say("figure.cash"),
                state.cash[seat],
                0,
                MAX_CASH,
                partial(_cash, state, seat),
            )
        )
        if not step or state.phase != "intrigue" or step.kind == "intrigue":
            figures += _of_industries(state, seat, name)
        figures += _of_shown_colonies(state, seat, name) if step else _of_colonies(state, seat, name)
    return figures if step else [each._replace(follow_up=partial(_score_again, state)) for each in figures]


def _cash(state: State, seat: int, amount: int) -> None:
    state.guess_cash(seat, CashRange(amount, amount, 0), amount)


def _score_again(state: State) -> None:
    state.schedule(Step("score"))


def _of_industries(state: State, seat: int, name: Text) -> Iterator[Figure]:
    def change(card: Industry, field: str, number: int) -> None:
        state.change_industry(seat, card, Industry(*card._replace(**{field: number})))  # type: ignore[arg-type]

    def count(type: str, number: int) -> None:
        """Cards come at level 1, and the least valuable ones go."""
        cards = sorted((each for each in own if each.type == type), key=lambda each: -each.value)
        for card in cards[number:]:
            state.remove_industry(seat, card)
        for _ in range(number - len(cards)):
            state.add_industry(seat, Industry(type))

    own, left = state.industries[seat], state.unowned("industries")
    for card in distinct(own):
        for field, low, high in (("level", MIN_LEVEL, MAX_LEVEL), ("increases", 0, MAX_INCREASES)):
            label, put = say(f"figure.{field}", card=words.industry(card)), partial(change, card, field)
            yield Figure((field, seat, str(card)), name, label, getattr(card, field), low, high, put)
    for type in TYPES if state.phase != "industries" else ():
        held, label = sum(each.type == type for each in own), say("figure.cards", type=words.word(type))
        yield Figure(("cards", seat, type), name, label, held, 0, held + left[type], partial(count, type))


def _of_shown_colonies(state: State, seat: int, name: Text) -> Iterator[Figure]:
    """How many of a region a player has let everyone see, outside the rules."""

    def show(region: str, number: int) -> None:
        if before.count(region) < number and HIDDEN in before:
            state.colonies[seat] = turned_up(before, region)
        if state.colonies[seat].count(region) < number or not _fits(state):
            raise IllegalMove(following_say("no-such-card", card=words.word(region)), "")
        all_seen = [state.seen_of(each) for each in range(state.players)]
        all_seen[seat] = tuple(sorted([each for each in seen if each != region] + [region] * number))
        state.seen = tuple(all_seen)

    def tell() -> None:
        if state.log:
            state.log.add("MC-1.4", seat, facts.Shown(facts.face_down(before, but=state.seen[seat])))

    before, seen = state.colonies[seat], state.seen_of(seat)
    for region in REGIONS if len(seen) < len(before) and not state.rules.open_colonies else ():
        number, label = seen.count(region), say("figure.shown", region=words.word(region))
        put = partial(show, region)
        yield Figure(
            ("shown", seat, region),
            say("group.shown", name=name),
            label,
            number,
            number,
            number + 1,
            put,
            tell,
        )


def _fits(state: State) -> bool:
    return not isinstance(state, Table) or is_possible(state, state.all_clues(), "colonies")


def _of_colonies(state: State, seat: int, name: Text) -> Iterator[Figure]:
    """Once all is over. A card that is added takes the place of an unseen one, if there is any."""

    def count(region: str, number: int) -> None:
        cards = tuple(each for each in state.colonies[seat] if each != region)
        for _ in range(min(number - own.count(region), cards.count(HIDDEN))):
            cards = without(cards, HIDDEN)
        state.colonies[seat], state.seen = tuple(sorted(cards + (region,) * number)), ()
        state.turn_up_colonies(seat)

    own, left = state.colonies[seat], state.unowned("colonies")
    for region in REGIONS:
        held, label = own.count(region), say("figure.colonies", region=words.word(region))
        most = held + left[region]
        yield Figure(
            ("colonies", seat, region), name, label, held, 0, most, partial(count, region), keeps_cards=False
        )
