"""All the files of a site. But for the few at the top, each has its content's hash in its path."""

import base64
import hashlib
import json
from html import escape
from importlib import metadata
from pathlib import Path

from mcnb.core.registry import GROUP
from mcnb.core.text import LANGUAGES
from mcnb.serve.plain import assets
from mcnb.site import runtime, say, sources
from mcnb.site.python import Python
from mcnb.site.sources import Files
from mcnb.ui import theme
from mcnb.ui.html import el, render

_STATIC = Path(__file__).with_name("static")
_COLOUR = "#19332d"  # the header's
_ICONS = {"icon-192.png": "192x192", "icon-512.png": "512x512"}
_STATUS = ("loading", "starting", "kept", "unreachable", "stopped")


def site_files(python: Python, lang: str | None) -> Files:
    """In an order in which they can be put over an earlier edition. Without `lang`, the browser chooses."""
    contents = python.files | {
        "style.css": assets.stylesheet(_STATIC / "site.css").encode(),
        "screen.js": (theme.STATIC / "screen.js").read_bytes(),
        "plotly.js": theme.plotly_source(),
        **{name: (_STATIC / name).read_bytes() for name in ("site.js", "worker.js", "store.js", *_ICONS)},
    }
    paths = {name: f"files/{_hash(content).hex()[:12]}/{name}" for name, content in sorted(contents.items())}
    offline = {path: contents[name] for name, path in paths.items()}
    offline["manifest.json"] = _manifest(paths, lang or "en")
    hashes = {path: f"sha256-{base64.b64encode(_hash(each)).decode()}" for path, each in offline.items()}
    script = (_STATIC / "offline.js").read_text(encoding="utf-8")
    edition = _hash(json.dumps([hashes, script, _page(python, paths, lang, "")]).encode()).hex()[:12]
    page = _page(python, paths, lang, edition)
    facts = json.dumps({"edition": edition, "hashes": hashes, "page": page})
    return offline | {
        "licences.txt": _licences(python),
        "index.html": page.encode(),
        "offline.js": f"const SITE = {facts};\n\n{script}".encode(),
    }


def _hash(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()


def _page(python: Python, paths: dict[str, str], lang: str | None, edition: str) -> str:
    settings = {"edition": edition, "lang": lang, "paths": paths, "late": python.late, "lock": python.lock}
    first_pages = [
        render(
            el(
                "template",
                lang=each,
                data_html=html,
                **{f"data_{key}": say(f"page.{key}") for key in _STATUS},
            ),
            each,
        )
        for each, html in python.first_pages.items()
    ]
    no_script = " ".join(say("page.no-script").text(each) for each in LANGUAGES)
    return f"""<!doctype html>
<html lang="{lang or "en"}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{assets.POLICY}">
<meta name="description" content="{escape(say("description").text(lang or "en"))}">
<meta name="theme-color" content="{_COLOUR}">
<title>mcnb</title>
<link rel="icon" href="{paths["icon-192.png"]}">
<link rel="apple-touch-icon" href="{paths["icon-192.png"]}">
<link rel="manifest" href="manifest.json" crossorigin="use-credentials">
<link rel="stylesheet" href="{paths["style.css"]}">
<link rel="modulepreload" href="{paths["screen.js"]}">
<script type="module" src="{paths["site.js"]}"></script>
<body data-plain>{assets.OLD_BROWSER}
<noscript><p class="connecting">{escape(no_script)}</p></noscript>
<div id="page" data-settings="{escape(json.dumps(settings))}"></div>
<p id="status" role="status"></p>
{"".join(first_pages)}
</body>
"""


def _manifest(paths: dict[str, str], lang: str) -> bytes:
    icons = [
        {"src": paths[name], "sizes": size, "type": "image/png", "purpose": "any maskable"}
        for name, size in _ICONS.items()
    ]
    manifest = {
        "name": "mcnb",
        "description": say("description").text(lang),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": _COLOUR,
        "background_color": _COLOUR,
        "icons": icons,
    }
    return json.dumps(manifest, indent=1).encode()


def _licences(python: Python) -> bytes:
    """Of all that the site passes on."""
    texts = [f"{runtime.PYODIDE.name}\n\n{(_STATIC / 'pyodide.txt').read_text(encoding='utf-8')}"]
    games = {each.dist.name for each in metadata.entry_points(group=GROUP) if each.dist}
    for name in (*sorted(games), "plotly", *sources.LIBRARIES):
        package = metadata.distribution(name)
        found = [each for each in package.files or () if each.name.upper().startswith(("LICENSE", "LICENCE"))]
        texts += [f"{name} {package.version}\n\n{each.read_text(encoding='utf-8')}" for each in found]
    for name, content in sources.unzipped(python.files["numpy.zip"]).items():
        if ".dist-info/licenses/" in name:
            texts.append(f"{name}\n\n{content.decode(errors='replace')}")
    return f"\n\n{'=' * 80}\n".join(texts).encode()
