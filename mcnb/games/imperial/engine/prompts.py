"""What each decision asks, and the rule that it rests on."""

from mcnb.core.text import Text
from mcnb.games.imperial.engine import words
from mcnb.games.imperial.engine.components import FLEET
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
    kind, adjective = step.kind, words.adjective(step.nation or state.nation)
    if kind in ABOUT_A_UNIT:
        unit = state.actor
        return say(
            f"prompt.{kind}",
            unit=words.unit(unit),
            where=words.where(unit.region),
            whither=step.region and words.whither(step.region),
            canal=step.canal and word(step.canal),
            adjective=adjective,
        )
    if kind == "rondel" and state.marker[state.nation] == OFF_RONDEL:
        kind = "rondel.first"
    elif kind == "invest":
        return say("prompt.invest", cash=state.cash[step.seat])
    elif kind == "forced-stop":
        return say("prompt.forced-stop", adjective=adjective, space=words.space(step.number))
    elif kind == "factory":
        return say("prompt.factory", adjective=adjective, cost=state.rules.factory_cost)
    return say(f"prompt.{kind}", adjective=adjective, left=step.number)
