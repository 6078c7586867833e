// Starting Python workers: the one that plays, and the short-lived one that makes the next visit's snapshot.
import { absolute, contents, fileUrl } from "./contents.js";
import { findSnapshot, forgetSnapshots } from "./snapshots.js";

const place = {
  cacheName: `basic-rummy-snapshot:${absolute("./")}`,
  url: absolute(`snapshot-${contents.runtimeHash}`),
};

/**
 * @param {import("./messages.js").Start["task"]} task
 * @param {import("./snapshots.js").SnapshotPlace | null} snapshot
 * @param {RequestCache} cache
 */
function launch(task, snapshot, cache = "default") {
  const worker = new Worker(fileUrl("python-worker.js"), { type: "module" });
  const files = contents.runtime.map((file) => ({ ...file, url: absolute(file.url), cache }));
  worker.postMessage(JSON.stringify({ task, files, snapshot }));
  return worker;
}

/** @param {{ afterFailure: boolean }} options */
export function launchPlayer({ afterFailure }) {
  // Only a page that the service worker controls has a snapshot, and is sure to be allowed to use the cache.
  const hasCache = Boolean(navigator.serviceWorker?.controller);
  if (!afterFailure) return launch("play", hasCache ? place : null);
  // The snapshot, or a damaged file in the HTTP cache, may have been the cause.
  if (hasCache) forgetSnapshots(place).catch(console.warn);
  return launch("play", null, "reload");
}

/** Make this version's snapshot in the background, unless there is one. */
export async function prepareSnapshot() {
  if (await findSnapshot(place)) return;
  const worker = launch("snapshot", place);
  // This also holds on to the worker: left unreferenced, it can vanish in WebKit before its write to the cache ends.
  addEventListener("pagehide", () => worker.terminate(), { once: true });
  worker.onmessage = ({ data }) => {
    /** @type {import("./messages.js").WorkerMessage} */
    const message = JSON.parse(data);
    if ("failure" in message) {
      console.warn("No snapshot could be made:", message.detail);
      worker.terminate();
    }
  };
}
