// What passes between the page and the Python worker, always as JSON text. The page sends the list of RuntimeFile
// first and requests after it. The worker sends WorkerMessage, and answers the requests in order.

/** @typedef {{ name: string, url: string, bytes: number }} RuntimeFile A gzipped file, and its size as stored. */

/** @typedef {"download" | "unsupported" | "crash"} WorkerFailure */

/** @typedef {{ progress: number } | { answer: string } | { failure: WorkerFailure, detail: string }} WorkerMessage */

export {};
