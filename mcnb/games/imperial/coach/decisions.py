"""What the coach says before a kind of decision that is new. The learner goes on by deciding."""

from mcnb.core.game import View
from mcnb.course.coach import Remark
from mcnb.games.imperial.coach.words import remark
from mcnb.games.imperial.engine.rules.taxation import assess
from mcnb.games.imperial.engine.state import OFF_RONDEL, State
from mcnb.games.imperial.engine.words import the

# By kind of decision: the rules that its remark states, and the remarks on events that it makes needless.
_TAUGHT = {
    "factory": ("IM-4.1", "factory"),
    "production": ("IM-4.2", "production"),
    "import": ("IM-4.3", "import"),
    "fleets": ("IM-5.1 IM-5.2", "fleet"),
    "armies": ("IM-5.3 IM-5.5", "army rail"),
    "route": ("IM-5.4", "convoy"),
    "canal": ("IM-5.7", "canal"),
    "stance": ("IM-7.1 IM-1.7", "hostile friendly"),
    "battle": ("IM-6.2 IM-6.1", "battle"),
    "defence": ("IM-6.1", "battle"),
    "sacrifice": ("IM-7.4", "destruction"),
    "flag": ("IM-8.4", ""),
    "forced-stop": ("IM-9.9", "stop"),
    "invest": ("IM-9.4 IM-9.6", "bond upgrade"),
}


def on_decision(view: View) -> Remark | None:
    state: State = view.state
    step = state.agenda[-1]
    if step.kind == "rondel":
        return _on_the_rondel(state)
    if step.kind not in _TAUGHT:
        return None
    rules, covered = _TAUGHT[step.kind]
    values = {"treasury": state.treasury[state.nation], "cash": state.cash[step.seat]}
    return remark(f"ask.{step.kind}", *rules.split(), **values).covering(*covered.split())


def _on_the_rondel(state: State) -> Remark:
    """A thought for the first turn, the second, the middle and the last round."""
    nation = state.nation
    if state.marker[nation] == OFF_RONDEL:
        return remark("ask.start", "IM-3.3", "IM-3.2", nation=the(nation))
    if state.round == state.rules.round_limit:
        return remark("ask.last", "IM-11.2", "IM-1.5")
    if (tax := assess(state, nation)).power and state.round > 2:
        return remark("ask.tax", "IM-10.1", "IM-10.2", nation=the(nation), **tax._asdict())
    return remark("ask.steps", "IM-3.4", nation=the(nation), fee=1 + state.factor(nation)).covering("fee")
