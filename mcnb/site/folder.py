"""Writing a site into a folder that may hold other files, and an earlier edition."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from mcnb.core import files
from mcnb.core.errors import Error, at
from mcnb.site import say

RECORD = "mcnb-site.json"  # the files that we wrote, each with the hashes that it may have


def write(folder: Path, site: Mapping[str, bytes]) -> None:
    """In the order of `site`. Raises `Error`, and writes nothing, if someone else's file is in the way."""
    with at(str(folder)), files.reporting("file.write"):
        record, wanted = _record(folder), {name: [_sha256(content)] for name, content in site.items()}
        found = {
            name: _sha256((folder / name).read_bytes())
            for name in record | wanted
            if (folder / name).is_file()
        }
    ours = {name: [sha] for name, sha in found.items() if sha in record.get(name, []) + wanted.get(name, [])}
    for name in site:
        if (folder / name).exists() and name not in ours:
            with at(str(folder / name)):
                raise Error(say("folder.foreign"))
    # If this is cut short, the next build must know both editions' files.
    _write_record(folder, {name: ours.get(name, []) + wanted.get(name, []) for name in ours | wanted})
    for name, content in site.items():
        if ours.get(name) != wanted[name]:
            _write(folder / name, content)
    for name in ours.keys() - wanted.keys():
        with at(str(folder / name)), files.reporting("file.write"):
            (folder / name).unlink()
        with suppress(OSError):  # it isn't empty
            (folder / name).parent.rmdir()
    _write_record(folder, wanted)


def _record(folder: Path) -> dict[str, list[str]]:
    if not (folder / RECORD).exists():
        return {}
    try:
        listed = json.loads((folder / RECORD).read_bytes())["written by mcnb site"]
        inside = [name for name in listed if (folder / name).resolve().is_relative_to(folder.resolve())]
        return {name: list(listed[name]) for name in inside}
    except (ValueError, LookupError, TypeError) as error:
        with at(RECORD):
            raise Error(say("folder.foreign")) from error


def _write_record(folder: Path, hashes: Mapping[str, list[str]]) -> None:
    _write(folder / RECORD, json.dumps({"written by mcnb site": hashes}, indent=1).encode())


def _write(path: Path, content: bytes) -> None:
    with at(str(path)), files.reporting("file.write"):
        path.parent.mkdir(parents=True, exist_ok=True)
        files.replace_content(path, content)


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
