"""Leaving a page and coming back, or a new connection, loses nothing typed or chosen."""

import json
from random import Random
from urllib.parse import parse_qsl

import pytest

from mcnb.classroom.pages.teacher import sources
from mcnb.core.loading import new_game
from mcnb.core.registry import ENGINES
from mcnb.ui.actions import Action
from tests.classroom.rooms import Never, names

STEPS = 50
NOT_CLICKED = {"browse", "print", "delete", "shelve", "rehearse", "bots-finish", "remove", "lang"}


class Tab:
    """As in a browser, what is typed stays there until an action or a new connection takes it along."""

    def __init__(self, connect, random):
        self.connect, self.random, self.window, self.typed = connect, random, connect(), {}
        self.draw()

    def draw(self):
        self.window.app.notice = None
        self.page = self.window.page
        self.turn = self.page.elements[0]["data-turn"]

    @property
    def fields(self):
        fields, select = {}, None
        for each in self.page.elements:
            if each["tag"] == "select":
                select = each["name"]
            elif each["tag"] == "option" and ("selected" in each or select not in fields):
                fields[select] = each["value"]
            elif each["tag"] == "input" and "name" in each:
                is_box = each.get("type") == "checkbox"
                fields[each["name"]] = "checked" in each if is_box else each.get("value", "")
        return fields | self.typed

    @property
    def look(self):
        page = self.page
        chosen = [each.get("data-value") for each in page.elements if each.get("aria-pressed") == "true"]
        return page.texts, self.fields, chosen, self.turn

    def send(self, act, value=""):
        form, self.typed = self.fields, {}
        self.window.app.act(Action(act, value or "", self.turn, form))
        self.draw()

    def do_something(self):
        elements = self.page.elements
        if dialogs := [index for index, each in enumerate(elements) if each["tag"] == "dialog"]:
            elements = elements[dialogs[0] :]
        usable = [each for each in elements if "disabled" not in each]
        fields = [each for each in usable if "name" in each]
        buttons = [each for each in usable if each.get("data-act", "lang") not in NOT_CLICKED]
        if fields and (not buttons or self.random.random() < 0.5):
            field = self.random.choice(fields)
            self.typed[field["name"]] = self._other_value(field, elements)
            is_typed = "data-live" in field and field.get("type") != "checkbox"
            if "data-change" in field and (not is_typed or self.random.random() < 0.5):
                self.send(field["data-change"])
        else:
            act = self.random.choice(sorted({each["data-act"] for each in buttons}))
            self.send(
                act,
                self.random.choice([each for each in buttons if each["data-act"] == act]).get("data-value"),
            )

    def _other_value(self, field, elements):
        if field["tag"] == "select":
            later = elements[elements.index(field) + 1 :]
            count = next((n for n, each in enumerate(later) if each["tag"] != "option"), len(later))
            return self.random.choice(later[:count])["value"]
        is_box = field.get("type") == "checkbox"
        return not self.fields[field["name"]] if is_box else str(self.random.randint(2, 12))

    def reconnect(self):
        app, hello = self.window.app, Action("hello", "", self.turn, self.fields)
        address = dict(parse_qsl(self.page.elements[0]["data-address"]))
        memo = json.loads(json.dumps(app.memo))
        app.leave()
        self.window, self.typed = self.connect(**address), {}
        self.window.app.come_back(memo, hello)
        self.draw()

    def leave_and_return(self):
        page = self.page
        here = [each["data-value"] for each in page.elements if each.get("aria-current") == "page"]
        if here and "<dialog" not in page.html:
            self.send("page", self.random.choice(page.values("page")))
            self.send("page", *here)

    def wander(self, meanwhile=lambda: None):
        for _ in range(STEPS):
            self.do_something()
            meanwhile()
            before, first = self.look, int(bool(self.typed))  # the words follow what is typed once it is sent
            self.random.choice([self.reconnect, self.leave_and_return])()
            assert self.look[first:] == before[first:]


@pytest.fixture
def random(site, monkeypatch, request):
    random = Random(request.node.name)
    site.server.background = Never()
    monkeypatch.setattr(sources, "Random", lambda: random)
    monkeypatch.setattr(sources, "new_game", lambda name: new_game(name, seed=1))
    return random


@pytest.mark.parametrize("page", ["classes", "tables", "debrief", "projector"])
def test_the_teacher_loses_nothing(site, random, page):
    site.start(*names(3), size=2, rounds=2, seconds=0)
    site.play_until(lambda: site.room.tables[0].round == 2)
    Tab(lambda **address: site.teacher_window(**{"page": page} | address), random).wander()


@pytest.mark.parametrize("game", ENGINES)
@pytest.mark.parametrize("stage", ["joining", "primer", "table"])
def test_a_student_loses_nothing(site, random, game, stage):
    site.open(game=game, seconds=0).join("Ann")
    if stage == "table":
        site.teacher.act("page", "tables").act("start")
    key = "" if stage == "joining" else site.keys["Ann"]
    tab = Tab(lambda **address: site.phone(key, **address), random)

    def let_time_pass():
        site.wait(1.25)
        tab.draw()
        while "data-tick" in tab.page.elements[0]:
            tab.send("tick")

    tab.wander(let_time_pass)


def test_a_position_that_a_restart_has_lost_is_asked_for_again(site):
    memo = site.teacher.act("example", "million-club", title="10b").app.memo
    site.restart()
    site.teacher.app.recall(memo)
    assert "starting position again" in site.teacher.notice and 'value="10b"' in site.teacher.page.html
