"""The dashboard without a browser: its messages in, its page out."""

import json
from html.parser import HTMLParser
from urllib.parse import parse_qs

from mcnb.ui.addresses import address_of, go_to
from mcnb.ui.drawing import draw
from mcnb.ui.session import Session


class Page(HTMLParser):
    """Each element's attributes, and the text that a reader sees."""

    def __init__(self, html):
        super().__init__()
        self.html, self.elements, self.texts = html, [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.append({"tag": tag, **dict(attrs)})

    def handle_data(self, data):
        self.texts.append(data)

    @property
    def text(self):
        return " | ".join(self.texts)

    def values(self, act):
        return [each.get("data-value") for each in self.elements if each.get("data-act") == act]

    def preview(self, move):
        return Page(
            next(each for each in self.elements if each.get("data-value") == move)["data-preview"]
        ).text

    def barred(self):
        """Why each thing that can't be chosen can't, by its label."""
        return {
            each["aria-label"]: Page(each["data-preview"]).text
            for each in self.elements
            if "aria-disabled" in each
        }


class Desk:
    def __init__(self, game=None, bots=None, lang="en"):
        self.downloads = {}
        self.session = Session(lang, whole=True, download=self.downloads.__setitem__)
        if game:
            self.session.begin(game, bots)

    @property
    def playback(self):
        return self.session.playback

    @property
    def page(self):
        return Page(draw(self.session)[0])

    @property
    def charts(self):
        return draw(self.session)[1]

    @property
    def everything_sent(self):
        html, charts = draw(self.session)
        return html + json.dumps(charts, ensure_ascii=False)

    @property
    def notice(self):
        return self.session.notice and self.session.notice.text(self.session.lang)

    def act(self, act, value="", content=b"", **form):
        message = {"act": act, "value": value, "turn": self.session.turn, "form": form, "size": len(content)}
        self.session.act(message, content)
        while self.playback and self.playback.is_hurrying and self.session.page == "play":
            self.session.act({"act": "tick", "turn": self.session.turn})
        self.session.store()
        return self

    def finish_work(self):
        while "data-tick" in self.page.elements[0]:
            self.act("tick")
        return self

    def download(self, kind):
        self.downloads.clear()
        self.act("export", kind)
        (content,) = self.downloads.values()
        return content


def reloaded(desk):
    """What a new kernel makes of the page's address."""
    fresh = Desk()
    go_to(fresh.session, {key: values[0] for key, values in parse_qs(address_of(desk.session)).items()})
    return fresh
