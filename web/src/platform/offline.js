// The page's side of offline play and updates. workers/service-worker.js is the other.
import { contents } from "./contents.js";
import { prepareSnapshot } from "./launch.js";

/**
 * `onReady` is called once everything is cached. `onUpdate` is called when a newer version is ready too; nothing
 * changes in this tab until `apply` is called, which reloads it.
 * @param {{ onReady(): void, onUpdate(apply: () => void): void }} listeners
 */
export function watchOffline(listeners) {
  // The single file is already offline, and pages on plain HTTP get no service worker.
  if (!contents.singleFile || !("serviceWorker" in navigator)) return;
  // Browsers refuse in some private modes and when storage is blocked. The game then simply needs the network.
  register(listeners).catch((error) => console.warn("Offline play is not available:", error));
}

/** @param {{ onReady(): void, onUpdate(apply: () => void): void }} listeners */
async function register({ onReady, onUpdate }) {
  const script = new URL("service-worker.js", document.baseURI).href;
  // On a first visit Python downloads first, and the service worker then finds those files in the HTTP cache.
  if (navigator.serviceWorker.controller?.scriptURL !== script) await engineReady();
  const registration = await navigator.serviceWorker.register(script);

  function cached() {
    onReady();
    engineReady().then(prepareSnapshot).catch(console.warn);
  }

  let ownVersion = registration.active;
  if (ownVersion) {
    ownVersion.postMessage(JSON.stringify({ tidyFor: import.meta.url }));
    cached();
  }

  /** @param {ServiceWorker | null} worker */
  function follow(worker) {
    if (!worker) return;
    const check = () => {
      if (ownVersion && worker.state === "installed") {
        onUpdate(() => switchTo(registration));
      } else if (!ownVersion && worker.state === "activated") {
        ownVersion = worker;
        cached();
      }
    };
    worker.onstatechange = check;
    check();
  }
  follow(registration.waiting);
  follow(registration.installing);
  registration.onupdatefound = () => follow(registration.installing);

  // An installed app can stay open for weeks, and browsers look for updates only when a page loads.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {}); // Being offline is no error.
  });
}

/** @param {ServiceWorkerRegistration} registration */
function switchTo({ waiting }) {
  if (!waiting) return location.reload(); // Another tab has activated it already.
  waiting.addEventListener("statechange", () => location.reload(), { once: true });
  waiting.postMessage(JSON.stringify({ activate: true }));
}

/** @returns {Promise<void>} */
function engineReady() {
  return new Promise((resolve) => {
    new PerformanceObserver((marks, observer) => {
      if (!marks.getEntriesByName("engine-ready").length) return;
      observer.disconnect();
      resolve();
    }).observe({ type: "mark", buffered: true });
  });
}
