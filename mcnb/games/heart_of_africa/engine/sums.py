"""The arithmetic that the log and the previews both spell out."""

from collections.abc import Sequence

from mcnb.core.text import Text, joined
from mcnb.games.heart_of_africa.engine import facts
from mcnb.games.heart_of_africa.engine.words import Names, by_name, say


def cost(paid: facts.Cost) -> Text:
    key = "sum.cost.bought" if paid.bought else "sum.cost"
    return say(key, points=paid.action_points, bought=paid.bought, influence=paid.influence)


def shared_points(shares: Sequence[int], names: Names) -> Text:
    """HA-4.4."""
    is_even = sum(shares) % (len(shares) - 1) == 0
    shared = say("sum.shares", points=sum(shares), shares=by_name(shares, names))
    return shared if is_even else joined(" ", shared, say("sum.shares.uneven"))


def side(name: Text, strength: facts.Strength) -> Text:
    """HA-7.4, as in "Ada: 3 traders × reputation 2 + 2 influence × 3 = 12."."""
    values = strength._asdict()
    terms = [say("sum.traders" if strength.factor == 1 else "sum.wholesaler", **values)]
    terms += [say(f"sum.{part}", **values) for part in ("influence", "markers") if values[part]]
    return say("sum.side", name=name, terms=terms, total=strength.total)


def tally(scored: facts.Tally) -> Text:
    """HA-9: the parts that count, and their sum."""
    values = [say("name-number", name=region.name, number=value) for region, value in scored.values]
    regions = say("sum.regions" if values else "sum.no-regions", points=scored.regions, values=values)
    others = [
        say(f"sum.{part}", points=points)
        for part in ("neutrals", "heart", "posts", "most_posts", "bonus")
        if (points := getattr(scored, part))
    ]
    return say("sum.tally", parts=[regions, *others])
