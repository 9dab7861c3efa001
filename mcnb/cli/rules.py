"""`mcnb rules`: the rules that have some words."""

import argparse
import shutil
from itertools import groupby

from mcnb.core.errors import Error, quoted
from mcnb.core.registry import GAMES
from mcnb.core.text import LANGUAGES, say

HELP = "search the rules of all games, or print one by its id"

_NARROWEST, _WIDEST = 40, 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", metavar="WORDS", nargs="+", help="such as takeover, or MC-7.2")
    parser.add_argument("--game", help="search only this game's, such as million-club")


def run(args: argparse.Namespace) -> None:
    from mcnb.ui.rule_lookup import search  # the other commands start without the screen's code

    words = " ".join(args.words)
    languages = [args.lang] if args.lang else LANGUAGES
    found = next(filter(None, (search(words, args.game, lang) for lang in languages)), None)
    if not found:
        raise Error(say("rule.no-match", value=quoted(words)))
    width = min(max(shutil.get_terminal_size().columns, _NARROWEST), _WIDEST)
    blocks = []
    for game, rules in groupby(found, key=lambda each: each.game):
        title = GAMES[game].title
        blocks += [f"{title}\n{'=' * len(title)}", *(each.text(width=width) for each in rules)]
    print(*blocks, sep="\n\n")
