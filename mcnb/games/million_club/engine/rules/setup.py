"""MC-1.3 and MC-10: the set-up, with or without roles."""

from mcnb.games.million_club.engine import facts
from mcnb.games.million_club.engine.components import EXTRA_CASH, MIN_LEVEL, ROLES, Industry, an_industry
from mcnb.games.million_club.engine.moves import Choose, Move, Start
from mcnb.games.million_club.engine.rules.exchange import price_after
from mcnb.games.million_club.engine.state import State, Step

_FIRST_INDUSTRY = {"lobbyist": (2, 0), "capitalist": (1, 1)}  # level and capital increases
_ROLE_STEPS = {  # in the order in which they are done
    "entrepreneur": ("choose-industry",),
    "colonist": ("choose-colony",),
    "schemer": ("choose-industry", "schemer-looks", "choose-colony", "start-player"),
}


def roles_in_play(players: int) -> list[str]:
    return [role for role in ROLES if role != "schemer" or players == len(ROLES)]


def deal(state: State, step: Step) -> None:
    """MC-1.3: cash, an industry and a colony for everyone but the Schemer, who picks them later."""
    if state.rules.roles:
        in_play = roles_in_play(state.players)
        state.roles = tuple(state.chance.shuffle("roles/0/0", dict.fromkeys(in_play, 1), 1)[: state.players])
    industries, colonies = iter(state.shuffled("industries")), iter(state.shuffled("colonies"))
    for seat, role in enumerate(state.roles or [""] * state.players):
        state.cash[seat] = state.rules.start_cash + EXTRA_CASH.get(role, 0)
        if role != "schemer":
            state.add_industry(
                seat, an_industry(next(industries), *_FIRST_INDUSTRY.get(role, (MIN_LEVEL, 0)))
            )
            state.add_colony(seat, next(colonies))
    state.schedule(
        *(
            Step(kind, state.roles.index(role))
            for role, kinds in _ROLE_STEPS.items()
            if role in state.roles
            for kind in kinds
        )
    )
    if state.log:
        for seat, role in enumerate(state.roles):
            state.log.add(ROLES[role], seat, facts.RoleDealt(role, state.cash[seat]))
        for seat, cash in enumerate(state.cash):
            if state.industries[seat]:
                seated = facts.Seated(state.industries[seat], state.colonies[seat], cash)
                state.log.add("MC-1.3", seat, seated, state.colony_audience(seat))


def take_seats(state: State, step: Step) -> None:
    """A game from a position file begins by saying who holds what."""
    if state.log:
        for seat in range(state.players):
            seated = facts.Seated(
                state.industries[seat], state.named_colonies(seat), None, state.seen_of(seat)
            )
            state.log.add("MC-1.4", seat, seated, state.colony_audience(seat))


def industry_choices(state: State, step: Step) -> tuple[Move, ...]:
    return tuple(Choose(type) for type, count in state.unowned("industries").items() if count)


def choose_industry(state: State, step: Step, move: Choose) -> None:
    """MC-10.2, MC-10.6."""
    state.add_industry(step.seat, Industry(move.card))
    if state.log:
        chose = facts.ChoseIndustry(move.card, price_after(state, move.card, +1))
        state.log.add(ROLES[state.roles[step.seat]], step.seat, chose)


def colony_choices(state: State, step: Step) -> tuple[Move, ...]:
    return tuple(Choose(region) for region, count in state.unowned("colonies").items() if count)


def choose_colony(state: State, step: Step, move: Choose) -> None:
    """MC-10.5, MC-10.6."""
    state.add_colony(step.seat, move.card)
    if state.log:
        audience = state.colony_audience(step.seat)
        state.log.add(ROLES[state.roles[step.seat]], step.seat, facts.ChoseColony(move.card), audience)


def schemer_looks(state: State, step: Step) -> None:
    """MC-10.6."""
    if state.log:
        for rival in state.rivals(step.seat):
            audience = state.colony_audience(step.seat, rival)
            state.log.add("MC-10.6", step.seat, facts.Looked(rival, state.colonies[rival]), audience)


def start_choices(state: State, step: Step) -> tuple[Move, ...]:
    return tuple(Start(seat) for seat in range(state.players))


def name_start_player(state: State, step: Step, move: Start) -> None:
    """MC-10.6."""
    state.start_player = move.player
    if state.log:
        state.log.add("MC-10.6", step.seat, facts.NamedStart(move.player))
