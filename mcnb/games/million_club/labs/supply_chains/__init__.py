"""Supply chains: one sector's price is the next one's cost."""

from collections.abc import Iterator, Sequence

from mcnb.analysis.quick import seeds
from mcnb.course.labs.class_data import ClassData
from mcnb.course.labs.lab import Control, Exercise, Lab, Prediction, Result, Settings
from mcnb.games.million_club.labs.supply_chains import bank, in_class, shocks
from mcnb.games.million_club.labs.supply_chains.report import Report
from mcnb.games.million_club.labs.supply_chains.shocks import CHAIN, TRADERS
from mcnb.games.million_club.labs.supply_chains.words import say

_BATCH = 10  # games between two results
_STEPS = (-4, -2, 0, 2, 4)


class SupplyChains(Lab):
    name = "supply-chains"
    say = say
    plan = (5, 5, 8, 7, 5)
    controls = (
        Control("raw_materials", 4, _STEPS),
        Control("factories", 0, _STEPS),
        Control("transport", 0, _STEPS),
        Control("pass_through", 50, (0, 25, 50, 75, 100)),
    )
    prediction = Prediction((*CHAIN, "nobody"), {"raw_materials": 4, "factories": 4})
    takes_class_data = True

    def run(self, settings: Settings) -> Iterator[tuple[float, Result | None]]:
        shock = {type: settings[type.replace("-", "_")] for type in CHAIN}
        report = Report(shock, settings["pass_through"] / 100)
        games: dict[str, list[bank.Takings]] = {bot: [] for bot in bank.BOTS}
        for count, seed in enumerate(seeds(settings["seed"], bank.GAMES), start=1):
            for bot, played in games.items():
                played.append(bank.played(bot, seed))
            yield count / bank.GAMES, None if count % _BATCH else report.result(games)

    def from_class(self, data: ClassData, settings: Settings) -> Result:
        return in_class.result(data)

    def exercises(self) -> Sequence[Exercise]:
        return [_cheaper_transport(), _two_pawns(), _developing(), _passing_on()]


def _cheaper_transport() -> Exercise:
    levels = 3
    changes = shocks.in_the_game({"transport": -levels})
    margins = {type.replace("-", "_"): change.margin for type, change in changes.items()}
    return Exercise(say("exercise.1", levels=levels), say("exercise.1.answer", **margins))


def _two_pawns() -> Exercise:
    state = shocks.table({})
    paid = shocks.payouts(state)
    raw, factories, transport = (paid[TRADERS[type]] for type in CHAIN)
    prices = {type.replace("-", "_"): price for type, price in state.prices.items()}
    answer = say("exercise.2.answer", raw=raw, factories=factories, both=raw + factories, transport=transport)
    return Exercise(say("exercise.2", **prices), answer)


def _developing() -> Exercise:
    own, supplier = (
        shocks.in_the_game({type: 1})["factories"].margin for type in ("factories", "raw-materials")
    )
    return Exercise(say("exercise.3"), say("exercise.3.answer", own=own, supplier=supplier))


def _passing_on() -> Exercise:
    rise, share = 8, 0.75
    raw, factories, transport = shocks.in_a_textbook({"raw-materials": rise}, share).values()
    answer = say(
        "exercise.4.answer",
        factory_price=factories.price,
        households=transport.price,
        factories=-factories.margin,
        transport=-transport.margin,
        raw=raw.margin,
    )
    return Exercise(say("exercise.4", rise=rise, share=share), answer)


LAB = SupplyChains()
