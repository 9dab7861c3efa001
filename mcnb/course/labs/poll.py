"""What a class predicts, and how that stands against a result."""

from dataclasses import dataclass, field

from mcnb.core import typed
from mcnb.core.errors import at
from mcnb.course.labs.lab import Lab

MAX_HANDS = 9999


@dataclass
class Poll:
    """One option that is picked, a show of hands for each, or both. `votes` are on the rows of a ballot."""

    lab: Lab
    guess: str | None = None
    hands: dict[str, int] = field(default_factory=dict)
    votes: dict[str, bool] = field(default_factory=dict)

    def pick(self, option: object) -> None:
        self.guess = typed.one_of(option, self.lab.prediction.options)

    def count(self, option: object, hands: object) -> None:
        """An empty entry is no hands. Raises `Error` for anything else that is not a count."""
        known = typed.one_of(option, self.lab.prediction.options)
        with at(self.lab.say(f"predict.{known}")):
            self.hands[known] = typed.whole_number(str(hands).strip() or 0, 0, MAX_HANDS)

    def vote(self, entry: str) -> None:
        """`entry` is "KEY=yes" or "KEY=no". The same vote again takes it back."""
        key, _, answer = entry.partition("=")
        is_yes = typed.flag(answer)
        if self.votes.pop(key, None) is not is_yes:
            self.votes[key] = is_yes

    @property
    def voters(self) -> int:
        return sum(self.hands.values())

    def share(self, option: str) -> float:
        return self.hands.get(option, 0) / max(self.voters, 1)
