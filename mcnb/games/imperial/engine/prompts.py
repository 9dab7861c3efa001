"""What each decision asks, and the rule that it rests on."""

from mcnb.core.frozen import shared
from mcnb.core.text import Text
from mcnb.games.imperial.engine import words
from mcnb.games.imperial.engine.components import FLEET, Unit
from mcnb.games.imperial.engine.state import OFF_RONDEL, State
from mcnb.games.imperial.engine.words import Names, say, word

_RULES = {
    "draft": "IM-2.7",
    "rondel": "IM-3.4",
    "forced-stop": "IM-9.9",
    "factory": "IM-4.1",
    "production": "IM-4.2",
    "import": "IM-4.3",
    "fleets": "IM-5.1",
    "armies": "IM-5.1",
    "destination": "IM-5.6",
    "route": "IM-5.4",
    "canal": "IM-5.7",
    "stance": "IM-7.1",
    "battle": "IM-6.2",
    "defence": "IM-6.2",
    "sacrifice": "IM-7.4",
    "flag": "IM-8.4",
    "invest": "IM-9.4",
}
ABOUT_A_UNIT = frozenset(("destination", "route", "canal", "stance", "battle", "defence"))


def rule(state: State) -> str:
    step = state.agenda[-1]
    if step.kind == "rondel" and state.marker[state.nation] == OFF_RONDEL:
        return "IM-3.3"
    if step.kind == "destination" and state.actor.kind == FLEET:
        return "IM-5.2"
    if step.kind == "invest" and step.seat != state.investor:
        return "IM-9.5"
    return _RULES[step.kind]


def title(state: State, names: Names = ()) -> Text:
    """The decision in a word or two, with the nation that it is made for."""
    step = state.agenda[-1]
    return say(f"title.{step.kind}", nation=word(step.nation or state.nation))


def prompt(state: State, names: Names) -> Text:
    step = state.agenda[-1]
    kind, nation = step.kind, step.nation or state.nation
    if kind in ABOUT_A_UNIT:
        return _about_a_unit(kind, nation, state.actor, step.region, step.canal)
    if kind == "invest":
        return _say("prompt.invest", cash=state.cash[step.seat])
    if kind == "rondel" and state.marker[nation] == OFF_RONDEL:
        kind = "rondel.first"
    return _about_a_nation(kind, nation, step.number, state.rules.factory_cost)


_say = shared(say)


@shared
def _about_a_unit(kind: str, nation: str, unit: Unit, region: str, canal: str) -> Text:
    return say(
        f"prompt.{kind}",
        unit=words.unit(unit),
        where=words.where(unit.region),
        whither=region and words.whither(region),
        canal=canal and word(canal),
        adjective=words.adjective(nation),
    )


@shared
def _about_a_nation(kind: str, nation: str, number: int, factory_cost: int) -> Text:
    values = (
        {"space": words.space(number)} if kind == "forced-stop" else {"left": number, "cost": factory_cost}
    )
    return say(f"prompt.{kind}", adjective=words.adjective(nation), **values)
