"""What the page holds besides the game: the open tab, and whatever is half filled in."""

from dataclasses import dataclass, field

from mcnb.games.crown import progress
from mcnb.games.crown.answer import Offer
from mcnb.games.crown.assistant import Assistant
from mcnb.games.crown.facts import Facts
from mcnb.ui.crown.sheet import Refusal, Sheet

TABS = ("now", "facts", "what-if", "log", "rules", "game")


@dataclass
class Desk:
    assistant: Assistant
    is_example: bool = False
    tab: str = TABS[0]
    compares_reasons: bool = False  # under the five climates
    section: str = "game"  # of the facts
    refused: dict[str, Refusal] = field(default_factory=dict)
    override: dict[str, object] | None = (
        None  # the facts that differ from the answer's, while it is overridden
    )
    favour: str = ""  # the one being looked at
    picks: dict[str, str] = field(default_factory=dict)  # for it, by choice, and its "player"

    def clear(self) -> None:
        self.refused, self.override, self.favour, self.picks = {}, None, "", {}

    @property
    def facts(self) -> Facts:
        """Those in the fields."""
        state = self.assistant.state
        return state.facts if self.override is None else progress.proposal(state).changed(self.override)

    @property
    def sheet(self) -> Sheet:
        state = self.assistant.state
        return Sheet(self.facts, self.refused, state.is_unsure, state.answer.replies)

    def enter(self, key: str, value: object) -> None:
        if self.override is None:
            self.assistant.enter({key: value})
        else:
            self.override[key] = self.facts.changed({key: value})[key]

    def picked(self, offer: Offer) -> dict[str, str]:
        """A pick for each choice of the offer, and who takes it."""
        choices = {**offer.choices, "player": offer.players}
        return {
            name: self.picks[name] if self.picks.get(name) in each else each[0]
            for name, each in choices.items()
        }

    def deal(self, offer: Offer) -> tuple[str, str]:
        """The favour with its picks, and the player, as the assistant takes them."""
        *picks, player = self.picked(offer).values()
        return " ".join([offer.favour, *picks]), player
