// Joins a site's page to the worker in which Python runs. It knows no rules and no wording.

const KEPT_NOTICE = 5000; // milliseconds

const el = document.getElementById("page");
const status = document.getElementById("status");
const settings = JSON.parse(el.dataset.settings);
const site = new URL(".", location).href;
const paths = Object.fromEntries(Object.entries(settings.paths).map(([name, path]) => [name, site + path]));
const firstPages = Object.fromEntries([...document.querySelectorAll("template")].map(({ lang, dataset }) => [lang, dataset]));
const address = new URLSearchParams(location.search);
const LANG = `mcnb ${site} lang`;
const wanted = [address.get("lang"), ifAllowed(() => localStorage.getItem(LANG)), settings.lang, ...navigator.languages.map((each) => each.slice(0, 2)), "en"];

let lang = wanted.find((each) => Object.hasOwn(firstPages, each));
let early = []; // what was done before Python could answer; null once it can
let isUnsaved, hasFailed, screen;

const worker = new Worker(paths["worker.js"], { type: "module" });
worker.postMessage({ ...settings, site, paths });
worker.onerror = () => fail("unreachable");
const shown = import(paths["screen.js"]).then(showFirstPage);
shown.catch(() => fail("unreachable"));
worker.onmessage = ({ data }) => shown.then(() => receive(data));

function ifAllowed(useStorage) {
  try {
    return useStorage();
  } catch {}
}

function say(key) {
  if (hasFailed) return;
  status.dataset.key = key ?? "";
  document.body.classList.toggle("waiting", key === "loading" || key === "starting");
  status.textContent = key ? firstPages[el.firstElementChild?.lang ?? lang][key] : "";
}

function fail(key) {
  say(key);
  hasFailed = true;
  document.body.classList.add("offline");
}

function send(message, _, [file] = []) {
  if (message.act === "lang") ifAllowed(() => localStorage.setItem(LANG, message.value));
  if (early) keepForLater({ ...message, file });
  else worker.postMessage([{ ...message, file }]);
}

/** The page stays as it is, so a later click takes the place of an earlier one. */
function keepForLater(message) {
  const isSetting = ({ act }) => act === "lang" || act === "form";
  early = [...early.filter((each) => isSetting(message) || isSetting(each)), message];
  if (message.act === "lang") lang = message.value;
  if (isSetting(message)) screen.show({ html: firstPages[lang].html });
  if (!early.every(({ act }) => act === "lang")) say("starting");
}

const fragment = () => (location.hash ? [{ act: "fragment", value: location.hash.slice(1) }] : []);

function begin() {
  const hello = { act: "hello", value: address.toString(), form: { lang } };
  worker.postMessage([hello, ...early, ...fragment()]);
  early = null;
}

function receive({ ready, loading, failure, drawing, downloads, opened, unsaved }) {
  isUnsaved = unsaved ?? isUnsaved;
  if (ready) begin();
  if (loading) say("loading");
  if (failure) fail(failure);
  if (!drawing) return;
  // A link is followed once. From then on the address names what it has become, so that a reload loses nothing.
  if (opened === location.hash.slice(1)) history.replaceState({ place: el.firstElementChild?.dataset.place }, "", location.pathname + location.search);
  if (status.dataset.key !== "kept") say(null);
  screen.show(JSON.parse(drawing));
  for (const [name, content] of downloads) screen.download(name, content);
  if (!("running" in el.dataset)) (el.dataset.running = ""), keepOffline();
}

function showFirstPage({ plainScreen }) {
  screen = plainScreen(el, paths["plotly.js"], send);
  if (isFirstPage()) screen.show({ html: firstPages[lang].html });
  else say("loading");
}

/** Whether the address leads to the page that was drawn when the site was built. */
function isFirstPage() {
  const page = Object.assign(document.createElement("template"), { innerHTML: firstPages[lang].html });
  const own = new URLSearchParams(page.content.firstElementChild.dataset.address);
  return !location.hash && [...address].every(([key, value]) => own.get(key) === value);
}

/** Only now, so that the rest of the site doesn't hold up the start. */
async function keepOffline() {
  try {
    if (matchMedia("(display-mode: standalone)").matches) navigator.storage.persist();
    const wasKept = navigator.serviceWorker.controller?.scriptURL === `${site}offline.js`;
    const { installing } = await navigator.serviceWorker.register("offline.js", { updateViaCache: "none" });
    installing?.addEventListener("statechange", () => {
      if (wasKept || installing.state !== "activated") return;
      say("kept");
      setTimeout(() => status.dataset.key === "kept" && say(null), KEPT_NOTICE);
    });
  } catch {} // without HTTPS or storage, the site works online only
}

// While this is held, offline.js keeps the files of this tab's edition.
navigator.locks?.request(`mcnb ${site} ${settings.edition}`, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
addEventListener("hashchange", () => early || worker.postMessage(fragment()));
addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());
