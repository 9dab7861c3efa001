"""The Python that a site carries, divided into what the first page needs and what can come later."""

import io
import re
import zipfile
from collections.abc import Iterator
from importlib import metadata, util
from pathlib import Path
from typing import NamedTuple

import mcnb
from mcnb.analysis import levels
from mcnb.core.registry import GAMES, GROUP

Files = dict[str, bytes]  # by their paths, with slashes

_PACKAGE = Path(mcnb.__file__).parent
_LEFT_OUT = re.compile(
    r"mcnb/(cli|classroom|serve|widgets|notebooks|site/static|games/\w+/notebook)/|.*\.js$"
)
_NOT_FOR_BROWSERS = re.compile(r".*(/__pycache__/|\.(so|pyd|dll|dylib|pyc|pyi)$)")
_UNUSED_IN_NUMPY = re.compile(r".*(/tests/|/include/|/f2py/|/_examples/|\.(pyi|pxd|a)$)")
_RARE_IN_MCNB = r"mcnb\.(arena|course\.own|games\.\w+\.(labs|bots\.search_model))\."
_PUZZLES = r"mcnb\.((ui\.)?course|games\.\w+)\.puzzles\."  # the sets come with the code that reads them
_RARE_IN_STDLIB = (
    "_pydatetime|_pyio|_pyrepl|argparse|bdb|cmd|configparser|doctest|fileinput|ftplib|gettext|http|imaplib|"
    "mailbox|modulefinder|multiprocessing|optparse|pdb|pickletools|plistlib|poplib|profile|pstats|pydoc|"
    "smtplib|socketserver|sqlite3|tarfile|trace|unittest|wave|wsgiref|xml|xmlrpc|zoneinfo"
)

# Pure Python, and taken from this installation.
_EARLY_LIBRARIES = ("tomli_w",)
_LATE_LIBRARIES = ("charset_normalizer", "segno", "xlsxwriter")
LIBRARIES = _EARLY_LIBRARIES + _LATE_LIBRARIES


class Archive(NamedTuple):
    """It is fetched when the first module is imported whose name, with a dot added, matches `modules`."""

    name: str
    modules: str
    files: Files


def archives() -> list[Archive]:
    """The first is loaded at the start. It has the game of the first page, and every plug-in."""
    early = {name: content for name, content in _module("mcnb").items() if not _LEFT_OUT.match(name)}
    late = [Archive(name, rf"{name}\.", _module(name)) for name in _LATE_LIBRARIES]
    for spec in [*GAMES.values()][1:]:
        if spec.folder and spec.folder.is_relative_to(_PACKAGE):
            folder = spec.folder.relative_to(_PACKAGE.parent).as_posix()
            spec_files = (f"{folder}/__init__.py", f"{folder}/wording.toml", f"{folder}/{levels.FILE}")
            own = [name for name in early if name.startswith(f"{folder}/") and name not in spec_files]
            modules = re.escape(folder.replace("/", ".")) + r"\.\w"
            late.append(Archive(spec.name, modules, {name: early.pop(name) for name in own}))
    for archive, modules in {"mcnb_rare": _RARE_IN_MCNB, "mcnb_puzzles": _PUZZLES}.items():
        rare = [name for name in early if re.match(modules, name.replace("/", "."))]
        late.append(Archive(archive, modules, {name: early.pop(name) for name in rare}))
    entries = [each for each in metadata.entry_points(group=GROUP) if each.name in list(GAMES)]
    for name in {*_EARLY_LIBRARIES, *(each.module.partition(".")[0] for each in entries)} - {"mcnb"}:
        early |= _module(name)
    lines = sorted({f"{each.name} = {each.value}" for each in entries})
    early["mcnb.dist-info/entry_points.txt"] = "\n".join([f"[{GROUP}]", *lines]).encode()
    early["mcnb.dist-info/METADATA"] = f"Name: mcnb\nVersion: {metadata.version('mcnb')}\n".encode()
    return [Archive("mcnb", "", early), *late]


def runtime_archives(stdlib: bytes, numpy: bytes) -> list[Archive]:
    """From Pyodide's standard library and NumPy's wheel."""
    usual = unzipped(stdlib)
    rare = {name: usual.pop(name) for name in [*usual] if re.match(rf"({_RARE_IN_STDLIB})[./]", name)}
    used = {name: content for name, content in unzipped(numpy).items() if not _UNUSED_IN_NUMPY.match(name)}
    return [
        Archive("python_stdlib", "", usual),
        Archive("python_stdlib_rare", rf"({_RARE_IN_STDLIB})\.", rare),
        Archive("numpy", r"numpy\.", used),
    ]


def _module(name: str) -> Files:
    """An installed module or package with its data, but without compiled parts."""
    spec = util.find_spec(name)
    assert spec
    roots = map(Path, spec.submodule_search_locations or [str(spec.origin)])
    found = {file.relative_to(root.parent).as_posix(): file for root in roots for file in files_under(root)}
    return {path: file.read_bytes() for path, file in found.items() if not _NOT_FOR_BROWSERS.match(path)}


def files_under(root: Path) -> Iterator[Path]:
    """Without the hidden ones."""
    if root.is_file():
        yield root
    elif root.is_dir():
        for child in root.iterdir():
            if not child.name.startswith("."):
                yield from files_under(child)


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {each.filename: archive.read(each) for each in archive.infolist() if not each.is_dir()}


def zipped(files: Files, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """The same files always give the same bytes, so that a new edition brings only what has changed."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], method)
    return content.getvalue()
