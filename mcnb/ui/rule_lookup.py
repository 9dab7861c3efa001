"""Any game's rules outside its pages: one by its id, or those with some words."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass

from mcnb.core import typed
from mcnb.core.errors import Error, quoted
from mcnb.core.explanations import RuleEntry
from mcnb.core.game import Game, View
from mcnb.core.registry import ENGINES, GAMES
from mcnb.core.spec import GameSpec
from mcnb.core.text import Text, language
from mcnb.core.text import say as core_say
from mcnb.ui.boards import board_of, offered_games
from mcnb.ui.html import Element, el, render
from mcnb.ui.parts.rules import origins_of

Book = tuple[GameSpec, Sequence[RuleEntry]]

_ENDING = re.compile(r"(ing|e[ns]|[ens])$")  # as in the search of the rules page


@dataclass(frozen=True, repr=False)
class WordedRule:
    """A rule in one language, with our rulings on it."""

    _spec: GameSpec
    _rule: RuleEntry
    rulings: tuple["WordedRule", ...]
    lang: str

    @property
    def id(self) -> str:
        return self._rule.id

    @property
    def game(self) -> str:
        return self._spec.name

    @property
    def title(self) -> str:
        return self._rule.title.text(self.lang)

    @property
    def body(self) -> str:
        return self._rule.body.text(self.lang)

    def text(self, lang: str | None = None, *, width: int | None = None) -> str:
        """All of it as plain text, in its own language unless given another, and wrapped to `width`."""
        lang = language(self.lang if lang is None else lang)
        blocks = []
        for each in (self, *self.rulings):
            origins = ", ".join(origin.text(lang) for origin in origins_of(each._rule))
            heading = [each.id, each._rule.title.text(lang), origins and f"({origins})"]
            lines = [" ".join(filter(None, heading)), *each._rule.body.text(lang).splitlines()]
            indent = "" if each is self else "  "
            if width is not None:
                room = typed.whole_number(width, 20, 10_000) - len(indent)
                lines = [textwrap.fill(line, room, break_on_hyphens=False) for line in lines]
            blocks.append(textwrap.indent("\n".join(lines), indent))
        return "\n\n".join(blocks)

    def __repr__(self) -> str:
        return self.text()

    def _repr_html_(self) -> str:
        """It has the notebook's own type and colours."""
        rulings = [el("blockquote", each._paragraph(), style="margin: .5em 0") for each in self.rulings]
        both = self._paragraph(), rulings
        return render(el(".tex2jax_ignore.mathjax_ignore", both, style="max-width: 46em"), self.lang)

    def _paragraph(self) -> Element:
        origins = [(" ", el("small", "(", origin, ")")) for origin in origins_of(self._rule)]
        heading = el("strong", self.id, " ", self.title), origins
        return el("p", heading, el("br"), self.body, lang=self.lang, style="white-space: pre-line")


def rule(id: str, *, game: str | Game | View | None = None, lang: str = "en") -> WordedRule:
    """The rule with that id, such as an event's "MC-7.2", with our rulings on it.

    `game` is needed for an id that several games have. Given a game or a view and not a name, the
    wording has the numbers of its house rules. Raises `Error` for an unknown id, with the nearest one.
    """
    lang, books = language(lang), _books(game)
    if not (found := _with_id(books, id, lang)):
        if nearest := typed.nearest(id, [each.id for _, rules in books for each in rules]):
            raise Error(core_say("typed.nearest", value=quoted(id), nearest=quoted(nearest)))
        raise Error(core_say("rule.unknown", value=quoted(id)))
    if len(found) > 1:
        raise Error(core_say("rule.ambiguous", value=quoted(id), games=[quoted(each.game) for each in found]))
    return found[0]


def search(words: str, game: str | None, lang: str) -> list[WordedRule]:
    """The rules with that id, or else those that have all the words. Each game's titles come first."""
    books = _books(game)
    if found := _with_id(books, words, lang):
        return found
    stems = [_ENDING.sub("", word) if len(word) > 4 else word for word in words.casefold().split()]

    def has_all(*parts: Text | str | None) -> bool:
        text = " ".join(
            each.text(lang) if isinstance(each, Text) else each or "" for each in parts
        ).casefold()
        return bool(stems) and all(stem in text for stem in stems)

    for spec, rules in books:
        hits = [each for each in rules if has_all(each.id, each.title, each.body, each.keywords)]
        ids = {each.id for each in hits}
        for each in sorted(hits, key=lambda hit: not has_all(hit.title)):
            if ids.isdisjoint(each.about):  # else it stands under its rule
                found.append(_worded(spec, rules, each, lang))
    return found


def _with_id(books: Sequence[Book], id: object, lang: str) -> list[WordedRule]:
    wanted = typed.fold(str(id))
    return [
        _worded(spec, rules, each, lang)
        for spec, rules in books
        for each in rules
        if typed.fold(each.id) == wanted
    ]


def _worded(spec: GameSpec, rules: Sequence[RuleEntry], rule: RuleEntry, lang: str) -> WordedRule:
    rulings = tuple(WordedRule(spec, each, (), lang) for each in rules if rule.id in each.about)
    return WordedRule(spec, rule, rulings, lang)


def _books(game: str | Game | View | None) -> list[Book]:
    if isinstance(game, Game | View):
        view = game.seat_view(None) if isinstance(game, Game) else game
        return [(view.engine.spec, board_of(view.engine.name).rules_in_play(view.rules))]
    specs = offered_games()[0] if game is None else [typed.one_of(game, GAMES)]
    return [(spec, _printed_rules(spec)) for spec in specs]


def _printed_rules(spec: GameSpec) -> Sequence[RuleEntry]:
    if spec.engine:
        return board_of(spec.name).rulebook(ENGINES[spec.name].printed_rules)
    return spec.load(spec.rulebook)() if spec.rulebook else ()
