"""The editor's fields in the side panel."""

from collections.abc import Mapping, Sequence

from mcnb.core.text import Text, joined
from mcnb.games.heart_of_africa.engine import words
from mcnb.games.heart_of_africa.engine.components import FACE_DOWN, PLAIN, Components, Marker, Stone
from mcnb.games.heart_of_africa.engine.state import without
from mcnb.games.heart_of_africa.ui.icons import icon
from mcnb.games.heart_of_africa.ui.what_if import edits, say
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import select
from mcnb.ui.what_if.editor.counters import counter, field_name, number_field
from mcnb.ui.what_if.editor.drawing import EditorTab, name_field


def _choice(
    tab: EditorTab, verb: str, value: str, options: dict[str, Content], chosen: str, **attributes: object
) -> Element:
    sending = {"data_change": tab.act_of(verb), "data_value": value}
    return select(field_name(verb, value), options, chosen, **sending, **attributes)


def _hand(
    tab: EditorTab, hand: str, held: Sequence[tuple[object, Text]], offered: Mapping[str, Text]
) -> Element:
    """A list to add from, and what is held, to be taken away with a click."""
    options: dict[str, Content] = {"": say(f"{hand}.add"), **offered}
    chips = [
        tab.button("", [name, " ×"], "take", f"{hand} {key}", aria_label=say("remove", what=name))
        for key, name in held
    ]
    adder = _choice(tab, "give", hand, options, "", data_key=len(held))
    return el(".hoa-hand", el("label", el("span", say(hand)), adder), chips)


def round_and_pool(tab: EditorTab) -> Content:
    return [
        number_field(tab, say(key), key, tab.draft[key], (least, None))
        for key, least in (("round", 1), ("pool", 0))
    ]


def holdings(tab: EditorTab, box: Components) -> Content:
    player, track = tab.player, box.reputation
    functions = {each.function: words.word(each.function) for each in box.markers if each.function != PLAIN}
    bonuses = {str(each): words.bonus(each) for each in (*box.bonuses, FACE_DOWN)}
    dealt = [face for each in tab.draft["players"] for face in each["bonuses"]]
    free = [*without(map(str, box.bonuses), dealt), str(FACE_DOWN)]
    limits = {"points": (0, None), "influence": (0, None), "reputation": (track.min, track.max)}
    numbers = [number_field(tab, say(key), f"{key} {tab.seat}", player[key], limits[key]) for key in limits]
    return [
        el(".fields", name_field(tab), _is_tied_behind(tab) and tab.button("", say("ahead"), "ahead")),
        el(".fields", numbers),
        _hand(tab, "markers", [(each, functions[each]) for each in player["markers"]], functions),
        _hand(
            tab,
            "bonuses",
            [(each, bonuses[each]) for each in player["bonuses"]],
            {each: bonuses[each] for each in free},
        ),
        _shown(tab),
    ]


def _shown(tab: EditorTab) -> Content:
    named = edits.named_bonuses(tab.player)
    is_shown = len(tab.player.get("shown", [])) == len(named)
    box = el(
        "input", type="checkbox", name="position-shown", checked=is_shown, data_change=tab.act_of("shown")
    )
    return bool(named) and el("label.check", box, say("shown"), title=say("shown.about"))


def _is_tied_behind(tab: EditorTab) -> bool:
    order = edits.order_of(tab.draft)
    place = order.index(tab.seat)
    return place > 0 and tab.draft["players"][order[place - 1]]["points"] == tab.player["points"]


def map_note(tab: EditorTab, is_editable: bool) -> Element:
    way_back = not is_editable and tab.button("", say("map.back"), "keep-moves", 0)
    return el(".fields.hoa-map-note", el("p", say("map" if is_editable else "map.later")), way_back)


def prices(tab: EditorTab, box: Components) -> Content:
    track = box.exchange
    entries = [
        el(
            "div",
            icon(name),
            counter(tab, words.word(name), f"price {name}", price, (track.min, track.top(name))),
            title=words.word(name),
        )
        for name, price in tab.draft["prices"].items()
    ]
    return [el("h3", say("prices")), el(".hoa-prices", entries)]


def queue(tab: EditorTab, box: Components) -> Content:
    faces: dict[str, Content] = {str(each): _points_first(each) for each in box.markers}
    pairs = [
        el(
            "li",
            [
                _choice(
                    tab,
                    "queue",
                    f"{place} {half}",
                    faces,
                    face,
                    aria_label=say("queue.pair", number=place + 1),
                )
                for half, face in enumerate(edits.pair_in(tab.draft, place))
            ],
        )
        for place in range(len(tab.draft["queue"]))
    ]
    return bool(pairs) and [el("h3", say("queue")), el("ol.hoa-pairs", pairs)]


def _points_first(face: Marker) -> Text:
    """A narrow list cuts the end off."""
    points = words.marker(Marker(PLAIN, face.points))
    return points if face.function == PLAIN else joined(" · ", points, words.word(face.function))


def stones(tab: EditorTab, box: Components) -> Content:
    coming = [words.stone(Stone(**each)) for each in tab.draft.get("decks", {}).get("stones", [])]
    faces = {str(box.stones.index(face)): words.stone(face) for face in box.stones}
    return [el("p.note", say("stones.about")), _hand(tab, "stones", list(enumerate(coming)), faces)]
