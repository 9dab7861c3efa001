"""The dashboard without a browser: its messages in, its page out."""

import json
import re
from functools import cached_property, lru_cache
from html.parser import HTMLParser
from urllib.parse import parse_qsl

from mcnb.ui.actions import Action
from mcnb.ui.dashboard import DashboardApp

# A tag, a comment, or an element whose content is no markup.
_MARKUP = re.compile(
    r"""(<(?:style\b.*?</style>|script\b.*?</script>|!--.*?-->|/?[a-z](?:[^>"']++|"[^"]*"|'[^']*')*+>))""",
    re.DOTALL | re.IGNORECASE,
)


@lru_cache(maxsize=20_000)
class _Piece(HTMLParser):
    """The parser is slow, and most tags and words are the same from one page to the next."""

    def __init__(self, html):
        super().__init__()
        self.elements, self.texts = [], []
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attrs):
        self.elements.append({"tag": tag, **dict(attrs)})

    def handle_data(self, data):
        self.texts.append(data)


class Page:
    """Each element's attributes, and the text that a reader sees."""

    def __init__(self, html):
        self.html = html

    @cached_property
    def _pieces(self):
        return [*map(_Piece, filter(None, _MARKUP.split(self.html)))]

    @cached_property
    def elements(self):
        return [each.copy() for piece in self._pieces for each in piece.elements]

    @cached_property
    def texts(self):
        return [each for piece in self._pieces for each in piece.texts]

    @property
    def root(self):
        """The first element, without reading the others."""
        return Page(_MARKUP.search(self.html)[0]).elements[0]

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
        self.app = DashboardApp(lang, self.downloads.__setitem__, is_whole=True)
        if game:
            self.app.begin(game, bots)

    @property
    def playback(self):
        return self.app.playback

    @property
    def page(self):
        return Page(self.app.draw()[0])

    @property
    def address(self):
        return self.page.root["data-address"]

    @property
    def charts(self):
        return self.app.draw()[1]

    @property
    def everything_sent(self):
        html, charts = self.app.draw()
        return html + json.dumps(charts, ensure_ascii=False)

    @property
    def notice(self):
        return self.app.notice and self.app.notice.text(self.app.lang)

    def act(self, act, value="", content=b"", **form):
        self.app.act(Action(act, value or "", self.app.turn, form, content, len(content)))
        while self.playback and self.playback.is_hurrying and self.app.showing == "play":
            self.app.act(Action("tick", turn=self.app.turn))
        self.app.store()
        return self

    def finish_work(self):
        while "data-tick" in self.page.root:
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
    fresh.app.go_to(dict(parse_qsl(desk.address)))
    return fresh
