// The browser's half of `text_faults` in layout.py. A line of text is the four corners of its ink.
({ within, ignore, shapes }) => {
  const SLACK = 1.5; // pixels
  const EVERYWHERE = { left: -Infinity, right: Infinity, top: -Infinity, bottom: Infinity };
  const AXES = [["left", "right", "overflowX"], ["top", "bottom", "overflowY"]];
  const faults = new Set();
  const pen = document.createElement("canvas").getContext("2d");

  function remembered(work) {
    const known = new Map();
    return (key) => (known.has(key) ? known : known.set(key, work(key))).get(key);
  }
  const style = remembered(getComputedStyle);
  const name = (element) => [element.localName, ...element.classList].join(".");
  const isInSvg = (element) => Boolean(element.ownerSVGElement);
  const corners = ({ left, right, top, bottom }) => [[left, top], [right, top], [right, bottom], [left, bottom]];
  const placed = (points, matrix) => points.map(([x, y]) => new DOMPoint(x, y).matrixTransform(matrix)).map(({ x, y }) => [x, y]);

  function bounds(points) {
    const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
    return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
  }

  function label(element, text = element.textContent) {
    const holder = element.closest("[data-chart]");
    const place = holder ? `chart ${holder.dataset.chart}` : name(element.closest("[class]") ?? element);
    return `"${text.trim().slice(0, 40)}" (${place})`;
  }

  function measure(element, text) {
    const { fontStyle, fontWeight, fontSize, fontFamily } = style(element);
    pen.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
    return pen.measureText(text);
  }

  function lines(node) {
    const element = node.parentElement;
    const size = measure(element, node.data);
    const height = size.fontBoundingBoxAscent + size.fontBoundingBoxDescent;
    const ink = (box) => corners({
      left: box.x,
      right: box.x + box.width,
      top: box.y + (box.height * (size.fontBoundingBoxAscent - size.actualBoundingBoxAscent)) / height,
      bottom: box.y + (box.height * (size.fontBoundingBoxAscent + size.actualBoundingBoxDescent)) / height,
    });
    const matrix = element.getScreenCTM?.();
    if (matrix?.b) return [placed(ink(element.getBBox()), matrix)]; // it is turned
    const range = new Range();
    range.selectNode(node);
    return [...range.getClientRects()].filter((box) => box.width > SLACK).map(ink);
  }

  /** The element whose edges matter next: a positioned one escapes those that don't place it. */
  function outer(element) {
    const { position } = style(element);
    if (position === "fixed") return null;
    return position === "absolute" && element.offsetParent ? element.offsetParent : element.parentElement;
  }

  /** Where an element cuts off its content, and along which axes it scrolls instead. */
  const frame = remembered((element) => {
    const css = style(element);
    if (isInSvg(element)) {
      const rect = document.getElementById(css.clipPath.match(/#([^"]+)/)?.[1])?.querySelector("rect");
      if (!rect) return null;
      const [x, y, width, height] = ["x", "y", "width", "height"].map((key) => rect[key].baseVal.value);
      const box = { left: x, right: x + width, top: y, bottom: y + height };
      return { box: bounds(placed(corners(box), element.getScreenCTM())), kinds: ["hidden", "hidden"] };
    }
    if (element === document.documentElement) {
      return { box: { ...EVERYWHERE, left: -scrollX, right: element.clientWidth - scrollX }, kinds: ["hidden", "hidden"] };
    }
    if (element === document.body || css.display === "contents") return null;
    const kinds = AXES.map(([, , overflow]) => {
      if (/auto|scroll/.test(css[overflow])) return "scrolls";
      return css[overflow] !== "visible" || /paint|content|strict/.test(css.contain) ? "hidden" : "";
    });
    return kinds.some(Boolean) ? { box: element.getBoundingClientRect(), kinds } : null;
  });

  /** The part of `box` that is in sight now, and the element that hides some of it for good. */
  function follow(element, box) {
    const seen = { ...box }, scrolls = [false, false];
    let cutter;
    for (let each = element; each; each = outer(each)) {
      const edge = frame(each);
      edge?.kinds.forEach((kind, axis) => {
        if (!kind) return;
        const [from, to] = AXES[axis];
        const start = edge.box[from] - (kind === "scrolls" ? [each.scrollLeft, each.scrollTop][axis] : 0);
        const isOut = box[from] < start - SLACK || (kind === "hidden" && box[to] > edge.box[to] + SLACK);
        if (isOut && !scrolls[axis]) cutter ??= each;
        scrolls[axis] ||= kind === "scrolls";
        [seen[from], seen[to]] = [Math.max(seen[from], edge.box[from]), Math.min(seen[to], edge.box[to])];
      });
    }
    return { seen, cutter };
  }

  /** The nearest element with a ground of its own that holds this one in its flow. */
  const ground = remembered((element) => {
    if (!element || element instanceof SVGElement || element === document.body || frame(element)) return null;
    const { backgroundColor, position, display } = style(element);
    if (backgroundColor !== "rgba(0, 0, 0, 0)" && !/^(inline|contents)$/.test(display)) return element;
    return /absolute|fixed/.test(position) ? null : ground(element.parentElement);
  });

  /** Text may scroll away under a bar that stays. */
  const layer = remembered((element) => element && (/sticky|fixed/.test(style(element).position) ? element : layer(element.parentElement)));
  const scroller = remembered((element) => element && (frame(element)?.kinds.includes("scrolls") ? element : scroller(outer(element))));
  const meet = (a, b) => AXES.every(([from, to]) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > SLACK);

  /** Two convex outlines overlap unless one of their edges parts them. */
  function overlap(a, b) {
    return [a, b].every((points) => [0, 1].every((i) => {
      const [dx, dy] = [0, 1].map((axis) => points[i + 1][axis] - points[i][axis]);
      const [p, q] = [a, b].map((each) => each.map(([x, y]) => (x * dy - y * dx) / Math.hypot(dx, dy)));
      return Math.min(Math.max(...p), Math.max(...q)) - Math.max(Math.min(...p), Math.min(...q)) > SLACK;
    }));
  }

  const isShown = remembered((element) => {
    if (style(element).display === "contents") return isShown(element.parentElement);
    if (element.closest(`defs, symbol, title, option, textarea, #js-plotly-tester, ${ignore || ":not(*)"}`)) return false;
    return element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  });

  const root = document.querySelector("dialog:modal") ?? document.querySelector(within);
  const pieces = [];
  for (const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
    const node = walker.currentNode, element = node.parentElement;
    if (!node.data.trim() || !isShown(element)) continue;
    for (const points of lines(node)) {
      const box = bounds(points), { seen, cutter } = follow(element, box);
      const holder = ground(element), room = holder?.getBoundingClientRect();
      if (cutter) faults.add(`${label(element, node.data)} is cut off by ${name(cutter)}`);
      else if (room && AXES.some(([from, to]) => box[from] < room[from] - SLACK || box[to] > room[to] + SLACK)) {
        faults.add(`${label(element, node.data)} spills out of ${name(holder)}`);
      }
      pieces.push({ node, element, points, box, seen, label: label(element, node.data) });
    }
  }

  for (const field of root.querySelectorAll("select, input[placeholder]:placeholder-shown")) {
    if (!isShown(field)) continue;
    const text = field.placeholder ?? field.selectedOptions[0]?.text ?? "";
    const room = field.clientWidth - parseFloat(style(field).paddingLeft) - parseFloat(style(field).paddingRight);
    if (measure(field, text).width > room + SLACK) faults.add(`${label(field, text)} is cut off by ${name(field)}`);
  }

  const outlines = [...(shapes ? root.querySelectorAll(shapes) : [])].filter(isShown).map((element) => {
    const box = bounds(corners(element.getBoundingClientRect()));
    return { element, box, points: corners(box), seen: follow(element, box).seen, label: name(element) };
  });
  pieces.forEach((a, i) => {
    for (const b of [...pieces.slice(i + 1), ...outlines]) {
      if (!meet(a.box, b.box) || a.node === b.node || layer(a.element) !== layer(b.element)) continue;
      if (!b.node && b.element.contains(a.element)) continue;
      const areTogether = scroller(a.element) === scroller(b.element) || meet(a.seen, b.seen);
      if (areTogether && overlap(a.points, b.points)) faults.add(`${a.label} overlaps ${b.label}`);
    }
  });
  return [...faults];
}
