import { fileUrl } from "./contents.js";

/** @typedef {"two-colour" | "four-colour"} Deck */

/** @type {{ deck: Deck, loaded: Promise<void> } | undefined} */
let latest;

/**
 * Give every `[data-card]` element its face as a background. The old faces stay until the new ones have loaded, and for
 * good if that fails, when the promise rejects.
 * @param {Deck} deck
 * @returns {Promise<void>}
 */
export function useDeck(deck) {
  if (latest?.deck === deck) return latest.loaded;
  const link = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: fileUrl(`${deck}.css`),
  });
  /** @type {Promise<void>} */
  const loaded = new Promise((resolve, reject) => {
    // The last stylesheet wins, so the earlier ones can stay: removing one that is loading would never settle it.
    link.onload = () => resolve();
    link.onerror = () => {
      link.remove();
      if (latest?.loaded === loaded) latest = undefined;
      reject(new Error("The cards could not be downloaded."));
    };
  });
  document.head.append(link);
  latest = { deck, loaded };
  return loaded;
}
