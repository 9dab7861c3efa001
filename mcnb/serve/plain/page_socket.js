// Joins a plain page to the server. It knows no wording.

const RETRY = [300, 1000, 2000, 3000]; // milliseconds until the next try, by the tries so far
const QUIET = 8000; // after that long without a word, the server is asked for one
const PATIENCE = 6000;
const REFUSED = 4000;
const TOO_LARGE = 1009;
const KEY = "mcnb-seat";
const DRAFT = `mcnb-draft ${location.pathname}`;

const el = document.getElementById("page");
let socket, watchdog, retry, tries = 0, drawnAt, key, lastWord, lastMemo, lastDraft, isTooLarge;
let pieces = []; // of the last drawing's HTML; the next one names those that stay by their places

try {
  key = localStorage.getItem(KEY);
  lastDraft = JSON.parse(sessionStorage.getItem(DRAFT));
} catch {} // without storage, the seat lasts as long as the page

/** Nothing is kept for later: a move belongs to the moment that was on the screen. */
async function send(message, _, [file] = []) {
  if (file) message.file = await base64(file);
  if (socket?.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify(message));
  expectAnswer();
}

function base64(content) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.readAsDataURL(new Blob([content]));
  });
}

/** What a new connection needs to go on from here: the server's memo, and the fields as they stand. */
function draft() {
  if (drawnAt === undefined) return lastDraft;
  const fields = [...el.querySelectorAll("[name]")].map(({ name, type, checked, value }) => [name, type === "checkbox" ? checked : value]);
  return { memo: lastMemo, form: Object.fromEntries(fields), turn: el.firstElementChild.dataset.turn };
}

function keepDraft() {
  try {
    sessionStorage.setItem(DRAFT, JSON.stringify((!isTooLarge && draft()) || {}));
  } catch {}
}

function connect() {
  const url = new URL(el.dataset.socket, location);
  url.protocol = url.protocol.replace("http", "ws");
  clearTimeout(retry);
  socket = Object.assign(new WebSocket(url), {
    onopen: () => send({ act: "hello", value: location.search.slice(1), key, ...(!isTooLarge && draft()) }),
    onmessage: ({ data }) => receive(JSON.parse(data)),
    onclose: ({ code }) => hangUp(code),
  });
  expectAnswer();
}

/** A phone that has slept or lost its Wi-Fi may believe for minutes that its socket is open. */
function expectAnswer() {
  watchdog ??= setTimeout(hangUp, PATIENCE);
}

function hangUp(code) {
  clearTimeout(watchdog);
  Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  socket = watchdog = undefined;
  document.body.classList.add("offline");
  if (code === REFUSED) return;
  const { offline, tooLarge } = el.firstElementChild.dataset;
  isTooLarge ||= code === TOO_LARGE;
  if (code === TOO_LARGE && tooLarge) return say(tooLarge);
  if (offline) say(offline);
  retry = setTimeout(connect, RETRY[Math.min(tries++, RETRY.length - 1)] * (0.5 + Math.random()));
}

function say(text) {
  const notice = Object.assign(document.createElement("div"), { className: "notice", role: "alert", textContent: text });
  (el.querySelector(".notices") ?? el).replaceChildren(notice);
}

function receive({ html, charts, memo, key: given, download, content, refusal }) {
  clearTimeout(watchdog);
  [watchdog, lastWord] = [undefined, Date.now()];
  if (refusal) say(refusal);
  if (given) keep(given);
  if (html === undefined) return;
  pieces = html.map((piece) => (typeof piece === "number" ? pieces[piece] : piece));
  document.body.classList.remove("offline");
  [lastMemo, isTooLarge] = [memo ?? lastMemo, false];
  const wasDue = el.querySelector(".turn.yours");
  [tries, drawnAt] = [0, performance.now()];
  screen.show({ html: pieces.join(""), charts });
  if (!wasDue && el.querySelector(".turn.yours") && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  countDown();
  if (download) screen.download(download, Uint8Array.from(atob(content), (char) => char.charCodeAt(0)));
}

function keep(given) {
  key = given;
  try {
    localStorage.setItem(KEY, key);
  } catch {}
}

function countDown() {
  for (const timer of el.querySelectorAll("[data-seconds]")) {
    const left = Math.max(Math.ceil(timer.dataset.seconds - (performance.now() - drawnAt) / 1000), 0);
    if (timer.textContent !== `${left} s`) timer.textContent = `${left} s`;
    timer.classList.toggle("urgent", left <= 10);
  }
}

function check() {
  if (socket?.readyState === WebSocket.OPEN) send({ act: "ping" });
}

function wake() {
  if (document.hidden) return keepDraft(); // a phone may drop a hidden page without a word
  socket ? check() : connect();
}

const { plainScreen } = await import(new URL(el.dataset.screen, location).href);
const screen = plainScreen(el, el.dataset.plotly, send);
setInterval(countDown, 250);
setInterval(() => Date.now() - lastWord > QUIET && check(), 2000);
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("pagehide", keepDraft);
connect();
