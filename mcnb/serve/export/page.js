// Draws an exported page's charts, changes its tabs, and steps through its slides.

const NARROW = 420; // pixels, as in screen.js
const FIGURE_HEIGHT = 400;
const KEYS = { ArrowRight: 1, PageDown: 1, " ": 1, ArrowLeft: -1, PageUp: -1, Home: -Infinity, End: Infinity };

async function loadPlotly() {
  const bytes = Uint8Array.from(atob(document.getElementById("plotly").textContent), (char) => char.charCodeAt());
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  document.head.append(Object.assign(document.createElement("script"), { text: await new Response(stream).text() }));
  return globalThis.Plotly;
}

function drawFigure(Plotly, place) {
  const { data, layout = {}, frames } = JSON.parse(place.dataset.figure);
  const size = { width: Math.min(layout.width ?? Infinity, place.clientWidth), height: layout.height ?? FIGURE_HEIGHT };
  return Plotly.react(place, { data, layout: { ...layout, ...size }, frames, config: { displayModeBar: false } });
}

/** In one of our widgets, whose styles give the place its size. */
function drawChart(Plotly, place) {
  const { data, layout, narrow } = JSON.parse(JSON.parse(place.closest("[data-charts]").dataset.charts)[place.dataset.chart]);
  const { clientWidth: width, clientHeight: height } = place;
  if (narrow && width < NARROW) data.forEach((trace, i) => Object.assign(trace, narrow[i]));
  layout.font = { size: 0.86 * parseFloat(getComputedStyle(place).fontSize), ...layout.font };
  Object.assign(layout, { width: Math.min(layout.width ?? width, width), height });
  return Plotly.react(place, data, layout, { displayModeBar: false });
}

/** Each when it gets a size, which in a closed tab is later, and again when its width changes. */
async function drawCharts() {
  const places = document.querySelectorAll("[data-figure], [data-charts] [data-chart]");
  if (!places.length) return;
  const [Plotly, widths] = [await loadPlotly(), new Map()];
  const draw = (place) => {
    if (!place.clientWidth || widths.get(place) === place.clientWidth) return;
    widths.set(place, place.clientWidth);
    (place.dataset.figure ? drawFigure : drawChart)(Plotly, place);
  };
  const resized = new ResizeObserver((entries) => requestAnimationFrame(() => entries.forEach(({ target }) => draw(target))));
  places.forEach((place) => resized.observe(place));
}

function changeTab({ target }) {
  if (!target.matches(".standing-tab > [role=tablist] > button")) return;
  const [list, ...panels] = target.closest(".standing-tab").children;
  [...list.children].forEach((tab, i) => {
    tab.ariaSelected = tab === target;
    panels[i].hidden = tab !== target;
  });
}

/** A step is a slide's first part or one of its fragments. The address keeps its number. */
function runSlides(controls) {
  const isEmpty = (part) => !part.querySelector(".jp-InputArea, .jp-OutputArea-child");
  for (const part of document.querySelectorAll(".export-slide > div")) if (isEmpty(part)) part.remove();
  for (const slide of document.querySelectorAll(".export-slide")) if (!slide.children.length) slide.remove();
  const [slides, steps] = [".export-slide", ".export-slide > div"].map((kind) => [...document.querySelectorAll(kind)]);
  const [back, counter, on] = controls.children;
  let now = 0;
  function show(wanted) {
    now = Math.max(0, Math.min(wanted, steps.length - 1));
    const shown = steps[now]?.parentElement;
    slides.forEach((slide) => (slide.inert = slide !== shown));
    steps.forEach((step, i) => (step.inert = i > now));
    if (steps[now]?.previousElementSibling) steps[now].scrollIntoView({ block: "nearest" });
    if (shown) Object.assign(shown, { tabIndex: -1 }).focus({ preventScroll: true }); // so that Up and Down scroll it
    counter.value = `${slides.indexOf(shown) + 1} / ${slides.length}`;
    [back.disabled, on.disabled] = [now === 0, now >= steps.length - 1];
    history.replaceState(null, "", `#${now + 1}`);
  }
  const follow = () => show(location.hash ? Number(location.hash.slice(1)) - 1 || 0 : 0);
  back.onclick = () => show(now - 1);
  on.onclick = () => show(now + 1);
  addEventListener("hashchange", follow);
  addEventListener("keydown", (event) => {
    const isForTarget = event.key === " " && event.target.matches("button, summary");
    if (!(event.key in KEYS) || isForTarget || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    show(now + KEYS[event.key]);
  });
  follow();
}

addEventListener("click", changeTab);
document.querySelectorAll(".export-steps").forEach(runSlides);
drawCharts();
