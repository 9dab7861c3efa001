"""Checks that a page in a browser can be read and tapped. Each returns its faults as sentences.

    assert text_faults(page) == []
    assert tap_faults(page) == []

The page must be at rest, with its charts drawn. While a modal dialog is open, only that is checked.
"""

from pathlib import Path

from playwright.sync_api import Page

TARGETS = "button, a[href], summary, input, select, textarea, [role=button], [data-act], [data-preview]"

_TEXT, _TAPS = (
    Path(__file__).with_name(f"layout_{name}.js").read_text(encoding="utf-8") for name in ("text", "taps")
)


def text_faults(page: Page, within: str = "body", *, ignore: str = "", shapes: str = "") -> list[str]:
    """Text in HTML, SVG and charts that is cut off, spills out of its box, or overlaps other text.

    What scrolling brings into sight is not cut off, but the page itself must not scroll sideways.
    `ignore` selects elements whose text isn't checked, such as names that may end in an ellipsis.
    `shapes` selects elements, such as a chart's markers, that only their own text may lie on.
    """
    faults: list[str] = page.evaluate(_TEXT, {"within": within, "ignore": ignore, "shapes": shapes})
    return faults


def tap_faults(page: Page, targets: str = TARGETS) -> list[str]:
    """Targets that a real tap at their coordinates doesn't reach; a click, if the page has no touch screen.

    Each is first scrolled to the lower edge of whatever it scrolls in, where a panel that grows would
    cover it. The page never gets the clicks, and what a press changes in it is undone.
    Raises `LookupError` if no target is shown.
    """
    taps = page.evaluate_handle(_TAPS, {"wanted": targets, "targets": f"{TARGETS}, {targets}"})
    count, is_touch = taps.evaluate("({ count }) => [count, navigator.maxTouchPoints > 0]")
    try:
        while point := taps.evaluate("(taps) => taps.next()"):
            (page.touchscreen.tap if is_touch else page.mouse.click)(*point)
    finally:
        faults: list[str] = taps.evaluate("(taps) => taps.end()")
    if not count:
        raise LookupError(f"Nothing on the page is {targets}.")
    return faults
