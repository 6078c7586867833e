/** @type {(name: string, text: string) => void} */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the blob only after the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
