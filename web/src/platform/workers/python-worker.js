// The only shipped file that knows Pyodide. It starts Python, has micropip install our wheel, and answers requests.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { findSnapshot, forgetSnapshots, keepSnapshot } from "../snapshots.js";
import { download } from "./download.js";

/**
 * @typedef {import("../messages.js").RuntimeFile} RuntimeFile
 * @typedef {import("../snapshots.js").SnapshotPlace} SnapshotPlace
 * @typedef {import("pyodide").PyodideAPI} Pyodide
 */

/** @param {MessageEvent<string>} event */
self.onmessage = ({ data }) => {
  /** @type {import("../messages.js").Start} */
  const { task, files, snapshot } = JSON.parse(data);
  if (task === "snapshot" && snapshot) {
    makeSnapshot(files, snapshot).then(() => self.close(), crash);
    return;
  }
  const handler = start(files, snapshot).then((pyodide) => pyodide.pyimport("basic_rummy.api").handle);
  self.onmessage = ({ data }) => handler.then((handle) => send({ answer: handle(data) })).catch(crash);
};
self.onunhandledrejection = (event) => crash(event.reason);

/**
 * @param {RuntimeFile[]} files
 * @param {SnapshotPlace | null} place
 */
async function start(files, place) {
  try {
    const snapshot = place && (await findSnapshot(place));
    if (snapshot) return await restore(files, snapshot.arrayBuffer());
  } catch (error) {
    console.warn("The snapshot could not be used:", error);
    if (place) forgetSnapshots(place).catch(console.warn);
  }
  return install(files);
}

/** @param {RuntimeFile[]} files */
async function install(files) {
  const { pyodide, wheel } = await boot(files, {});
  // Starting makes many objects and frees few, so collecting garbage meanwhile is wasted time.
  await pyodide.runPythonAsync(`
    import gc
    gc.disable()
    import micropip, site, zipfile
    await micropip.install("emfs:${wheel}", deps=False)
    with zipfile.ZipFile("/tmp/bytecode.zip") as bytecode:
        bytecode.extractall(site.getsitepackages()[0])
    import basic_rummy.api
    gc.freeze()
    gc.enable()
  `);
  return pyodide;
}

/**
 * A snapshot cannot hold the JavaScript objects that micropip keeps, nor any files. So it imports from the wheel
 * itself, which is the one file that restoring has to put back.
 * @param {RuntimeFile[]} files
 * @param {SnapshotPlace} place
 */
async function makeSnapshot(files, place) {
  const { pyodide, wheel } = await boot(files, { _makeSnapshot: true });
  pyodide.runPython(`import sys; sys.path.append("${wheel}"); import basic_rummy.api; basic_rummy.api.warm_up()`);
  await keepSnapshot(place, /** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot()));
}

/**
 * @param {RuntimeFile[]} files
 * @param {Promise<ArrayBuffer>} snapshot
 */
async function restore(files, snapshot) {
  const { pyodide } = await boot(files, {
    _loadSnapshot: snapshot,
    // Pyodide does not make room for a snapshot that outgrew the initial memory.
    async createPyodideModule(settings) {
      const module = await createPyodideModule(settings);
      /** @type {typeof module & Growable} */ (module).growMemory((await snapshot).byteLength);
      return module;
    },
  });
  // Otherwise every visit would draw the same numbers.
  pyodide.pyimport("random").seed();
  return pyodide;
}

/**
 * Start Python, with the wheel and its bytecode waiting in /tmp.
 * @param {RuntimeFile[]} files
 * @param {Parameters<typeof loadPyodide>[0] & SnapshotOptions} options
 */
async function boot(files, options) {
  const downloads = download(files, {
    onProgress: (progress) => send({ progress }),
    onError: (error) => fail("download", error),
  });
  // Pyodide takes its files only through fetch. This also leaves it no way to fetch anything else.
  self.fetch = async (url) => downloads[String(url).replace(/.*\//, "")];
  compileAtOnce(downloads["pyodide.asm.wasm"]);
  // The game needs nothing of JavaScript, and micropip starts sooner for finding nothing there.
  const pyodide = await loadPyodide({
    indexURL: "https://runtime.invalid/",
    jsglobals: {},
    createPyodideModule,
    ...options,
  });

  const [wheel] = Object.keys(downloads).filter((name) => name.endsWith(".whl"));
  for (const name of [wheel, "bytecode.zip"]) {
    pyodide.FS.writeFile(`/tmp/${name}`, new Uint8Array(await downloads[name].arrayBuffer()));
  }
  return { pyodide, wheel: `/tmp/${wheel}` };
}

/**
 * Pyodide would compile only after reading a snapshot, and would swallow a failure and then wait for ever.
 * @param {Response} wasm
 */
function compileAtOnce(wasm) {
  const compiling = WebAssembly.compileStreaming(wasm);
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    try {
      const module = await compiling;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    } catch (error) {
      fail(error instanceof WebAssembly.CompileError ? "unsupported" : "crash", error);
      throw error;
    }
  };
}

/** @param {unknown} error */
function crash(error) {
  fail("crash", error);
}

/**
 * @param {import("../messages.js").WorkerFailure} failure
 * @param {unknown} error
 */
function fail(failure, error) {
  send({ failure, detail: String(error) });
}

/** @param {import("../messages.js").WorkerMessage} message */
function send(message) {
  self.postMessage(JSON.stringify(message));
}
