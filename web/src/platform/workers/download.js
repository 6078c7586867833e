// Kept aside, because the worker replaces the global one.
const { fetch } = self;

// Each report repaints the page, which competes with Python for the processor.
const REPORT_EVERY_MS = 200;

/**
 * Start downloading and unpacking gzipped files, all at once. A file that fails never ends: `onError` is told instead,
 * so that no reader mistakes a broken download for a fault of its own.
 * @param {import("../messages.js").RuntimeFile[]} files
 * @param {{ onProgress(fraction: number): void, onError(error: unknown): void }} options
 * @returns {Record<string, Response>} The content of each file by its name, readable as it arrives.
 */
export function download(files, { onProgress, onError }) {
  const total = files.reduce((sum, file) => sum + file.bytes, 0);
  let received = 0;
  let isReportDue = false;

  /** @param {number} bytes */
  function count(bytes) {
    received += bytes;
    if (received >= total) return onProgress(1);
    if (isReportDue) return;
    isReportDue = true;
    setTimeout(() => {
      isReportDue = false;
      if (received < total) onProgress(received / total);
    }, REPORT_EVERY_MS);
  }

  /**
   * @param {Request} request
   * @param {WritableStream} destination
   */
  async function copy(request, destination) {
    const response = await fetch(request);
    if (!response.ok || !response.body) throw new Error(`${request.url} answered ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, controller) {
        controller.enqueue(chunk);
        count(chunk.byteLength);
      },
    });
    // gzip's checksum catches a damaged or shortened file, and a hotel's login page in its place.
    await response.body
      .pipeThrough(counter)
      .pipeThrough(new DecompressionStream("gzip"))
      .pipeTo(destination, { preventAbort: true });
  }

  return Object.fromEntries(
    files.map(({ name, url, cache }) => {
      // Unlimited room, so that a file keeps coming before anyone reads it.
      const { readable, writable } = new TransformStream({}, {}, { highWaterMark: Number.POSITIVE_INFINITY });
      copy(new Request(url, { cache }), writable).catch(onError);
      const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
      return [name, new Response(readable, { headers: { "Content-Type": type } })];
    }),
  );
}
