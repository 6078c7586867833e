// The page's line to Python: starts the worker, passes requests to it and notices when it fails.
import { launchPlayer } from "./launch.js";

/**
 * @typedef {{ state: "loading", progress: number }
 *   | { state: "ready" }
 *   | { state: "failed", message: string, canRetry: boolean }} EngineStatus
 * @typedef {{ request(message: object): Promise<any>, restart(): void }} Engine
 */

const FAILURES = {
  download: "The game could not be downloaded. Check your connection and try again.",
  stalled: "The download has stalled. Check your connection and try again.",
  crash: "The game stopped unexpectedly. Try again to carry on.",
  hung: "The game has stopped responding. Try again to carry on.",
  unsupported:
    "This browser cannot run the game. It needs WebAssembly, in Chrome 112, Firefox 114, Safari 16.4 or newer.",
};

const SILENT_SECONDS_ALLOWED = { downloading: 30, working: 60 };

/**
 * Start Python. Requests wait while it loads; after a failure they reject until `restart()`.
 * `onStatus` is never called before this function has returned.
 * @param {(status: EngineStatus) => void} onStatus
 * @returns {Engine}
 */
export function createEngine(onStatus) {
  let connection = connect(onStatus, { afterFailure: false });
  return {
    request: (message) => connection.request(message),
    restart() {
      connection.close(new Error("The game was restarted."));
      connection = connect(onStatus, { afterFailure: true });
    },
  };
}

/**
 * One worker, from its start to its end.
 * @param {(status: EngineStatus) => void} onStatus
 * @param {{ afterFailure: boolean }} options
 */
function connect(onStatus, options) {
  /** @type {{ resolve(answer: unknown): void, reject(error: Error): void }[]} */
  const waiting = [];
  /** @type {Error | undefined} */
  let closedBy;
  let progress = 0;
  let silentSeconds = 0;

  // Counting ticks, not reading the clock, keeps a device's sleep from passing for silence.
  const watchdog = setInterval(() => {
    silentSeconds = waiting.length ? silentSeconds + 1 : 0;
    const phase = progress === 1 ? "working" : "downloading";
    if (silentSeconds > SILENT_SECONDS_ALLOWED[phase]) fail(phase === "working" ? "hung" : "stalled");
  }, 1000);

  const worker = isSupported() ? launchPlayer(options) : undefined;
  if (worker) {
    worker.onmessage = (event) => receive(JSON.parse(event.data));
    worker.onerror = (event) => {
      event.preventDefault();
      // A script that could not be fetched gives a bare event, with no message.
      fail(event.message ? "crash" : "download", event.message);
    };
  }
  queueMicrotask(() => (worker ? report({ state: "loading", progress: 0 }) : fail("unsupported")));

  request({ op: "hello" }).then(
    () => {
      performance.mark("engine-ready");
      report({ state: "ready" });
    },
    () => {}, // fail() has reported it.
  );

  /** @param {object} message */
  function request(message) {
    return new Promise((resolve, reject) => {
      if (closedBy) return reject(closedBy);
      worker?.postMessage(JSON.stringify(message));
      waiting.push({ resolve, reject });
    });
  }

  /** @param {import("./messages.js").WorkerMessage} message */
  function receive(message) {
    silentSeconds = 0;
    if ("answer" in message) {
      waiting.shift()?.resolve(JSON.parse(message.answer));
    } else if ("progress" in message) {
      progress = message.progress;
      report({ state: "loading", progress });
    } else {
      fail(message.failure, message.detail);
    }
  }

  /** @param {EngineStatus} status */
  function report(status) {
    if (!closedBy) onStatus(status);
  }

  /**
   * @param {keyof typeof FAILURES} failure
   * @param {string} [detail]
   */
  function fail(failure, detail) {
    if (closedBy) return;
    if (detail) console.error(detail);
    close(new Error(FAILURES[failure]));
    onStatus({ state: "failed", message: FAILURES[failure], canRetry: failure !== "unsupported" });
  }

  /** @param {Error} reason */
  function close(reason) {
    closedBy ??= reason;
    clearInterval(watchdog);
    worker?.terminate();
    for (const { reject } of waiting.splice(0)) reject(reason);
  }

  return { request, close };
}

const isSupported = () => ["Worker", "WebAssembly", "DecompressionStream"].every((name) => Reflect.get(window, name));
