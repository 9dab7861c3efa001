// The browser's half of `tap_faults` in layout.py: it says where to tap next, and sees where each click lands.
({ wanted, targets }) => {
  const PATIENCE = 10_000; // milliseconds; only a tap that makes no click at all waits this long
  const GRID = 9;
  const root = document.querySelector("dialog:modal") ?? document.body;
  const isShown = (each) => each.checkVisibility({ visibilityProperty: true }) && each.getBoundingClientRect().width > 1;
  const waiting = [...root.querySelectorAll(wanted)].filter((each) => isShown(each) && !each.matches(":disabled"));
  const scrolled = [...document.querySelectorAll("*")].filter((each) => each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth);
  const scrolls = scrolled.map((each) => [each, each.scrollLeft, each.scrollTop]);
  const faults = [], changes = [];
  const observer = new MutationObserver((records) => changes.push(...records));
  let target, clicked, onClick;

  function label(element) {
    if (!element) return "nothing";
    const words = element.ariaLabel ?? element.dataset.value ?? element.name ?? "";
    return `"${(words || element.textContent).trim().slice(0, 40)}" (${[element.localName, ...element.classList].join(".")})`;
  }

  /** Its middle, or for an outline or a holder of other targets the point deepest inside it. */
  function aim() {
    const box = target.getClientRects()[0];
    const at = (column, row) => [box.x + (box.width * (column + 0.5)) / GRID, box.y + (box.height * (row + 0.5)) / GRID];
    const hits = (point) => document.elementFromPoint(...point)?.closest(targets) === target;
    const middle = at((GRID - 1) / 2, (GRID - 1) / 2);
    if (target instanceof HTMLElement && !target.querySelector(targets)) {
      if (hits(middle)) return middle;
    } else {
      const cells = Array.from({ length: GRID * GRID }, (_, i) => [i % GRID, Math.floor(i / GRID)]);
      const inside = cells.filter((cell) => hits(at(...cell)));
      const depth = ([x, y]) => inside.reduce((sum, [u, v]) => sum + 1 / (1 + (x - u) ** 2 + (y - v) ** 2), 0);
      if (inside.length) return at(...inside.reduce((a, b) => (depth(b) > depth(a) ? b : a)));
    }
    return { cover: document.elementFromPoint(...middle) };
  }

  function undo() {
    document.activeElement.blur();
    changes.push(...observer.takeRecords());
    observer.disconnect();
    for (const { type, target: node, attributeName, oldValue, addedNodes, removedNodes, nextSibling } of changes.splice(0).reverse()) {
      if (type === "attributes") oldValue === null ? node.removeAttribute(attributeName) : node.setAttribute(attributeName, oldValue);
      addedNodes.forEach((child) => child.remove());
      removedNodes.forEach((child) => node.insertBefore(child, nextSibling));
    }
  }

  function intercept(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
    onClick?.(event.target);
  }
  const keepShut = (event) => event.target.closest("select") && event.preventDefault();
  addEventListener("click", intercept, true);
  addEventListener("mousedown", keepShut, true);

  return {
    count: waiting.length,
    async next() {
      if (target) {
        const timer = setTimeout(onClick, PATIENCE);
        const reached = await clicked;
        clearTimeout(timer);
        const taker = reached?.closest(targets) ?? reached;
        if (taker !== target) faults.push(`A tap on ${label(target)} lands on ${label(taker)}`);
        undo();
      }
      while ((target = waiting.shift())) {
        let point;
        for (const block of ["end", "center"]) { // a bar that stays may lie over the edge
          target.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
          if (Array.isArray((point = aim()))) break;
        }
        if (Array.isArray(point)) {
          clicked = new Promise((resolve) => (onClick = resolve));
          observer.observe(document.body, { subtree: true, childList: true, attributeOldValue: true });
          return point;
        }
        faults.push(`${label(target)} ${point.cover ? `lies under ${label(point.cover)}` : "is off the screen"}`);
      }
      return null;
    },
    end() {
      removeEventListener("click", intercept, true);
      removeEventListener("mousedown", keepShut, true);
      observer.disconnect();
      for (const [each, left, top] of scrolls) each.scrollTo({ left, top, behavior: "instant" });
      return faults;
    },
  };
}
