"""The notebooks that come with the kit, and a user's own copies of them."""

import hashlib
from pathlib import Path

from mcnb.core import files
from mcnb.core.errors import Error, at
from mcnb.serve import say

_PACKAGE = Path(__file__).parents[1]
# A wheel has them inside the package, a checkout beside it.
SHIPPED = _PACKAGE / "notebooks" if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent / "notebooks"

RECORD = ".mcnb-copies"  # a digest of each copy as it was made: one that still matches is unedited


def shipped(source: Path = SHIPPED) -> list[Path]:
    return sorted(path for path in source.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts)


def copy_to(folder: Path, source: Path = SHIPPED) -> None:
    """Add the notebooks that `folder` lacks and update the unedited ones. Raises `Error` if that fails."""
    with at(str(folder)):
        try:
            if folder.is_file():
                raise Error(say("no-copy", cause=say("not-a-folder")))
            for notebook in shipped(source):
                _copy(notebook.read_bytes(), folder / notebook.relative_to(source), folder / RECORD)
        except OSError as error:
            raise Error(say("no-copy", cause=files.cause(error))) from error


def _copy(content: bytes, target: Path, record: Path) -> None:
    copies = record.read_bytes() if record.exists() else b""
    if target.exists():
        present = target.read_bytes()
        if present == content or _digest(present) not in copies:
            return
    target.parent.mkdir(parents=True, exist_ok=True)
    files.write(target, content)
    files.write(record, copies + _digest(content) + b"\n")


def _digest(content: bytes) -> bytes:
    return hashlib.sha256(content).hexdigest().encode()
