"""The dialogs Share and Open."""

from mcnb.core.errors import Error
from mcnb.core.text import Text
from mcnb.ui import say as page_say
from mcnb.ui.actions import Action, Responder, action
from mcnb.ui.app import App, Dialog
from mcnb.ui.history import EVERYTHING, Viewer
from mcnb.ui.html import Content, el
from mcnb.ui.links import say
from mcnb.ui.links.games import link_to
from mcnb.ui.links.opening import open_link
from mcnb.ui.links.subjects import Link, Table
from mcnb.ui.parts.controls import button, field, select

Subject = Table | Link


class Sharing(Responder):
    """Its choices last only while the dialog is open, so that all cards are never shared by habit."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._subject: Subject | None = None
        self._viewer: Viewer = None
        self._with_lines = False
        self._link: Link | Error = Link("")
        self._problem: Text | None = None  # with what was pasted

    def button(self) -> Content:
        return self._app.page.can_share and button("", say("share"), "share")

    @action("share")
    def _begin(self, action: Action) -> None:
        page = self._app.page
        if not page.can_share:
            return
        self._subject, self._with_lines = page.shared(), False
        if isinstance(self._subject, Table):
            self._viewer = self._subject.usual_viewer
        self._make()
        self._app.dialog = "share"

    @action("share-choice")
    def _choose(self, action: Action) -> None:
        if isinstance(self._subject, Table):
            viewers = {str(each): each for each in _viewers(self._subject)}
            self._viewer = viewers.get(action.form.get("share-cards", ""), self._subject.usual_viewer)
            self._with_lines = action.form.get("share-extent") == "game"
            self._make()

    def _make(self) -> None:
        if not isinstance(self._subject, Table):
            self._link = self._subject or Link("")
            return
        try:
            self._link = link_to(self._subject, self._viewer, with_lines=self._with_lines)
        except Error as error:  # another choice may fit
            self._link = error

    @action("picture-export", once=True)
    def _save_picture(self, action: Action) -> None:
        from mcnb.ui.links.picture import picture  # the first page draws no charts as images

        if isinstance(self._subject, Table) and self._app.dialog == "share":
            self._app.download(*picture(self._subject, self._viewer, self._app.lang))

    @action("open-link", once=True)
    def _open(self, action: Action) -> None:
        try:
            open_link(self._app, str(action.form.get("pasted", "")))
        except Error as error:
            self._problem = error.message

    def forget_problem(self) -> None:
        self._problem = None

    def draw(self, name: str) -> Dialog | None:
        if name == "open":
            return page_say("open"), self._open_form()
        if name != "share" or self._subject is None:
            return None
        link, table = self._link, self._subject if isinstance(self._subject, Table) else None
        choices = table and self._choices(table)
        picture = table and el(".buttons", button("", say("picture"), "picture-export"))
        if isinstance(link, Error):
            return say("share"), el(".link-side", choices, el("p.caution", link.message), picture)
        notes = [el("p", each, cls=table and self._viewer == EVERYTHING and "caution") for each in link.notes]
        return say("share"), self._app.draw_link(link.word, [choices, notes], picture)

    def _choices(self, table: Table) -> Content:
        extents: dict[str, Content] = {each: say(f"extent.{each}") for each in ("position", "game")}
        cards: dict[Viewer, Content] = {each: _label(table, each) for each in _viewers(table)}
        extent = "game" if self._with_lines else "position"
        return [
            field(say("extent"), select("share-extent", extents, extent, data_change="share-choice")),
            field(
                say("cards"),
                select(
                    "share-cards",
                    {str(k): v for k, v in cards.items()},
                    self._viewer,
                    data_change="share-choice",
                ),
            ),
        ]

    def _open_form(self) -> Content:
        pasted = el("input", type="text", name="pasted", autocomplete="off", spellcheck="false")
        return el(
            ".open-form",
            el(".buttons", button(".primary", say("open.file"), "browse")),
            el("p.note", say("open.files")),
            field(say("open.field"), pasted, wide=True),
            self._problem and el("p.caution", self._problem, role="alert"),
            el(".buttons", button("", say("open.link"), "open-link")),
            data_enter="open-link",
        )


def _viewers(table: Table) -> list[Viewer]:
    """Lines on imagined cards fit only the seat that they were imagined for."""
    if table.imagined:
        return [table.viewer]
    return [*range(len(table.game.players)), None, EVERYTHING]


def _label(table: Table, viewer: Viewer) -> Text:
    if isinstance(viewer, int):
        return say("cards.seat", name=table.game.tree.narrator.names[viewer])
    return say("cards.onlooker" if viewer is None else "cards.all")
