// Runs trial.py on the browser's Python, under Node.js. The argument is the folder that the two share.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide", "pyodide.mjs")));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/trial", folder);
try {
  pyodide.runPython(readFileSync(new URL("trial.py", import.meta.url), "utf8"), { filename: "trial.py" });
} catch (error) {
  console.error(error.message.slice(error.message.lastIndexOf(`${error.type}:`)));
  process.exitCode = 1;
}
