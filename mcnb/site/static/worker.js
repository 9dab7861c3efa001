// Runs Python beside a site's page. The first message has the settings, and each later one a list of actions.

const HOME = "/site";
const START = `
import io, sys, zipfile
from pathlib import Path

zipfile.ZipFile(io.BytesIO(archive.to_bytes())).extractall(home)
sys.path.insert(0, home)
from mcnb.site import host

archives = host.prepare(Path(home), late.to_py(), lambda name: (found := fetch(name)) and found.to_bytes())
host.Host(site, archives)
`;

class Unreachable extends Error {}

let queue;
let isStored = true;

onmessage = ({ data: settings }) => {
  queue = start(settings).catch(fail);
  onmessage = ({ data: actions }) => (queue = queue.then((running) => running && answer(running, actions)).catch(fail));
};

function fail(error) {
  console.error(error);
  postMessage({ failure: error instanceof Unreachable ? "unreachable" : "stopped" });
}

function unreachable(cause) {
  throw new Unreachable(cause);
}

async function start({ site, paths, late, lock }) {
  const fetched = (name) => fetch(paths[name]).then((response) => (response.ok ? response : unreachable(name)), unreachable);
  const content = (name) => fetched(name).then((response) => response.arrayBuffer()).catch(unreachable);
  const imported = (name) => import(paths[name]).catch(unreachable);
  const python = Promise.all([imported("pyodide.js"), imported("pyodide.asm.js")]).then(([{ loadPyodide }, { default: createPyodideModule }]) =>
    Promise.race([
      failureOfWasm(),
      loadPyodide({
        indexURL: new URL(".", paths["pyodide.asm.wasm"]).href,
        stdLibURL: paths["python_stdlib.zip"],
        lockFileContents: lock,
        createPyodideModule,
      }),
    ]),
  );
  const [pyodide, archive, store] = await Promise.all([
    python,
    content("mcnb.zip"),
    imported("store.js").then(({ Store }) => new Store(`mcnb ${new URL(site).pathname}`)),
  ]);
  const globals = pyodide.toPy({ home: HOME, site, fetch: (name) => fetchAtOnce(paths[name]) });
  globals.set("archive", archive);
  globals.set("late", late);
  const host = pyodide.runPython(START, { globals });
  globals.delete("archive");
  postMessage({ ready: true });
  return { host, files: host.files, store };
}

/** Pyodide needs its WebAssembly to come with the right type, which not every host sends, and says nothing if it fails. */
function failureOfWasm() {
  const instantiate = WebAssembly.instantiateStreaming;
  const headers = { "Content-Type": "application/wasm" };
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (source, imports) => {
      try {
        const response = await Promise.resolve(source).catch(unreachable);
        if (!response.ok) unreachable(response.url);
        const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
        return await instantiate(isTyped ? response : new Response(response.body, { headers }), imports);
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}

/** An import can't wait for a promise. */
function fetchAtOnce(url) {
  postMessage({ loading: true });
  try {
    const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
    request.open("GET", url, false);
    request.send();
    return request.status === 200 ? request.response : undefined;
  } catch {}
}

async function answer(running, actions) {
  const { host, files, store } = running;
  const taken = (proxy) => {
    const copy = proxy.toJs();
    proxy.destroy();
    return copy;
  };
  let failure;
  const wasStored = isStored;
  isStored = await store.change((news) => {
    try {
      for (const { name, data, time } of news) files.receive(name, data, time);
      for (const { file, ...action } of actions) host.act(JSON.stringify(action), file);
      const opened = actions.findLast(({ act }) => act === "fragment")?.value;
      const changes = taken(files.changes()).map(([name, data, time]) => ({ name, data, time }));
      const reply = { drawing: host.draw(), downloads: taken(host.take_downloads()), opened };
      queueMicrotask(() => postMessage(reply)); // once the changes are on their way
      return changes;
    } catch (error) {
      failure = error;
      return [];
    }
  });
  if (failure) throw failure;
  if (!isStored || !wasStored) postMessage({ unsaved: store.isUnsaved });
  if (isStored !== wasStored) postMessage({ drawing: host.redraw(isStored), downloads: [] });
  return running;
}
