"""A session as one page of HTML and its charts."""

from mcnb.core.text import Text
from mcnb.ui.board import Scene
from mcnb.ui.history import EVERYTHING
from mcnb.ui.html import Content, el, render
from mcnb.ui.pages import charts, dialogs, header, home, log, rules, scores, turn
from mcnb.ui.pages.parts import button
from mcnb.ui.playback import Playback
from mcnb.ui.plots import Spec
from mcnb.ui.session import Session
from mcnb.ui.words import say


def draw(session: Session) -> tuple[str, dict[str, Spec]]:
    playback, board, specs = session.playback, session.board, dict[str, Spec]()
    middle: Content = None
    tools: Content = None
    tick = None
    if session.page == "play" and playback:
        body = _table(session, playback, specs)
        middle = header.rounds(board.rounds(playback.game.state.rules), playback.glimpses(), playback.cursor)
        tools = header.game_tools(playback.last_human_decision() is not None, session.whole)
        tick = _delay(session, playback)
    elif session.page == "rules":
        in_play = playback.game.state.rules if playback else session.engine.printed_rules
        body = rules.rules_page(board.rulebook(in_play), board.overview(in_play), board.say("credit"))
    else:
        body = home.home_page(session.engine, board, session.form, session.saved_games)

    pages = [page for page, shown in (("play", playback), ("rules", True), ("home", session.whole)) if shown]
    dismiss = button(".close", "×", "dismiss", aria_label=say("close"))
    on_file = session.autosave.id if session.autosave and session.page != "home" else ""
    root = el(
        ".mcnb",
        header.header(session.engine.title, pages, session.page, session.lang, middle, tools),
        el(".notices", session.notice and el(".notice", el("span", session.notice), dismiss, role="alert")),
        body,
        lang=session.lang,
        data_turn=session.turn,
        data_tick=tick,
        data_address=session.whole and f"game={on_file}&lang={session.lang}&pace={session.pace}",
        data_offline=say("offline"),
    )
    return render(root, session.lang), specs


def _delay(session: Session, playback: Playback) -> int | None:
    """Milliseconds until autoplay shows the next event. One's own moves need little time to sink in."""
    if session.dialog or not (playback.is_running and playback.can_advance):
        return None
    return log.PACES[session.pace] // (2 if playback.shows_human_move else 1)


def _table(session: Session, playback: Playback, specs: dict[str, Spec]) -> Content:
    glimpses = playback.glimpses()
    scene = Scene(
        session.board,
        playback.view(),
        None if playback.curtain else glimpses[playback.cursor].event,
        playback.bots,
        all_cash=session.counting or playback.viewer == EVERYTHING,
        selected=session.selected,
        hinted=session.hint[0] if session.hint else "",
    )
    cards = session.board.charts(scene, glimpses, playback.cursor, session.tab, session.lang)
    specs |= {card.name: card.spec for card in cards}
    desk = [
        session.board.table(scene),
        log.log_panel(scene, playback, session.pace),
        charts.chart_panels(cards, session.tab),
    ]
    return [
        el(
            "main.play", el(".desk", desk), turn.turn_panel(scene, playback, session.hint and session.hint[1])
        ),
        session.dialog and dialogs.dialog(session.dialog, *_dialog(session, playback, scene, specs)),
    ]


def _dialog(
    session: Session, playback: Playback, scene: Scene, specs: dict[str, Spec]
) -> tuple[Text, Content]:
    match session.dialog:
        case "save":
            return say("save"), dialogs.save_choices(session.whole)
        case "options":
            return say("options"), dialogs.options(scene, session.counting, playback.game.seed)
        case "log":
            return say("log.title"), el("ol.entries", log.entries(scene, playback.glimpses()))
        case "score" if playback.viewer == EVERYTHING:
            specs["sheet"] = scores.sheet_chart(scene, session.lang)
            is_final = playback.is_over and playback.is_now
            why = [el("p.note", say("score.point")), el(".preview")]
            title = playback.glimpses()[-1].event.story.headline if is_final else say("if-ended")
            return title, [scores.sheet(scene), why, el(".chart.sheet-chart", data_chart="sheet")]
        case "score" if scene.view.seat is not None:
            return say("if-ended"), scores.own_score(scene, scene.view.seat)
    return say("rule"), rules.one_rule(session.board.rulebook(scene.view.state.rules), session.dialog)
