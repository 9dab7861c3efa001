"""A lab's page as an address, such as "supply-chains/transport=4/guess=nobody/hands.nobody=12"."""

from typing import NamedTuple

from mcnb.course.labs.lab import Lab, Settings
from mcnb.course.labs.poll import Poll
from mcnb.course.labs.settings import changes, read_settings

_GUESS, _HANDS, _VOTE, _REVEALED = "guess", "hands.", "vote.", "revealed"


class Address(NamedTuple):
    settings: Settings
    poll: Poll
    is_revealed: bool = False

    @classmethod
    def read(cls, lab: Lab, entries: str) -> "Address":
        """From what follows the lab's name. Raises `Error` for an entry that the lab doesn't have."""
        settings, poll, is_revealed = {}, Poll(lab), False
        for entry in filter(None, entries.split("/")):
            key, _, value = entry.partition("=")
            if key == _REVEALED:
                is_revealed = True
            elif key == _GUESS:
                poll.pick(value)
            elif key.startswith(_HANDS):
                poll.count(key.removeprefix(_HANDS), value)
            elif key.startswith(_VOTE):
                poll.vote(entry.removeprefix(_VOTE))
            else:
                settings[key] = value
        return cls(read_settings(lab, settings), poll, is_revealed)

    def __str__(self) -> str:
        lab, poll = self.poll.lab, self.poll
        entries = [f"{key}={str(value).lower()}" for key, value in changes(lab, self.settings).items()]
        entries += [f"{_GUESS}={poll.guess}"] if poll.guess else []
        entries += [f"{_HANDS}{option}={hands}" for option, hands in poll.hands.items() if hands]
        entries += [f"{_VOTE}{key}={'yes' if is_yes else 'no'}" for key, is_yes in poll.votes.items()]
        return "/".join([lab.name, *entries, *[_REVEALED] * self.is_revealed])
