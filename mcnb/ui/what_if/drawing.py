"""The What if page as elements and charts."""

from collections.abc import Sequence

from mcnb import ui
from mcnb.analysis.job import Job
from mcnb.core import saves
from mcnb.core.events import Event, Narrator, Story
from mcnb.core.game import View
from mcnb.core.moments import Moment
from mcnb.core.names import spoken_names
from mcnb.core.own_rules.hooks import RuleError
from mcnb.core.scores import Score
from mcnb.core.text import Text, joined
from mcnb.ui.app import Frame
from mcnb.ui.board import Scene
from mcnb.ui.charts import told_apart
from mcnb.ui.history import EVERYTHING, MaskedStep
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.parts import table
from mcnb.ui.parts.controls import button, open_anything, token
from mcnb.ui.parts.scores import points_of
from mcnb.ui.parts.table import Shown
from mcnb.ui.what_if import say
from mcnb.ui.what_if.open_study import OpenStudy, SetAside
from mcnb.ui.what_if.study import Owner, Study
from mcnb.ui.what_if.tab import Canvas, PreviewState, TemporaryView
from mcnb.ui.what_if.turn import turn_panel


def scene_of(page: OpenStudy, selected: str) -> Scene:
    """The table with every card face up, and the options of whoever is to move."""
    if page.temporary_view:
        return page.temporary_view.scene(selected)
    game, preview_state = page.study.game, page.preview_state()
    engine, events = game.tree.engine, game.node.events
    if preview_state:
        view = View(engine, game.players, None, engine.without_stand_ins(preview_state.state), [])
        return Scene(page.board, view, all_cash=True, face_up=True)
    table = engine.without_stand_ins(game.state).copy()
    moves = {} if game.tree.own_rules.missing else game.node.options
    view = View(engine, game.players, game.seat_to_move, table, [], game.decision, moves)
    best, *others = page.tab.marked_moves() or ("",)
    return Scene(
        page.board,
        view,
        events[-1] if events else None,
        all_cash=True,
        face_up=True,
        selected=selected,
        hinted=best,
        also_hinted=others,
    )


def what_if_page(page: OpenStudy, scene: Scene, frame: Frame) -> Element:
    canvas, preview_state = Canvas(scene, frame.lang, frame.specs), page.preview_state()
    desk = [
        _notes(page),
        page.board.table(scene) if page.temporary_view or page.hindrance else page.tab.table(canvas),
        scene.face_up and _standings(scene),
        _side_panel(page, canvas),
        (not page.temporary_view and page.tab.under_table(canvas))
        or _charts(page, canvas, preview_state, frame),
    ]
    own_desk = el(".desk.scrolls", desk, data_key="what-if")  # the key keeps the game's scrolling off it
    return el("main.play.what-if", own_desk, turn_panel(page, scene, preview_state), tabindex=-1)


def curtain(study: Study, owner: Owner) -> Element:
    """In place of the whole page."""
    engine = study.tree.engine
    if owner.seat is None:
        title, about = say("curtain.real"), say("curtain.real.about")
        buttons = [
            bool(study.origin) and button(".primary", say.of(engine, "cards.to-imagined"), "cards"),
            button("", say("curtain.real.lift"), "lift-curtain"),
        ]
    else:
        name = spoken_names([owner.name] * (owner.seat + 1), engine.seat_names)[owner.seat]
        title, about = say("curtain.seat", name=name), say("curtain.seat.about", name=name)
        buttons = [button(".primary", ui.say("curtain.lift", name=name), "lift-curtain")]
    return el("main.curtained", el("section.panel", el("h2", title), el("p", about), el(".buttons", buttons)))


def _charts(page: OpenStudy, canvas: Canvas, preview_state: PreviewState | None, frame: Frame) -> Element:
    masked_steps, cursor = (
        page.temporary_view.history()
        if page.temporary_view
        else (page.study.masked_steps(), page.study.cursor)
    )
    if preview_state:
        masked_steps, cursor = _ending_in(preview_state, page.study, masked_steps[: cursor + 1]), cursor + 1
    own = [] if page.temporary_view else page.tab.charts(canvas)
    cards = own or table.chart_cards(Shown(canvas.scene, masked_steps, cursor), frame)
    if page.temporary_view:
        cards = [card._replace(name=f"view-{card.name}", click="view:look") for card in cards]
    return table.charts(cards, frame)


def tools(can_open: bool) -> Content:
    return [
        button("", say("play-on"), "dialog", "play-on"),
        button("", ui.say("save"), "dialog", "save"),
        can_open and open_anything(ui.say("open"), saves.MAX_BYTES),
    ]


def _ending_in(
    preview_state: PreviewState, study: Study, masked_steps: Sequence[MaskedStep]
) -> list[MaskedStep]:
    """So that the history chart shows the stand-in as one more step."""
    tree, state = study.tree, preview_state.state
    narrator = Narrator(tree.narrator.names, lambda _event, _names: Story(preview_state.title))
    event = Event(tree.engine.setup_rule, None, None, None, state.round, state.phase, narrator)
    return [*masked_steps, MaskedStep(tree, Moment(event, state, study.node), EVERYTHING, masked_steps[-1])]


def _notes(page: OpenStudy) -> Element:
    """An alert takes the place of a note that says nothing of secrets, so that the table seldom moves."""
    alerts = [
        el(
            ".cards-note.warning",
            el("span", warning),
            tab is not page.tab and button("", say("to-tab", tab=tab.title), "side", name),
        )
        for name, tab in page.tabs.items()
        if (warning := tab.warning())
    ]
    if page.set_aside and not page.temporary_view:
        alerts.append(_aside_note(page.set_aside))
    origin = page.study.origin
    note: Content = None
    if page.temporary_view:
        note = _temporary_view_note(page.temporary_view)
    elif not alerts or (origin and origin.viewer != EVERYTHING):
        note = _cards_note(page.study)
    return el(".notes", el(".alerts", alerts, role="status"), note)


def _aside_note(aside: SetAside) -> Element:
    names = told_apart(aside.names[:2], 20)
    listed = joined(", ", *names, "…" if aside.names[2:] else None)
    return el(
        ".cards-note.aside",
        el("span", say("aside.named" if names else "aside", names=listed)),
        button("", say("aside.back"), "take-back"),
        button(".close", "×", "leave-aside", aria_label=ui.say("close")),
    )


def _temporary_view_note(temporary_view: TemporaryView) -> Element:
    leave = button(".primary", temporary_view.way_back, "leave", aria_keyshortcuts="Escape")
    return el(
        ".cards-note.secret", el("span", temporary_view.note), leave, data_reveal=str(id(temporary_view))
    )


def _cards_note(study: Study) -> Element:
    """Whose cards these are, and the switch between imagined and real ones."""
    origin, engine = study.origin, study.tree.engine
    if not origin or origin.viewer == EVERYTHING:
        key = "copy" if origin else "view" if study.is_imagined else "open"
        key = "guesses" if engine.has_guesses(study.game.state) else key
        return el(".cards-note", el("span", say.of(engine, f"cards.{key}")))
    if not study.is_imagined:
        text = say.of(engine, "cards.real")
    elif origin.viewer is None:
        text = say.of(engine, "cards.imagined.onlooker")
    else:
        text = say.of(engine, "cards.imagined", name=study.tree.narrator.names[origin.viewer])
    switch = say.of(engine, "cards.to-real" if study.is_imagined else "cards.to-imagined")
    return el(".cards-note.secret", el("span", text), button("", switch, "cards"))


def _standings(scene: Scene) -> Element:
    """While guesses are open, each score is a range and nobody has a place."""
    view = scene.view
    scores, is_open = view.engine.scores(view.state), view.engine.has_guesses(view.state)
    entries = [
        button(
            "",
            [
                token(seat, scene.initials[seat]),
                el("strong", _range(scene, seat) if is_open else _points(score)),
                not is_open and el("span.rank", say("rank", rank=score.rank)),
            ],
            "dialog",
            "score",
            cls=classes(leading=score.rank == 1 and not is_open),
            title=ui.say("if-ended"),
        )
        for seat, score in enumerate(scores)
    ]
    return el(".standings", entries, style=f"--players: {len(scores)}")


def _range(scene: Scene, seat: int) -> Text:
    points = points_of(scene.board.workings(scene.view, seat))
    return say("points" if isinstance(points, int) else "points.range", points=points)


def _points(score: Score) -> Text:
    points = say("points", points=score.total)
    return say("estimate", points=points) if score.estimate else points


def _side_panel(page: OpenStudy, canvas: Canvas) -> Element:
    tabs = [
        button("", tab.title, "side", name, role="tab", aria_selected=str(tab is page.tab).lower())
        for name, tab in page.tabs.items()
    ]
    name = page.tab.name
    content, key = (
        (page.temporary_view.side(canvas), "view") if page.temporary_view else (_tab_body(page, canvas), name)
    )
    body = el(".side-body", content, cls=f"{name}-tab", role="tabpanel", data_key=key)
    reveal = page.tab.comes_forward and not page.temporary_view and name
    strip = el(".side-tabs", tabs, role="tablist")
    return el("section.panel.side", strip, body, _progress(page.work), data_reveal=reveal)


def _tab_body(page: OpenStudy, canvas: Canvas) -> Content:
    try:
        return el("p.note.caution", page.hindrance) if page.hindrance else page.tab.draw(canvas)
    except RuleError as error:
        return el("p.note.caution", error.message)


def _progress(work: Job | None) -> Element:
    bar = work is not None and [
        el("progress", max=100, value=int(100 * work.progress), aria_label=say("working")),
        button("", say("stop"), "stop"),
    ]
    return el(".working", bar)
