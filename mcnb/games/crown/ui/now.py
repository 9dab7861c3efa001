"""The step at hand: facts to confirm, or the instruction with its favours and its reasons."""

from mcnb.core.errors import Error
from mcnb.core.text import Text, joined
from mcnb.games.crown.assistant import bargains, flow, progress
from mcnb.games.crown.assistant.facts import limits
from mcnb.games.crown.assistant.interface import MAX_NOTE, Preview
from mcnb.games.crown.assistant.state import State
from mcnb.games.crown.ui import answers, journal, offers, say
from mcnb.games.crown.ui.desk import Desk
from mcnb.ui import say as shared_say
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.parts.controls import button, rule_link

_LATELY = 4
_OWN_BUSINESS = ("turned", "card_turned")  # facts that mean nothing on the table


def now(desk: Desk, turn: str) -> Element:
    state, is_overriding = desk.assistant.state, desk.is_overriding
    mode = "overriding" if is_overriding else "asking" if state.asks else "telling"
    body = _override(desk) if is_overriding else _questions(desk) if state.asks else _answer(desk)
    again = el("span.badge", say("again", number=state.step.attempt + 1)) if state.step.attempt else None
    card = el(
        "section.panel.at-hand",
        el(".heading", el("h2", state.title, " ", again), rule_link(state.answer.rule)),
        None if is_overriding else _guide(state),
        body,
        cls=mode,
        data_task=state.task.name,
    )
    lately = journal.entries(state.log[-_LATELY:], with_reasons=False)
    side = el(
        ".aside",
        _why(desk) if mode == "telling" else None,
        el("section.panel.lately", el("h2", say("lately")), lately) if state.log else None,
    )
    preview = offers.looked_at(desk)
    has_favours = not (is_overriding or desk.assistant.is_over) and (desk.assistant.favours or not state.asks)
    favours = offers.favours_panel(desk, preview) if has_favours else None
    return el(
        ".now",
        el(".pile.scrolls", card, favours, side, data_key=f"{turn}/{is_overriding}"),
        _bar(desk, preview),
    )


def _guide(state: State) -> Content:
    if state.is_idle or not (state.facts.guided and flow.is_first_round(state.facts)):
        return None
    is_first_question = state.step.kind == "first-offices"
    key = "guide.asking" if is_first_question else f"guide.{state.task.name}"
    if key not in say.templates or (state.asks and not is_first_question) or state.step.attempt:
        return None
    return el("p.guidance", el("strong", say("guide.title")), " ", say(key))


def _questions(desk: Desk) -> Content:
    state, sheet = desk.assistant.state, desk.sheet._replace(is_unsure=lambda key: False)
    return [el("p.lead-in", _lead_in(desk)), sheet.draw(state.asks), _replies(desk)]


def _lead_in(desk: Desk) -> Text:
    """With the moment that is meant, where the last values are easily taken for right."""
    state = desk.assistant.state
    moment = f"ask.{state.step.kind}"
    check = say("ask.example" if state.facts.example else "ask.check", count=len(state.asks))
    return joined(" ", check, say(moment) if moment in say.templates and not state.facts.example else None)


def _replies(desk: Desk) -> Content:
    state = desk.assistant.state
    replies = [key for key, reply in state.answer.replies.items() if not reply.is_the_crowns]
    given = [key for key in replies if not state.asks or state.facts[key] != limits(key).default]
    return desk.sheet.draw(given) if given else None


def _answer(desk: Desk) -> Content:
    state = desk.assistant.state
    answer, check = state.answer, state.answer.check
    cubes = [
        el(
            "li",
            offers.price_tag(each.moved),
            el("span", bargains.bargain_text(each, state.facts.players)),
            cls=classes(compulsory=each.is_compulsory),
        )
        for each in state.bargains
    ]
    return [
        el("p.lead-in", say("idle")) if state.is_idle else answers.instructions(answer.instructions),
        _replies(desk),
        el("ul.bargains", cubes) if cubes else None,
        check and (answers.rolled(state.roll, check) if state.roll else answers.dice_box(check)),
        answers.doubts(answer.uncertain),
    ]


def _why(desk: Desk) -> Content:
    answer = desk.assistant.answer
    used = [key for key in answer.used if key not in ("players", *_OWN_BUSINESS)]
    facts = (
        el("details", el("summary", say("used")), desk.sheet.draw(used), data_key="used") if used else None
    )
    if not answer.trace:
        return facts and el("section.panel.slim", facts)
    return el("section.panel", el("h2", say("why")), answers.trace(answer), facts)


def _override(desk: Desk) -> Content:
    answer = desk.assistant.answer
    hidden = _OWN_BUSINESS if desk.facts.china_open else (*_OWN_BUSINESS, "ships.china", "office.china")
    keys = [key for key in progress.at_stake(desk.assistant.state) if key not in hidden]
    keys += [key for key, reply in answer.replies.items() if reply.is_the_crowns]
    keys += ["cubes.you", "cubes.partner", *(desk.override or ())]
    note = el(
        "input",
        type="text",
        name="note",
        value=desk.note,
        maxlength=MAX_NOTE,
        autocomplete="off",
        data_change="crown-typed",
        data_live=True,
    )
    return [
        answers.instructions(answer.instructions),
        el("p.lead-in", say("override.about")),
        desk.sheet._replace(is_unsure=lambda key: False).draw(dict.fromkeys(keys)),
        el("label.field", el("span", say("override.note")), note),
    ]


def _bar(desk: Desk, preview: Preview | Error | None) -> Element:
    """One big button leads on."""

    def onward(label: str, act: str, value: str = "", disabled: bool = False) -> Element:
        wording = say("mend" if desk.refused else label, count=len(state.asks))
        return button(".primary.onward", wording, f"crown-{act}", value, disabled=disabled)

    assistant, state = desk.assistant, desk.assistant.state
    undo = button("", shared_say("undo"), "crown-undo", disabled=not assistant.can_undo)
    if desk.is_overriding:
        buttons = [button("", say("cancel"), "crown-override"), onward("override.apply", "next")]
    elif preview:
        take = onward("favours.take", "take", disabled=isinstance(preview, Error))
        buttons = [button("", say("cancel"), "crown-favour"), take]
    elif assistant.is_over:
        buttons = [undo, onward("game.new", "new")]
    elif state.asks:
        buttons = [undo, onward("confirm", "next", " ".join(state.asks))]
    else:
        forward = (
            onward("roll", "roll")
            if state.awaits_roll
            else onward("go-on" if state.is_idle else "done", "next")
        )
        buttons = [undo, button("", say("override"), "crown-override"), forward]
    return el(".action-bar", buttons)
