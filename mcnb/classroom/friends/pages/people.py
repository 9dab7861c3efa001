"""Who is there, and what the others can do about it: the same on a phone and on the computer."""

from collections.abc import Sequence

from mcnb.classroom.friends import say
from mcnb.classroom.friends.evening import AGREEMENTS, Evening, Wish
from mcnb.classroom.friends.state import FriendsState
from mcnb.classroom.pages.app import ClassApp
from mcnb.classroom.pages.parts import confirmation
from mcnb.classroom.roster import MAX_NAME, Student, bot_name
from mcnb.classroom.table import Table
from mcnb.core import typed
from mcnb.core.errors import Error
from mcnb.core.text import Text
from mcnb.ui import say as ui_say
from mcnb.ui.actions import Action, Responder, action
from mcnb.ui.app import Dialog
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.parts.controls import button, field, seat_label


def state_of(app: ClassApp) -> FriendsState:
    assert isinstance(app.server, FriendsState)
    return app.server


def names(friends: Sequence[Student]) -> list[str]:
    return [each.name for each in friends]


def save_button(table: Table) -> Element:
    return button("", ui_say("save"), "export", table.number, title=say("save.about"))


class People(Responder):
    """`me` is whose phone it is, and None on the computer's page."""

    def __init__(self, app: ClassApp, me: Student | None) -> None:
        self._app, self._state, self._me = app, state_of(app), me

    @property
    def _evening(self) -> Evening:
        return self._state.evening

    def _friend(self, id: str) -> Student | None:
        return next((each for each in self._evening.roster if str(each.id) == id), None)

    def _table(self, number: str) -> Table:
        tables = self._evening.tables
        return tables[typed.whole_number(number, 1, len(tables)) - 1]

    @property
    def _stage(self) -> str:
        """So that a late tap doesn't end the next game or evening."""
        return f"{self._evening.id}/{self._evening.current_table}"

    @property
    def _may_grant(self) -> bool:
        return self._me is None or self._evening.may_grant(self._me)

    @property
    def may_change_games(self) -> bool:
        return self._me in (None, self._evening.chooser)

    # Actions

    @action("wish", "allow", "refuse")
    def _agree(self, action: Action) -> None:
        """By its tick, or in answer to another's."""
        wish: Wish = typed.one_of(action.value, {str(each): each for each in AGREEMENTS})
        is_allowed = bool(action.form.get(wish)) if action.act == "wish" else action.act == "allow"
        if self._me:
            self._evening.allow(self._me, wish, is_allowed)

    @action("leave-out", once=True)
    def _leave_out(self, action: Action) -> None:
        self._app.dialog = ""
        if friend := self._friend(action.value):
            if not self._evening.may_leave_out(friend, self._me):
                raise Error(say("people.is-back", name=friend.name))
            self._evening.leave_out(friend)

    @action("deal-in", once=True)
    def _deal_in(self, action: Action) -> None:
        if self._me:
            self._evening.deal_in(self._me)

    @action("remove", once=True)
    def _remove(self, action: Action) -> None:
        self._app.dialog = ""
        if not self._me and (friend := self._friend(action.value)):
            self._evening.remove(friend)

    @action("rename", once=True)
    def _rename(self, action: Action) -> None:
        if self._me:
            self._evening.rename(self._me, str(action.form.get("new-name", "")))
        self._app.dialog = ""

    @action("ask-seat", once=True)
    def _ask_for_a_seat(self, action: Action) -> None:
        if self._me:
            self._evening.ask_for(self._me, typed.whole_number(action.value, 0, 100))

    @action("ask-to-be", once=True)
    def _ask_to_be(self, action: Action) -> None:
        if self._me and (friend := self._friend(action.value)):
            self._evening.ask_for(self._me, friend)

    @action("grant", once=True)
    def _grant(self, action: Action) -> None:
        """Only what was on the screen, and not what the friend has asked for since."""
        for friend, wanted in self._evening.requests.items():
            if self._may_grant and action.value == _key(friend, wanted):
                self._evening.grant(friend)

    @action("drop", once=True)
    def _drop_request(self, action: Action) -> None:
        if (friend := self._friend(action.value)) and (self._may_grant or friend is self._me):
            self._evening.drop_request(friend)

    @action("stand-in", once=True)
    def _stand_in(self, action: Action) -> None:
        if self._me:
            self._evening.stand_in(self._me)

    @action("rematch", once=True)
    def _ask_for_rematch(self, action: Action) -> None:
        self._app.dialog = ""
        if self._me:
            self._evening.ask_for_rematch(self._me, typed.flag(action.value))

    @action("aside", once=True)
    def _put_aside(self, action: Action) -> None:
        evening, self._app.dialog = self._evening, ""
        if self.may_change_games and action.value == self._stage:
            evening.put_aside()

    @action("go-on", once=True)
    def _take_up(self, action: Action) -> None:
        if self.may_change_games:
            self._evening.take_up(self._table(action.value))

    @action("anew", once=True)
    def _begin_anew(self, action: Action) -> None:
        self._app.dialog = ""
        if not self._me and action.value == self._stage:
            self._state.begin_anew()

    @action("retry")
    def _try_again(self, action: Action) -> None:
        self._state.try_again()

    @action("export", once=True)
    def _save(self, action: Action) -> None:
        game = self._evening.finished_game(self._table(action.value))
        self._app.download(f"{game.tree.engine.name}-friends-{action.value}.json", game.as_save())

    # Drawing

    def dialog(self, name: str) -> Dialog | None:
        kind, _, id = name.partition("/")
        if kind in ("aside", "anew"):
            words = say(f"{kind}.question"), say(f"{kind}.consequence"), say(f"{kind}.yes")
            return confirmation(*words, kind, self._stage)
        if kind == "rename" and self._me:
            typed_name = el(
                "input", name="new-name", value=self._me.name, maxlength=MAX_NAME, data_enter="rename"
            )
            return say("people.rename"), [
                field(say("join.name"), typed_name),
                button(".primary", say("people.rename"), "rename"),
            ]
        if kind in ("leave-out", "remove") and (friend := self._friend(id)):
            key = "leave" if friend is self._me else kind
            question = say(f"{key}.question", name=friend.name)
            consequence = say(f"{key}.consequence", name=friend.name)
            return confirmation(question, consequence, say(f"{key}.yes"), kind, friend.id)
        return None

    def prompts(self, *, with_rematch: bool = False) -> Element:
        """What waits for an answer. It is always there, so that the page below it stays as it is."""
        evening, me, lines = self._evening, self._me, list[Content]()
        requests = evening.requests
        for friend, wanted in requests.items():
            if friend is me:
                lines.append(_prompt(say("request.waiting"), button("", say("cancel"), "drop", friend.id)))
            elif self._may_grant:
                yes = button(".primary", say("request.yes"), "grant", _key(friend, wanted))
                lines.append(
                    _prompt(_request(friend, wanted), yes, button("", say("request.no"), "drop", friend.id))
                )
        earlier = me and evening.roster.namesake(me)
        if me and earlier and me not in requests and evening.may_ask(me, earlier):
            yes = button(".primary", say("people.is-me"), "ask-to-be", earlier.id)
            rename = button("", say("people.rename"), "dialog", "rename")
            lines.append(_prompt(say("request.namesake", name=earlier.name), yes, rename))
        if me and evening.in_play and (wish := evening.proposed_to(me)):
            allowing = [each for each in evening.players if evening.wishes(each, wish)]
            yes, no = (
                button(".primary", say("request.yes"), "allow", wish),
                button("", say("request.no"), "refuse", wish),
            )
            lines.append(_prompt(say(f"agree.proposed.{wish}", names=names(allowing)), yes, no))
        if with_rematch and (words := self._rematch_words()):
            lines.append(_prompt(words, self.rematch_button()))
        return el(".prompts", lines)

    def trouble(self, table: Table) -> tuple[Content, Content]:
        """Why the game can't go on, if so, and the button that helps."""
        friend = table.awaited
        if table.failure or self._evening.is_paused:
            why = table.failure or say("store.for-students")
            return el("p.caution", why), button(".primary", say("work.retry"), "retry")
        if table.is_over and self._me and self._evening.wishes(self._me, "rematch"):
            missing = self._evening.yet_to_agree("rematch")
            friend = next((each for each in missing if not each.is_online), None)
        if not friend or friend.is_online:
            return None, None
        if table.is_over:
            helping = button("", say("rematch.without", name=friend.name), "leave-out", friend.id)
        else:
            helping = button("", say("leave-out.yes"), "dialog", f"leave-out/{friend.id}")
        return el("p.caution", say("people.is-offline", name=friend.name)), helping

    def bots_seats(self, table: Table) -> Content:
        """For a friend who is watching."""
        if self._me and (own := self._evening.seat_left_by(self._me)) is not None:
            return button(".primary", say("request.take-again"), "ask-seat", own)
        return [
            button(".primary", say("request.take", name=bot_name(seat)), "ask-seat", seat)
            for seat in range(len(table.seats))
            if self._me and self._me not in self._evening.requests and self._evening.may_ask(self._me, seat)
        ]

    def panel(self) -> Element:
        evening = self._evening
        table, players = evening.in_play, evening.players
        bots = (len(table.seats) if table else evening.settings.size) - len(players)
        rows = [self._row(friend, friend in players) for friend in evening.roster]
        filling = say("people.bots", count=bots, bot=seat_label(evening.settings.bot))
        way_out = "aside" if table else "anew"
        is_offered = self.may_change_games if table else bool(rows) and not self._me
        return el(
            "section.panel.resume.company",
            el("h2", say("people.title")),
            el("ul", rows) if rows else el("p", say("people.nobody")),
            bool(rows and bots) and el("p.note", filling),
            bool(rows) and [self._agreement(wish) for wish in AGREEMENTS],
            is_offered and el(".buttons", button("", say(f"{way_out}.yes"), "dialog", way_out)),
        )

    def _row(self, friend: Student, is_playing: bool) -> Element:
        evening, me = self._evening, self._me
        is_watching = evening.sits_out(friend)
        marks = [
            friend is me and "you",
            friend is evening.chooser and not evening.in_play and "chooses",
            not is_playing and ("watches" if is_watching or evening.in_play else "no-seat"),
            not friend.is_online and "offline",
        ]
        may_be_me = me is not None and evening.may_ask(me, friend)
        may_return = is_watching and friend is me and not evening.in_play
        buttons = [
            friend is me and button("", say("people.rename"), "dialog", "rename"),
            may_be_me and button("", say("people.is-me"), "ask-to-be", friend.id),
            not is_watching and evening.may_leave_out(friend, me) and self._leaving_out(friend),
            may_return and button(".primary", say("people.deal-in"), "deal-in"),
            not me and button("", say("remove.yes"), "dialog", f"remove/{friend.id}"),
        ]
        about = say("people.marks", marks=[say(f"people.{mark}") for mark in marks if mark])
        words = el("span", el("strong", el("bdi", friend.name)), el("small", about))
        return el(
            "li",
            words,
            el(".buttons", buttons),
            cls=classes(offline=not friend.is_online),
            data_key=friend.id,
        )

    def _leaving_out(self, friend: Student) -> Content:
        is_me = friend is self._me
        if not self._evening.in_play:
            return button("", say("people.watch" if is_me else "people.leave-out"), "leave-out", friend.id)
        label = say("leave.yes" if is_me else "leave-out.yes")
        return friend in self._evening.places and button("", label, "dialog", f"leave-out/{friend.id}")

    def _agreement(self, wish: Wish) -> Element:
        evening, me = self._evening, self._me
        missing = names(evening.yet_to_agree(wish))
        if evening.is_agreed(wish):
            status = say("agree.on")
        else:
            status = (
                say("agree.missing", names=missing)
                if len(missing) < len(evening.players)
                else say("agree.off")
            )
        words = el("span", el("strong", say(f"agree.{wish}")), el("small", status))
        if not (me and me in evening.players):
            return el(".consent", words, data_key=wish)
        checked = evening.wishes(me, wish)
        box = el("input", type="checkbox", name=wish, checked=checked, data_change="wish", data_value=wish)
        return el("label.check.consent", box, words, data_key=wish)

    def rematch_button(self) -> Element:
        is_asked = self._me and self._evening.wishes(self._me, "rematch")
        if is_asked:
            return button("", say("rematch.withdraw"), "rematch", "no")
        return button(".primary", say("rematch"), "rematch", "yes")

    def rematch_status(self) -> Content:
        return (words := self._rematch_words()) and el("p.settled", words)

    def _rematch_words(self) -> Text | None:
        evening = self._evening
        asking = [each for each in evening.willing if evening.wishes(each, "rematch")]
        if not (asking and evening.is_over and (missing := evening.yet_to_agree("rematch"))):
            return None
        return say("rematch.status", asking=names(asking), missing=names(missing))


def _key(friend: Student, wanted: int | Student) -> str:
    return f"{friend.id}/friend/{wanted.id}" if isinstance(wanted, Student) else f"{friend.id}/seat/{wanted}"


def _request(friend: Student, wanted: int | Student) -> Text:
    if isinstance(wanted, Student):
        return say("request.to-be", name=friend.name, other=wanted.name)
    return say("request.seat", name=friend.name, bot=bot_name(wanted))


def _prompt(words: Text, *buttons: Element) -> Element:
    return el(".prompt-line", el("span", words), el(".buttons", buttons), role="status")
