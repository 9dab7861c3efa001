"""Someone at the table, who answers whatever the Crown's page asks and counts the work."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from functools import cached_property
from urllib.parse import parse_qsl

from tests.ui.desk import Desk, Page


class Screen(Page):
    @property
    def task(self):
        return next(each["data-task"] for each in self.elements if "data-task" in each)

    @property
    def phase(self):
        return next(each["data-reveal"] for each in self.elements if each.get("aria-current") == "step")

    @property
    def round(self):
        return int(re.search(r"status-round.*?<b>(\d)", self.html)[1])

    @property
    def cubes(self):
        """The players', then the Crown's."""
        return [int(count) for count in re.findall(r'class="purse.*?<b>(\d+)', self.html)]

    @property
    def is_asking(self):
        return any(self.values("crown-next"))

    @cached_property
    def fields(self):
        """The facts in the step's own panel."""
        panel = Page(self.html.partition("data-task")[2].partition("</section>")[0])
        return [each["data-fact"] for each in panel.elements if "data-fact" in each]

    def has_field(self, name):
        return any(each.get("name") == name for each in self.elements)


class Player(ABC):
    """`news` has, by phase, what is new on the table by then. Each piece is entered when it is asked for.

    Its "dice" are the results of that phase's rolls; after them every check fails.
    """

    def __init__(self):
        self.work = Counter()
        self._news, self._untold, self._dice = {}, {}, []

    @property
    @abstractmethod
    def screen(self): ...

    @abstractmethod
    def tap(self, act, value=None): ...

    @abstractmethod
    def type(self, name, text): ...

    @abstractmethod
    def choose(self, name, value): ...

    @abstractmethod
    def reload(self): ...

    def set(self, key, value):
        screen = self.screen
        if screen.has_field(f"typed:{key}"):
            self.type(f"typed:{key}", str(value))
        elif screen.has_field(f"chosen:{key}"):
            self.choose(f"chosen:{key}", str(value))
        elif f"{key}={value}" in screen.values("crown-set"):  # a chip that is right already has no such value
            self.tap("crown-set", f"{key}={value}")

    def begin(self, **setup):
        for key, value in setup.items():
            self.set(key, value)
        self.tap("crown-next")

    def new_round(self, news):
        self.work, self._news = Counter(), dict(news)

    def play_to(self, task):
        """On to its instructions."""
        while True:
            self._tell()
            if self.screen.task == task and not self.screen.is_asking:
                return
            self._go_on()

    def finish_round(self):
        self.play_to("upkeep")
        self._go_on()

    def _tell(self):
        self._untold |= self._news.pop(self.screen.phase, {})
        self._dice = list(self._untold.pop("dice", self._dice))
        while key := next((key for key in self.screen.fields if key in self._untold), None):
            self.set(key, self._untold.pop(key))
            self.work["entries"] += 1

    def _go_on(self):
        screen = self.screen
        if screen.is_asking:
            self.work.update(questions=1, offered=len(screen.fields))
            self.tap("crown-next")
        elif screen.values("crown-roll"):
            self.work["entries"] += 1
            self.tap("crown-roll", self._dice.pop(0) if self._dice else 3)
        else:
            self.work["steps"] += 1
            self.tap("crown-next")


class DeskPlayer(Player):
    """Without a browser. An `assistant` is put on the page as it stands."""

    def __init__(self, assistant=None, lang="en"):
        super().__init__()
        self.desk, self._screen = Desk(lang=lang).act("page", "crown"), None
        if assistant:
            self.desk.app.assistants["crown"].show(assistant)

    @property
    def assistant(self):
        return self.desk.app.assistants["crown"].desk.assistant

    @property
    def screen(self):
        self._screen = self._screen or Screen(self.desk.app.draw()[0])
        return self._screen

    def act(self, act, value="", content=b"", **form):
        self.desk.act(act, value, content, **form)
        self._screen = None
        return self.screen

    def tap(self, act, value=None, **form):
        offered = [each or "" for each in self.screen.values(act)]
        assert offered if value is None else str(value) in offered, f"No {act} {value} in: {self.screen.text}"
        return self.act(act, offered[0] if value is None else str(value), **form)

    def type(self, name, text):
        assert self.screen.has_field(name)
        return self.act("crown-typed", **{name: text})

    def choose(self, name, value):
        field = next(each for each in self.screen.elements if each.get("name") == name)
        return self.act(field["data-change"], field["data-value"], **{name: value})

    def reload(self, more=""):
        address = dict(parse_qsl(self.desk.address))
        self.desk, self._screen = Desk(lang=address["lang"]), None
        self.desk.app.go_to(address | {"crown": address.get("crown", "") + more})
        return self.screen
