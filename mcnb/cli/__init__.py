"""The `mcnb` command. docs/commands.md is its manual."""

import argparse
import io
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

import mcnb
from mcnb.cli import advise, collect, export, rules, score, simulate, site, tournament
from mcnb.cli.options import add_course_option
from mcnb.core import files
from mcnb.core.registry import GAMES
from mcnb.core.spec import GameSpec
from mcnb.core.text import LANGUAGES

MISTAKE = 2
INTERRUPTED = 130

_COMMANDS = {
    "score": score,
    "advise": advise,
    "simulate": simulate,
    "tournament": tournament,
    "rules": rules,
    "export": export,
    "site": site,
    "collect": collect,
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a Windows code page lacks most letters
    args = _parser().parse_args(argv)
    if args.run in (_dashboard, _serve, _lab, _class, _friends):
        for problem in GAMES.problems:
            _complain(problem.text(args.lang or "en"))
    try:
        if args.course is not None:
            _add_course(args.course, args.lang or "en")
        args.run(args)
    except mcnb.Error as error:
        _complain(error.text(args.lang or "en"))
        return MISTAKE
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _add_course(folder: Path, lang: str) -> None:
    from mcnb.course.own.folder import add_course  # labs need NumPy

    for problem in add_course(folder).problems:
        _complain(problem.text(lang))


def _complain(message: str) -> None:
    print("mcnb:", *message.splitlines(), file=sys.stderr)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        _complain(f"{message}; see {self.prog} --help")
        self.exit(MISTAKE)


def _parser() -> _Parser:
    parser = _Parser(
        prog="mcnb", description="Learn economic board games. Without a command, opens the dashboard."
    )
    parser.add_argument("--version", action="version", version=f"mcnb {version('mcnb')}")
    parser.add_argument("--lang", choices=LANGUAGES, type=str.lower, help="the language to begin in")
    _add_server_options(parser)
    add_course_option(parser)
    parser.set_defaults(run=_dashboard, course=None, port=None, no_browser=False)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    serve = commands.add_parser("serve", help="serve any notebook as a page, without its code")
    serve.add_argument("notebook", metavar="NOTEBOOK", type=Path, help="an .ipynb file")
    _add_language(serve)
    _add_server_options(serve)
    add_course_option(serve)
    serve.set_defaults(run=_serve)

    lab = commands.add_parser("lab", help="copy the notebooks to a folder and open JupyterLab there")
    lab.add_argument(
        "folder", metavar="DIR", nargs="?", type=Path, default="mcnb-notebooks", help="default: %(default)s"
    )
    _add_language(lab)
    _add_server_options(lab)
    add_course_option(lab)
    lab.set_defaults(run=_lab)

    room = commands.add_parser("class", help="run a class: the teacher's pages, and seats for phones")
    room.add_argument("--host", help="this computer's address to listen on and to show; default: all")
    room.add_argument("--url", help="the address to show to students, such as a reverse proxy's")
    _add_language(room)
    _add_server_options(room)
    add_course_option(room)
    room.set_defaults(run=_class)

    friends = commands.add_parser("friends", help="play with friends, each on their own phone")
    friends.add_argument("--host", help="this computer's address to listen on and to show; default: all")
    _add_language(friends)
    _add_server_options(friends)
    friends.set_defaults(run=_friends)

    for spec in GAMES.values():
        if spec.page and spec.page_name not in ("", *commands.choices, *_COMMANDS):
            page = commands.add_parser(spec.page_name, help=_about_page(spec).replace("%", "%%"))
            page.add_argument("--host", help="this computer's address to listen on and to show; default: all")
            _add_language(page)
            _add_server_options(page)
            page.set_defaults(run=_page, spec=spec)

    for name, module in _COMMANDS.items():
        command = commands.add_parser(name, help=module.HELP)
        module.add_arguments(command)
        if module is site:
            add_course_option(command)
        _add_language(command)
        command.set_defaults(run=module.run)
    return parser


def _about_page(spec: GameSpec) -> str:
    if spec.has_word("command.help"):
        return spec.word("command.help").text("en")
    return f"serve the assistant for {spec.title} to a tablet or phone"


def _add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lang", choices=LANGUAGES, type=str.lower, default=argparse.SUPPRESS, help="en or de"
    )


def _add_server_options(parser: argparse.ArgumentParser) -> None:
    # Without defaults of their own, these count both before and after the command's name.
    options = parser.add_argument_group("server", argument_default=argparse.SUPPRESS)
    options.add_argument("--port", type=_port, help="the first port to try; 0 takes any free one")
    options.add_argument("--no-browser", action="store_true", help="only print the address")


def _port(typed: str) -> int:
    if not (typed.isdecimal() and int(typed) < 2**16):
        raise argparse.ArgumentTypeError(f"{typed!r} is not a port from 0 to 65535")
    return int(typed)


def _dashboard(args: argparse.Namespace) -> None:
    from mcnb.serve import dashboard  # Jupyter takes seconds to import

    dashboard.serve(port=args.port, browser=not args.no_browser, lang=args.lang)


def _serve(args: argparse.Namespace) -> None:
    from mcnb.serve import dashboard

    dashboard.serve(files.path_of(args.notebook), port=args.port, browser=not args.no_browser, lang=args.lang)


def _lab(args: argparse.Namespace) -> None:
    from mcnb.serve import lab

    lab.serve(files.path_of(args.folder), port=args.port, browser=not args.no_browser, lang=args.lang)


def _class(args: argparse.Namespace) -> None:
    from mcnb.classroom.server import app

    app.serve(host=args.host, url=args.url, port=args.port, browser=not args.no_browser, lang=args.lang)


def _friends(args: argparse.Namespace) -> None:
    from mcnb.classroom.friends import server

    with suppress(KeyboardInterrupt):
        server.serve(host=args.host, port=args.port, browser=not args.no_browser, lang=args.lang)


def _page(args: argparse.Namespace) -> None:
    from mcnb.serve import assistant

    with suppress(KeyboardInterrupt):
        assistant.serve(
            args.spec, host=args.host, port=args.port, browser=not args.no_browser, lang=args.lang
        )
