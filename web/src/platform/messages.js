// What passes between the page and the Python worker, always as JSON text. The page sends Start first and requests
// after it. The worker sends WorkerMessage, and answers the requests in order.

/** @typedef {{ name: string, url: string, bytes: number, cache?: RequestCache }} RuntimeFile Gzipped, to `bytes`. */

/**
 * @typedef {object} Start
 * @property {"play" | "snapshot"} task
 * @property {RuntimeFile[]} files
 * @property {import("./snapshots.js").SnapshotPlace | null} snapshot
 */

/** @typedef {"download" | "unsupported" | "crash"} WorkerFailure */

/** @typedef {{ progress: number } | { answer: string } | { failure: WorkerFailure, detail: string }} WorkerMessage */

export {};
