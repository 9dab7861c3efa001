"""Events in words. Every number comes from the event's fact, so the words can't disagree with the result."""

from collections.abc import Sequence

from mcnb.core.events import HIDDEN, Event, Story
from mcnb.core.text import Text, joined
from mcnb.games.million_club.engine import facts, words
from mcnb.games.million_club.engine.components import Industry
from mcnb.games.million_club.engine.words import Names, say, word


def tell(event: Event, names: Names) -> Story:
    name = None if event.seat is None else names[event.seat]

    def story(key: str, extra: Text | None = None, **values: object) -> Story:
        headline = say(f"event.{key}", name=name, **values)
        has_detail = f"event.{key}.why" in say.templates
        detail = say(f"event.{key}.why", name=name, **values) if has_detail else None
        return Story(headline, joined(" ", detail, extra) if extra else detail)

    match event.fact:
        case facts.Seated(industries, colonies, cash):
            cards = [words.industry(card) for card in industries] or say("nothing")
            key = "holds" if cash is None else "dealt"
            return story(key, industries=cards, colonies=colonies_text(colonies), cash=cash)
        case facts.RoleDealt(role, cash):
            return story("role", say(f"role.{role}.start", cash=cash), role=say(f"role.{role}"))
        case facts.ChoseIndustry(type, price):
            return story("chose-industry", price_change(type, price, +1), type=word(type))
        case facts.ChoseColony(region):
            return story("chose-colony", colony=_colony(region))
        case facts.NamedStart(player):
            return story("named-self" if player == event.seat else "named-start", player=names[player])
        case facts.RoundBegan(closed, start_player):
            return story("round", round=event.round, disc=word(closed), player=names[start_player])
        case facts.Placed(disc, sector, number, origin):
            detail = say(f"event.placed.{disc}", number=number)
            where = words.place(disc, sector) if sector else say("seat", disc=word(disc), number=number)
            return story("relocated" if origin else "placed", detail, place=where)
        case facts.LobbyRotations(sector, own, pawns, cards_owned):
            unusable = None if cards_owned else say("event.lobby.no-cards", name=name, type=word(sector))
            return story("lobby", unusable, type=word(sector), own=own, pawns=pawns, total=own * pawns)
        case facts.Developed(card, price):
            return story("developed", price_change(card.type, price, +1), **_turn(card, card.turned(+1)))
        case facts.Withdrew(card, price):
            return story("withdrew", price_change(card.type, price, -1), **_turn(card, card.turned(-1)))
        case facts.Boosted(card, price):
            return story("boosted", price_change(card.type, price, +1), **_turn(card, card.increased()))
        case facts.Lowered(rival, card, price):
            change = price_change(card.type, price, -1)
            return story("lowered", change, rival=names[rival], **_turn(card, card.turned(-1)))
        case facts.Passed(decision):
            return story(f"passed.{decision}")
        case facts.Privilege(disc, counts):
            key = "privilege" if name else "no-privilege"
            return story(
                key, privilege=say(f"privilege.{disc}"), disc=word(disc), counts=_by_name(counts, names)
            )
        case facts.Drew(deck, hand, pawns):
            seen = None if HIDDEN in hand else say("event.drew.cards", cards=words.cards(hand))
            key = "drew-extra" if not pawns else "drew" if len(hand) > pawns else "drew-short"
            return story(
                key, seen, count=len(hand), pawns=pawns, deck=word(deck), privilege=say(f"privilege.{deck}")
            )
        case facts.NoCard(deck):
            return story("no-card", deck=word(deck))
        case facts.Took(deck="intrigue", card=intrigue):
            return story("picked", say(f"intrigue.{intrigue}.gist"), card=word(intrigue))
        case facts.Took(card=taken, kept=False):
            return story("discarded", card=say("a-card") if taken == HIDDEN else word(taken))
        case facts.Took(deck="colonies", card=region, cost=cost):
            return story("bought-colony", colony=_colony(region), cost=cost)
        case facts.Took(card=type, cost=cost, price=price):
            return story("bought-industry", price_change(type, price, +1), type=word(type), cost=cost)
        case facts.Machiavelli(intrigue):
            return story("machiavelli", say(f"intrigue.{intrigue}.gist"), card=word(intrigue))
        case facts.NoEffect(intrigue):
            return story("no-effect", say(f"intrigue.{intrigue}.impossible"), card=word(intrigue))
        case facts.Looked(rival, colonies):
            return story("looked", rival=names[rival], colonies=colonies_text(colonies))
        case facts.Shown(colonies):
            return story("shown", colonies=colonies_text(colonies))
        case facts.InHand(_, hand):
            return story("in-hand", cards=colonies_text(hand))
        case facts.SwappedColonies(rival, gave, got):
            if gave == HIDDEN:
                return story("swapped-hidden", rival=names[rival])
            return story("swapped", rival=names[rival], gave=word(gave), got=word(got))
        case facts.BoughtContract(rival, region, cost):
            return story("contract", rival=names[rival], colony=_colony(region), cost=cost)
        case facts.Dumped(rival, given, gotten):
            swap = {"gave": words.industry(given), "got": words.industry(gotten)}
            return story("dumped", rival=names[rival], own=given.value, other=gotten.value, **swap)
        case facts.Received(amount):
            return story("received", amount=amount)
        case facts.Paid(owed, paid):
            return story("paid" if paid == owed else "paid-all", owed=owed, paid=paid)
        case facts.Owed(owed):
            return story("may-owe", owed=owed)
        case facts.Payout(margins, amount):
            due = sum(margin.each * margin.pawns for margin in margins)
            key = "earned" if due > 0 else "lost" if due < 0 else "broke-even"
            return story(key if amount == due else "owed", payout_sum(margins), amount=abs(amount), due=-due)
        case facts.Forgiven(owed, paid):
            return story("forgiven", owed=owed, paid=paid, rest=owed - paid)
        case facts.TookOver(rival, card, factor):
            cost = factor * card.value
            return story(
                "took-over",
                rival=names[rival],
                card=words.industry(card),
                factor=factor,
                value=card.value,
                cost=cost,
            )
        case facts.Scored(part, points, wealth, rate):
            how = say(f"event.scored.{part}", rate=rate, cash=wealth)
            return story(
                "scored", how=how, part=say(f"part.{part}"), points=_by_name(points, names, all_of_them=True)
            )
        case facts.Finished(is_guessed=True):
            return story("guessed")
        case facts.Finished(totals, wealth, ranks, is_estimate=is_estimate):
            winners = [names[seat] for seat, rank in enumerate(ranks) if rank == 1]
            tied = [
                say("name-number", name=names[seat], number=wealth[seat])
                for seat, total in enumerate(totals)
                if total == max(totals)
            ]
            by_cash = say("event.won.by-cash", cash=tied) if len(tied) > len(winners) else None
            results = _by_name(totals, names, all_of_them=True)
            told = story(
                "won" if len(winners) == 1 else "shared",
                by_cash,
                winners=winners,
                total=max(totals),
                points=results,
            )
            return story("estimated", result=told.headline, detail=told.detail) if is_estimate else told
    raise TypeError(f"no words for {event.fact!r}")


def price_change(type: str, price: facts.Price, change: int) -> Text:
    """`price` is the one after the change."""
    if isinstance(price, facts.RuledPrice):
        key = "price-stays" if price.before == price.after else "price-change"
        ruled = price.title and say("price-ruled", **price._asdict())
        return joined(" ", say(key, type=word(type), **price._asdict()), ruled)
    return say("price-change", type=word(type), before=price - change, after=price)


def margin_sum(margin: facts.Margin) -> Text:
    """As in "Factories 16 − Raw materials 12 = 4 M a pawn"."""
    return say(
        "margin",
        sector=word(margin.sector),
        price=margin.price,
        supplier=word(margin.supplier),
        supplier_price=margin.supplier_price,
        each=margin.each,
    )


def payout_sum(margins: Sequence[facts.Margin]) -> Text:
    amounts = [margin.each for margin in margins for _ in range(margin.pawns)]
    terms = [say("term", amount=amount) if amount < 0 else amount for amount in amounts[1:]]
    total = say("sum", terms=[amounts[0], *terms], total=sum(amounts)) if terms else None
    return joined(" ", *(margin_sum(margin) for margin in margins), total)


def colonies_text(colonies: Sequence[str]) -> Text:
    hidden = say("colonies-hidden", count=colonies.count(HIDDEN)) if HIDDEN in colonies else None
    return joined(", ", *words.cards(colonies), hidden) if colonies else say("colonies-none")


def _colony(region: str) -> Text:
    return say("a-colony") if region == HIDDEN else say("the-colony", region=word(region))


def _turn(before: Industry, after: Industry) -> dict[str, object]:
    return {"type": word(before.type), "level": after.level, "old": before.value, "new": after.value}


def _by_name(numbers: Sequence[int], names: Names, all_of_them: bool = False) -> list[Text]:
    return [
        say("name-number", name=name, number=number)
        for name, number in zip(names, numbers, strict=True)
        if number or all_of_them
    ]
