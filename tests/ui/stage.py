"""The dashboard's pages in a browser with no server between, which makes each of them cheap to look at."""

from contextlib import contextmanager

from mcnb.ui import theme
from mcnb.ui.actions import Action
from mcnb.ui.charts.sending import as_sent
from mcnb.ui.html import split_layers
from tests.harness import PATIENCE, watch

SCREENS = {"phone": (390, 720), "laptop": (1280, 720), "projector": (1920, 1080)}

_PAGE = """<!doctype html><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="style.css">
<body data-plain style="margin: 0"><div id="page"></div>
<script type="module">
  import screen from "./screen.js";
  const el = document.getElementById("page"), listeners = {};
  const traits = { _serial: 0, _plotly_url: "plotly.js" };
  const model = {
    get: (name) => traits[name],
    on: (event, listener) => (listeners[event] = listener),
    send: (message) => message.act === "tick" || sent.push(message),
  };
  const isMoving = (chart) => [...chart.querySelectorAll(".sankey-node")].some((node) => node.__transition__);
  const isStale = ({ layout, clientWidth, clientHeight }) =>
    layout && clientWidth && (layout.width > clientWidth || layout.height !== clientHeight);
  const isDrawn = () => el.dataset.drawn === String(traits._serial)
    && ![...el.querySelectorAll(".chart")].some((chart) => isStale(chart) || isMoving(chart));
  window.sent = [];
  window.receive = (_html, _layers, _charts) => {
    Object.assign(traits, { _html, _layers, _charts, _serial: traits._serial + 1 });
    traits._serial === 1 ? screen.render({ model, el }) : listeners["change:_serial"]();
  };
  window.drawn = async () => {
    do await new Promise(requestAnimationFrame);
    while (!isDrawn());
  };
  window.allDrawn = async () => {
    await drawn();
    if (!el.querySelector(".outdated")) return;
    dispatchEvent(new Event("beforeprint"));
    await drawn();
  };
</script>"""

# For each element that is displayed: its classes, and the share of it that no edge hides.
_SIGHT = """(elements) => elements.flatMap((element) => {
  const outer = (each) =>
    (getComputedStyle(each).position === "absolute" && each.offsetParent) || each.parentElement;
  const box = element.getBoundingClientRect();
  let { left, right, top, bottom } = box;
  for (let each = outer(element); each; each = outer(each)) {
    if (each !== document.documentElement && getComputedStyle(each).overflowY === "visible") continue;
    const edge = each === document.documentElement ? new DOMRect(0, 0, innerWidth, innerHeight)
      : each.getBoundingClientRect();
    [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
    [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
  }
  const share = (Math.max(0, right - left) * Math.max(0, bottom - top)) / (box.width * box.height);
  return box.width ? [[[...element.classList].join(" "), share]] : [];
})"""
_ENOUGH = 0.75  # of an element, for it to count as in sight


class Stage:
    """Shows a `Desk`. Nothing moves on by itself: there are no ticks, and clicks wait for `answer`."""

    def __init__(self, page):
        self.page, self.desk = page, None

    def send(self, desk):
        self.desk = desk
        html, charts = desk.app.draw()
        specs = {name: as_sent(spec) for name, spec in charts.items()}
        self.page.evaluate("(page) => receive(...page)", [*split_layers(html), specs])

    def show(self, desk):
        """Draw its page over the one before, as after a click, with all charts, also those out of sight."""
        self.send(desk)
        self.page.evaluate("allDrawn()")

    def hidden(self, selector):
        """The classes of those elements that are out of sight."""
        return [name for name, share in self._sight(selector) if share < _ENOUGH]

    def shows(self, selector):
        """Whether one of those elements is in sight."""
        return any(share >= _ENOUGH for _, share in self._sight(selector))

    def _sight(self, selector):
        return self.page.locator(selector).evaluate_all(_SIGHT)

    def touch(self, selector):
        """Tap where it is now, without scrolling."""
        box = self.page.locator(selector).bounding_box()
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def tap(self, selector):
        self.touch(selector)
        self.answer()

    def act(self):
        """Do what the page has sent."""
        self.page.wait_for_function("sent.length")
        for message in self.page.evaluate("sent.splice(0)"):
            self.desk.app.act(Action.read(message))

    def answer(self):
        self.act()
        self.show(self.desk.finish_work())

    def reload(self):
        self.page.goto("http://localhost/")


@contextmanager
def staged(browser, screen):
    """A stage of one of the `SCREENS`; the phone's is used by touch."""
    files = {
        "": ("text/html", _PAGE),
        "style.css": ("text/css", theme.stylesheet()),
        "screen.js": ("text/javascript", (theme.STATIC / "screen.js").read_bytes()),
        "plotly.js": ("text/javascript", theme.plotly_source()),
    }

    def offer(route):
        kind, body = files[route.request.url.rpartition("/")[2].partition("?")[0]]
        route.fulfill(content_type=f"{kind}; charset=utf-8", body=body)

    (width, height), is_phone = SCREENS[screen], screen == "phone"
    size = {"width": width, "height": height}
    with browser.new_context(
        viewport=size, has_touch=is_phone, is_mobile=is_phone, reduced_motion="reduce"
    ) as context:
        context.set_default_timeout(PATIENCE * 1000)
        page = context.new_page()
        seen = watch(page)
        page.route("http://localhost/**", offer)
        stage = Stage(page)
        stage.reload()
        yield stage
    assert (seen.outside, seen.errors) == ([], [])
