// The only shipped file that knows Pyodide. It starts Python, has micropip install our wheel, and answers requests.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { download } from "./download.js";

/** @type {Promise<(request: string) => string> | undefined} */
let started;

self.onmessage = async ({ data }) => {
  try {
    if (started) {
      send({ answer: (await started)(data) });
    } else {
      started = start(JSON.parse(data));
      await started;
    }
  } catch (error) {
    fail("crash", error);
  }
};
self.onunhandledrejection = (event) => fail("crash", event.reason);

/** @param {import("../messages.js").RuntimeFile[]} list */
async function start(list) {
  const files = download(list, {
    onProgress: (progress) => send({ progress }),
    onError: (error) => fail("download", error),
  });
  /** @param {string} name */
  const bytesOf = async (name) => new Uint8Array(await files[name].arrayBuffer());

  // Pyodide takes its files only through fetch. This also leaves Python no way to fetch anything else.
  self.fetch = async (url) => files[String(url).replace(/.*\//, "")];
  reportCompileFailures();
  const pyodide = await loadPyodide({ indexURL: "https://runtime.invalid/", createPyodideModule });

  const wheel = list.find(({ name }) => name.endsWith(".whl"))?.name ?? "";
  pyodide.FS.writeFile(`/tmp/${wheel}`, await bytesOf(wheel));
  pyodide.FS.writeFile("/tmp/bytecode.zip", await bytesOf("bytecode.zip"));
  return pyodide.runPythonAsync(`
    import site, zipfile
    import micropip

    await micropip.install("emfs:/tmp/${wheel}")
    zipfile.ZipFile("/tmp/bytecode.zip").extractall(site.getsitepackages()[0])

    from basic_rummy.api import handle
    handle
  `);
}

/** Pyodide swallows a failure to compile its WebAssembly, and then waits for ever. */
function reportCompileFailures() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...args) =>
    instantiateStreaming(...args).catch((error) => {
      fail(error instanceof WebAssembly.CompileError ? "unsupported" : "crash", error);
      throw error;
    });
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
