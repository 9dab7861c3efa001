"""Why a move is not among the options. It tells the player to move nothing that they can't see."""

from mcnb.core.errors import IllegalMove
from mcnb.core.text import Text, joined
from mcnb.games.million_club.engine import prompts, words
from mcnb.games.million_club.engine.components import MAX_LEVEL, MIN_LEVEL, SECTOR_DISCS, Industry
from mcnb.games.million_club.engine.moves import (
    Boost,
    Buy,
    Choose,
    Develop,
    Discard,
    Dump,
    Inspect,
    Lower,
    Move,
    Pass,
    Pick,
    Place,
    Relocate,
    SwapColonies,
    Takeover,
    Withdraw,
)
from mcnb.games.million_club.engine.state import State, Step
from mcnb.games.million_club.engine.words import Names, say, word

_DRAFTS = ("colonies", "acquisition", "industries", "opportunity")
_ROTATIONS = ("rotation", "expansion", "unfair-competition")


def refusal(state: State, move: Move | None, names: Names) -> IllegalMove:
    step = state.agenda[-1]
    asked = say("refusal.asked", name=names[step.seat], prompt=prompts.prompt(state, names))
    if move is None:
        return IllegalMove(asked, prompts.rule(state))
    if found := _against_another_rule(state, step, move):
        return found
    reason = _against_the_decision(state, step, move, names)
    return IllegalMove(reason or joined(" ", say("refusal.not-now"), asked), prompts.rule(state))


def _against_another_rule(state: State, step: Step, move: Move) -> IllegalMove | None:
    """Limits that hold wherever a pawn is placed or a card is turned."""
    match move, step.kind:
        case (Place(disc, sector), "place") | (Relocate(_, disc, sector), "lobbyist"):
            if not state.is_open(disc):
                return IllegalMove(say("refusal.closed", disc=word(disc), round=state.round), "MC-3.1")
            if disc not in SECTOR_DISCS and len(state.pawns[disc]) == state.players:
                return IllegalMove(say("refusal.full", disc=word(disc), seats=state.players), "MC-3.3")
            if disc in SECTOR_DISCS and not sector:
                return IllegalMove(say("refusal.needs-sector", disc=word(disc)), "MC-3.4")
            if disc not in SECTOR_DISCS and sector:
                return IllegalMove(say("refusal.no-sectors", disc=word(disc)), "MC-3.3")
        case Develop(card), kind if (
            kind in _ROTATIONS and _may_turn(state, step, card) and card.level == MAX_LEVEL
        ):
            return IllegalMove(say("refusal.top-level"), "MC-2.2")
        case Withdraw(card), "rotation" | "expansion" if (
            _may_turn(state, step, card) and card.level == MIN_LEVEL
        ):
            return IllegalMove(say("refusal.bottom-level"), "MC-2.2")
    return None


def _may_turn(state: State, step: Step, card: Industry) -> bool:
    return (
        card in state.industries[step.seat]
        and step.sector in ("", card.type)
        and step.industry in (None, card)
    )


def _against_the_decision(state: State, step: Step, move: Move, names: Names) -> Text | None:
    seat = step.seat

    def lacks(owner: int, card: Industry | str) -> Text | None:
        if card in state.industries[owner] or card in state.colonies[owner]:
            return None
        what = words.industry(card) if isinstance(card, Industry) else word(card)
        return say("refusal.not-owned", name=names[owner], card=what)

    def too_dear(cost: int) -> Text:
        return say("refusal.too-dear", cost=cost, cash=words.cash(state, seat))

    match move, step.kind:
        case Pass(), _:
            return say("refusal.no-pass", prompt=prompts.prompt(state, names))
        case Relocate(origin, disc), "lobbyist":
            return (
                say("refusal.other-disc") if disc == "lobby" else say("refusal.no-pawn", sector=word(origin))
            )
        case (Develop(card), "unfair-competition") | (Boost(card), "capital-increase"):
            return lacks(seat, card)
        case Develop(card) | Withdraw(card), "rotation" | "expansion":
            if step.industry:
                return say("refusal.same-card", card=words.industry(step.industry))
            return lacks(seat, card) or say("refusal.other-type", type=word(step.sector))
        case Pick(name), "intrigue":
            return say("refusal.not-in-hand", card=word(name))
        case Buy(name) | Discard(name), kind if kind in _DRAFTS:
            if name not in state.hand:
                return say("refusal.not-in-hand", card=word(name))
            return too_dear(state.rules.card_cost(state.phase))
        case Buy(name), "buy-contract":
            return lacks(step.rival, name) or too_dear(state.rules.contract_cost)
        case Inspect(rival), "colonial-unrest" | "colonial-contract":
            return say("refusal.not-a-rival" if rival == seat else "refusal.no-colonies", name=names[rival])
        case SwapColonies(mine, theirs), "swap-colony":
            return lacks(seat, mine) or lacks(step.rival, theirs) or say("refusal.same-region")
        case (Dump(rival=rival), "dumping") | (Takeover(rival), "takeover") if rival == seat:
            return say("refusal.not-a-rival", name=names[rival])
        case Dump(card, rival, target), "dumping":
            gap = say("refusal.gap", own=card.value, other=target.value, gap=abs(card.value - target.value))
            return lacks(seat, card) or lacks(rival, target) or gap
        case Takeover(rival, card), "takeover":
            return lacks(rival, card) or too_dear(state.rules.takeover_cost(card))
        case Lower(rival, card), "lower" if rival == step.rival and card.type == step.sector:
            return lacks(rival, card) or say("refusal.bottom-level")
        case Choose(name), "choose-industry" | "choose-colony":
            return say("refusal.not-in-deck", card=word(name))
    return None
