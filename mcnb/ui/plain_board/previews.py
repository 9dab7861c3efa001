"""What a move would bring, found by playing it on an imagined table."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from mcnb.core.engine import Engine
from mcnb.core.events import Event, Narrator
from mcnb.core.explanations import Preview
from mcnb.core.game import View
from mcnb.core.state import Log
from mcnb.core.text import Catalog, Text, joined

say = Catalog(Path(__file__).with_name("texts.toml"))


class Trial(NamedTuple):
    """A move by itself, without the steps that follow it."""

    events: list[Event]
    changes: list[Text]
    is_sure: bool


def own_figures(engine: Engine[Any, Any], state: Any, seat: int) -> dict[str, int]:
    return {**engine.scores(state)[seat].parts, **engine.assets(state, seat)}


def trial(view: View, move: Any) -> Trial:
    engine, state = view.engine, view.imagined_state(0)
    seat, drawn = state.agenda[-1].seat, len(state.chance.orders)

    def figures() -> Mapping[str, int]:
        return own_figures(engine, state, seat) | engine.market(state)

    before, log = figures(), Log(state, Narrator(view.spoken_names, engine.tell))
    state.log, step = log, state.agenda.pop()
    engine.decisions[step.kind][1](state, step, move)
    changes = [
        say("change", name=engine.spec.label("figure", key), before=before[key], after=after)
        for key, after in figures().items()
        if after != before[key]
    ]
    is_sure = not engine.has_secrets and len(state.chance.orders) == drawn
    return Trial([event.seen_by(seat) for event in log.events], changes, is_sure)


def preview(view: View, move: Any) -> Preview:
    events, changes, is_sure = trial(view, move)
    stories = [event.story for event in events]
    lines = [joined(" ", say("sentence", text=headline), detail) for headline, detail in stories]
    lines += [say("changes", changes=changes)] if changes else []
    title, rule = view.engine.move_title(move, view.spoken_names), events[0].rule if events else ""
    return Preview(title, lines, rule, None if is_sure else say("unsure"))
