// Keeps a whole version of the site for offline play. It installs only if every file arrives with the right hash.
import { PrecacheController } from "workbox-precaching/PrecacheController.js";
import { PrecacheRoute } from "workbox-precaching/PrecacheRoute.js";
import { registerRoute } from "workbox-routing/registerRoute.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Caches are shared by everything under one origin, so the name holds this copy's address.
const cacheName = `basic-rummy:${scope}`;

const precache = new PrecacheController({ cacheName });
precache.addToCacheList(PRECACHE);

registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
// A tab that is still on an earlier version asks for that version's files, which the host no longer has.
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}assets/`),
  async ({ request }) => (await caches.match(request, { cacheName })) ?? fetch(request),
);

worker.addEventListener("install", precache.install);
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  const { activate, tidyFor } = JSON.parse(event.data);
  event.waitUntil(activate ? worker.skipWaiting() : tidy(tidyFor, event));
});

/**
 * Delete the files of other versions, once no tab can need them and no update is on its way.
 * @param {string} pageScript The script of the page that asks, which tells its version.
 * @param {ExtendableEvent} event
 */
async function tidy(pageScript, event) {
  const tabs = await worker.clients.matchAll({ type: "window" });
  const { installing, waiting } = worker.registration;
  if (tabs.length === 1 && precache.getCacheKeyForURL(pageScript) && !installing && !waiting) {
    await precache.activate(event);
  }
}
