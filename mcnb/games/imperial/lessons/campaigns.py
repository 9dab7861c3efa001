"""What a Maneuver is to achieve, or what a learner predicts of one."""

from mcnb.games.imperial.engine import facts, words
from mcnb.games.imperial.engine.components import ARMIES_TO_DESTROY, FLEET, TAX_PER_FACTORY
from mcnb.games.imperial.engine.rules.taxation import assess
from mcnb.games.imperial.engine.state import State
from mcnb.games.imperial.engine.world import HOME, SEAS
from mcnb.games.imperial.lessons.words import reading, say
from mcnb.teach import Outcome, Reader, Reading, Text


def _instead(outcome: Outcome) -> Text:
    """What the learner did in place of the task."""
    if moved := outcome.found(facts.Moved):
        return say("instead.moved", unit=words.word(moved.unit.kind), path=words.path(moved.route.path))
    return say("instead.fought" if outcome.found(facts.Fought) else "instead.stayed")


def journey(start: str, end: str) -> Reader:
    def measure(outcome: Outcome) -> Reading:
        moved = outcome.found(facts.Moved)
        if not (moved and (moved.unit.region, moved.route.path[-1]) == (start, end)):
            return Reading(
                False, say("journey.other", instead=_instead(outcome), path=words.path((start, end)))
            )
        if moved.unit.kind == FLEET:
            key = "journey.onward" if start in SEAS else "journey.fleet"
            return Reading(True, say(key, where=words.where(end)))
        rail, seas, _ = moved.route
        values = {"rail": words.path(rail), "where": words.where(seas[0]), "whither": words.whither(end)}
        return Reading(True, say("journey.convoy", **values))

    return measure


def battle(outcome: Outcome) -> Reading:
    if not (fought := outcome.found(facts.Fought)):
        return Reading(False, say("battle.none", instead=_instead(outcome)))
    region = fought.attacker.region
    left = len(outcome.after.units.get(region, ()))
    return Reading(True, say("battle", left=left, where=words.where(region)))


def new_flags(outcome: Outcome) -> Reading:
    state: State = outcome.before
    placed = [each.fact.region for each in outcome.events if isinstance(each.fact, facts.FlagPlaced)]
    slips = {
        "home": len({unit.region for unit in state.forces[state.nation]}),
        "fewer": sum(region not in state.flags for region in placed),
    }
    *regions, last = map(words.where, placed)
    return reading("flags", len(placed), slips, regions=regions, last=last)


def cuts_revenue(nation: str) -> Reader:
    def measure(outcome: Outcome) -> Reading:
        before, after = (assess(state, nation).revenue for state in (outcome.before, outcome.after))
        declared = outcome.found(facts.Declared)
        if not (declared and HOME[declared.unit.region] == nation):
            return Reading(
                False, say("block.elsewhere", instead=_instead(outcome), nation=words.word(nation))
            )
        key = "block" if after < before else "block.no-factory" if declared.unit.hostile else "block.friendly"
        values = {"province": words.word(declared.unit.region), "nation": words.word(nation)}
        return Reading(after < before, say(key, before=before, after=after, **values))

    return measure


def survivors(outcome: Outcome) -> Reading:
    destroyed: facts.Destroyed = outcome.event.fact
    before, after = (len(state.forces[destroyed.nation]) for state in (outcome.before, outcome.after))
    fallen = sum(isinstance(event.fact, facts.Fought) for event in outcome.events)
    slips = {"no-battle": after + fallen, "no-loss": after + ARMIES_TO_DESTROY}
    return reading("survivors", after, slips, before=before, fallen=fallen, lost=ARMIES_TO_DESTROY)


def passage(outcome: Outcome) -> Reading:
    if placed := outcome.found(facts.FlagPlaced):
        return Reading(True, say("canal", where=words.where(placed.region)))
    return Reading(False, say("canal.refused"))


def flag_in(region: str) -> Reader:
    def measure(outcome: Outcome) -> Reading:
        old, new = outcome.before.flags[region], outcome.after.flags[region]
        why = say("left-alone", nation=words.word(new), where=words.where(region))
        return Reading(new, why, {old: say("left-alone.old")})

    return measure


def frees(province: str) -> Reader:
    def measure(outcome: Outcome) -> Reading:
        is_free = province not in outcome.after.blocked
        return Reading(is_free, say("freed" if is_free else "freed.not", province=words.word(province)))

    return measure


def spared_revenue(outcome: Outcome) -> Reading:
    province = outcome.event.fact.unit.region
    tax = assess(outcome.after, HOME[province])
    slips = {"blocked": tax.revenue - TAX_PER_FACTORY, "both": tax.revenue + TAX_PER_FACTORY}
    return reading("spared", tax.revenue, slips, province=words.word(province), flags=tax.flags)
