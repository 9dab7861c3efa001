"""`python -m mcnb` is the `mcnb` command."""

import sys

from mcnb.cli import main

if __name__ == "__main__":
    sys.exit(main())
