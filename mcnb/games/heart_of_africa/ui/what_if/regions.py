"""Editing on the map: a click on a region opens a panel with all that can stand in it."""

from mcnb import ui
from mcnb.core.text import Text
from mcnb.games.heart_of_africa.engine.state import State
from mcnb.games.heart_of_africa.engine.words import word
from mcnb.games.heart_of_africa.ui.icons import icon
from mcnb.games.heart_of_africa.ui.map import drawn_map
from mcnb.games.heart_of_africa.ui.pieces import neutrals
from mcnb.games.heart_of_africa.ui.tray.parts import panel
from mcnb.games.heart_of_africa.ui.what_if import edits, say
from mcnb.ui.board import Scene, initials
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import selection, token
from mcnb.ui.what_if.editor.counters import counter
from mcnb.ui.what_if.editor.draft import Draft
from mcnb.ui.what_if.editor.drawing import EditorTab, names


def clickable_map(tab: EditorTab, scene: Scene, chosen: str) -> Element:
    state: State = scene.view.state
    choices = {
        id: selection(id, say("region", region=region.name), id == chosen)
        | {"data_act": tab.act_of("region")}
        for id, region in state.components.regions.items()
    }
    return drawn_map(scene, choices, {"pointed": [chosen] if chosen else []})


def region_panel(tab: EditorTab, scene: Scene, region: str) -> Element:
    state: State = scene.view.state
    draft, box, players = tab.draft, state.components, names(tab)
    has_wholesalers = bool(box.supply.wholesalers_per_player)
    owners = [
        el(
            ".owner",
            token(seat, letter),
            el("span.name", name),
            has_wholesalers
            and _switch(tab, "wholesaler", seat, "wholesaler", player.get("wholesaler") == region),
            counter(tab, say("traders", name=name), f"traders {seat}", player["traders"].get(region, 0)),
        )
        for seat, (player, name, letter) in enumerate(
            zip(draft["players"], players, initials(players), strict=True)
        )
    ]
    count = draft["neutrals"].get(region, 0)
    nobody = el(
        ".owner",
        neutrals(count),
        el("span.name", say("neutrals")),
        counter(tab, say("neutrals"), "neutrals", count),
    )
    tile = draft["tiles"].get(region)
    signs = [
        _switch(tab, "post", None, "post", region in draft["posts"], None if tile else word("post")),
        tile and [_switch(tab, "tile", each, each, each == tile) for each in box.commodities],
    ]
    close = tab.button(".close", "×", "region", region, aria_label=ui.say("close"))
    captions = el(
        "p.captions", has_wholesalers and el("span", word("wholesaler")), el("span", say("ordinary"))
    )
    title: Content = [state.region(region).name, close]
    return panel(scene, "region", title, captions, owners, nobody, el(".signs", signs), data_reveal=region)


def _switch(
    tab: EditorTab, verb: str, value: object, sign: str, is_on: bool, label: Text | None = None
) -> Content:
    name = word(sign)
    return tab.button(
        "", [icon(sign), label], verb, value, aria_pressed=str(is_on).lower(), aria_label=name, title=name
    )


def edit(draft: Draft, region: str, verb: str, value: str) -> None:
    match verb, value.split():
        case "traders", [seat, amount]:
            edits.add_traders(draft["players"][int(seat)]["traders"], region, int(amount))
        case "neutrals", [amount]:
            edits.add_traders(draft["neutrals"], region, int(amount))
        case "wholesaler", [seat]:
            edits.toggle_wholesaler(draft["players"][int(seat)], region)
        case "post", _:
            edits.toggle_post(draft, region)
        case "tile", [commodity]:
            draft["tiles"][region] = commodity
