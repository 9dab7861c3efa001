// Shows the page that Python draws, and sends back what the user does. It knows no rules and no wording.
//
// A page speaks through attributes:
//   data-act, data-value   a click, Enter or Space sends them, with all named fields and the root's data-turn
//   data-change            the same for a field that changes; with data-live also after a pause in typing
//   data-enter             the action that Enter sends in this field, or in any field inside
//   data-focus             takes the keyboard when the turn changes, unless the screen is used by touch
//   data-preview           HTML for the nearest .preview box while the element is pointed at or focused
//   data-chart             the place of a chart; a click on a point sends its customdata, as data-click or "look"
//   data-layer             its children travel apart from the page, and are read only when they have changed
//   data-reveal            scrolls into view within its list, whenever this value changes
//   data-upload            the action that a file field sends, if not "open"; a multiple one also takes what is dropped
//   data-in-sight          a part of the table that a touch screen scrolls to when the choice lies in it
//   aria-keyshortcuts      the key that clicks it, unless a field or a dialog has the keyboard
//   data-repeats           a finger may tap it twice in quick succession, even if its action is in data-once
//   data-key               the element's identity: with another key it is replaced, not patched
//   data-search            a field that hides each data-searched element without its words in text or value
// and on the root:
//   data-tick              milliseconds until "tick" is sent
//   data-address           what a reload needs in the address, to come back to this game
//   data-place             the page's name: a new one is a step for the browser's Back, which sends "place"
//   data-once              the actions of which a double click sends only one
//   data-shared            others' moves redraw the page too, which must not disturb its user
//   data-model             the same on the parts of one table, which share its previews and the armed move
//   data-offline           what to say when Python doesn't answer
//
// A chart's spec has Plotly's `data` and `layout`, and perhaps:
//   narrow                 changes to its traces, by number, for a narrow place
//   drawing                the chart as HTML that fits any place; only one without it is left to Plotly

const PATIENCE = 10_000; // milliseconds
const TYPING_PAUSE = 700;
const LONGEST_PRESS = 5000; // in case its end is never reported
const CLICK_DELAY = 400; // from the end of a press to its click
const RETRY = 2000;
const CHART_PAUSE = 1000; // without a new page, after which the charts out of sight are drawn too
const NARROW = 420; // pixels
const MARGIN = 4;
const CHART_TYPE = 0.86 * 14; // the size that charts' margins are made for; they grow with larger type
const REACH = 20; // how near the pointer must come to a point of a drawing
const PICTURE = { width: 1280, height: 720, zoom: 2 };
const LAYER_EDGE = "<!--layer-->";
const IDENTITY = ["name", "data-key", "data-chart", "data-layer", "data-act"];
const BROWSER_OWNED = new Set(["open"]);

const views = new Set(); // all that are on the page

const isWholePage = () => document.body.matches("[data-voila], [data-plain]");

// A button never turns into another under the pointer, and a field never into another under the cursor.
// A map's copy of a shape holds no focus and is slow to make, so it is always patched.
const isSame = (node, wanted) =>
  node.nodeName === wanted.nodeName &&
  (node.nodeName === "use" || IDENTITY.every((name) => node.getAttribute?.(name) === wanted.getAttribute?.(name)));

/** Make `node` look like `wanted`, keeping focus, scrolling, typed text and charts. */
function patch(node, wanted) {
  if (node.isEqualNode(wanted)) return;
  if (!isSame(node, wanted)) return node.replaceWith(wanted);
  if (node.nodeType !== Node.ELEMENT_NODE) return (node.nodeValue = wanted.nodeValue);
  if (node.hasAttribute("data-chart")) return (node.ariaLabel = wanted.ariaLabel);
  const typed = drawnValue(node);
  if (node.revealed && !wanted.dataset.reveal) delete node.revealed;
  for (const name of node.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && !BROWSER_OWNED.has(name)) node.removeAttribute(name);
  }
  for (const name of wanted.getAttributeNames()) {
    const value = wanted.getAttribute(name);
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  if (!node.hasAttribute("data-layer")) patchChildren(node, wanted);
  const drawn = drawnValue(node);
  if (drawn === typed || (node === document.activeElement && node.matches("[data-live]"))) return;
  node[node.type === "checkbox" ? "checked" : "value"] = drawn;
}

function fillLayer(layer, html) {
  if (layer.filledWith === html) return;
  layer.filledWith = html;
  patchChildren(layer, Object.assign(layer.cloneNode(), { innerHTML: html }));
}

/** What Python last put into a field. Once a field has been used, the browser no longer shows that by itself. */
function drawnValue(node) {
  if (node.nodeName === "SELECT") return node.querySelector("[selected]")?.value;
  return node.type === "checkbox" ? node.defaultChecked : node.defaultValue;
}

/** Unlike scrollIntoView, this leaves the page itself where it is. */
function reveal(target) {
  if (target.revealed === target.dataset.reveal) return;
  target.revealed = target.dataset.reveal;
  if (getComputedStyle(target).position === "absolute") return; // it doesn't scroll with its list
  const list = target.closest(".scrolls");
  const [inner, outer] = [target, list].map((each) => each.getBoundingClientRect());
  list.scrollLeft += inner.left + inner.width / 2 - (outer.left + outer.width / 2);
  if (inner.height > outer.height) return (list.scrollTop += inner.top - outer.top);
  const margin = Math.min(inner.height, (outer.height - inner.height) / 2);
  list.scrollTop += Math.min(0, inner.top - outer.top - margin) || Math.max(0, inner.bottom - outer.bottom + margin);
}

/** Scroll `list` to where it shows a choice, then the most of what a lesson points out, then the most choices. */
function showMarks(list) {
  for (const [from, to, position] of [["left", "right", "scrollLeft"], ["top", "bottom", "scrollTop"]]) {
    const [marks, choices] = [".marked, .mark, .pointed", ".lit"].map((kind) =>
      [...list.querySelectorAll(kind)].map((each) => each.getBoundingClientRect()).filter((box) => box.width),
    );
    const view = list.getBoundingClientRect();
    const share = (box, shift) => Math.max(0, Math.min(box[to], view[to] + shift) - Math.max(box[from], view[from] + shift)) / (box[to] - box[from]);
    const seen = (boxes, shift) => boxes.reduce((sum, box) => sum + share(box, shift), 0);
    const worth = (shift) => 1e6 * choices.some((box) => share(box, shift) > 0.9) + 1e3 * seen(marks, shift) + seen(choices, shift);
    const shifts = [...marks, ...choices].flatMap((box) => [box[from] - view[from] - MARGIN, box[to] - view[to] + MARGIN]);
    list[position] += shifts.reduce((best, shift) => (worth(shift) > worth(best) + 0.01 ? shift : best), 0);
  }
}

/** Much quicker than spreading `childNodes`. */
function childrenOf(node) {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

function patchChildren(node, wanted) {
  const [have, want] = [childrenOf(node), childrenOf(wanted)];
  // A list that grew at the top, such as the log, keeps its old entries and shows the new ones.
  const firstKey = have[0]?.getAttribute?.("data-key");
  const added = firstKey ? want.findIndex((each) => each.dataset?.key === firstKey) : 0;
  if (added && node.isScrolled) node.scrollTop = 0; // touching scrollTop lays the half-patched page out
  if (added > 0) node.prepend(...want.splice(0, added));
  want.forEach((child, i) => (have[i] ? patch(have[i], child) : node.append(child)));
  have.slice(want.length).forEach((child) => child.remove());
}

/** Plotly, once for the whole page: from our server if it offers it, else from the kernel. A failure isn't kept. */
function loadPlotly(model) {
  const fromKernel = () =>
    new Promise((resolve, reject) => {
      setTimeout(reject, 6 * PATIENCE); // this kernel may be gone, and another widget's alive
      model.on("msg:custom", async (message, buffers) => {
        if (message.kind !== "plotly") return;
        const stream = new Blob([buffers[0]]).stream().pipeThrough(new DecompressionStream("gzip"));
        const parts = ["let define;", await new Response(stream).blob()]; // or Plotly 2 goes to a page's RequireJS
        resolve(URL.createObjectURL(new Blob(parts, { type: "text/javascript" })));
      });
      model.send({ act: "plotly" });
    });
  const load = async () => {
    const url = model.get("_plotly_url");
    // A browser never imports an address again that has failed once, so each try has its own fragment.
    await import(url ? new URL(`${url}#${Date.now()}`, location).href : await fromKernel());
    return globalThis.Plotly;
  };
  return (globalThis.mcnbPlotly ??= load().catch((error) => {
    console.warn("Plotly could not be loaded.", error);
    delete globalThis.mcnbPlotly;
  }));
}

function measure(place) {
  return { width: place.clientWidth, height: place.clientHeight, em: parseFloat(getComputedStyle(place).fontSize) };
}

/** The point of a drawing that is nearest to the pointer and has something to say. Lengths are within `place`. */
function nearestPoint(place, { data, layout }, pointer) {
  const [plot, outer] = [place.querySelector("svg"), place].map((each) => each.getBoundingClientRect());
  const share = ({ range: [low, high] }, value) => (value - low) / (high - low);
  const zoom = (0.86 * measure(place).em) / CHART_TYPE;
  let nearest, least = REACH;
  for (const { x: xs, y: ys, hovertext, customdata, line, marker } of data) {
    hovertext?.forEach((text, i) => {
      const x = plot.left - outer.left + plot.width * share(layout.xaxis, xs[i]);
      const y = plot.bottom - outer.top - plot.height * share(layout.yaxis, ys[i]);
      const radius = (zoom * (marker?.size[i] ?? marker?.size ?? 0)) / 2;
      const distance = Math.hypot(x - pointer.x, y - pointer.y) - radius;
      if (distance > least) return;
      least = distance;
      nearest = { x, y, radius, text, target: customdata?.[i], colour: line?.color ?? marker.color[i] };
    });
  }
  return nearest;
}

/** Beside the point if there is room, else above or below it, and always within `place`. */
function labelPoint(place, { x, y, radius, text, colour }) {
  const add = (className) => Object.assign(place.appendChild(document.createElement("div")), { className, style: `border-color:${colour}` });
  const put = (element, left, top) => Object.assign(element.style, { left: `${left}px`, top: `${top}px` });
  if (!radius) put(add("point-ring"), x, y);
  const label = add("point-label");
  label.innerHTML = text.replace(/<(?!\/?b>|br>)/g, "&lt;");
  const [{ offsetWidth: width, offsetHeight: height }, gap] = [label, radius + 2 * MARGIN];
  const [right, bottom] = [place.clientWidth - width, place.clientHeight - height];
  const beside = [x + gap, x - gap - width].find((left) => left >= 0 && left <= right);
  const top = beside !== undefined ? y - height / 2 : y > place.clientHeight / 2 ? y - gap - height : y + gap;
  const within = (value, most) => Math.max(0, Math.min(value, most));
  put(label, beside ?? within(x - width / 2, right), within(top, bottom));
}

function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A PNG of some HTML with its styles. It is laid out in a frame, so that it looks the same from every screen. */
async function photograph(html) {
  const frame = document.createElement("iframe");
  frame.style = `position:fixed;visibility:hidden;border:0;width:${PICTURE.width}px;height:${PICTURE.height}px`;
  frame.srcdoc = `<!doctype html><body style="margin:0">${new TextDecoder().decode(html)}`;
  await new Promise((resolve) => ((frame.onload = resolve), document.body.append(frame)));
  const { body } = frame.contentDocument;
  const { width, height } = body.querySelector(".mcnb").getBoundingClientRect();
  const page = new XMLSerializer().serializeToString(body);
  frame.remove();
  const size = `width="${PICTURE.width}" height="${Math.max(PICTURE.height, height)}"`;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" ${size}><foreignObject ${size}>${page}</foreignObject></svg>`)}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: width * PICTURE.zoom, height: height * PICTURE.zoom });
  canvas.getContext("2d").drawImage(image, 0, 0, image.width * PICTURE.zoom, image.height * PICTURE.zoom);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** The field before `button`. Unlike navigator.clipboard, this also works on a page without HTTPS. */
function copy(button) {
  button.previousElementSibling.select();
  button.classList.toggle("copied", document.execCommand("copy"));
  button.focus();
}

/** What was dropped, and all that is in its folders: each file after its path. */
async function* filesIn(entries) {
  for (const entry of entries) {
    if (entry instanceof File) yield [entry.name, entry];
    else if (entry?.isFile) yield [entry.fullPath.slice(1), await new Promise((...ends) => entry.file(...ends))];
    else if (entry) {
      const reader = entry.createReader();
      for (let some; (some = await new Promise((...ends) => reader.readEntries(...ends))).length; ) yield* filesIn(some);
    }
  }
}

function render({ model, el }) {
  const charts = new Map(); // each chart's place, with its spec as sent and as read, and what Plotly has made of it
  let ticker, watchdog, retry, pause, typing, armed, exporting, previewed, pressedPanel, pointer;
  let press; // while a button is down, the page holds still, so that the click lands on what was pressed
  let drawing = Promise.resolve();
  let shownPlace, serial;
  let touch = matchMedia("(pointer: coarse)").matches;
  let keyboard = false;
  const root = () => el.firstElementChild;
  const view = { el, root, keepAttention, armed: () => armed, disarm };
  const partners = () => [...views].filter((each) => each !== view && root().dataset.model && each.root().dataset.model === root().dataset.model);
  const inPartners = (selector) => partners().flatMap((each) => [...each.el.querySelectorAll(selector)]);
  el.classList.add("mcnb-host");
  el.dataset.lmSuppressShortcuts = "true"; // JupyterLab leaves our keys alone

  function fields() {
    const entry = (field) => [field.name, field.type === "checkbox" ? field.checked : field.value];
    return Object.fromEntries([...el.querySelectorAll("[name]")].map(entry));
  }

  function send(act, value, more = {}, buffers = []) {
    exporting ||= act.endsWith("export");
    watchdog ??= setTimeout(sayOffline, PATIENCE);
    model.send({ act, value, form: fields(), turn: root().dataset.turn, ...more }, undefined, buffers);
  }

  function sayOffline() {
    const notice = Object.assign(document.createElement("div"), { className: "notice", role: "alert" });
    notice.textContent = root().dataset.offline;
    el.querySelector(".notices")?.replaceChildren(notice);
  }

  function draw() {
    clearTimeout(ticker);
    clearTimeout(watchdog);
    watchdog = undefined;
    if (press) return (press.isStale = true);
    const page = document.createElement("template");
    page.innerHTML = model.get("_html");
    const { turn, tick: wasTicking } = root()?.dataset ?? {};
    const hadFocus = el.contains(document.activeElement) || isWholePage();
    const hadChoice = el.querySelector(".desk .lit");
    patchChildren(el, page.content);
    el.querySelectorAll("[data-layer]").forEach((layer, i) => fillLayer(layer, model.get("_layers")[i]));
    el.querySelectorAll("[data-reveal]").forEach(reveal);

    const dialog = el.querySelector("dialog");
    if (dialog && !dialog.open && el.isConnected) dialog.showModal();
    filter();
    const { tick, address } = root().dataset;
    if (tick) ticker = setTimeout(send, Number(tick), "tick", "", { serial: model.get("_serial") });
    if (address && isWholePage()) remember(address);
    if ((wasTicking || "shared" in root().dataset) && turn === root().dataset.turn) keepAttention();
    else armed = previewed = undefined;
    if (turn !== root().dataset.turn || (!hadChoice && el.querySelector(".desk .lit"))) guideAttention();
    for (const each of partners()) if (each.root().dataset.turn === root().dataset.turn) each.keepAttention();
    // The keys must go on working when the focused element has gone or been disabled.
    const isAdrift = !el.contains(document.activeElement) || document.activeElement.disabled;
    if (hadFocus && isAdrift) el.querySelector("main[tabindex]")?.focus({ preventScroll: true });
    drawCharts();
  }

  function hold({ target }) {
    pressedPanel = target.closest(".side, .controls");
    if (target.closest("select")) return; // its list swallows the release
    press ??= {};
    releaseIn(LONGEST_PRESS);
  }

  function releaseIn(delay) {
    if (!press) return;
    clearTimeout(press.timer);
    press.timer = setTimeout(release, delay);
  }

  function release() {
    const { isStale } = press;
    press = undefined;
    if (isStale) draw();
  }

  /** Long work and others' moves redraw the page often, and must not wipe out what the user is looking at. */
  function keepAttention() {
    if (armed?.isConnected) arm(armed);
    else if (previewed?.matches("[data-preview]:is(:hover, :focus)")) preview(previewed);
  }

  function remember(address) {
    const url = new URL(location);
    for (const [key, value] of new URLSearchParams(address)) {
      value ? url.searchParams.set(key, value) : url.searchParams.delete(key);
    }
    const { place } = root().dataset;
    if (place === history.state?.place || !shownPlace) {
      if (url.href !== location.href || !shownPlace) history.replaceState({ place }, "", url);
    } else if (place !== shownPlace) { // else Back is still on its way
      history.pushState({ place }, "", url);
      el.querySelector("main")?.scrollTo(0, 0);
      root().scrollIntoView();
    }
    shownPlace = place;
    const page = document.documentElement;
    if (page.lang !== root().lang) page.lang = root().lang; // setting it restyles every element
  }

  function goBack({ state }) {
    if (state?.place && shownPlace) send("place", state.place, { form: { ...fields(), address: location.search } });
  }

  /** After the table has moved on: keep the keyboard on it, and the preview true to the pointer. */
  function guideAttention() {
    const first = el.querySelector(".desk .lit, [data-act=lift-curtain]");
    const focused = document.activeElement;
    if (keyboard && first && !focused.closest("dialog, .lit, header, .log, .charts, .side, .controls")) first.focus({ preventScroll: true });
    if (touch && !pressedPanel) first?.closest(".felt, .players, [data-in-sight]")?.scrollIntoView({ block: "nearest" });
    el.querySelectorAll(".lesson .desk, .lesson .desk .scrolls").forEach(showMarks);
    if (touch) return;
    const wanted = el.querySelector("[data-focus]");
    wanted?.focus({ preventScroll: true });
    wanted?.select?.();
    if (el.querySelector(".preview .news")) return;
    preview(el.querySelector(keyboard ? "[data-preview]:focus" : "[data-preview]:hover"));
  }

  function drawCharts() {
    for (const place of el.querySelectorAll("[data-chart]")) {
      const sent = model.get("_charts")[place.dataset.chart];
      if (!sent || sent === charts.get(place)?.sent) continue;
      const spec = JSON.parse(sent);
      if (charts.has(place) && !spec.drawing !== !charts.get(place).spec.drawing) forget(place), place.replaceChildren();
      if (!charts.has(place)) charts.set(place, {}), resized.observe(place), sighted.observe(place);
      Object.assign(charts.get(place), { sent, spec });
    }
    clearTimeout(pause);
    pause = setTimeout(() => ((pause = null), showCharts()), CHART_PAUSE);
    serial = model.get("_serial");
    showCharts();
  }

  function showCharts() {
    showDrawings();
    plotInTurn();
  }

  /** Nobody should wait for a chart that can't be seen. It is blank until play pauses, or it is scrolled to. */
  const canWait = (chart) => Boolean(chart.isOutOfSight && pause);

  /** One pass at a time, since Plotly's drawing is not finished when its functions return. */
  function plotInTurn() {
    drawing = drawing.then(plotCharts).catch(console.error);
  }

  function forget(place) {
    if (charts.get(place).plotted) globalThis.Plotly.purge(place);
    place.classList.remove("outdated");
    charts.delete(place), resized.unobserve(place), sighted.unobserve(place);
  }

  function showDrawings(isForPrint) {
    for (const [place, chart] of charts) {
      if (!chart.spec.drawing) continue;
      const isOutdated = chart.shown !== chart.sent;
      if (place.classList.toggle("outdated", isOutdated && canWait(chart) && !isForPrint) || !isOutdated) continue;
      chart.shown = chart.sent;
      showDrawing(place, chart.spec.drawing);
    }
  }

  function showDrawing(place, html) {
    place.ownId ??= Math.random().toString(36).slice(2); // a page may show one drawing twice
    const wanted = document.createElement("template");
    wanted.innerHTML = html.replace(/<[^>]*? (?:id='|marker-end='url\(#)/g, `$&${place.ownId}`);
    patchChildren(place, wanted.content);
    if (pointer?.place === place) showPoint();
  }

  function pointAt({ target, clientX, clientY }) {
    pointer?.place.querySelectorAll(".point-ring, .point-label").forEach((each) => each.remove());
    const place = target.closest("[data-chart]");
    const box = charts.get(place)?.spec.drawing && place.getBoundingClientRect();
    pointer = box && { place, x: clientX - box.left, y: clientY - box.top };
    return pointer && showPoint();
  }

  function showPoint() {
    const { place } = pointer;
    const point = nearestPoint(place, charts.get(place).spec, pointer);
    if (point) labelPoint(place, point);
    place.style.cursor = point?.target >= 0 && root().dataset.turn ? "pointer" : "";
    return point;
  }

  function pickPoint(place, target) {
    if (target >= 0 && root().dataset.turn) send(place.dataset.click || "look", String(target));
  }

  const forPlotly = () => [...charts].filter(([, { spec }]) => !spec.drawing);

  async function plotCharts() {
    for (const place of charts.keys()) if (!el.contains(place)) forget(place);
    const isLoaded = !forPlotly().length || (await loadPlotly(model));
    clearTimeout(retry);
    if (!isLoaded) return (retry = el.isConnected && setTimeout(plotInTurn, RETRY));
    const drawn = serial;
    await Promise.all(forPlotly().map(([place, chart]) => plot(place, chart, canWait(chart))));
    el.dataset.drawn = drawn; // the page and its charts are complete
  }

  function plotForPrint() {
    showDrawings(true);
    for (const [place, chart] of forPlotly()) if (chart.plotted) plot(place, chart);
  }

  async function plot(place, chart, waits = false) {
    const { width, height, em } = (chart.size ??= measure(place));
    const { sent, plotted } = chart;
    const hasSize = plotted?.width === width && plotted.height === height;
    const isOutdated = plotted?.sent !== sent;
    place.classList.toggle("outdated", hasSize && isOutdated && waits);
    if (!width || (hasSize && (!isOutdated || waits))) return;

    const { data, layout, narrow } = JSON.parse(sent); // anew, since Plotly writes into it
    if (narrow && width < NARROW) data.forEach((trace, i) => Object.assign(trace, narrow[i]));
    layout.font = { size: 0.86 * em, ...layout.font };
    for (const side of "lrtb") if (layout.margin?.[side]) layout.margin[side] *= Math.max(1, layout.font.size / CHART_TYPE);
    Object.assign(layout, { width: Math.min(layout.width ?? width, width), height });
    chart.plotted = { sent, width, height };
    await globalThis.Plotly.react(place, data, layout, { displayModeBar: false, typesetMath: false });
    if (!plotted) place.on("plotly_click", ({ points: [{ customdata }] }) => pickPoint(place, customdata));
  }

  // Measuring lays the whole page out, so it is done again only when a size has changed.
  const resized = new ResizeObserver((entries) => {
    for (const { target } of entries) delete charts.get(target)?.size;
    requestAnimationFrame(plotInTurn);
  });

  const sighted = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) if (charts.has(target)) charts.get(target).isOutOfSight = !isIntersecting;
    showCharts();
  });

  function preview(target) {
    if (!target) return;
    const own = (target.closest("dialog") ?? el).querySelector(".preview");
    previewed = target;
    for (const box of own ? [own] : inPartners(".turn .preview")) {
      box.innerHTML = target.dataset.preview;
      box.parentElement.classList.add("previewing");
    }
  }

  function filter() {
    const field = el.querySelector("[data-search]");
    if (!field) return;
    const stem = (word) => (word.length > 4 ? word.replace(/(ing|e[ns]|[ens])$/, "") : word);
    const words = field.value.toLowerCase().split(/\s+/).map(stem);
    for (const item of el.querySelectorAll("[data-searched]")) {
      const text = `${item.textContent} ${item.dataset.searched}`.toLowerCase();
      item.hidden = !words.every((word) => text.includes(word));
    }
    for (const group of el.querySelectorAll("[data-group]")) {
      group.hidden = !group.querySelector("[data-searched]:not([hidden])");
    }
    el.querySelector("[data-no-match]").hidden = Boolean(el.querySelector("[data-group]:not([hidden])"));
  }

  /** A finger can't point, so its first tap on a move shows the preview and its second plays. */
  function arm(target) {
    [view, ...partners()].forEach((each) => each.disarm());
    armed = target.dataset.act ? target : undefined;
    armed?.classList.add("armed");
    for (const panel of [...el.querySelectorAll(".turn"), ...inPartners(".turn")]) panel.classList.toggle("armed", Boolean(armed));
    preview(target);
  }

  function disarm() {
    armed = undefined;
    el.querySelectorAll(".armed").forEach((each) => each.classList.remove("armed"));
  }

  function activate(event) {
    if (event.target.matches("dialog") && isOutside(event)) return send("close");
    const chosen = armed ?? partners().map((each) => each.armed()).find(Boolean);
    const target = event.target.closest(".confirm") ? chosen : event.target.closest("[data-act], [data-preview]");
    if (!target) return;
    const { act, value } = target.dataset;
    if (!act || (touch && act === "move" && target !== chosen)) {
      arm(target);
      // The preview may have grown over it, and it is to be tapped again.
      if (touch && !target.contains(document.elementFromPoint(event.clientX, event.clientY))) target.scrollIntoView({ block: "nearest" });
      return;
    }
    if (act === "print") return print();
    if (act === "copy") return copy(target);
    if (act === "browse") return (target.nextElementSibling ?? el.querySelector("[type=file]:not([data-upload])")).click();
    const isSecondClick = event.detail > 1 && !(touch && (act === "move" || "repeats" in target.dataset));
    if (isSecondClick && root().dataset.once?.split(" ").includes(act)) return;
    if (act === "move") armed = previewed = undefined; // its answer may leave the turn as it is
    send(act, value);
  }

  function change({ dataset }) {
    clearTimeout(typing);
    if (dataset.change) send(dataset.change, dataset.value);
  }

  function shortcut(event) {
    const { target, key, altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey || target.closest("input, select, textarea, dialog")) return;
    const button = [...el.querySelectorAll("[aria-keyshortcuts]")].find((each) => each.ariaKeyShortcuts === key);
    if (!button) return;
    event.preventDefault();
    keyboard = false; // it steps through the game, not from option to option
    if (!(event.repeat && watchdog)) button.click(); // a held key goes no faster than the answers come
  }

  function isOutside({ target, clientX, clientY }) {
    const box = target.getBoundingClientRect();
    return clientX < box.left || clientX > box.right || clientY < box.top || clientY > box.bottom;
  }

  async function upload(field, files = [...field.files].map((file) => [file.webkitRelativePath || file.name, file])) {
    for await (const [name, file] of files) {
      const buffers = file.size > Number(field.dataset.limit) ? [] : [await file.arrayBuffer()];
      send(field.dataset.upload ?? "open", name, { size: file.size }, buffers);
    }
    field.value = "";
  }

  function drop(event) {
    const field = el.querySelector("[type=file][multiple]");
    if (!field || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") upload(field, filesIn([...event.dataTransfer.items].map((item) => item.webkitGetAsEntry() ?? item.getAsFile())));
  }

  function onMessage(message, buffers) {
    if (message.kind !== "download" || !exporting) return; // another view of this widget may have asked
    exporting = false;
    if (message.name.endsWith(".png")) photograph(buffers[0]).then((picture) => download(message.name, picture));
    else download(message.name, buffers[0]);
  }

  const on = (type, listener) => el.addEventListener(type, listener, true);
  on("click", activate);
  on("click", (event) => pickPoint(event.target.closest("[data-chart]"), pointAt(event)?.target));
  on("pointermove", (event) => event.pointerType !== "touch" && pointAt(event));
  on("pointerleave", (event) => event.pointerType !== "touch" && event.target === pointer?.place && pointAt({ target: el }));
  on("pointerdown", (event) => ([touch, keyboard] = [event.pointerType !== "mouse", false]));
  on("pointerdown", hold);
  for (const type of ["click", "pointercancel", "contextmenu"]) on(type, () => releaseIn(0));
  on("pointerover", (event) => event.pointerType === "mouse" && preview(event.target.closest("[data-preview]")));
  // A tap gives the focus before it clicks, and a preview would move the page between the two.
  on("focusin", (event) => touch || press || preview(event.target.closest("[data-preview]")));
  on("scroll", ({ target }) => (target.isScrolled = target.scrollTop > 0));
  on("input", filter);
  on("input", ({ target }) => {
    clearTimeout(typing);
    if ("live" in target.dataset) typing = setTimeout(() => target.isConnected && change(target), TYPING_PAUSE);
  });
  for (const type of ["dragover", "drop"]) on(type, drop);
  on("cancel", (event) => event.target.matches("dialog") && send("close"));
  on("change", ({ target }) => (target.files ? upload(target) : change(target)));
  on("keydown", (event) => {
    const form = event.target.matches("input") && event.target.closest("[data-enter]");
    if (form) return event.key === "Enter" && !event.repeat && !event.isComposing && send(form.dataset.enter);
    [touch, keyboard] = [false, true];
    if (!["Enter", " "].includes(event.key) || !event.target.matches("[role=button]")) return;
    event.preventDefault();
    if (!event.repeat) activate(event);
  });
  on("keydown", shortcut);

  const lift = () => releaseIn(CLICK_DELAY);
  addEventListener("pointerup", lift, true);
  addEventListener("popstate", goBack);
  addEventListener("beforeprint", plotForPrint);
  model.on("change:_serial", draw);
  model.on("msg:custom", onMessage);
  draw();
  views.add(view);
  resized.observe(el);
  if (model.get("_plotly_url") && document.body.dataset.voila) loadPlotly(model); // while the first page is being read
  return () => {
    views.delete(view);
    clearTimeout(ticker);
    clearTimeout(watchdog);
    clearTimeout(typing);
    clearTimeout(retry);
    clearTimeout(pause);
    removeEventListener("pointerup", lift, true);
    removeEventListener("popstate", goBack);
    resized.disconnect();
    sighted.disconnect();
    removeEventListener("beforeprint", plotForPrint);
    drawing.then(() => charts.forEach((_, place) => forget(place)));
  };
}

/** For a page without a widget, whose host gives `send`. A chart that is null stays as it was. */
export function plainScreen(el, plotlyUrl, send) {
  const traits = { _charts: {}, _serial: 0, _plotly_url: plotlyUrl };
  const listeners = {};
  const model = { get: (name) => traits[name], on: (event, listener) => (listeners[event] = listener), send };
  return {
    show({ html, charts = {} }) {
      const specs = Object.entries(charts).map(([name, spec]) => [name, spec ?? traits._charts[name]]);
      const parts = html.split(LAYER_EDGE);
      const [page, _layers] = [0, 1].map((side) => parts.filter((_, i) => i % 2 === side));
      Object.assign(traits, { _html: page.join(""), _layers, _charts: Object.fromEntries(specs), _serial: traits._serial + 1 });
      if (traits._serial === 1) el.replaceChildren(), render({ model, el });
      else listeners["change:_serial"]();
    },
    download: (name, content) => listeners["msg:custom"]({ kind: "download", name }, [content]),
  };
}

export default { render };
