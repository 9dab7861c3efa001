"""Moves as text, and back."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from mcnb.core import typed
from mcnb.core.errors import Error, quoted
from mcnb.core.text import LANGUAGES
from mcnb.games.imperial.engine import moves, words
from mcnb.games.imperial.engine.components import RONDEL
from mcnb.games.imperial.engine.moves import Move
from mcnb.games.imperial.engine.phrases import Phrase, split
from mcnb.games.imperial.engine.words import Names, say, spellings
from mcnb.games.imperial.engine.world import SEAS

SPACES = tuple(typed.fold(words.space(index).text()) for index in range(len(RONDEL)))

_STANCES = {"hostile": True, "feindlich": True, "feindliche": True}
_STANCES |= {"friendly": False, "freundlich": False, "freundliche": False}
_ALL = ("all", "alle", "")


@lru_cache(maxsize=4096)
def write_move(move: Move, names: tuple[str, ...]) -> str:
    """The verb, then the fields that are set."""
    parts: Sequence[object]
    match move:
        case moves.Rondel(space):
            parts = [SPACES[space]]
        case moves.Build(province, gift):
            parts = [province, gift and f"gift {gift}"]
        case moves.Produce(province):
            parts = [province or "all"]
        case moves.Import(kind, province, gift):
            parts = [kind, province, gift and f"gift {gift}"]
        case moves.Pick(kind, region, hostile):
            parts = [hostile and "hostile", kind, region]
        case moves.Via(seas):
            parts = seas
        case moves.Declare(hostile):
            parts = ["hostile" if hostile else "friendly"]
        case moves.Attack(nation, kind, hostile):
            parts = [nation, hostile and "hostile", kind]
        case moves.Fight(kind, hostile):
            parts = [hostile and "hostile", kind]
        case moves.Sacrifice(hostile, moved):
            parts = ["moved" if moved else "unmoved", "hostile" if hostile else "friendly"]
        case moves.Upgrade(nation, returned, price):
            parts = [nation, returned, "to", price]
        case _:
            parts = move[:-1]
    return " ".join([move.verb, *(str(part) for part in parts if part)])


def read_move(text: str, names: Names) -> Move:
    """Any case, stray spaces, spaces for hyphens, German words, and small words such as "to" are read too."""
    phrase = Phrase(text)
    if not phrase.words:
        typed.one_of(text, list(_READERS))
    if tuple(phrase.words) in map(split, _spaces()):  # a space needs no verb
        return _rondel(phrase)
    phrase.form = phrase.take(_verbs(), 1)
    return phrase.whole(_READERS[phrase.form](phrase))


def read_space(text: object) -> int:
    return _rondel(Phrase(str(text))).space


def read_bond(text: object) -> tuple[str, int]:
    """As in "russia 9"."""
    phrase = Phrase(str(text), "bond")
    return phrase.whole((phrase.nation(), phrase.price()))


@lru_cache(maxsize=256)
def read_station(text: str) -> tuple[str, bool]:
    """Where a unit stands and whether it is hostile, as in "urumqi hostile"."""
    phrase = Phrase(text, "station")
    if any(word.isdecimal() for word in phrase.words):
        raise Error(say("notation.count", text=quoted(text)))
    if len([word for word in phrase.words if word in _STANCES]) > 1:
        raise phrase.misshapen()
    before, region, after = phrase.optional(_STANCES), phrase.region(), phrase.optional(_STANCES)
    return phrase.whole((region, before or after))


@cache
def _spaces() -> dict[str, int | str]:
    """A space by its names, or for "production" and "maneuver" without a number, that word."""
    spaces = {words.space(index).text(lang): index for index in range(len(RONDEL)) for lang in LANGUAGES}
    return {**spellings(("production", "maneuver")), **spaces}


@cache
def _verbs() -> dict[str, str]:
    return {
        word: verb
        for verb in _READERS
        for lang in LANGUAGES
        for word in split(say(f"verb.{verb}").text(lang))
    }


def _rondel(phrase: Phrase) -> moves.Rondel:
    space = phrase.take(_spaces())
    if isinstance(space, str):
        raise Error(say("notation.which-space", action=words.word(space), id=space))
    return phrase.whole(moves.Rondel(space))


def _build(phrase: Phrase) -> Move:
    gift = phrase.gift()
    return moves.Build(phrase.region(), gift)


def _produce(phrase: Phrase) -> Move:
    if " ".join(phrase.words) in _ALL:
        phrase.words = []
        return moves.Produce()
    return moves.Produce(phrase.region())


def _import(phrase: Phrase) -> Move:
    gift = phrase.gift()
    return moves.Import(phrase.kind(), phrase.region(), gift)


def _pick(phrase: Phrase) -> Move:
    hostile = phrase.optional(_STANCES)
    return moves.Pick(phrase.kind(), phrase.region(), hostile or phrase.optional(_STANCES))


def _via(phrase: Phrase) -> Move:
    known = spellings(tuple(sorted(SEAS)))
    seas = [phrase.take(known, 2)]
    while phrase.words:
        seas.append(phrase.take(known, 2))
    return moves.Via(tuple(seas))


def _attack(phrase: Phrase) -> Move:
    before, nation, after = phrase.optional(_STANCES), phrase.nation(), phrase.optional(_STANCES)
    return moves.Attack(nation, phrase.kind(), before or after)


def _fight(phrase: Phrase) -> Move:
    hostile = phrase.optional(_STANCES)
    return moves.Fight(phrase.kind(), hostile)


def _sacrifice(phrase: Phrase) -> Move:
    moved = phrase.take({"moved": True, "unmoved": False, "gezogen": True, "ungezogen": False}, 1)
    return moves.Sacrifice(phrase.take(_STANCES, 1), moved)


_READERS: dict[str, Callable[[Phrase], Move]] = {
    "pass": lambda phrase: moves.PASS,
    "rondel": _rondel,
    "stop": lambda phrase: moves.STOP,
    "build": _build,
    "produce": _produce,
    "import": _import,
    "pick": _pick,
    "move": lambda phrase: moves.Go(phrase.region()),
    "stay": lambda phrase: moves.STAY,
    "via": _via,
    "allow": lambda phrase: moves.ALLOW,
    "refuse": lambda phrase: moves.REFUSE,
    "declare": lambda phrase: moves.Declare(phrase.take(_STANCES, 1)),
    "attack": _attack,
    "fight": _fight,
    "destroy": lambda phrase: moves.Destroy(phrase.region()),
    "sacrifice": _sacrifice,
    "flag": lambda phrase: moves.Flag(phrase.region()),
    "buy": lambda phrase: moves.Buy(phrase.nation(), phrase.price()),
    "upgrade": lambda phrase: moves.Upgrade(phrase.nation(), phrase.price(), phrase.price()),
}
