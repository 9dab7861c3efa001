"""Supply chains: one sector's price is the next one's cost."""

from collections.abc import Sequence

from mcnb.games.million_club.labs.supply_chains import in_class, model, report
from mcnb.games.million_club.labs.supply_chains.model import CHAIN, TRADERS
from mcnb.teach import Control, Exercise, Lab, Prediction, Run, Settings, quick, sharpening, wording

say = wording(__file__)

_BATCH = 10  # games between two results
_STEPS = (-4, -2, 0, 2, 4)
_SHOCKS = (-4, 4)  # each of four cards is turned once


def run(settings: Settings) -> Run:
    shock = {type: settings[type.replace("-", "_")] for type in CHAIN}
    share = settings["pass_through"] / 100
    games = (
        {bot: model.played(bot, seed) for bot in model.BOTS}
        for seed in quick.seeds(settings["seed"], model.GAMES)
    )
    return sharpening(
        games,
        lambda so_far: report.result(
            shock, share, {bot: [each[bot] for each in so_far] for bot in model.BOTS}
        ),
        first=_BATCH,
        every=_BATCH,
        total=model.GAMES,
    )


def exercises() -> Sequence[Exercise]:
    return [_cheaper_transport(), _two_pawns(), _developing(), _passing_on()]


def _cheaper_transport() -> Exercise:
    levels = 3
    changes = model.in_the_game({"transport": -levels})
    margins = {type.replace("-", "_"): change.margin for type, change in changes.items()}
    return say.exercise("1", levels=levels, **margins)


def _two_pawns() -> Exercise:
    state = model.table({})
    paid = model.payouts(state)
    raw, factories, transport = (paid[TRADERS[type]] for type in CHAIN)
    prices = {type.replace("-", "_"): price for type, price in state.prices.items()}
    answer = say("exercise.2.answer", raw=raw, factories=factories, both=raw + factories, transport=transport)
    return Exercise(say("exercise.2", **prices), answer)


def _developing() -> Exercise:
    own, supplier = (
        model.in_the_game({type: 1})["factories"].margin for type in ("factories", "raw-materials")
    )
    return say.exercise("3", own=own, supplier=supplier)


def _passing_on() -> Exercise:
    rise, share = 8, 0.75
    raw, factories, transport = model.in_a_textbook({"raw-materials": rise}, share).values()
    return say.exercise(
        "4",
        rise=rise,
        share=share,
        factory_price=factories.price,
        households=transport.price,
        factories=-factories.margin,
        transport=-transport.margin,
        raw=raw.margin,
    )


LAB = Lab(
    "supply-chains",
    say,
    plan=(5, 5, 8, 7, 5),
    controls=(
        Control("raw_materials", 4, _STEPS, limits=_SHOCKS),
        Control("factories", 0, _STEPS, limits=_SHOCKS),
        Control("transport", 0, _STEPS, limits=_SHOCKS),
        Control("pass_through", 50, (0, 25, 50, 75, 100), limits=(0, 100)),
    ),
    prediction=Prediction((*CHAIN, "nobody"), {"raw_materials": 4, "factories": 4}),
    run=run,
    exercises=exercises,
    from_class=in_class.result,
)
