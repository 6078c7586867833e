// Keeps an image of Python's memory with the game already imported, from which later visits start. It is only ever a
// shortcut: with none, or one that fails, Python starts the ordinary way.

/** @typedef {{ cacheName: string, url: string }} SnapshotPlace Where the snapshot of one version of one copy is kept. */

/** @param {SnapshotPlace} place */
export const findSnapshot = ({ cacheName, url }) => caches.match(url, { cacheName });

/** @param {SnapshotPlace} place */
export const forgetSnapshots = ({ cacheName }) => caches.delete(cacheName);

/**
 * Keep this one, in place of any earlier version's.
 * @param {SnapshotPlace} place
 * @param {Uint8Array<ArrayBuffer>} snapshot
 */
export async function keepSnapshot(place, snapshot) {
  await forgetSnapshots(place);
  const cache = await caches.open(place.cacheName);
  await cache.put(place.url, new Response(snapshot));
}
