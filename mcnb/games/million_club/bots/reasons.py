"""What spoke for a move of `standard`. A reason never names the player's cash."""

from mcnb.core.text import Text
from mcnb.games.million_club.bots.rater import Rater
from mcnb.games.million_club.engine import moves, words
from mcnb.games.million_club.engine.words import Names, say, word


def reason(rater: Rater, move: moves.Move, names: Names) -> Text:
    worth, step = rater.worth, rater.step
    match move:
        case moves.Place() | moves.Relocate():
            return _placement(rater, move.disc, move.sector)
        case moves.Develop(card) if step.kind == "unfair-competition":
            return say("reason.unfair", type=word(card.type))
        case moves.Develop(card):
            helps = worth.price_effect(card.type, +1) > 0
            return say("reason.develop-margin" if helps else "reason.develop", type=word(card.type))
        case moves.Withdraw(card):
            return say("reason.withdraw", amount=card.value)
        case moves.Buy(name):
            return say("reason.buy", card=word(name), points=round(worth.new_card(name), 1), cost=rater.price)
        case moves.Discard():
            return say("reason.discard")
        case moves.Pick(name):
            return say("reason.pick", card=word(name), points=round(float(worth.intrigue(name)), 1))
        case moves.Boost(card):
            return say("reason.boost", card=words.industry(card))
        case moves.Inspect(rival):
            return say("reason.inspect", rival=names[rival])
        case moves.SwapColonies(mine, theirs):
            return say("reason.swap", mine=word(mine), theirs=word(theirs))
        case moves.Lower(rival):
            return say("reason.lower", rival=names[rival])
        case moves.Dump(card, _, target):
            key = "reason.dump-value" if target.value > card.value else "reason.dump-sets"
            return say(key, card=words.industry(target))
        case moves.Takeover(_, card):
            return say("reason.takeover", card=words.industry(card), cost=worth.rules.takeover_cost(card))
        case moves.Choose(name):
            return say("reason.choose", card=word(name))
        case moves.Start():
            return say("reason.start")
    return say("reason.pass")


def _placement(rater: Rater, disc: str, sector: str) -> Text:
    state = rater.state
    action, privilege = rater.places[disc, sector]
    if privilege > max(action, 0.0):
        return say(f"reason.privilege.{disc}")
    if disc == "lobby":
        owners = state.pawns_in(disc, sector)
        more = owners.count(rater.seat) + len(owners) + 1
        return say("reason.lobby", count=more, type=word(sector))
    if disc == "exchange":
        margin = state.margin(sector)
        net = state.net_gain(rater.seat, margin)
        key = "reason.exchange" if net == margin else "reason.exchange-net"
        return say(key, type=word(sector), margin=margin, net=net)
    if disc == "intrigue":
        return say("reason.intrigue", seat=len(state.pawns[disc]) + 1)
    return say(f"reason.{disc}", cost=state.rules.card_cost(disc))
