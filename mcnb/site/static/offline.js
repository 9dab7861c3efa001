// A site's service worker. It keeps one edition whole, and earlier ones for as long as a tab runs them.
// The build puts SITE before this: the edition's name, the hash of each file, and the page.

const { scope } = registration;
const PREFIX = `mcnb ${scope} `; // other sites on this host have their own caches
const CACHE = PREFIX + SITE.edition;

/** If a file is missing or is another edition's, this fails, and the edition before stays in use. */
async function keepEdition() {
  const cache = await caches.open(CACHE);
  // One at a time, since a file is held in memory while it is checked.
  for (const [path, integrity] of Object.entries(SITE.hashes)) {
    const isNamedByHash = path.startsWith("files/");
    const fetched = (mode) => fetch(path, { integrity, cache: mode });
    const response = (isNamedByHash && (await caches.match(path))) || (await fetched("default").catch(() => fetched("reload")));
    await cache.put(path, response);
  }
  await skipWaiting();
}

async function dropUnusedEditions() {
  const { held } = await navigator.locks.query();
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(names.filter((name) => !held.some((lock) => lock.name === name)).map((name) => caches.delete(name)));
}

addEventListener("install", (event) => event.waitUntil(keepEdition()));
addEventListener("activate", (event) => event.waitUntil(clients.claim().then(dropUnusedEditions)));

addEventListener("fetch", (event) => {
  const { request } = event;
  const [url] = request.url.split(/[?#]/);
  const path = url.slice(scope.length);
  if (request.method !== "GET" || !url.startsWith(scope)) return;
  if (path === "" || path === "index.html") {
    event.respondWith(new Response(SITE.page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  } else if (path in SITE.hashes || /^files\/[0-9a-f]{12}\//.test(path)) {
    const cacheName = path in SITE.hashes ? CACHE : undefined;
    event.respondWith(caches.match(url, { cacheName, ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
});
