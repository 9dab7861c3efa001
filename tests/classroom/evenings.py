"""`mcnb friends` without a server or a browser, on a clock of its own."""

import re
import time
from html import unescape

from mcnb.classroom.friends.pages.computer import ComputerApp
from mcnb.classroom.friends.pages.phone import FriendApp
from mcnb.classroom.friends.state import FriendsState
from mcnb.classroom.network import JoinAddress
from mcnb.core.text import LANGUAGES
from tests.classroom.rooms import AtOnce, Never, Window

SCHOOL = re.compile(
    r"\b(teach(ers?|ing)|students?|class(es|room)?|school|pupils?|lehr\w*|lernsatz|schüler\w*|schul\w{0,8}netz\w*"
    r"|schule|klassen?|unterricht\w*)\b",
    re.IGNORECASE,
)


class Screen(Window):
    """Whatever a test looks at is searched for the words of a school, in both languages."""

    @property
    def page(self):
        own = self.app.lang
        for self.app.lang in LANGUAGES:
            words = re.sub(r' class="[^"]*"', "", unescape(self.app.draw()[0]))
            assert not (found := SCHOOL.search(words)), words[found.start() - 80 : found.end() + 80]
        self.app.lang = own
        return super().page

    @property
    def turn(self):
        return unescape(re.search('data-turn="([^"]*)"', self.app.draw()[0])[1])

    @property
    def notice(self):
        if self.app.notice:
            assert not SCHOOL.search(" ".join(map(self.app.notice.text, LANGUAGES)))
        return super().notice

    def choose(self, **choices):
        for name, value in choices.items():
            assert not self.act("choose", name, **{name: str(value)}).notice
        return self

    def allow(self, wish, is_allowed=True):
        return self.act("wish", wish, **{wish: is_allowed})


class Night:
    def __init__(self):
        self.time = time.time()
        self.phones, self.keys = {}, {}
        self.boot()

    def boot(self):
        self.server = FriendsState(JoinAddress("127.0.0.1", 8844))
        self.server.background, self.server.reviews.background = AtOnce(), Never()
        self.computer = Screen(ComputerApp(self.server, {}))

    def restart(self):
        """The phones come back with their keys."""
        self.server.close()
        self.boot()
        self.phones = {name: self.phone(key) for name, key in self.keys.items()}

    def __getitem__(self, name):
        return self.phones[name]

    @property
    def evening(self):
        return self.server.evening

    @property
    def table(self):
        return self.evening.table

    def phone(self, key=""):
        return Screen(FriendApp(self.server, {"code": self.evening.code}, key, "192.0.2.7"))

    def join(self, *names):
        for name in names:
            phone = self.phone().act("join", name=name)
            name = phone.app.member.student.name
            self.phones[name], self.keys[name] = phone, phone.app.extras["key"]
        return phone

    def switch_off(self, name):
        self.phones.pop(name).app.leave()

    def switch_on(self, name):
        self.phones[name] = self.phone(self.keys[name])
        return self.phones[name]

    def start(self, *names, is_short=False, **choices):
        self.join(*names)
        rules = {"A-closed_discs": "1"} if is_short else {}
        assert not self[names[0]].choose(**{"bot": "level-1"} | choices).act("start", **rules).notice
        return self.table

    def wait(self):
        """As long as a bot takes."""
        self.evening.now = lambda: self.time
        for _ in range(2):
            self.server.tick()
            self.time += 1

    @property
    def due(self):
        return self[self.table.awaited.name]

    def play_until(self, is_done):
        """Friends move as the standard bot would."""
        for _ in range(2000):
            if is_done():
                return
            if friend := self.table.awaited:
                self.evening.move(friend, self.evening.turn_of(self.table), self.table.bots_move())
            else:
                self.wait()
        raise AssertionError("The game doesn't get there.")

    def finish(self):
        self.play_until(lambda: self.table.is_over)
