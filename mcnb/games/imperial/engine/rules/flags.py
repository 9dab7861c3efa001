"""IM-8: flags go to the nation that is alone in a neutral land or a sea."""

from mcnb.games.imperial.engine import facts
from mcnb.games.imperial.engine.components import MAX_FLAGS, NATIONS
from mcnb.games.imperial.engine.moves import Flag
from mcnb.games.imperial.engine.state import State, Step, step_of
from mcnb.games.imperial.engine.world import HOME


def claims(state: State) -> dict[str, str]:
    """By region, in alphabetical order: the nation that is alone there without its flag."""
    flags, units, found = state.flags, state.units, {}
    for region in units:
        if region not in HOME:
            nation = units[region][0].nation
            if nation != flags.get(region) and nation == units[region][-1].nation:
                found[region] = nation
    return dict(sorted(found.items())) if len(found) > 1 else found


def flag_step(state: State, step: Step) -> None:
    """IM-8.1, R10: for all nations. Flags are lifted before any is placed."""
    if not (claimed := claims(state)):
        return
    choices, contested = [], []
    by_nation: dict[str, list[str]] = {}
    for region, nation in claimed.items():
        by_nation.setdefault(nation, []).append(region)
        if region in state.flags:
            contested.append(region)
            _lift(state, region, nation)
    for nation in filter(by_nation.__contains__, NATIONS):
        regions, spare = by_nation[nation], MAX_FLAGS - state.flag_count(nation)
        if spare >= len(regions):
            for region in regions:
                _place(state, region, nation, "IM-8.1" if nation == state.nation else "IM-8.3")
        elif spare:
            choices += [step_of("flag", state.government[nation], nation)] * spare
        else:
            for region in regions:
                if nation == state.nation or region in contested:  # the others have been told before
                    _go_without(state, region, nation)
    state.schedule(*choices)


def unflagged(state: State, step: Step) -> tuple[Flag, ...]:
    return tuple(Flag(region) for region, nation in claims(state).items() if nation == step.nation)


def place(state: State, step: Step, move: Flag) -> None:
    """IM-8.4."""
    _place(state, move.region, step.nation, "IM-8.4")
    if state.log and state.flag_count(step.nation) == MAX_FLAGS:
        for left in unflagged(state, step):
            _go_without(state, left.region, step.nation)


def after_battle(state: State, region: str) -> None:
    """IM-8.3."""
    nation = state.alone_in(region)
    if nation and nation != state.nation and region not in HOME and state.flags.get(region) != nation:
        _lift(state, region, nation)
        if state.flag_count(nation) < MAX_FLAGS:
            _place(state, region, nation, "IM-8.3")
        else:
            _go_without(state, region, nation)


def _go_without(state: State, region: str, nation: str) -> None:
    """IM-8.4."""
    if state.log:
        state.log.add("IM-8.4", state.government[nation], facts.OutOfFlags(nation, region))


def _lift(state: State, region: str, occupier: str) -> None:
    """IM-8.2."""
    owner = state.lift_flag(region)
    if owner and state.log:
        state.log.add("IM-8.2", state.government[owner], facts.flag_removed(owner, region, occupier))


def _place(state: State, region: str, nation: str, rule: str) -> None:
    state.place_flag(region, nation)
    if state.log:
        state.log.add(
            rule, state.government[nation], facts.flag_placed(nation, region, state.flag_count(nation))
        )
