"""The page that shows the player aid and prints it."""

from mcnb.core.errors import Error, quoted
from mcnb.games.million_club.engine.components import HouseRules
from mcnb.games.million_club.ui.aid import say
from mcnb.games.million_club.ui.aid.sheet import sheet
from mcnb.ui import course
from mcnb.ui.app import App, Frame
from mcnb.ui.html import Content, el
from mcnb.ui.pages.named import NamedPage
from mcnb.ui.parts.controls import button


class AidPage(NamedPage):
    about = "million-club"

    def __init__(self, name: str, app: App) -> None:
        if name:
            raise Error(course.say("no-such-page", path=quoted(f"aid/{name}")))
        super().__init__(name, app)

    def draw(self, frame: Frame) -> Content:
        buttons = [button(".primary", say("print"), "print"), button("", say("back"), "course")]
        bar = el(".aid-bar.screen-only", el("p", say("about")), el(".buttons", buttons))
        return el("main.aid", bar, sheet(HouseRules()))
