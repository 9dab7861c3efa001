"""Using the dashboard in a browser, as a person does."""

from tests.harness import PATIENCE

MOVES = "[data-act=move]"

# Looking once in each frame would make the browser draw sixty a second for as long as Python works.
_EXPECT_ANSWER = """() => {
  const host = document.querySelector(".mcnb-host[data-drawn]"), before = host?.dataset.drawn;
  if (!host) return false;
  window.mcnbAnswer = new Promise((resolve) => new MutationObserver((_, observer) => {
    if (host.dataset.drawn === before) return;
    observer.disconnect();
    requestAnimationFrame(() => resolve(true));
  }).observe(host, { attributeFilter: ["data-drawn"] }));
  return true;
}"""


def visit(page, url):
    page.set_default_timeout(PATIENCE * 1000)
    page.goto(url)
    page.wait_for_selector("[data-drawn]")


def answered(page, action):
    """Do something that the kernel answers, and wait until the answer is drawn."""
    if not page.evaluate(_EXPECT_ANSWER):
        page.wait_for_function(_EXPECT_ANSWER)
    action()
    page.wait_for_function("() => window.mcnbAnswer")


def click(page, selector):
    answered(page, page.locator(selector).first.click)


def choose(page, name, value):
    answered(page, lambda: page.select_option(f"[name={name}]", value))


def move(notation):
    return f'{MOVES}[data-value="{notation}"]'


def open_file(page, path):
    answered(page, lambda: page.set_input_files(".mcnb input[type=file]:not([data-upload])", path))


def play_to_the_end(page, rng):
    """Click lit things at random until the score sheet opens. Returns the moves played."""
    choose(page, "pace", "instant")
    played = []
    while not page.locator("dialog").count():
        if not (count := page.locator(MOVES).count()):
            page.wait_for_selector(f"{MOVES}, dialog")
            continue
        target = page.locator(MOVES).nth(rng.randrange(count))
        played.append(target.get_attribute("data-value"))
        answered(page, lambda target=target: target.click(position=aim(target)))
    return played


def step_of(page, chart, number):
    """Where on the screen the first line of a chart over the rounds reaches its value after so many steps."""
    line = page.locator(f"[data-chart={chart}] path[stroke-width='2']").first
    line.scroll_into_view_if_needed()
    return line.evaluate(
        """(line, number) => {
          const start = line.cloneNode();
          start.setAttribute("d", line.getAttribute("d").split(/(?=H)/, number + 1).join(""));
          const { x, y } = start.getPointAtLength(1e9);
          const point = new DOMPoint(x, y).matrixTransform(line.getScreenCTM());
          return [point.x, point.y];
        }""",
        number,
    )


def aim(target):
    """The middle of its label, since the middle of a sector's box may lie in another sector."""
    return target.evaluate("""(target) => {
      const box = target.getBoundingClientRect();
      const label = (target.querySelector(".sector-label") ?? target).getBoundingClientRect();
      return { x: label.x - box.x + label.width / 2, y: label.y - box.y + label.height / 2 };
    }""")
