"""A site's Python: Pyodide, and the archives of modules, compiled and tried out on it."""

import hashlib
import io
import json
import tarfile
import tempfile
import zipfile
from pathlib import Path
from typing import NamedTuple

from mcnb.core import files
from mcnb.core.errors import Error, at
from mcnb.core.text import Text
from mcnb.site import runtime, say, sources
from mcnb.site.sources import Archive, Files

_HERE = Path(__file__).parent


class Python(NamedTuple):
    files: Files
    lock: dict[str, object]  # Pyodide's list of its packages, which is empty
    late: dict[str, str]  # the archives that come when needed, each with the pattern of its modules
    first_pages: dict[str, str]  # by language
    problems: list[Text]  # of the plug-ins and the course's files that don't run there


def prepare(report: runtime.Report, course: Files) -> Python:
    pyodide = pyodide_files(report)
    lasting = sources.runtime_archives(pyodide["python_stdlib.zip"], runtime.fetch(runtime.NUMPY, report))
    own = sources.archives()
    own[0].files.update({f"course/{name}": content for name, content in course.items()})
    late = {f"{each.name}.zip": each.modules for each in own + lasting if each.modules}
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        _fill(folder / "pyodide", pyodide)
        compiled = _compiled(folder, own, lasting, late)
        result = json.loads((folder / "result.json").read_bytes())
    scripts = {  # many hosts don't know .mjs
        "pyodide.js": pyodide["pyodide.mjs"],
        "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
    }
    lock = json.loads(pyodide["pyodide-lock.json"]) | {"packages": {}}
    return Python(
        scripts | compiled, lock, late, result["pages"], [Text(each) for each in result["problems"]]
    )


def pyodide_files(report: runtime.Report) -> Files:
    """As its makers ship them."""
    with tarfile.open(fileobj=io.BytesIO(runtime.fetch(runtime.PYODIDE, report))) as archive:
        return {Path(each.name).name: file.read() for each in archive if (file := archive.extractfile(each))}


def _compiled(folder: Path, own: list[Archive], lasting: list[Archive], late: dict[str, str]) -> Files:
    """Those that are `lasting` change only with the pins, and are kept in the cache."""
    given = {f"{each.name}.zip": sources.zipped(each.files, zipfile.ZIP_STORED) for each in own + lasting}
    places = {name: _place(name, given[name]) for name in (f"{each.name}.zip" for each in lasting)}
    cached = {name: place.read_bytes() for name, place in places.items() if place.is_file()}
    _fill(folder / "sources", {name: content for name, content in given.items() if name not in cached})
    _fill(folder / "compiled", cached)
    (folder / "late.json").write_text(json.dumps(late), encoding="utf-8")
    run = runtime.node(str(_HERE / "trial.mjs"), str(folder))
    if run.returncode:
        raise Error(say("runtime.broken", cause=" ".join(run.stderr.split())[:300]))
    fresh = {
        name: sources.zipped(sources.unzipped((folder / "compiled" / name).read_bytes()))
        for name in given
        if name not in cached
    }
    for name in places.keys() & fresh.keys():
        with at(str(places[name])):
            files.write(places[name], fresh[name])
    return cached | fresh


def _place(name: str, source: bytes) -> Path:
    key = hashlib.sha256(source + runtime.PYODIDE.sha256.encode() + (_HERE / "trial.py").read_bytes())
    return runtime.cache() / f"{key.hexdigest()[:16]}-{name}"


def _fill(folder: Path, contents: Files) -> None:
    folder.mkdir()
    for name, content in contents.items():
        (folder / name).write_bytes(content)
