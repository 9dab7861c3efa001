"""One visitor's way through a built site, online and then offline. Each test goes on from the last."""

import random
import re
import shutil
import struct
from pathlib import Path
from urllib.parse import parse_qs, quote, urlsplit

import pytest
from playwright.sync_api import expect

import mcnb
from examples.commons.commons import SPEC as COMMONS
from mcnb.core.registry import GAMES
from mcnb.course.catalogue import OWN
from mcnb.site import edition, folder, python, sources
from tests.harness import PATIENCE, serve, watch
from tests.homework.journey import three_students
from tests.links.tables import played
from tests.site.hosting import WebHost, build, open_site
from tests.ui.browsing import MOVES, aim, answered, choose, click, move, open_file, play_to_the_end, visit
from tests.ui.crown.solo import FIRST_ROUND
from tests.ui.desk import Desk
from tests.ui.test_crown_in_browser import PhonePlayer

EXAMPLES = Path(__file__).parents[2] / "examples"
IDLE = ".mcnb:not([data-tick])"
PATH = "some where/games"

# As a full disk does.
REFUSING = """() => {
  self.commit = IDBTransaction.prototype.commit;
  IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;
}"""
# Resolves to the state in which the newest service worker ends up.
UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  while (!/activated|redundant/.test(installing.state)) await new Promise((go) => setTimeout(go, 50));
  return installing.state;
}"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The web host's folder, and the site's Python. Of two installed plug-ins, one needs pandas.

    One build gives two sites: one with a course, inside the folder of one without.
    """
    root, plugins, prepared = tmp_path_factory.mktemp("web"), tmp_path_factory.mktemp("plugins"), []
    shutil.copy(EXAMPLES / "commons/commons.py", plugins)
    (plugins / "tabular.py").write_text(
        "import dataclasses, commons, pandas\nSPEC = dataclasses.replace(commons.SPEC, name='tabular')"
    )
    (info := plugins / "plugins-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: plugins\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[mcnb.games]\ncommons = commons:SPEC\ntabular = tabular:SPEC\n")

    def prepare(*arguments, prepare=python.prepare):
        prepared.append(prepare(*arguments))
        return prepared[0]

    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(plugins)
        patch.setattr(python, "prepare", prepare)
        GAMES.reset()
        build(root / PATH / "other", "--course", EXAMPLES / "course")
    GAMES.reset()
    OWN.reset()
    early = sources.unzipped(prepared[0].files["mcnb.zip"])
    early = sources.zipped({name: each for name, each in early.items() if not name.startswith("course/")})
    plain = prepared[0]._replace(files=prepared[0].files | {"mcnb.zip": early})
    folder.write(root / PATH, edition.site_files(plain, None))
    return root, plain


@pytest.fixture(scope="module")
def host(built):
    with WebHost(built[0], is_old=True) as running:
        yield running


@pytest.fixture(scope="module")
def url(host):
    return f"{host.url}{PATH}/"


@pytest.fixture(scope="module")
def page(browser):
    with browser.new_context(viewport={"width": 1280, "height": 720}, locale="de-DE") as context:
        context.set_default_timeout(PATIENCE * 1000)
        page = context.new_page()
        seen = watch(page)
        yield page
    assert (seen.outside, seen.errors) == ([], [])


def game_id(page):
    return parse_qs(urlsplit(page.url).query)["game"][0]


def downloaded(page, selector):
    with page.expect_download() as caught:
        page.click(selector)
    return shutil.copy(path := caught.value.path(), f"{path}-{caught.value.suggested_filename}")


def saved_game(page):
    click(page, "header [data-value=save]")
    game = mcnb.load(downloaded(page, "dialog [data-value=game]"))
    click(page, "dialog .close")
    return game


def play(page, notation):
    target = page.locator(move(notation))
    answered(page, lambda: target.click(position=aim(target)))
    page.wait_for_selector(f"{IDLE} {MOVES}")


def test_a_plug_in_that_the_browser_lacks_a_library_for_is_left_out_with_the_cause(built):
    (problem,) = built[1].problems
    assert "tabular" in str(problem) and "pandas" in problem.text("de")


def test_the_first_page_is_there_before_python_and_an_early_click_counts(page, host, url):
    host.is_open.clear()
    page.goto(url)
    expect(page.locator("[data-act=play-now]")).to_have_text("Jetzt spielen")
    page.click("[data-act=lang][data-value=en]")
    expect(page.locator("[data-act=play-now]")).to_have_text("Play now")
    page.fill("[name=name-0]", "Jürgen")
    page.fill("[name=seed]", "7")
    page.click("[data-act=start]")
    expect(page.locator("#status")).to_contain_text("goes on by itself")
    expect(page.locator("[data-act=start]")).to_have_css("cursor", "progress")
    host.is_open.set()
    expect(page.locator(".player").first).to_contain_text("Jürgen")
    expect(page.locator("header")).to_have_css("cursor", "auto")
    assert page.evaluate("typeof Plotly") == "undefined"
    fetched = page.workers[0].evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert {Path(each).name for each in fetched if ".zip" in each} == {"mcnb.zip", "python_stdlib.zip"}
    page.wait_for_function("() => navigator.serviceWorker.controller")
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []


def test_two_tabs_keep_each_others_moves(page):
    choose(page, "pace", "instant")
    play(page, "place colonies")
    first = game_id(page)
    other = open_site(page.context.new_page(), page.url)
    play(other, "place intrigue")
    play(page, "place exchange factories")
    assert game_id(other) == first != game_id(page)
    theirs, ours = saved_game(other).position(), saved_game(page).position()
    assert theirs != ours

    answered(page, lambda: page.evaluate("location.hash = 'anything'"))
    expect(page).to_have_url(re.compile("^[^#]*$"))
    click(other, "header [data-value=home]")
    click(other, f"[data-act=reopen][data-value='{game_id(page)}']")
    assert saved_game(other).position() == ours
    click(other, "header [data-value=home]")
    assert other.locator("[data-act=reopen]").count() == 2
    click(other, f"[data-act=reopen][data-value='{first}']")
    assert saved_game(other).position() == theirs
    other.close()


def test_a_browser_that_cannot_store_says_so_offers_the_game_and_catches_up_before_a_reload(page):
    worker = page.workers[-1]
    worker.evaluate(REFUSING)
    click(page, "[data-act=undo]")
    expect(page.locator(".not-stored")).to_contain_text("isn’t keeping your games")
    address, offered = page.url, downloaded(page, ".not-stored button")
    worker.evaluate("() => { IDBTransaction.prototype.commit = self.commit }")
    click(page, "header [data-value=home]")
    expect(page.locator(".not-stored")).to_have_count(0)
    assert saved_game(open_site(page, address)).position() == mcnb.load(offered).position()


def test_another_site_on_the_host_has_its_own_games_and_its_course(page, url):
    other = open_site(page.context.new_page(), f"{url}other/?lang=en")
    assert not other.locator("[data-act=reopen]").count()
    click(other, "header [data-value=course]")
    other.click("[data-value='lab/head-start']")
    expect(other.locator("main.lab")).to_contain_text("A gift of 8 M brings")
    other.go_back()
    other.click("[data-value='lesson/margins'] >> nth=-1")
    expect(other.locator(".lesson")).to_contain_text("Which sector has the highest margin?")
    other.wait_for_function("() => navigator.serviceWorker.controller.scriptURL.includes('other')")
    other.close()


def test_a_new_edition_arrives_whole_or_not_at_all_and_keeps_the_games(page, built, host):
    site, prepared = built[0] / PATH, built[1]
    games = prepared.files["imperial-2030.zip"]
    newer = prepared._replace(files=prepared.files | {"imperial-2030.zip": games + b"\0", "new.txt": b"new"})
    folder.write(site, edition.site_files(newer, None))
    (new := next(site.glob("files/*/new.txt"))).write_bytes(b"ne")
    assert page.evaluate(UPDATE) == "redundant"
    assert "new.txt" not in page.evaluate("fetch('./').then((each) => each.text())")

    new.write_bytes(b"new")
    host.asked.clear()
    assert page.evaluate(UPDATE) == "activated"
    assert not [each for each in host.asked if "pyodide" in each]
    host.stop()
    click(page, "header [data-value=home]")
    click(page, "[data-act=game][data-value=imperial-2030]")  # this tab still has the edition before
    expect(page.locator("h1")).to_have_text("Imperial 2030")
    assert "new.txt" in open_site(page).get_attribute("#page", "data-settings")
    assert page.locator("[data-act=reopen]").count() == 2


@pytest.mark.parametrize("name", ["heart-of-africa", "commons", "million-club"])
def test_offline_one_seed_gives_the_same_game_as_on_cpython(page, name):
    click(page, "header [data-value=home]")
    click(page, f"[data-act=game][data-value={name}]")
    page.fill("[name=seed]", "11")
    choose(page, "seat-0", "standard")
    form = page.eval_on_selector_all(
        "[name]",
        "(all) => all.map((each) => [each.name, each.type === 'checkbox' ? each.checked : each.value])",
    )
    click(page, "[data-act=start]")
    choose(page, "pace", "instant")
    hidden = page.add_style_tag(content="main { display: none !important }")  # drawing is most of the work
    page.wait_for_selector("dialog")
    hidden.evaluate("(style) => style.remove()")
    click(page, "dialog .close")
    expect(page.locator(".elastic").first).to_be_visible()
    if name == "imperial-2030":
        expect(page.locator(".sankey-node").first).to_be_attached()
    if name == "commons":
        mcnb.register(COMMONS)
    desk = Desk().act("game", name).act("start", **dict(form)).act("skip").finish_work()
    there, here = saved_game(page), desk.playback.game
    GAMES.reset()
    assert here.decision is None
    assert [str(each) for each in there.events] == [str(each) for each in here.events]


def test_offline_a_file_of_the_installed_kit_is_advised_on_played_to_the_end_and_reviewed(page, tmp_path):
    game = mcnb.new_game("million-club", 2, seed=3)
    game.bots = (None, "standard")
    game.save(tmp_path / "game.json")
    open_file(page, tmp_path / "game.json")
    page.click("[data-act=hint]")
    expect(page.locator(".preview")).to_contain_text("Chance of winning")
    play(page, "place colonies")
    assert len(play_to_the_end(page, random.Random(1))) > 16
    page.click("dialog >> text=Review")
    expect(page.locator("[data-chart=review-chances]")).to_contain_text("Yellow")
    page.click("[data-act$=stop]")
    page.wait_for_selector(IDLE)
    assert not page.locator(".notice").count()


def test_offline_a_lesson_and_a_lab_with_back_and_forward(page):
    click(page, "header [data-value=course]")
    click(page, "[data-value='lesson/first-round'] >> nth=-1")
    page.locator(move("place industries")).first.press("Enter")
    expect(page.locator(".verdict.right")).to_be_visible()
    page.go_back()
    page.click("[data-value='lab/supply-chains']")
    expect(page.locator("figure .main-svg .trace").first).to_be_attached()
    page.go_back()
    expect(page.locator("main.lab")).to_have_count(0)
    page.go_forward()
    assert "margin_change" in Path(downloaded(page, "[data-act=export]")).read_text(encoding="utf-8-sig")


def test_offline_a_round_with_the_crown_on_a_phone(page):
    click(page, "header [data-value=home]")
    page.set_viewport_size({"width": 390, "height": 760})
    page.click("[data-act=game][data-value=john-company]")
    page.wait_for_selector("[data-act=crown-next]")
    player = PhonePlayer(page)
    player.begin(deck="table")
    player.new_round(FIRST_ROUND)
    player.finish_round()
    assert player.screen.round == 2


def test_offline_a_link_goes_to_the_installed_kit_and_back_and_a_table_becomes_a_picture(page, url, home):
    def seats_log(link):
        return [str(each) for each in mcnb.load(link).view("Yellow").events]

    page.set_viewport_size({"width": 1280, "height": 720})
    game = played(moves=112)
    answered(page, lambda: page.goto(f"{page.url}#{mcnb.link(game, site=url).partition('#')[2]}"))
    click(page, "[data-act=share]")
    picture = Path(downloaded(page, "[data-act=picture-export]")).read_bytes()
    assert struct.unpack(">I", picture[16:20]) == (1716,)
    assert len(picture) > 100_000  # a blank one has far less
    sent = page.input_value(".copy-box textarea")
    assert sent.startswith(f"{quote(url, safe=':/')}#") and page.locator(".link-box > svg").is_visible()
    click(page, "dialog .close")
    stored = game_id(page)

    with serve(home=home) as server, page.context.new_page() as kit:
        kit.context.grant_permissions(["clipboard-read"])
        visit(kit, server.url)
        click(kit, "[data-value=open]")
        kit.fill("[name=pasted]", f"Your move: <{sent}>.")
        click(kit, "[data-act=open-link]")
        click(kit, move("pass"))
        click(kit, "[data-act=share]")
        kit.click("[data-act=copy]")
        back = kit.evaluate("navigator.clipboard.readText()")
    assert "token" not in back and seats_log(back)[: len(game.events)] == seats_log(sent)
    assert len(seats_log(back)) > len(seats_log(sent))

    open_site(page, back)
    assert "#" not in page.url and game_id(page) != stored
    log, expected = [str(each) for each in saved_game(page).view("Yellow").events], seats_log(back)
    assert log[: len(expected)] == expected  # the bots may have played on


def test_offline_three_students_homework_is_set_done_on_a_phone_and_collected(page, tmp_path):
    three_students(page, tmp_path)
