"""Changes to a draft. A piece that is put somewhere is taken from the stack, or from those that were used."""

from collections.abc import Sequence
from typing import Any

from mcnb.core.events import HIDDEN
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


def put_in_queue(draft: Draft, place: int, half: int, face: str) -> None:
    pair = pair_in(draft, place)
    if pair[half] != face:
        _take([face], _deck(draft, "markers"), draft.get("sold", []))
        pair[half] = face
        draft["queue"][place] = ", ".join(pair)


def give_marker(draft: Draft, player: Player, function: str) -> None:
    """A kept marker counts among those that were sold."""
    player["markers"].append(function)
    kept = sum(each["markers"].count(function) for each in draft["players"])
    if kept > len(_having(function, draft.get("sold", []))):
        stack = _deck(draft, "markers")
        _take(_having(function, stack), stack)


def give_bonus(draft: Draft, player: Player, face: str) -> None:
    player["bonuses"].append(face)
    if face == HIDDEN:  # it may be any that is left
        _deck(draft, "bonuses").clear()
    _take([face], _deck(draft, "bonuses"), draft["used_bonuses"])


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
    """The standings as seats. Two players may have one name while the draft is impossible."""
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
