"""What the browser's worker runs, here on CPython."""

import json
import sys
from types import SimpleNamespace

import pytest

import mcnb
from mcnb.core.registry import GAMES
from mcnb.site import host, sources
from mcnb.site.app import SiteApp
from tests.ui.desk import Page


class Tab:
    def __init__(self, archives=None):
        self.host = host.Host("https://example.org/games/", archives or host.LateArchives(None, {}, None))
        self.act("hello", lang="en")

    def act(self, act, value="", **form):
        turn = "" if act == "hello" else self.page.elements[0]["data-turn"]
        self.host.act(json.dumps({"act": act, "value": value, "form": form, "turn": turn}))
        return self

    @property
    def page(self):
        return Page(json.loads(self.host.draw())["html"])

    def pass_on(self, other):
        for name, data, time in self.host.files.changes():
            other.host.files.receive(name, data and SimpleNamespace(to_bytes=lambda data=data: data), time)


def test_the_app_gets_the_fragment_and_knows_its_site(monkeypatch):
    opened = []
    monkeypatch.setattr(SiteApp, "open_fragment", lambda app, fragment: opened.append(app.site + fragment))
    Tab().act("fragment", "abc")
    assert opened == ["https://example.org/games/abc"]


def test_a_chart_is_sent_again_only_when_it_has_changed():
    tab = Tab().act("play-now")
    first, second = (json.loads(tab.host.draw())["charts"] for _ in range(2))
    assert all(first.values()) and second == dict.fromkeys(first) != {}


def test_written_and_deleted_files_reach_another_tab_which_has_nothing_to_store_for_it():
    one, other = Tab().act("play-now"), Tab()
    one.pass_on(other)
    (id,) = other.act("page", "home").page.values("reopen")
    one.host.files.delete(f"games/{id}.json")
    one.pass_on(other)
    assert not other.act("page", "home").page.values("reopen")
    assert other.host.files.changes() == one.host.files.changes() == []


@pytest.mark.parametrize(
    ("acts", "ending"),
    [
        ([("play-now",)], ".json"),
        ([("page", "crown"), ("crown-next",)], ".json"),
        ([("page", "rules")], None),
    ],
)
def test_a_browser_that_keeps_nothing_is_offered_the_pages_game(acts, ending):
    tab = Tab()
    for each in acts:
        tab.act(*each)
    html = json.loads(tab.host.redraw(is_stored=False))["html"]
    warning = Page(html.partition('class="not-stored"')[2].partition("</div>")[0])
    assert "isn’t keeping your games" in warning.text
    for button in [each for each in warning.elements if each["tag"] == "button"]:
        tab.act(button["data-act"], button["data-value"])
    assert [name[-5:] for name, _ in tab.host.take_downloads()] == [ending] * bool(ending)


def test_an_archive_comes_with_its_first_import_and_is_tried_again_if_it_could_not(tmp_path, monkeypatch):
    answers = [None, sources.zipped({"late_one/__init__.py": b"", "late_one/part.py": b"VALUE = 7"})]
    monkeypatch.setattr(sys, "meta_path", [*sys.meta_path])
    monkeypatch.syspath_prepend(tmp_path)
    sys.meta_path.insert(
        0, host.LateArchives(tmp_path, {"late.zip": r"late_one\."}, lambda _: answers.pop(0))
    )
    with pytest.raises(ModuleNotFoundError):
        import late_one_other  # noqa: F401
    with pytest.raises(mcnb.Error, match="Check the connection"):
        import late_one.part
    import late_one.part

    assert late_one.part.VALUE == 7


def test_a_game_that_could_not_be_fetched_is_not_called_broken(tmp_path, monkeypatch):
    archives = host.LateArchives(tmp_path, {"far.zip": r"far_away\."}, lambda _: None)
    monkeypatch.setattr(sys, "meta_path", [archives, *sys.meta_path])
    monkeypatch.setattr(
        GAMES, "_found", {"far": mcnb.GameSpec("far", "Far", page="far_away:Page", page_name="far")}
    )
    tab = Tab(archives)
    assert "| A part of this site could not be loaded." in tab.act("game", "far").page.text
    assert "could not be loaded" not in tab.act("page", "home").page.text
