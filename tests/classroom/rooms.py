"""A classroom without a server or a browser, on a clock of its own."""

import base64
import csv
import io
import json
import re
import time
import zipfile

from mcnb.classroom import clock, copies
from mcnb.classroom.network import JoinAddress
from mcnb.classroom.pages.student.app import StudentApp
from mcnb.classroom.pages.teacher.app import TeacherApp
from mcnb.classroom.settings import Settings
from mcnb.classroom.state import ServerState
from mcnb.ui.actions import Action
from tests.ui.desk import Page

_RESULTS = {}


class AtOnce:
    """Stands in for the worker processes."""

    def result(self, function, *arguments):
        if (function, arguments) not in _RESULTS:
            _RESULTS[function, arguments] = function(*arguments)
        return _RESULTS[function, arguments]

    def retry(self):
        pass

    def close(self):
        pass


class Never(AtOnce):
    def result(self, function, *arguments):
        return None


class Window:
    def __init__(self, app):
        self.app = app

    @property
    def page(self):
        return Page(self.app.draw()[0])

    @property
    def charts(self):
        return self.app.draw()[1]

    @property
    def everything_sent(self):
        return json.dumps(self.app.draw(), ensure_ascii=False)

    @property
    def notice(self):
        return self.app.notice and str(self.app.notice)

    @property
    def moves(self):
        return self.page.values("move")

    @property
    def turn(self):
        return self.page.root["data-turn"]

    def act(self, act, value="", *, turn=None, file=b"", **form):
        self.app.act(Action(act, str(value), turn or self.turn, form, file, len(file)))
        return self

    def click(self, label):
        """The last button with these words, which is the dialog's if that has one."""
        *_, (act, value) = re.findall(
            f'data-act="([^"]*)"(?: data-value="([^"]*)")?[^>]*>{label}<', self.page.html
        )
        return self.act(act, value)

    def download(self, kind, **form):
        self.act("page", "debrief").act("export", kind, **form)
        return base64.b64decode(self.app.extras["content"])


class Site:
    def __init__(self):
        self.time = time.time()
        self.phones, self.keys = {}, {}
        self.boot()

    def boot(self):
        self.server = ServerState(JoinAddress("127.0.0.1", 8877))
        self.server.background = self.server.reviews.background = AtOnce()
        self.teacher = self.teacher_window()

    def restart(self):
        """The phones come back with their keys."""
        self.server.close()
        self.boot()
        self.phones = {name: self.phone(key) for name, key in self.keys.items()}

    @property
    def room(self):
        self.server.room.now = lambda: self.time
        return self.server.room

    def teacher_window(self, **address):
        return Window(TeacherApp(self.server, address))

    def phone(self, key="", origin="192.0.2.7", **address):
        return Window(StudentApp(self.server, address, key, origin))

    def open(self, position=None, **settings):
        if position:
            settings |= {"position": copies.nameless_save(position), "size": len(position.players)}
        self.server.classes.create("", Settings(**settings))
        return self

    def join(self, *names):
        for name in names:
            self.phones[name] = self.phone().act("join", code=self.room.code, name=name)
            self.keys[name] = self.phones[name].app.extras.get("key", "")
        return self.phones[names[-1]]

    def start(self, *names, **settings):
        """Returns the first table."""
        self.open(**settings).join(*names)
        self.teacher.act("page", "tables").act("start")
        self.wait(0.5)
        return self.room.tables[0]

    def wait(self, seconds):
        for _ in range(round(seconds / 0.25)):
            self.time += 0.25
            clock.tick(self.room)

    def at(self, table, seat):
        """The phone of whoever sits there."""
        return next(each for each in self.phones.values() if each.app.member.student is table.seats[seat])

    def play(self, table, *moves):
        for move in moves:
            assert not self.at(table, table.game.seat_to_move).act("move", move).notice, move

    def play_until(self, is_done, tables=None):
        """Students move as the standard bot would."""
        for _ in range(5000):
            if is_done():
                return
            for table in tables or self.room.tables:
                if table.awaited and not table.awaited.is_simulated and not self.room.hold(table):
                    self.room.move(table.awaited, self.room.turn_of(table), table.bots_move())
            self.wait(1)
        raise AssertionError("The class doesn't get there.")

    def finish(self):
        self.play_until(lambda: self.room.is_over)

    def made_by(self):
        return [row["made_by"] for row in self.room.store.rows("moves")]


def names(count):
    return [f"Student {number}" for number in range(1, count + 1)]


def csv_sheets(content, delimiter=","):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {
            name.removesuffix(".csv"): list(
                csv.DictReader(io.StringIO(archive.read(name).decode("utf-8-sig")), delimiter=delimiter)
            )
            for name in archive.namelist()
        }
