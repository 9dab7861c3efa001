"""The What if page in real Chromium: the editor, the sandbox and the lines."""

from playwright.sync_api import expect

import mcnb
from tests.games.tables import holdings, industries
from tests.ui.browsing import aim, answered, choose, click, move, open_file
from tests.ui.what_if.exploring import market

SPILLING = """() => [...document.querySelectorAll(".mcnb, .mcnb header, .turn, .side-body, .editor, .desk")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.className)"""


def act(page, name, value):
    click(page, f'[data-act="{name}"][data-value="{value}"]')


def put(page, *places):
    for each in places:
        target = page.locator(move(f"place {each}"))
        answered(page, lambda target=target: target.click(position=aim(target)))


def downloaded(page, selector):
    with page.expect_download() as caught:
        click(page, selector)
    return mcnb.load(caught.value.path())


def opened(open_dashboard, tmp_path):
    market(rules={"privileges": False}).save(tmp_path / "market.toml")
    page = open_dashboard()
    click(page, "text=Set up a position")
    open_file(page, tmp_path / "market.toml")
    return page


def test_a_position_is_edited_tried_in_the_sandbox_exported_and_played(open_dashboard, tmp_path):
    page = opened(open_dashboard, tmp_path)
    click(page, "text=+ ▲ Transport")
    act(page, "position:industry", "1 transport:3")
    expect(page.locator("[data-chart=cycle]")).to_contain_text("▲5")
    cash = page.locator("[name=position-cash-0]")
    cash.fill("lots")
    expect(page.locator(".problem")).to_contain_text('"lots" is not a whole number')
    cash.fill("20")
    act(page, "position:pay", "1")  # the field is sent on leaving it, and the click still counts
    expect(cash).to_have_value("21")
    put(page, "exchange factories", "exchange transport")

    act(page, "side", "exchange")
    act(page, "exchange:industry", "0 factories:2")
    expect(page.locator(".winners .loss").first).to_have_text("−2")
    expect(page.locator(".winners .gain")).to_have_text("+2")
    expect(page.locator("[data-chart=cycle]")).to_contain_text("2 − 1 = +1")
    for size in ((390, 844), (1280, 720)):
        page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        for tab in ("lines", "exchange", "position"):
            act(page, "side", tab)
            assert not page.evaluate(SPILLING)

    game = downloaded(page, "text=Export")
    assert (industries(game)[0], holdings(game, "cash")) == ("factories:4 transport:3", [21, 7])
    click(page, "text=Play against bots")
    click(page, "text=Start playing")
    expect(page.locator(".turn h2")).to_have_text("Your move: second pawn")


def test_lines_are_named_walked_compared_and_kept(open_dashboard, tmp_path):
    page = opened(open_dashboard, tmp_path)
    act(page, "side", "lines")
    put(page, *["exchange factories", "industries"] * 2)
    answered(page, lambda: page.keyboard.press("Home"))
    put(page, *["exchange transport", "industries"] * 2)
    page.get_by_label("Your comment on this move").fill("<i>Costly</i>")
    page.get_by_label("Name of this line").fill("<b>Ships</b>")
    expect(page.locator(".tree .label.followed")).to_contain_text("<b>Ships</b>")
    act(page, "go", "2")
    answered(page, lambda: page.keyboard.press("ArrowDown"))
    expect(page.locator(".moves [aria-current]")).to_have_attribute("data-value", "6")

    choose(page, "lines-compare", "0")
    expect(page.locator("[data-chart=lines-cash]")).to_contain_text("B 13")
    page.reload()
    expect(page.locator(".parting")).to_contain_text("<b>Ships</b>: Yellow goes to Exchange, Transport")

    # While a slow bot plays on, typing goes on undisturbed and Stop can be hit.
    choose(page, "bot", "expert")
    click(page, "text=Finish both")
    name = page.get_by_label("Name of this line")
    name.click()
    name.press("End")
    for letter in " 2":
        answered(page, lambda letter=letter: page.keyboard.type(letter))
    expect(name).to_be_focused()
    page.get_by_role("button", name="Stop").click()
    expect(page.locator("progress")).to_have_count(0)

    click(page, "header [data-value=save]")
    game = downloaded(page, "[data-act=export][data-value=game]")
    assert (game.lines, game.tree.comments) == (("<b>Ships</b> 2",), {8: "<i>Costly</i>"})
