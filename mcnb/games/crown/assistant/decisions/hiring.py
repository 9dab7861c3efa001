"""Shares, the election of the Chairman, and hiring (JC-5)."""

from mcnb.core.text import Text
from mcnb.games.crown.assistant.answer import Answer, Deals
from mcnb.games.crown.assistant.decisions import board
from mcnb.games.crown.assistant.facts import Facts
from mcnb.games.crown.assistant.terms import (
    CROWN,
    NONE,
    OFFICES,
    PLAYERS,
    PRESIDENCIES,
    RANKS,
    REGIONS,
    VACANT,
    YOU,
    numbers,
)
from mcnb.games.crown.assistant.work import Work

POSTS = (*OFFICES[1:], *(f"governor-{region}" for region in REGIONS))


def new_shares(facts: Facts, *, deals: Deals = ()) -> Answer[None]:
    w = Work(facts, "JC-5.1", deals)
    f = w.facts
    w.tell("shares-settled")
    for favour, gain in (("JC-5.1c", 1), ("JC-5.1b", -1)):
        for deal in w.favour(favour):
            if not f.holdings["shares", deal.player if gain > 0 else CROWN]:
                w.void(deal, "not-there")
                continue
            w.tell_player(deal.player, favour)
            f.holdings.add(("shares", CROWN), gain)
            f.holdings.add(("shares", deal.player), -gain)
    for deal in w.favour("JC-5.1a", is_open=board.has_share_majority(w)):
        w.tell_player(deal.player, "JC-5.1a")
        f.add("cash", 1)
    w.unsettle("debt")
    return w.answer(None)


def ribbon(f: Facts) -> tuple[str, ...]:
    return OFFICES if f.china_open else OFFICES[:-1]


def posts(f: Facts) -> list[str]:
    """Those that are in play. A Governor General leaves no room for Governors (R17)."""
    regions = [] if f.governor_general else board.company_regions(f)
    return [*ribbon(f), *(f"governor-{region}" for region in regions)]


def roll_call(facts: Facts) -> Answer[None]:
    """Look at all offices at once, and count the vacant ones."""
    w = Work(facts, "JC-1.1")
    f = w.facts
    holders = [f.office[office] for office in ribbon(f)]
    holders += [str(f[holder_key(post)]) for post in posts(f) if post not in OFFICES]
    f.vacancies = holders.count(VACANT)
    if f.office["chairman"] != VACANT:
        f.last_chairman = f.office["chairman"]
    if f.governor_general:
        f.reset("governor")
    return w.answer(None)


def hiring_order(facts: Facts) -> Answer[None]:
    """Put every post on the agenda, since a promotion may empty one that is filled now."""
    w = Work(facts, "JC-5.3")
    for post in posts(w.facts)[1:]:
        w.then("hire", post)
    return w.answer(None)


def election(facts: Facts, *, deals: Deals = ()) -> Answer[str]:
    """The family of the new Chairman."""
    w = Work(facts, "JC-5.2", deals)
    f = w.facts
    shares = board.held(f, "shares")
    w.reason("noted", "shares", counts=[w.say("why.count", who=who, count=n) for who, n in shares.items()])
    tied = [family for family in shares if board.has_most(shares, family)]
    leader = tied[0] if len(tied) == 1 else f.last_chairman if tied and f.last_chairman in tied else None
    if leader:
        w.reason(
            "decided" if len(tied) == 1 else "tie", "most-shares" if len(tied) == 1 else "last", who=leader
        )
    if len(tied) == 1 and 2 * shares[tied[0]] <= sum(shares.values()):
        w.rests_on("R18")
    if leader == CROWN:
        elected = next((deal.player for deal in w.favour("JC-5.2a", limit=1)), CROWN)
    elif leader and w.favour("JC-5.2b", limit=1, by=[leader]):
        elected = CROWN
    elif leader and f.players == 1:
        elected = leader
    else:
        w.tell("hold-election")
        for deal in w.favour("JC-5.2c", limit=1, count=numbers(shares[CROWN])) if f.players == 2 else ():
            w.tell_player(deal.player, "JC-5.2c", count=int(deal.picks[0]))
        elected = str(w.reply("hired", sorted(f.families, key=lambda family: -shares[family])))
    w.tell("elected", member=w.piece("member", elected))
    f.office["chairman"] = f.last_chairman = elected
    return w.answer(elected)


def holder_key(post: str) -> str:
    return f"office.{post}" if post in OFFICES else post.replace("-", ".")


def hirer(f: Facts, post: str) -> str:
    """The family that fills a post (R16). Where its own superior is missing, the next one up does."""
    superiors = ["chairman"]
    if post in PRESIDENCIES:
        superiors = ["director", "chairman"]
    elif post not in OFFICES:
        superiors = [f.control[post.removeprefix("governor-")], "director", "chairman"]
    holders = (f.office[office] for office in superiors if office != NONE)
    return next((holder for holder in holders if holder != VACANT), VACANT)


def _title(w: Work, post: str) -> Text:
    return w.office(post) if post in OFFICES else w.say("office.governor", region=post.partition("-")[2])


def player_hires(facts: Facts, post: str, *, deals: Deals = ()) -> Answer[str]:
    w = Work(facts, "JC-5.3", deals)
    player = hirer(w.facts, post)
    w.rests_on("R16")
    player = player if player in PLAYERS else w.chooser()
    w.tell_player(player, "you-hire", office=_title(w, post))
    w.favour("JC-5.3a", limit=1, by=[player])
    if w.favour("JC-5.3b", limit=1, by=[player]):
        w.tell_player(player, "JC-5.3b")
        return _filled(w, post, CROWN)
    return _chosen_by(w, post, player)


def _chosen_by(w: Work, post: str, player: str) -> Answer[str]:
    return _filled(w, post, str(w.reply("hired", list(dict.fromkeys([player, *w.facts.families, VACANT])))))


def _filled(w: Work, post: str, hired: str) -> Answer[str]:
    """A player picks the member, so any of the family's may be the one that has moved."""
    w.facts[holder_key(post)] = hired
    if hired != VACANT:
        w.unsettle(f"writers.{hired}", f"officers.{hired}")
    if post in PRESIDENCIES:
        w.unsettle("governor")
    if post == "military":
        w.unsettle("commander")
    if post == "director":
        w.unsettle(*(f"office.{office}" for office in OFFICES[2:]))
    return w.answer(hired)


def hire(facts: Facts, post: str, *, deals: Deals = ()) -> Answer[str]:
    """The family whose member the Crown hires for a post such as "shipping", "madras" or "governor-delhi"."""
    w = Work(facts, "JC-5.4", deals)
    f, post = w.facts, board.place_named(post, POSTS)
    for deal in w.favour("JC-5.4c", limit=1):
        w.tell_player(deal.player, "you-hire", office=_title(w, post))
        return _chosen_by(w, post, deal.player)
    w.rests_on("R16")
    candidates = (_officeholders(w) if post == "director" else {}) or _best_ranks(f)
    rivals = [family for family in candidates if family != CROWN]
    if CROWN in candidates and (not rivals or _allows_nepotism(w, rivals)):
        w.reason("decided", "own-first")
        hired = CROWN
    elif not rivals:
        w.tell("no-candidate", office=_title(w, post))
        return w.answer(VACANT)
    else:
        w.reason("skipped", "no-nepotism" if CROWN in candidates else "no-own-candidate")
        hired = w.pick_player([family for family in rivals if candidates[family] == candidates[rivals[0]]])
    source = candidates[hired]
    if source in OFFICES:
        w.tell("promote", member=w.piece("member", hired), old=w.office(source), office=_title(w, post))
        f.office[source] = VACANT
    else:
        w.reason("decided", "rank", rank=source)
        w.tell("hire", member=w.piece(source, hired), office=_title(w, post))
        if post not in PRESIDENCIES:
            w.tell("several-fit", order=w.ai_order(PRESIDENCIES))
        if post == "military":
            w.unsettle("commander")
        w.unsettle("governor" if source == "governor" else f"{source}s.{hired}")
    f[holder_key(post)] = hired
    return w.answer(hired)


def _best_ranks(f: Facts) -> dict[str, str]:
    """Each family's best candidate, the better ones first."""
    ranks = {family: f.candidate[family] for family in f.families}
    return {family: rank for rank in RANKS for family in ranks if ranks[family] == rank}


def _officeholders(w: Work) -> dict[str, str]:
    """Each family's first office from the Chairman along the ribbon."""
    f, direction = w.facts, w.direction()
    offices = ribbon(f)[2:][:: 1 if direction == "clockwise" else -1]
    w.reason("noted", "ribbon", direction=direction, offices=[w.office(office) for office in offices])
    firsts: dict[str, str] = {}
    for office in offices:
        firsts.setdefault(f.office[office], office)
    firsts.pop(VACANT, None)
    return firsts


def _allows_nepotism(w: Work, rivals: list[str]) -> bool:
    f = w.facts
    if f.players == 1 and f.crown_cubes >= 2:
        w.reason("noted", "must-allow")
    else:
        w.tell("asks-nepotism")
        if w.reply("consent", ("yes", "no")) == "no":
            return False
    if f.players == 1:
        w.due("JC-5.4a", YOU)
    elif len(rivals) == 2:
        for player in rivals:
            w.due("JC-5.4b", player)
    return True
