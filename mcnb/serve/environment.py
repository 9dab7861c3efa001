"""The environment variables through which Jupyter and its kernels learn about us."""

import os
from pathlib import Path

from mcnb.core import files

# A Jupyter data folder. It holds our Voila template, and a "python3" kernel whose command is a
# bare "python", which Jupyter replaces with the interpreter that it runs in.
JUPYTER_DATA = Path(__file__).with_name("jupyter")
TEMPLATE = JUPYTER_DATA / "voila/templates/mcnb"


def prepare(lang: str | None) -> None:
    """Put our template and kernel before any others, and pass our settings on to the kernels."""
    others = os.environ.get("JUPYTER_PATH")
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, [str(JUPYTER_DATA), others]))
    os.environ["MCNB_HOME"] = str(files.home())  # absolute, since kernels start in another folder
    if lang:
        os.environ["MCNB_LANG"] = lang
