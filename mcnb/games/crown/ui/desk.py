"""What the page holds besides the game: the open tab, and whatever is half filled in."""

from contextlib import suppress
from dataclasses import dataclass, field

from mcnb.core.errors import Error
from mcnb.games.crown.assistant import progress
from mcnb.games.crown.assistant.answer import Offer
from mcnb.games.crown.assistant.facts import Facts, known
from mcnb.games.crown.assistant.interface import Assistant
from mcnb.games.crown.ui.sheet import Refusal, Sheet

TABS = ("now", "facts", "what-if", "log", "rules", "game")


@dataclass
class Desk:
    assistant: Assistant
    tab: str = TABS[0]
    compares_reasons: bool = False  # under the five climates
    section: str = "game"  # of the facts
    refused: dict[str, Refusal] = field(default_factory=dict)
    override: dict[str, object] | None = None  # once begun, the facts that differ from the answer's
    note: str = ""  # on the override
    favour: str = ""  # the one being looked at
    picks: dict[str, str] = field(default_factory=dict)  # for it, by choice, and its "player"

    def clear(self) -> None:
        self.refused, self.override, self.note, self.favour, self.picks = {}, None, "", "", {}

    @property
    def is_overriding(self) -> bool:
        """An override waits while another tab is open, and while a correction there has left questions."""
        return self.override is not None and self.tab == TABS[0] and not self.assistant.state.asks

    @property
    def facts(self) -> Facts:
        """Those in the fields."""
        state = self.assistant.state
        return progress.proposal(state).changed(self.override or {}) if self.is_overriding else state.facts

    @property
    def sheet(self) -> Sheet:
        state = self.assistant.state
        return Sheet(self.facts, self.refused, state.is_unsure, state.answer.replies)

    def enter(self, key: str, value: object) -> None:
        if self.override is not None and self.is_overriding:
            self.override[key] = self.facts.changed({key: value})[key]
        else:
            self.assistant.enter({key: value})
            self.refit_override()

    def refit_override(self) -> None:
        """Drop those of its values that the facts don't allow."""
        if self.override:
            facts, kept = progress.proposal(self.assistant.state), dict[str, object]()
            for values in (self.override, *({key: value} for key, value in self.override.items())):
                with suppress(Error):
                    facts = facts.changed(values)
                    kept |= {known(key): facts[key] for key in values}
            self.override = kept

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
