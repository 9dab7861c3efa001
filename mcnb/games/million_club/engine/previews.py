"""What a move would bring, from what the player to move knows.

Moves with cards are tried out on a copy of the table, so a preview follows the rules and the house rules.
"""

from collections.abc import Iterator, Sequence

from mcnb.core.events import HIDDEN, Narrator
from mcnb.core.explanations import Preview
from mcnb.core.own_rules.describing import foretold
from mcnb.core.state import Log
from mcnb.core.text import Text, joined
from mcnb.games.million_club.engine import narration, prompts, scoring, words
from mcnb.games.million_club.engine.components import (
    ACTION_RULES,
    DECKS,
    INTRIGUES,
    MAX_LEVEL,
    REGIONS,
    Industry,
)
from mcnb.games.million_club.engine.moves import (
    Buy,
    Choose,
    Develop,
    Inspect,
    Move,
    Pass,
    Pick,
    Place,
    Relocate,
    Start,
    SwapColonies,
)
from mcnb.games.million_club.engine.rulebook import numbers
from mcnb.games.million_club.engine.rules import DECISIONS, exchange, intrigue
from mcnb.games.million_club.engine.state import State
from mcnb.games.million_club.engine.words import Names, say, word


def title(move: Move, names: Names) -> Text:
    """A move in words, legal or not."""
    if isinstance(move, Place | Relocate):
        return words.place(move.disc, move.sector)
    values = {
        field: words.industry(value)
        if isinstance(value, Industry)
        else names[value]
        if isinstance(value, int)
        else word(value)
        for field, value in move._asdict().items()
        if field != "notation"
    }
    return say(f"move.{type(move).__name__}", **values)


def preview(state: State, move: Move, names: Names) -> Preview:
    step, heading, rule = state.agenda[-1], title(move, names), prompts.rule(state)
    match move:
        case Pass():
            key = "rotation" if step.kind == "expansion" else step.kind
            return Preview(heading, [say(f"preview.pass.{key}", left=step.left)], rule)
        case Inspect(rival):
            colonies = state.colonies[rival]
            return Preview(
                heading, [say("preview.inspect", count=len(colonies), unseen=colonies.count(HIDDEN))], rule
            )
        case Start():
            return Preview(heading, [say("preview.start")], rule)

    after = state.copy()
    log = after.log = Log(after, Narrator(tuple(names), narration.tell))
    DECISIONS[step.kind][1](after, after.agenda.pop(), move)
    exchange.reprice(after)
    after.log = None  # or the two would be left to the garbage collector
    if isinstance(move, Place | Relocate):
        line, caution = _action(after, step.seat, move.disc, move.sector, names)
        lines = [line, *_privilege(after, step.seat, move.disc, names)]
        return Preview(heading, lines, ACTION_RULES[move.disc], caution)
    if isinstance(move, Pick):
        rule = INTRIGUES[move.intrigue]
        lines = [say(f"rule.{rule}", **numbers(state.rules)), *_changes(state, after, step.seat, names)]
        return Preview(heading, lines, rule, _consequence(state, after, move, names))
    lines = [detail for event in log.events if (detail := event.story.detail)]
    lines += _changes(state, after, step.seat, names)
    return Preview(heading, lines, log.events[0].rule, _consequence(state, after, move, names))


def _action(state: State, seat: int, disc: str, sector: str, names: Names) -> tuple[Text, Text | None]:
    """What the pawn just placed would do, and what to beware of."""
    if disc == "lobby":
        owners = state.pawns_in(disc, sector)
        cards = [card for card in state.industries[seat] if card.type == sector]
        own, room = owners.count(seat), sum(MAX_LEVEL - card.level for card in cards)
        line = say("preview.lobby", own=own, pawns=len(owners), total=own * len(owners))
        if not cards:
            return line, say("preview.lobby.no-cards", type=word(sector))
        more = say("preview.lobby.more") if state.unplaced_pawns() else None
        return joined(
            " ", line, say("preview.lobby.room" if room else "preview.lobby.no-room", room=room)
        ), more
    if disc == "exchange":
        key = "preview.exchange.loss" if state.margin(sector) < 0 else "preview.exchange"
        line = say(key, sum=narration.margin_sum(exchange.margin(state, sector)))
        return joined(" ", line, *_after_payout(state, seat, names)), _price_movers(state, sector, names)
    number = len(state.pawns[disc])
    if disc == "intrigue":
        return say("preview.intrigue", number=number), None
    cost = state.rules.card_cost(disc)
    line = say(f"preview.{disc}", number=number, cost=cost)
    owned = sum(map(len, state.colonies if disc == "colonies" else state.industries))
    if owned + number > DECKS[disc].copies * len(DECKS[disc].cards):
        return line, say("preview.empty-deck")
    earlier = ("colonies", disc) if disc == "industries" else (disc,)
    needed = sum(state.rules.card_cost(each) * state.pawn_counts(each)[seat] for each in earlier)
    short = state.cash_bounds(seat)[0] < needed
    return line, say("preview.short", needed=needed, cash=words.cash(state, seat)) if short else None


def _after_payout(state: State, seat: int, names: Names) -> list[Text]:
    """What own rules would make of the seat's payout at today's prices."""
    if not state.rules.own:
        return []
    due = max(sum(map(state.margin, state.unpaid_sectors(seat))), -state.cash_bounds(seat)[1])
    return foretold(state.rules.own.foreseen(state, seat, due, names))


def _price_movers(state: State, sector: str, names: Names) -> Text:
    """Lobby and Intrigue resolve before the Exchange pays."""
    causes = [
        say(
            "preview.mover.lobby",
            names=[names[seat] for seat in dict.fromkeys(owners)],
            type=word(type),
            rotations=len(owners) ** 2,
        )
        for type in (sector, state.rules.supplier(sector))
        if state.is_to_come("lobby") and (owners := state.pawns_in("lobby", type))
    ]
    if state.is_to_come("intrigue") and state.pawns["intrigue"]:
        causes.append(say("preview.mover.intrigue"))
    lobbyist_may_intrigue = state.pawns["lobby"] and state.is_to_come("lobby") and state.is_open("intrigue")
    if not causes and (
        state.unplaced_pawns() or (lobbyist_may_intrigue and state.privileged("lobby") is not None)
    ):
        discs = [word(disc) for disc in ("lobby", "intrigue") if state.is_open(disc)]
        causes.append(say("preview.mover.later", discs=discs))
    return say("preview.movers", causes=causes) if causes else say("preview.no-movers")


def _privilege(state: State, seat: int, disc: str, names: Names) -> Iterator[Text]:
    if state.rules.has_privilege(disc):
        holder = state.privileged(disc)
        key = "tie" if holder is None else "yours" if holder == seat else "rival"
        yield say(
            f"preview.privilege.{key}",
            privilege=say(f"privilege.{disc}"),
            gist=say(f"preview.privilege.{disc}"),
            name=None if holder is None else names[holder],
        )


def _changes(before: State, after: State, seat: int, names: Names) -> Iterator[Text]:
    """The player's cash, points and coming payout, where the move changes them."""
    if before.cash_bounds(seat) != after.cash_bounds(seat):
        yield say("preview.cash", before=words.cash(before, seat), after=words.cash(after, seat))
    old, new = scoring.sure_parts(before, seat), scoring.sure_parts(after, seat)
    if parts := [
        say("preview.part", part=say(f"part.{part}"), change=new[part] - old[part])
        for part in new
        if new[part] != old[part]
    ]:
        yield say("preview.points", change=sum(new.values()) - sum(old.values()), parts=parts)
    payouts = [sum(map(state.margin, before.unpaid_sectors(seat))) for state in (before, after)]
    if payouts[0] != payouts[1]:
        yield _coming_payout((before, after), payouts, seat, names)


def _coming_payout(tables: Sequence[State], payouts: list[int], seat: int, names: Names) -> Text:
    """As own rules would leave it, before a move and after it."""
    own, plain = tables[0].rules.own, say("preview.payout", before=payouts[0], after=payouts[1])
    if not own.has("after_payout"):
        return plain
    left = []
    for state, payout in zip(tables, payouts, strict=True):
        due = max(payout, -state.cash_bounds(seat)[1])
        if own.foreseen(state, seat, due, names) is None:
            return joined(" ", plain, *foretold(None))
        left.append(payout + own.net(state, seat, due) - due)
    return plain if left == payouts else say("preview.own.payout", before=left[0], after=left[1])


def _consequence(before: State, after: State, move: Move, names: Names) -> Text | None:
    step = before.agenda[-1]
    match move:
        case Pick(name) if not intrigue.is_possible(before, step.seat, name):
            return joined(" ", say("preview.no-effect"), say(f"intrigue.{name}.impossible"))
        case Develop(card) if step.kind == "unfair-competition":
            victims = [names[rival] for rival in intrigue.victims(after, step.seat, card.type)]
            return say(
                "preview.victims" if victims else "preview.no-victims", names=victims, type=word(card.type)
            )
        case Buy(region) | Choose(region) | SwapColonies(_, region) if region in REGIONS:
            possible = scoring.majorities(after.colonies, REGIONS, step.seat)
            if region not in possible or region in scoring.sure_dominance(after, step.seat):
                return None
            return say("preview.dominance", region=word(region), count=possible[region])
    return None
