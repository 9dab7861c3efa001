"""Changes to a draft. A piece of which the box has no more is taken from the stack, or from those used."""

from collections.abc import Sequence
from typing import Any

from mcnb.core.events import HIDDEN
from mcnb.games.heart_of_africa.engine.components import Components
from mcnb.games.heart_of_africa.engine.state import without
from mcnb.ui.what_if.editor.draft import Draft

Player = dict[str, Any]


def add(table: dict[str, Any], key: str, amount: int) -> None:
    """What was typed and is no number stays, for the user to mend."""
    if isinstance(table[key], int):
        table[key] = max(table[key] + amount, 0)


def add_traders(counts: dict[str, int], region: str, amount: int) -> None:
    counts[region] = counts.get(region, 0) + amount
    if counts[region] <= 0:
        del counts[region]


def toggle_wholesaler(player: Player, region: str) -> None:
    if player.pop("wholesaler", "") != region:
        player["wholesaler"] = region


def toggle_post(draft: Draft, region: str) -> None:
    draft["posts"] = sorted({*draft["posts"]} ^ {region})


def pair_in(draft: Draft, place: int) -> list[str]:
    return [face.strip() for face in draft["queue"][place].split(",")]


def put_in_queue(draft: Draft, box: Components, place: int, half: int, face: str) -> None:
    pair = pair_in(draft, place)
    pair[half] = face
    draft["queue"][place] = ", ".join(pair)
    stack, sold = _deck(draft, "markers"), draft.get("sold", [])
    if [*_queued(draft), *stack, *sold].count(face) > [*map(str, box.markers)].count(face):
        _take([face], stack, sold)
    _make_room_for(draft, box, face.partition(":")[0])


def give_marker(draft: Draft, box: Components, player: Player, function: str) -> None:
    player["markers"].append(function)
    _make_room_for(draft, box, function)


def _make_room_for(draft: Draft, box: Components, function: str) -> None:
    """A kept marker counts among those that were sold."""
    stack, sold = _deck(draft, "markers"), draft.get("sold", [])
    kept = sum(each["markers"].count(function) for each in draft["players"])
    count = len(_having(function, [*_queued(draft), *stack])) + max(kept, len(_having(function, sold)))
    if count > len(_having(function, [*map(str, box.markers)])):
        _take(_having(function, [*stack, *sold]), stack, sold)


def _queued(draft: Draft) -> list[str]:
    return [face for place in range(len(draft["queue"])) for face in pair_in(draft, place)]


def give_bonus(draft: Draft, box: Components, player: Player, face: str) -> None:
    """Whoever can name a marker has seen it."""
    player["bonuses"].append(face)
    piles = _deck(draft, "bonuses"), draft["used_bonuses"]
    placed = [*piles[0], *piles[1], *(each for holder in draft["players"] for each in holder["bonuses"])]
    if face != HIDDEN:
        player.setdefault("shown", []).append(face)
    if face != HIDDEN and placed.count(face) > [*map(str, box.bonuses)].count(face):
        _take([face], *piles)
    elif len(placed) > len(box.bonuses):
        del piles[0][-1:]


def named_bonuses(player: Player) -> list[str]:
    return [face for face in player["bonuses"] if face != HIDDEN]


def mark_shown(player: Player, is_shown: bool = True) -> None:
    player.pop("shown", None)
    if is_shown and (named := named_bonuses(player)):
        player["shown"] = named


def forget_imagined(draft: Draft, known: Sequence[Player]) -> None:
    """A bonus marker that a study has only imagined is unknown, unless one of the moves names it."""
    played = {move.split()[-1] for move in draft.get("moves", [])}
    for player, seen in zip(draft["players"], known, strict=True):
        named = named_bonuses(seen)
        named += [face for face in without(player["bonuses"], named) if face in played]
        player["bonuses"] = [HIDDEN] * (len(player["bonuses"]) - len(named)) + named
    if played.isdisjoint(_deck(draft, "bonuses")):
        _deck(draft, "bonuses").clear()


def take_back(player: Player, hand: str, face: str) -> None:
    _take([face], player[hand])
    if hand == "bonuses":
        _take([face], player.get("shown", []))


def forget_stacks(draft: Draft) -> None:
    """The seed then decides their order."""
    for deck in ("markers", "bonuses"):
        draft.get("decks", {}).pop(deck, None)


def rank(draft: Draft, order: Sequence[int]) -> None:
    """HA-1.4: the standings by points, with ties in this `order` of seats."""
    players = draft["players"]
    seats = [seat for seat in dict.fromkeys([*order, *range(len(players))]) if seat < len(players)]
    if all(isinstance(each["points"], int) for each in players):
        seats.sort(key=lambda seat: -players[seat]["points"])
    draft["standings"] = [players[seat]["name"] for seat in seats]


def order_of(draft: Draft) -> list[int]:
    """The standings as seats."""
    names = [each["name"] for each in draft["players"]]
    return sorted(range(len(names)), key=lambda seat: draft["standings"].index(names[seat]))


def _deck(draft: Draft, name: str) -> list[str]:
    deck: list[str] = draft.get("decks", {}).get(name, [])
    return deck


def _having(function: str, faces: Sequence[str]) -> list[str]:
    return [face for face in faces if face.partition(":")[0] == function]


def _take(faces: Sequence[str], *piles: list[str]) -> None:
    """The lowest of these faces, out of the first pile that has one."""
    for pile in piles:
        if places := [place for place, face in enumerate(pile) if face in faces]:
            del pile[places[-1]]
            return
