"""Imperial 2030 as the search sees it."""

from pathlib import Path
from random import Random
from types import MappingProxyType

from mcnb.core.house_rules import changed_rules
from mcnb.core.search_model import LongGameModel
from mcnb.core.text import Catalog, Text
from mcnb.games.imperial.bots import standard
from mcnb.games.imperial.bots.search_model import features as numbers
from mcnb.games.imperial.engine import previews, words
from mcnb.games.imperial.engine.components import MAX_POWER, NATIONS, HouseRules
from mcnb.games.imperial.engine.rules import taxation
from mcnb.games.imperial.engine.state import State

_GOALS = range(10, MAX_POWER + 1)  # in self-play
_MAX_EXTRA_CASH, _LONGEST_LIMIT = 10, 20
_BONDS = ("draft", "invest")
_say = Catalog(Path(__file__).with_name("texts.toml"))


class ImperialModel(LongGameModel):
    folder = Path(__file__).parent
    varied_kinds = frozenset(["rondel", *_BONDS])
    luck_kinds = frozenset()
    efforts = MappingProxyType({"draft": 0.2, "invest": 0.2, "rondel": 0.08, "forced-stop": 0.04})
    deals_an_option = 8
    expert_blur = 2.0
    is_open = True
    horizon = 2
    playout_cost = 8
    point_unit = numbers.POINT_UNIT
    doubt = 0.02

    ratings = staticmethod(standard.ratings)
    favourites = staticmethod(standard.favourites)
    features = staticmethod(numbers.features)
    move_title = staticmethod(lambda state, move, names: previews.title(move, names))

    def moment(self, state: State) -> int:
        step = state.agenda[-1]
        turn = len(NATIONS) * state.round + NATIONS.index(step.nation or state.nation)
        return 7 * turn + (step.kind in _BONDS) * (1 + step.seat) + 1000 * len(state.ready)

    def training_rules(self, random: Random) -> HouseRules:
        """Mostly the printed game, with either set-up."""
        kind, draft = random.random(), random.random() < 0.2
        if kind < 0.65:
            return HouseRules(draft=draft)
        if kind < 0.9:
            return HouseRules(draft=draft, round_limit=random.randint(1, _LONGEST_LIMIT))
        goal, extra = random.choice(_GOALS), random.randint(0, _MAX_EXTRA_CASH)
        return HouseRules(draft=draft, power_to_end=goal, extra_cash=extra)

    def unfitted(self, rules: HouseRules) -> list[str]:
        fitted = {
            "draft": True,
            "round_limit": True,
            "power_to_end": rules.power_to_end in _GOALS,
            "extra_cash": rules.extra_cash <= _MAX_EXTRA_CASH,
        }
        return [key for key in changed_rules(rules) if not fitted.get(key)]

    def is_last_round(self, state: State) -> bool:
        return state.round == state.rules.round_limit != 0

    def holdings(self, state: State, seat: int, start: State) -> dict[str, int]:
        """The seat's bonds and governments; for a move made for a nation, how that nation fares."""
        own = {
            "interest": sum(state.interest(nation)[seat] for nation in NATIONS),
            "governments": len(state.governed_by(seat)),
        }
        nation = start.nation
        if start.agenda[-1].kind in _BONDS or start.government[nation] != seat:
            return own
        return own | {
            f"power {nation}": state.power[nation],
            f"revenue {nation}": taxation.assess(state, nation).revenue,
            f"treasury {nation}": state.treasury[nation],
            f"units {nation}": len(state.forces[nation]),
        }

    def holding_change(self, holding: str, amount: float) -> Text:
        return _worded(holding, "change", amount)

    def holding_gain(self, holding: str, amount: float) -> Text:
        return _worded(holding, "gain", amount)

    def part_name(self, part: str) -> Text:
        if part in NATIONS:
            return words.say("part.bonds", adjective=words.adjective(part))
        return words.say(f"part.{part}")


def _worded(holding: str, form: str, amount: float) -> Text:
    key, _, nation = holding.partition(" ")
    return _say(f"{key}.{form}", amount=amount, nation=nation and words.the(nation))
