"""The buttons with which a move at a real table is entered: a row for each disc, card or rival."""

from mcnb.core.events import HIDDEN
from mcnb.core.text import Text
from mcnb.games.million_club.engine import previews, words
from mcnb.games.million_club.engine.components import TYPES, Industry
from mcnb.games.million_club.engine.moves import (
    Buy,
    Choose,
    Develop,
    Discard,
    Dump,
    Move,
    Place,
    Relocate,
    SwapColonies,
    Takeover,
    Withdraw,
)
from mcnb.games.million_club.engine.state import State
from mcnb.games.million_club.engine.words import Names, word
from mcnb.games.million_club.ui.style import COLOURS, SYMBOLS, say
from mcnb.ui.html import Content, el


def label(state: State, move: Move, names: Names) -> tuple[Text | None, Content]:
    """The row's heading, and the button's label."""
    match move:
        case Place(disc, sector):
            return (word(disc), _typed(sector, word(sector))) if sector else (None, word(disc))
        case Relocate(origin, disc, sector):
            return say("entry.from", sector=word(origin)), words.place(disc, sector)
        case Develop(card):
            return words.industry(card), ["↑ ", say("tray.develop")]
        case Withdraw(card):
            return words.industry(card), ["↓ ", say("tray.withdraw")]
        case Buy(card) | Discard(card) | Choose(card) | SwapColonies(card) if card == HIDDEN:
            return None, say(f"entry.unseen.{type(move).__name__}")
        case Buy(card) if state.phase != "intrigue":
            return say("tray.buy"), _typed(card, word(card))
        case Discard(card):
            return say("tray.discard"), _typed(card, word(card))
        case SwapColonies(mine, theirs):
            return say("entry.gives", card=word(mine)), say("entry.for", card=word(theirs))
        case Dump(card, rival, target):
            return say("entry.gives", card=words.industry(card)), [names[rival], " ", _card(target)]
        case Takeover(rival, card):
            return names[rival], _card(card)
    return None, previews.title(move, names)


def _card(card: Industry) -> Content:
    return _typed(card.type, words.industry(card))


def _typed(type: str, text: Text) -> Content:
    """With its symbol, if it is a type of industry."""
    return [type in TYPES and el("span", SYMBOLS[type], " ", style=f"color:{COLOURS[type]}"), text]
