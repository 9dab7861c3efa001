"""A lab's page as an address, such as "supply-chains/transport=4/guess=nobody/hands.nobody=12"."""

from typing import NamedTuple
from urllib.parse import quote, unquote

from mcnb.course.labs.lab import Lab, Settings
from mcnb.course.labs.poll import Poll
from mcnb.course.labs.settings import changes, read_seed, read_settings

_GUESS, _HANDS, _VOTE, _REVEALED, _TRIED = "guess", "hands.", "vote.", "revealed", "tried"
_CLASS, _TREATMENT, _SIMULATED = "class", "treatment", "simulated"


class ClassEntry(NamedTuple):
    """The class that a lab is opened for, such as "class=7b/treatment=A"."""

    id: str
    treatment: str = ""
    is_simulated: bool = False  # the page is switched to simulated games

    def __str__(self) -> str:
        treatment = [f"{_TREATMENT}={self.treatment}"] if self.treatment else []
        return "/".join([f"{_CLASS}={self.id}", *treatment, *[_SIMULATED] * self.is_simulated])


class Address(NamedTuple):
    settings: Settings
    poll: Poll
    is_revealed: bool = False
    class_entry: ClassEntry | None = None
    tried_seed: int | None = (
        None  # of the experiment that settled the prediction, if the controls have moved on
    )

    @classmethod
    def read(cls, lab: Lab, entries: str) -> "Address":
        """From what follows the lab's name. Raises `Error` for an entry that the lab doesn't have."""
        settings, poll, is_revealed, tried_seed = {}, Poll(lab), False, None
        of_class: dict[str, str] = {}
        for entry in filter(None, entries.split("/")):
            key, _, value = entry.partition("=")
            if key == _REVEALED:
                is_revealed = True
            elif key == _TRIED:
                tried_seed = read_seed(value)
            elif key in (_CLASS, _TREATMENT, _SIMULATED):
                of_class[key] = value
            elif key == _GUESS:
                poll.pick(value)
            elif key.startswith(_HANDS):
                poll.count(key.removeprefix(_HANDS), value)
            elif key.startswith(_VOTE):
                poll.vote(entry.removeprefix(_VOTE))
            else:
                settings[key] = unquote(value)
        chosen = ClassEntry(of_class.get(_CLASS, ""), of_class.get(_TREATMENT, ""), _SIMULATED in of_class)
        class_entry = chosen if _CLASS in of_class else None
        return cls(read_settings(lab, settings), poll, is_revealed, class_entry, tried_seed)

    def __str__(self) -> str:
        lab, poll = self.poll.lab, self.poll
        entries = [str(self.class_entry)] if self.class_entry else []
        entries += [
            f"{key}={quote(str(value).lower(), safe='')}"
            for key, value in changes(lab, self.settings).items()
        ]
        entries += [f"{_GUESS}={poll.guess}"] if poll.guess else []
        entries += [f"{_HANDS}{option}={hands}" for option, hands in poll.hands.items() if hands]
        entries += [f"{_VOTE}{key}={'yes' if is_yes else 'no'}" for key, is_yes in poll.votes.items()]
        entries += [] if self.tried_seed is None else [f"{_TRIED}={self.tried_seed}"]
        return "/".join([lab.name, *entries, *[_REVEALED] * self.is_revealed])
