/**
 * Start downloading and unpacking gzipped files, all at once. A file that fails never ends: `onError` is told instead,
 * so that no reader mistakes a broken download for a fault of its own.
 * @param {import("../messages.js").RuntimeFile[]} files
 * @param {{ onProgress(fraction: number): void, onError(error: unknown): void }} listeners
 * @returns {Record<string, Response>} The content of each file by its name, readable as it arrives.
 */
export function download(files, { onProgress, onError }) {
  const total = files.reduce((sum, file) => sum + file.bytes, 0);
  let received = 0;

  /**
   * @param {string} url
   * @param {WritableStream} destination
   */
  async function copy(url, destination) {
    const response = await fetch(url);
    if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, controller) {
        controller.enqueue(chunk);
        received += chunk.byteLength;
        onProgress(Math.min(received / total, 1));
      },
    });
    // gzip's checksum catches a damaged or shortened file, and a hotel's login page in its place.
    await response.body
      .pipeThrough(counter)
      .pipeThrough(new DecompressionStream("gzip"))
      .pipeTo(destination, { preventAbort: true });
  }

  return Object.fromEntries(
    files.map(({ name, url }) => {
      // Unlimited room, so that a file keeps coming before anyone reads it.
      const { readable, writable } = new TransformStream({}, {}, { highWaterMark: Number.POSITIVE_INFINITY });
      copy(url, writable).catch(onError);
      const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
      return [name, new Response(readable, { headers: { "Content-Type": type } })];
    }),
  );
}
