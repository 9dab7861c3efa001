"""The extra lesson on what happens when money, pieces or points don't settle a thing."""

from mcnb.games.imperial.engine import facts
from mcnb.games.imperial.engine.components import ARMY
from mcnb.games.imperial.engine.state import State
from mcnb.games.imperial.engine.words import word
from mcnb.games.imperial.lessons.outcomes import amount, received
from mcnb.games.imperial.lessons.tables import ANN, BEN, CY, NAMES, maneuver, nation, player, table
from mcnb.games.imperial.lessons.words import MILLIONS, lesson, reading, say, wording
from mcnb.teach import Choose, EventFilter, Outcome, Position, Predict, Reading, after


def _usa(usa: Position) -> Position:
    players = player(6, usa=[9]), player(2, china=[9]), player(2, europe=[9])
    return table(*players, turn="usa", investor=CY, usa=usa)


_EMPIRE = maneuver(
    "europe",
    europe=nation(
        4,
        "production-1",
        flags="alaska turkey iran near-east north-africa guinea nigeria congo east-africa quebec canada "
        "north-atlantic mediterranean-sea gulf-of-guinea",
        armies="congo iran",
    ),
)

_LEVEL = table(
    player(7, china=[9], europe=[16]),
    player(6, china=[20], europe=[12]),
    player(3, india=[9]),
    round=14,
    turn="europe",
    investor=CY,
    china=nation(10, "factory", power=14),
    india=nation(3, "import", power=16),
    europe=nation(4, "taxation", power=25),
)


def _gift(outcome: Outcome) -> Reading:
    built: facts.Built = outcome.event.fact
    treasury, gift = outcome.before.treasury[built.nation], -received(outcome)
    cost = amount(built.payments) - gift
    return reading("gift", gift, {"all": cost, "nothing": 0}, cost=cost, treasury=treasury)


def _units_made(outcome: Outcome) -> Reading:
    made: facts.Produced = outcome.event.fact
    state: State = outcome.before
    slips = {"all": len(state.working_factories(made.nation)), "nothing": 0}
    return reading("supply", len(made.units), slips, armies=state.unit_count(made.nation, ARMY))


def _flags_on_the_map(outcome: Outcome) -> Reading:
    placed: facts.FlagPlaced = outcome.event.fact
    before = outcome.before.flag_count(placed.nation)
    return reading("last-flag", placed.flags, {"all": before + len(outcome.after.forces[placed.nation])})


def _tie_winner(outcome: Outcome) -> Reading:
    end: facts.Finished = outcome.event.fact
    assert end.tie_break
    seat, rival, credits = end.ranks.index(1), end.ranks.index(2), outcome.after.credits(end.tie_break)
    values = {"nation": word(end.tie_break), "credit": credits[seat], "rivals": credits[rival]}
    return Reading(seat, say("tie", name=outcome.names[seat], **values), {rival: say("tie.rival")})


LIMITS = lesson(
    "imperial-limits",
    Predict(
        **wording("imperial-limits.gift"),
        position=_usa(nation(3, "taxation")),
        script=("rondel factory", "build new-york gift 2"),
        until=EventFilter(facts.Built),
        measure=_gift,
        unit=MILLIONS,
        rules=("IM-3.6",),
        marks=("treasury usa", "cash 0"),
    ),
    Predict(
        **wording("imperial-limits.units"),
        position=_usa(nation(3, "factory", flags="canada mexico", armies="chicago canada mexico " * 2)),
        script=("rondel production-2", "produce new-orleans"),
        until=EventFilter(facts.Produced),
        measure=_units_made,
        unit=say("unit.units"),
        rules=("IM-1.3",),
        marks=("region chicago", "region new-orleans"),
    ),
    Predict(
        **wording("imperial-limits.flags"),
        position=after(_EMPIRE, "pick army congo", "move south-africa", "pick army iran", "move afghanistan"),
        script=("flag south-africa",),
        until=EventFilter(facts.FlagPlaced),
        measure=_flags_on_the_map,
        unit=say("unit.flags"),
        rules=("IM-8.4",),
        marks=("region south-africa", "region afghanistan"),
    ),
    Choose(
        **wording("imperial-limits.tie"),
        position={**_LEVEL, "finished": True},
        until=EventFilter(facts.Finished),
        measure=_tie_winner,
        choices={seat: NAMES[seat] for seat in (ANN, BEN)},
        rules=("IM-11.3",),
        marks=("worth 0", "worth 1", "power"),
    ),
)
