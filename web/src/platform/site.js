import { absolute, contents, fileUrl } from "./contents.js";

/** Copies of the game under one origin share its storage, so each names its own after its path. */
export const storageName = `basic-rummy:${location.pathname.replace(/index\.html$/, "")}`;

/** The whole game as one file to download, or null inside that file. */
export const singleFileUrl = contents.singleFile && absolute(contents.singleFile);

export const noticesUrl = linkable(fileUrl("notices.txt"));

/**
 * Browsers refuse to follow a link to a data: URL, but follow one to a blob.
 * @param {string} url
 */
function linkable(url) {
  if (!url.startsWith("data:")) return url;
  const bytes = Uint8Array.from(atob(url.split(",")[1]), (character) => character.charCodeAt(0));
  return URL.createObjectURL(new Blob([bytes], { type: "text/plain;charset=utf-8" }));
}
