// Work that takes a slow phone more than a frame waits here, so that the tap that asked for it can show first.

/** @type {(() => unknown)[]} */
const waiting = [];

/** @param {() => unknown} action */
export function afterPaint(action) {
  if (waiting.push(action) === 1) requestAnimationFrame(() => setTimeout(catchUp));
}

function catchUp() {
  for (const action of waiting.splice(0)) action();
}

// Input that beats the frame must not meet a half-changed page.
addEventListener("keydown", catchUp, true);
addEventListener("pointerdown", catchUp, true);
