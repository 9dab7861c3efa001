"""The local servers: the dashboard or any notebook in Voila, and the notebooks in JupyterLab."""

import sys
from pathlib import Path

from mcnb.core.text import Catalog

say = Catalog(Path(__file__).with_name("texts.toml"))

# Jupyter imports jsonschema, which spends seconds on this optional grammar if it can import it.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
