"""`mcnb site`: the dashboard as static files."""

import argparse

from mcnb.core import files
from mcnb.core.registry import GAMES
from mcnb.core.text import Text

HELP = "write the dashboard as static files, which run in any visitor's browser"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="the folder to write to")


def run(args: argparse.Namespace) -> None:
    from mcnb.site import course, edition, folder, python, say

    def report(text: Text) -> None:
        print(text.text(args.lang or "en"), flush=True)

    target = files.path_of(args.folder)
    taught = course.course_files(args.course) if args.course else {}
    prepared = python.prepare(report, taught)
    for problem in [each.message for each in GAMES.problems] + prepared.problems:
        report(say("command.left-out", cause=problem))
    site = edition.site_files(prepared, args.lang)
    folder.write(target, site)
    if taught:
        report(say("command.course", files=list(taught)))
    report(say("command.written", folder=str(target), size=sum(map(len, site.values())) / 1e6))
