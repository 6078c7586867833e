// Where this build's files are. The build writes the list into the page: paths on the site, data: URLs in the
// single file. That is the only difference between the two.

/**
 * @type {{
 *   files: Record<string, string>,
 *   runtime: import("./messages.js").RuntimeFile[],
 *   runtimeHash: string,
 *   singleFile: string | null,
 * }}
 */
export const contents = JSON.parse(document.getElementById("contents")?.textContent ?? "");

/** @param {string} url */
export const absolute = (url) => (url.startsWith("data:") ? url : new URL(url, document.baseURI).href);

/** @param {string} name */
export const fileUrl = (name) => absolute(contents.files[name]);
