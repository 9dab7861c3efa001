"""`mcnb export`: a notebook as one HTML file."""

import argparse

from mcnb.core import files

HELP = "run a notebook and write one HTML file that shows it offline"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("notebook", metavar="NOTEBOOK", help="an .ipynb file")
    parser.add_argument("--out", metavar="FILE.html", required=True, help="the file to write")
    parser.add_argument("--slides", action="store_true", help="one slide at a time, for the arrow keys")
    parser.add_argument("--no-code", action="store_true", help="leave the code out")


def run(args: argparse.Namespace) -> None:
    from mcnb.serve.export import command, say  # Jupyter takes seconds to import

    source, out = files.path_of(args.notebook), files.path_of(args.out)
    command.export(source, out, slides=args.slides, code=not args.no_code, lang=args.lang)
    print(say("written", file=str(out)).text(args.lang or "en"))
