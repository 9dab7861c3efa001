"""The options that several commands have."""

import argparse
from pathlib import Path

import mcnb
from mcnb.core.errors import quoted
from mcnb.core.text import say


def add_course_option(parser: argparse.ArgumentParser) -> None:
    """The course is added before the command runs."""
    parser.add_argument(
        "--course",
        metavar="DIR",
        type=Path,
        default=argparse.SUPPRESS,
        help="add a folder's lessons, labs and rules; its Python files are run",
    )


def add_rule_options(parser: argparse.ArgumentParser) -> None:
    """`--rule`, and the `--course` that may offer it."""
    about = "a house rule or a policy, such as exchange_tax=30 or exchange_tax.shared=true"
    parser.add_argument("--rule", metavar="KEY=VALUE", type=setting, action="append", default=[], help=about)
    add_course_option(parser)


def setting(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not KEY=VALUE, such as takeover_factor=6")
    return key, value


def once(settings: list[tuple[str, str]]) -> dict[str, str]:
    keys = [key for key, _ in settings]
    if repeated := [key for key in keys if keys.count(key) > 1]:
        raise mcnb.Error(say("typed.twice", key=quoted(repeated[0])))
    return dict(settings)


def opened(args: argparse.Namespace) -> mcnb.Game:
    """The command's file, under its `--rule`s."""
    return mcnb.load(args.file, rules=once(args.rule) or None)
