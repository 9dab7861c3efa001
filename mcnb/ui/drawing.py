"""A session as one page of HTML and its charts."""

from mcnb.core.registry import GAMES
from mcnb.core.text import Text, joined
from mcnb.games.crown import CROWN
from mcnb.ui.addresses import address_of, place_of
from mcnb.ui.board import Scene
from mcnb.ui.course.coach import drawing as coach
from mcnb.ui.course.coach.playback import CoachedPlayback
from mcnb.ui.course.page import CoursePage, Frame
from mcnb.ui.html import Content, el, render
from mcnb.ui.pages import charts, dialogs, header, home, log, rules, scores, turn
from mcnb.ui.pages.parts import button, dismissal, notice
from mcnb.ui.playback import Playback
from mcnb.ui.plots import Spec
from mcnb.ui.session import Session
from mcnb.ui.what_if import drawing as what_if
from mcnb.ui.what_if.advice.options import best_moves
from mcnb.ui.what_if.play_on import seat_choices
from mcnb.ui.what_if.words import say as what_if_say
from mcnb.ui.words import say

_BREATH = 10  # milliseconds between two slices of long work


def draw(session: Session) -> tuple[str, dict[str, Spec]]:
    playback, specs = session.playback, dict[str, Spec]()
    middle: Content = None
    tools: Content = None
    tick = None
    if session.page == "play" and playback:
        body = _table(session, playback, specs)
        middle = header.rounds(
            session.engine.rounds(playback.game.state.rules), playback.glimpses(), playback.cursor
        )
        tools = header.game_tools(playback.last_human_decision() is not None, session.whole)
        tick = _delay(session, playback)
    elif session.page == "what-if" and (owner := session.what_if.curtain):
        body = what_if.curtain(session.what_if.page.study, owner)
    elif session.page == "what-if":
        page = session.what_if.page
        body = _what_if(session, specs)
        middle = header.rounds(
            session.engine.rounds(page.study.game.state.rules), page.study.own_glimpses(), page.study.cursor
        )
        tools = what_if.tools(session.whole)
        tick = _BREATH if page.work and not session.dialog else None
    elif guided := session.guided:
        body = _guided(session, guided, specs)
        tools = session.page == "course" and header.projector_switch(session.is_projected)
        tick = None if session.dialog else guided.delay
    elif session.page == "rules":
        body = _rules_page(session)
    else:
        resume = home.resume_panel(session.saved_games, session.saved_studies, session.has_more_studies)
        has_kept = bool(session.saved_games or session.saved_studies)
        body = home.home_page(session.engine, session.board, session.form, resume, resume_first=has_kept)

    root = el(
        ".mcnb",
        header.header(GAMES[session.game].title, _pages(session), session.page, session.lang, middle, tools),
        el(".notices", _notice(session)),
        body,
        cls=session.is_projected and session.page == "course" and "projected",
        lang=session.lang,
        data_game=session.game,
        data_turn=session.turn,
        data_tick=tick,
        data_address=session.whole and address_of(session),
        data_place=place_of(session),
        data_offline=say("offline"),
    )
    return render(root, session.lang), specs


def _pages(session: Session) -> dict[str, Text]:
    """Those that the header leads to."""
    playback, is_crown = session.playback, session.game == CROWN
    offered = {
        "play": playback and not is_crown,
        "crown": is_crown,
        "course": session.whole or session.course.page,
        "what-if": not is_crown,
        "rules": not is_crown,
        "home": session.whole,
    }
    labels = {name: say(f"page.{name}") for name, is_offered in offered.items() if is_offered}
    return labels | {"home": say("page.games")} if is_crown and session.whole else labels


def _rules_page(session: Session) -> Content:
    """Under the house rules of the game in play."""
    playback, engine, board = session.playback, session.engine, session.board
    in_play = engine.printed_rules
    if playback and playback.game.tree.engine is engine:
        in_play = playback.game.state.rules
    return rules.rules_page(board.rulebook(in_play), board.overview(in_play), board.say("credit"))


def _notice(session: Session) -> Content:
    if session.notice:
        return notice(session.notice)
    show = session.offer and button(".primary", say("lines.show"), "show-lines")
    text = (session.offer or session.remark) and el("span", joined(" ", session.remark, session.offer))
    return text and el(".notice.offer", text, show, dismissal(), role="status")


def _delay(session: Session, playback: Playback) -> int | None:
    """Milliseconds until autoplay shows the next event. One's own moves need little time to sink in."""
    if session.hint and not (session.hint.is_done or session.dialog):
        return _BREATH
    if session.dialog or not (playback.is_running and playback.can_advance):
        return None
    if playback.is_hurrying:
        return _BREATH
    if session.board.is_slight(playback.glimpses()[playback.cursor].event):
        return log.PACES[session.pace] // 6
    return log.PACES[session.pace] // (2 if playback.shows_human_move else 1)


def _table(session: Session, playback: Playback, specs: dict[str, Spec]) -> Content:
    glimpses = playback.glimpses()
    hinted, *also_hinted = best_moves(session.hint.advice) if session.hint else ("",)
    scene = Scene(
        session.board,
        playback.view(),
        None if playback.curtain else glimpses[playback.cursor].event,
        playback.bots,
        all_cash=session.counting or playback.shows_all,
        selected=session.selected,
        hinted=hinted,
        also_hinted=also_hinted,
        recent=playback.history.recent,
    )
    cards = session.board.charts(scene, glimpses, playback.cursor, session.tab, session.lang)
    specs |= {card.name: card.spec for card in cards}
    desk = [
        session.board.table(scene),
        log.log_panel(scene, playback, session.pace),
        charts.chart_panels(cards, session.tab),
    ]
    panel = turn.turn_panel(scene, playback, session.hint)
    if isinstance(playback, CoachedPlayback):
        main = el("main.play", el(".desk", desk), coach.with_coach(playback, panel), tabindex=-1)
    else:
        main = el("main.play", el(".desk", desk), panel)
    return [
        main,
        session.dialog and dialogs.dialog(session.dialog, *_dialog(session, playback, scene, specs)),
    ]


def _dialog(
    session: Session, playback: Playback, scene: Scene, specs: dict[str, Spec]
) -> tuple[Text, Content]:
    match session.dialog:
        case "save":
            return say("save"), [
                dialogs.save_choices(session.board, session.whole),
                dialogs.unsaved(playback.game),
            ]
        case "options":
            return say("options"), dialogs.options(scene, playback, session.counting)
        case "log":
            return say("log.title"), el("ol.entries", log.entries(scene, playback.glimpses()))
        case "score" if playback.shows_all:
            is_final = playback.is_over and playback.is_now
            title = playback.glimpses()[-1].event.story.headline if is_final else say("if-ended")
            if is_final and isinstance(playback, CoachedPlayback):
                return title, [scores.explained_sheet(scene), coach.onward(playback)]
            explore = el(".buttons", turn.review_button(), button("", say("what-if.game"), "what-if"))
            return title, [_score_sheet(scene, session.lang, specs), is_final and explore]
        case "score" if scene.view.seat is not None:
            return say("if-ended"), scores.own_score(scene, scene.view.seat)
    return say("rule"), rules.one_rule(session.board.rulebook(scene.view.state.rules), session.dialog)


def _score_sheet(scene: Scene, lang: str, specs: dict[str, Spec]) -> Content:
    specs["sheet"] = scores.sheet_chart(scene, lang)
    return [scores.explained_sheet(scene), el(".chart.sheet-chart", data_chart="sheet")]


def _guided(session: Session, page: CoursePage, specs: dict[str, Spec]) -> Content:
    main = page.draw(Frame(session.lang, specs, session.selected, session.tab, session.is_projected))
    if not session.dialog:
        return main
    if session.crown and page is session.crown:
        rulebook = session.crown.rulebook()
    else:
        rulebook = session.board.rulebook(session.engine.printed_rules)
    rule = rules.one_rule(rulebook, session.dialog)
    return [main, dialogs.dialog(session.dialog, say("rule"), rule)]


def _what_if(session: Session, specs: dict[str, Spec]) -> Content:
    page = session.what_if.page
    scene = what_if.scene_of(page, session.selected)
    main = what_if.what_if_page(page, scene, session.tab, session.lang, specs)
    match session.dialog:
        case "":
            return main
        case "save":
            title, content = say("save"), dialogs.save_choices(session.board, session.whole)
        case "score":
            title, content = say("if-ended"), _score_sheet(scene, session.lang, specs)
        case "play-on":
            title, content = what_if_say("play-on.title"), seat_choices(page, scene)
        case rule:
            title, content = say("rule"), rules.one_rule(page.board.rulebook(scene.view.state.rules), rule)
    return [main, dialogs.dialog(session.dialog, title, content)]
