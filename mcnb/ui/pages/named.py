"""Pages that are made from a name, which holds all that a reload needs: the course's, and an assistant's."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from urllib.parse import quote, unquote

from mcnb.core.explanations import RuleEntry
from mcnb.core.registry import ENGINES
from mcnb.ui.app import App, Page
from mcnb.ui.boards import board_of


class NamedPage(Page):
    """`name` is the end of its path, such as "exchange" of "lesson/exchange"."""

    about: str | None = None  # its game

    def __init__(self, name: str, app: App) -> None:
        self.name, self.app = name, app

    @property
    def game(self) -> str | None:
        return self.about

    def rulebook(self) -> Sequence[RuleEntry]:
        game = self.about or ""
        return board_of(game).rulebook(ENGINES[game].printed_rules) if game in ENGINES else ()

    @property
    def address(self) -> str:
        """The `name` that brings it back after a reload."""
        return self.name

    @property
    def place(self) -> str:
        """The `name` without the step, the task or the settings."""
        return self.name

    def is_meant_by(self, name: str) -> bool:
        """Whether a link to `name` goes on with this page, and opens no new one."""
        return name == self.address

    def come_back(self) -> None:
        """It was kept, and other pages may have stored something meanwhile."""


class AssistantPage(NamedPage):
    """The `page` of a `GameSpec`, which stands in place of the first page, the table and the rules."""

    @abstractmethod
    def show_rules(self) -> None: ...


def join_name(head: str, entries: Iterable[tuple[str, object]]) -> str:
    """Such as "exchange/2/answer=5". The values may be whatever was typed."""
    return "/".join(
        [head, *(f"{key}={quote(str(value), safe=' ', errors='replace')}" for key, value in entries)]
    )


def split_name(name: str) -> tuple[str, list[tuple[str, str]]]:
    """The reverse of `join_name`."""
    parts = [part.partition("=") for part in name.split("/")]
    head = "/".join(key for key, is_entry, _ in parts if not is_entry)
    return head, [(key, unquote(value)) for key, is_entry, value in parts if is_entry]
