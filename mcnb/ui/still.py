"""HTML for a notebook's output. It brings its own styles and charts, and needs no kernel and no internet."""

import gzip
import json
import re
from base64 import b64encode
from collections.abc import Mapping, Sequence
from hashlib import sha256
from html import escape, unescape
from typing import Any, NamedTuple
from urllib.parse import quote

from mcnb.core.text import Text
from mcnb.ui import say
from mcnb.ui.charts import Spec, svg
from mcnb.ui.charts.svg.canvas import Canvas, words
from mcnb.ui.html import Content, Element, el, render
from mcnb.ui.standing import Widgets
from mcnb.ui.used_styles import used_styles

Size = tuple[int, int]

SIZES = {1: (520, 260), 2: (396, 240), 3: (252, 230)}  # of a chart in pixels, by how many stand in a row
STAND_IN = "mcnb-stand-in"  # in the metadata of the output that follows a widget

_LONE = (700, 360)
_MOST_SPOTS = 300
_MOST_ZOOM = 1.15
_MOST_BYTES = 27_000  # saving adds about a tenth, for the backslashes before quotes

_CHART = re.compile(r'(<div[^<>]* data-chart="([^"]*)"[^<>]*>)</div>')
_FOR_THE_SCRIPT = re.compile(
    r' (?:data-(?:preview|value|key|reveal|in-sight|searched|layer)|tabindex)="[^"]*"|<!--layer-->'
)
_EMPTY_SHAPE = re.compile(r'(?<=")></(?:path|use|circle|rect|line|ellipse|polygon)>')
_IMAGE = re.compile(r'<img src="data:[^"]*" alt="([^"]*)"[^>]*>')
_ROOT = re.compile(r'class="mcnb(?=[ "])')

# These run as the `onload` of an empty style sheet, which unlike a script knows its place in every host.
_UNPACKED = (
    "new Response(new Blob([Uint8Array.from(atob(this.dataset.html),c=>c.charCodeAt())]).stream()"
    ".pipeThrough(new DecompressionStream('gzip'))).text()"
)
_UNPACK = f"{_UNPACKED}.then(html=>this.parentNode.innerHTML=html)"
_STEP_IN = (
    "const own=this.parentNode,widget=own.closest('.jp-OutputArea-child')?.previousElementSibling;"
    "const isExported=widget?.querySelector('script[type*=widget-view]');"
    "const isDrawn=()=>!isExported&&widget.querySelector('[data-drawn],.mcnb-picture')"
    "&&!widget.querySelector('.jupyter-widgets-disconnected');"
    f"if(widget)setTimeout(async()=>{{const html=await {_UNPACKED};if(isDrawn())return;"
    "own.attachShadow({mode:'closed'}).innerHTML=html;widget.style.display='none';"
    "new MutationObserver(()=>{if(isDrawn())own.remove(),widget.style.display=''})"
    ".observe(widget,{subtree:true,childList:true,attributeFilter:['data-drawn']})},isExported?0:4000)"
)


def still(
    content: Content,
    lang: str = "en",
    charts: Mapping[str, Spec] | None = None,
    *,
    size: Size = SIZES[2],
    has_hovers: bool = True,
) -> str:
    """`charts` are drawn in the places that `content` has for them."""
    page = render(el(".mcnb.still", content, lang=lang), lang)
    return _styled(_with_charts(page, charts or {}, lang, size, has_hovers), lang)


def chart_picture(spec: Spec) -> str:
    """A chart with nothing around it."""
    title = words(spec["layout"].get("title", {}).get("text", ""))
    return _styled(f'<div class="mcnb bare">{_image(spec, _LONE, title, has_hovers=True)}</div>', "en")


def widget_picture(models: Mapping[str, Any], shown: str) -> str | None:
    """Of the widget with the id `shown`, from the state of all `models`. None unless it shows one of ours."""
    pages = [model["state"]["_html"] for model in models.values() if "_assets" in model["state"]]
    lang = "de" if any(' lang="de"' in page.partition(">")[0] for page in pages) else "en"
    html, note = Widgets(models, _Pictures(lang), lang).html(shown), say("still.widget")
    if not _ROOT.search(html):
        return None
    styled = _styled(html + render(el("p.standing-note", note), lang), lang)
    return f'<div class="mcnb-picture">{light(styled, note, lang)}</div>'


class _Pictures(NamedTuple):
    lang: str

    def screen(self, page: str, charts: Mapping[str, str]) -> str:
        specs = {name: json.loads(spec) for name, spec in charts.items()}
        size = _LONE if list(charts) == ["figure"] else SIZES[1] if len(charts) == 1 else SIZES[2]
        return f'<div class="mcnb-host">{_with_charts(page, specs, self.lang, size, has_hovers=False)}</div>'

    def figure(self, figure: Mapping[str, Any]) -> str:
        return render(el("p", say("still.no-chart")), self.lang)

    def outputs(self, outputs: Sequence[Any]) -> str:
        """They are the browser's to collect, so the kernel doesn't have them yet."""
        return render(el("p", say("still.other-widget", kind="Output")), self.lang)


def stand_in(picture: str) -> str:
    """An output that shows nothing, unless the widget in the output before it isn't drawn."""
    return f"<div>{_packed(picture, _STEP_IN)}</div>"


def light(html: str, summary: Text, lang: str) -> str:
    """If it is large, the browser unpacks it. Where no script may run, its `summary` and charts show."""
    if len(html.encode()) <= _MOST_BYTES:
        return html
    charts = "".join(f"<p>{image[1]}<br>{image[0]}</p>" for image in _IMAGE.finditer(html))
    return f"<div>{_packed(html, _UNPACK)}{render([el('p', summary), _hint()], lang)}{charts}</div>"


def at_rest(page: str) -> str:
    """Without what only screen.js reads."""
    return _EMPTY_SHAPE.sub("/>", _FOR_THE_SCRIPT.sub("", page))


def _packed(html: str, onload: str) -> str:
    packed = b64encode(gzip.compress(html.encode(), mtime=0)).decode()
    return f'<style data-html="{packed}" onload="{escape(onload, quote=False)}"></style>'


def _hint() -> Element:
    """Jupyter strips a notebook that isn't trusted of its drawings and its styles, and so shows this."""
    return el("p.untrusted", el("b", say("still.untrusted")))


def _with_charts(page: str, charts: Mapping[str, Spec], lang: str, size: Size, has_hovers: bool) -> str:
    def drawn(place: re.Match[str]) -> str:
        spec = charts.get(unescape(place[2]))
        if spec is None or not svg.can_draw(spec):
            return f"{place[1]}{render(el('p.note', say('still.no-chart')), lang)}</div>"
        title = re.search(r' aria-label="([^"]*)"', place[1])
        return f"{place[1]}{_image(spec, size, unescape(title[1]) if title else '', has_hovers)}</div>"

    return _CHART.sub(drawn, at_rest(page))


def _styled(page: str, lang: str) -> str:
    hint = render(_hint(), lang) if "<svg" in _IMAGE.sub("", page) else ""
    html = f'<div class="mcnb-host tex2jax_ignore mathjax_ignore">{hint}{page}</div>'
    # Styles hold for the whole notebook. These are a selection, and would upset the order of any others.
    styles = used_styles(_IMAGE.sub("<img>", html))
    scope = f"m{sha256(styles.encode()).hexdigest()[:5]}"
    styles = re.sub(r"\.mcnb(?![\w-])", f".{scope}", styles)
    return f"<style>{styles}</style>" + _ROOT.sub(rf"\g<0> {scope}", html)


def _image(spec: Spec, size: Size, title: str, has_hovers: bool) -> str:
    """An image shows even in a notebook that isn't trusted, and no page's styles reach into it."""
    layout = spec["layout"]
    canvas = svg.draw(spec, layout.get("width", size[0]), layout.get("height", size[1]))
    address = "data:image/svg+xml," + quote(canvas.svg, safe=" <>='/:;,()")
    image = f'<img src="{address}" alt="{escape(title)}" width="{canvas.width}">'
    spots = _spots(canvas) if has_hovers and len(canvas.spots) <= _MOST_SPOTS else ""
    widest = canvas.width * (1 if "width" in layout else _MOST_ZOOM)
    return f'<span class="chart-image" style="max-width:{widest:.0f}px">{image}{spots}</span>'


def _spots(canvas: Canvas) -> str:
    return "".join(
        f'<i title="{escape(text)}" style="left:{x / canvas.width:.1%};top:{y / canvas.height:.1%}"></i>'
        for x, y, text in canvas.spots
    )
