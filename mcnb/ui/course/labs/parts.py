"""Small pieces that a lab's page and its teacher's page share."""

from collections.abc import Sequence

from mcnb.core.registry import GAMES
from mcnb.core.text import Text, joined
from mcnb.course import catalogue
from mcnb.course.labs.lab import Lab, Settings
from mcnb.course.labs.settings import in_words
from mcnb.ui.course.labs import say
from mcnb.ui.html import Element, el


def byline(lab: Lab) -> Text:
    game = catalogue.game_of(lab)
    names = list(GAMES[game].labs)
    if lab.name not in names:
        return joined(" · ", say("byline.own"), say("minutes", minutes=sum(lab.plan)) if lab.plan else None)
    key = "byline" if len(names) > 1 else "byline.only"
    return say(
        key, game=GAMES[game].title, number=names.index(lab.name) + 1, count=len(names), minutes=sum(lab.plan)
    )


def settings_line(lab: Lab, settings: Settings) -> Element:
    return el("p.note", joined(" · ", *in_words(lab, settings)))


def bullets(texts: Sequence[Text]) -> Element:
    return el("ul.bullets", [el("li", each) for each in texts])
