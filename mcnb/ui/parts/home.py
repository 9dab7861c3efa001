"""The first page: play at once, set a game up, or go on with one."""

from collections.abc import Mapping, Sequence
from typing import Any

from mcnb.core import saves
from mcnb.core.engine import Engine
from mcnb.core.house_rules import all_rules, file_rules
from mcnb.core.text import Text
from mcnb.course import catalogue
from mcnb.ui import say
from mcnb.ui.autosave import Summary
from mcnb.ui.better import say as better_say
from mcnb.ui.board import Board
from mcnb.ui.follow import say as follow_say
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import button, field, open_anything, seat_select, select, token
from mcnb.ui.parts.games import game_tabs
from mcnb.ui.parts.house_rules import as_typed, file_field, rule_field
from mcnb.ui.parts.rules import overview_panel
from mcnb.ui.setup_form import rule_fields

Form = Mapping[str, Any]  # the set-up's fields by name, as they were last sent

_NOTED: dict[str, Any] = {"data_change": "form", "data_live": True}  # at once, so that a reload keeps it


def home_page(
    engine: Engine[Any, Any],
    board: Board,
    form: Form,
    levels: Element,
    resume: Element,
    *,
    resume_first: bool,
) -> Element:
    welcome = el(
        "section.welcome",
        el("h2", engine.title),
        el("p", board.say("pitch")),
        el("p", say("home.pitch")),
        el(".buttons.playing", button(".big", say("home.play"), "play-now"), levels),
        el(
            ".buttons.other-ways",
            button("", better_say("title"), "page", "better"),
            engine.spec.following and button("", follow_say("offer"), "page", "follow-setup"),
            button("", say("home.watch"), "watch"),
            engine.has_position_files and button("", say("home.position"), "new-position"),
        ),
        catalogue.has_course(engine.name)
        and el(
            ".buttons.learning",
            engine.spec.syllabus and button("", say("home.learn"), "course", "lesson"),
            button("", say("home.course"), "course", ""),
            button("", say("home.homework"), "course", "homework"),
        ),
        el(".emblem", board.emblem(), aria_hidden="true"),
    )
    credit = el("p.note", board.say("credit"))
    overview = overview_panel(board.overview(engine.printed_rules))
    ways_in = [_setup(engine, board, form), resume]
    return el(
        "main.home",
        game_tabs(engine.name),
        el(".column", welcome, overview, credit),
        el(".column", ways_in[::-1] if resume_first else ways_in),
        data_key=engine.name,
    )


def resume_panel(
    saved: Sequence[Summary], studies: Sequence[Summary], has_more_studies: bool, whose: Text | None
) -> Element:
    """`whose` names the person, if there are several."""
    games = [
        el(
            "li",
            el("span", el("strong", each.players), el("small", each.status, " · ", each.time)),
            button("", say("home.resume"), act, each.id),
        )
        for act, summaries in (("reopen", saved), ("reopen-what-if", studies))
        for each in summaries
    ]
    title = say("home.games-of", name=whose) if whose else say("home.go-on")
    more = has_more_studies and el("li", button("", say("home.all-studies"), "all-studies"))
    return el(
        "section.panel.resume",
        el(".heading", el("h2", title), open_anything(say("home.open"), saves.MAX_BYTES)),
        el("ul", games, more) if games else el("p.note", say("home.none-saved")),
    )


def player_counts(engine: Engine[Any, Any]) -> range:
    return range(engine.min_players, len(engine.seat_names) + 1)


def usual_form(engine: Engine[Any, Any]) -> dict[str, str | bool]:
    """Each field of the set-up, as the browser sends it while it is untouched."""
    seats, rules = range(len(engine.seat_names)), all_rules(engine.printed_rules)
    return {
        "players": str(engine.default_players),
        "seed": "",
        "me": "0",  # at a real table
        **{f"name-{seat}": "" for seat in seats},
        **{f"seat-{seat}": "standard" if seat else "human" for seat in seats},
        **{
            f"rule-{key}": value if isinstance(value, bool) else as_typed(value)
            for key, value in rules.items()
        },
        **rule_fields(engine).usual,
    }


def _setup(engine: Engine[Any, Any], board: Board, form: Form) -> Element:
    form = {**usual_form(engine), **form}
    count = int(form["players"])
    counts: dict[int, Content] = {n: n for n in player_counts(engine)}
    seats = [_seat(engine, form, seat) for seat in range(count)]
    seed = el(
        "input",
        name="seed",
        value=form.get("seed"),
        placeholder=say("setup.seed.random"),
        inputmode="numeric",
        **_NOTED,
    )
    return el(
        "section.panel.setup",
        el("h2", say("setup.title")),
        el(
            ".pair",
            field(say("setup.players"), select("players", counts, count, data_change="form")),
            field(say("setup.seed"), seed),
        ),
        el(".seats", seats),
        rule_choices(engine, board, form),
        el(".buttons", button(".primary", say("setup.start"), "start")),
        data_enter="start",
    )


def rule_choices(engine: Engine[Any, Any], board: Board, form: Form) -> Content:
    """The fields for house rules and policies, of a `form` that has all of the `usual_form`."""
    rules = {
        key: rule_field(board, key, printed, form[f"rule-{key}"], name=f"rule-{key}", **_NOTED)
        for key, printed in all_rules(engine.printed_rules).items()
    }
    files = [file_field(board, key, form.get(f"file-{key}")) for key in file_rules(engine.printed_rules)]
    return [
        [rules.pop(key) for key in board.variants],
        files,
        bool(rules)
        and el("details", el("summary", say("setup.house-rules")), el(".house-rules", list(rules.values()))),
        rule_fields(engine).draw(form, **_NOTED),
    ]


def name_field(engine: Engine[Any, Any], form: Form, seat: int) -> Element:
    return el(
        "input",
        name=f"name-{seat}",
        value=form.get(f"name-{seat}"),
        placeholder=engine.seat_names[seat],
        aria_label=say("setup.name", number=seat + 1),
        **_NOTED,
    )


def _seat(engine: Engine[Any, Any], form: Form, seat: int) -> Element:
    who = form[f"seat-{seat}"]
    label = say("setup.who", number=seat + 1)
    return el(
        ".seat",
        token(seat, seat + 1),
        name_field(engine, form, seat),
        seat_select(f"seat-{seat}", engine.bot_names, who, aria_label=label, data_change="form"),
    )
