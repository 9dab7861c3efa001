"""What is open or half filled in, as the entries that follow a game's id in the page's address."""

from collections.abc import Mapping

from mcnb.games.crown.assistant.interface import MAX_NOTE
from mcnb.games.crown.ui.desk import TABS, Desk
from mcnb.games.crown.ui.tabs import SECTIONS

_FACT, _PICK = "fact.", "pick."


def entries_of(desk: Desk) -> list[tuple[str, object]]:
    """Only what differs from a game that has just been opened."""
    fresh = Desk(desk.assistant)
    entries: dict[str, object] = {
        "tab": desk.tab != fresh.tab and desk.tab,
        "section": desk.section != fresh.section and desk.section,
        "reasons": desk.compares_reasons,
        "step": (desk.override is not None or bool(desk.favour)) and _step(desk),
        "override": desk.override is not None,
        "note": desk.note,
        "favour": desk.favour,
    }
    return [
        *((key, value) for key, value in entries.items() if value),
        *((_FACT + key, value) for key, value in (desk.override or {}).items()),
        *((_PICK + name, pick) for name, pick in desk.picks.items()),
    ]


def restore(desk: Desk, entries: Mapping[str, str]) -> None:
    """What doesn't fit is left out, as when a bookmark is older than the game's step."""
    desk.tab = entries["tab"] if entries.get("tab") in TABS else desk.tab
    desk.section = entries["section"] if entries.get("section") in SECTIONS else desk.section
    desk.compares_reasons = "reasons" in entries
    if entries.get("step") != _step(desk):
        return
    desk.favour, desk.picks = entries.get("favour", ""), _starting_with(_PICK, entries)
    if "override" in entries:
        desk.override, desk.note = {**_starting_with(_FACT, entries)}, entries.get("note", "")[:MAX_NOTE]
        desk.refit_override()


def _step(desk: Desk) -> str:
    return str(len(desk.assistant.log))


def _starting_with(prefix: str, entries: Mapping[str, str]) -> dict[str, str]:
    return {key.removeprefix(prefix): value for key, value in entries.items() if key.startswith(prefix)}
