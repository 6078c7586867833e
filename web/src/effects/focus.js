// Keep the keyboard's place when the page is redrawn.

/** @param {() => void} redraw */
export function keepingFocus(redraw) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const place = focused.matches(".hand .card") ? [...document.querySelectorAll(".hand .card")].indexOf(focused) : -1;
  redraw();
  if (focused === document.body || document.activeElement !== document.body) return;
  if (focused.isConnected && focused.checkVisibility?.() !== false) return focused.focus({ preventScroll: true });
  if (first("dialog[open]")) return first("dialog h2")?.focus();
  const cards = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".hand .card")]);
  const fallback = cards[Math.min(place, cards.length - 1)] ?? first('.hand [tabindex="0"]') ?? first("main .primary");
  fallback?.focus({ preventScroll: true });
}

/** @type {(selector: string) => HTMLElement | null} */
const first = (selector) => document.querySelector(selector);
