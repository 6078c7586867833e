// Cards fly from where they were drawn last to where they are now. Only faces move: buttons never leave their place.
import { state } from "../state.js";

/** @import { TableEvent } from "../types.js" */

/** @type {Record<string, number>} */
const FLIGHT_MS = { slow: 520, normal: 340, fast: 180, instant: 0 };
const EASING = "cubic-bezier(.25,.8,.3,1)";
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let lastDeal = "";
/** @type {WeakMap<Element, Animation>} Kept here, because asking an element for its animations restyles the page. */
const inFlight = new WeakMap();

/** @type {(selector: string) => HTMLElement[]} */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(`.table ${selector}`)]);
/** @type {(selector: string) => DOMRect | undefined} */
const rectOf = (selector) => all(selector).at(-1)?.getBoundingClientRect();
const faces = () => all("[data-card]:not(.held)");

/**
 * @param {() => void} redraw
 * @param {TableEvent[]} events
 */
export function withMotion(redraw, events) {
  const duration = reducedMotion.matches ? 0 : FLIGHT_MS[state.settings.speed];
  const deal = state.table ? `${state.table.id}/${state.table.deal}` : "";
  const sameDeal = deal === lastDeal;
  lastDeal = deal;
  const measured = duration && sameDeal ? faces() : [];
  const before = new Map(measured.map((face) => [face.dataset.card, { face, rect: face.getBoundingClientRect() }]));
  const stock = duration ? (rectOf(".stock .dropped") ?? rectOf(".stock")) : undefined;
  for (const face of all(".dropped")) {
    face.classList.remove("dropped");
    face.style.transform = "";
  }
  redraw();
  if (!duration || !state.table) return;
  if (!sameDeal) return state.table.log.length ? undefined : dealOut(duration);

  const now = faces();
  for (const face of now) inFlight.get(face)?.cancel();
  // All reading comes before any writing, so the page is laid out once.
  const flights = now.map((face) => {
    const was = before.get(face.dataset.card);
    const from = was?.rect ?? origin(face.dataset.card ?? "", events, stock);
    return { face, from, to: face.getBoundingClientRect(), arrives: was?.face !== face };
  });
  const ghosts = events.length === 1 ? ghostsFor(events[0], before) : [];
  for (const { face, from, to, arrives } of flights) if (from) fly(face, from, to, { duration }, arrives);
  for (const ghost of ghosts) flyGhost(ghost, duration);
}

/** @type {(card: string, events: TableEvent[], stock?: DOMRect) => DOMRect | undefined} */
function origin(card, events, stock) {
  const event = events.findLast(({ cards, kind }) => kind !== "take" && cards.includes(card));
  if (event) return seatRect(event.seat);
  const drew = events.some(({ kind }) => kind === "draw") && !state.table?.pile.includes(card);
  return drew ? stock : undefined;
}

/** @param {number} seat */
const seatRect = (seat) => rectOf(`[data-seat="${seat}"] .face`);

/**
 * Cards that end where they cannot be seen: in a bot's hand, or turned over into the stock.
 * @typedef {{ card?: string, from?: DOMRect, to?: DOMRect, turns?: boolean }} Ghost
 * @type {(event: TableEvent, before: Map<string | undefined, { face: HTMLElement, rect: DOMRect }>) => Ghost[]}
 */
function ghostsFor({ seat, kind, cards, refilled }, before) {
  const hidden = seat !== 0 && !state.replay?.open;
  /** @type {Ghost[]} */
  const ghosts = refilled ? [{ from: rectOf(".pile"), to: rectOf(".stock"), turns: true }] : [];
  if (hidden && kind === "draw" && !state.table?.result) ghosts.push({ from: rectOf(".stock"), to: seatRect(seat) });
  if (hidden && kind === "take") ghosts.push({ card: cards[0], from: before.get(cards[0])?.rect, to: seatRect(seat) });
  return ghosts;
}

/** @type {(ghost: Ghost, duration: number) => void} */
function flyGhost({ card, from, to, turns }, duration) {
  if (!from || !to) return;
  const ghost = Object.assign(document.createElement("span"), { className: `face ghost ${card ? "" : "back"}` });
  if (card) ghost.dataset.card = card;
  Object.assign(ghost.style, { left: `${from.x}px`, top: `${from.y}px`, width: `${from.width}px` });
  document.body.append(ghost);
  const keyframes = turns
    ? { transform: ["perspective(40em) rotateY(180deg)", `${offset(to, from)} perspective(40em) rotateY(0deg)`] }
    : { transform: ["none", offset(to, from)] };
  const flight = ghost.animate(keyframes, { duration: duration * (turns ? 2.2 : 1.25), easing: EASING });
  flight.onfinish = flight.oncancel = () => ghost.remove();
}

/** @param {number} duration */
function dealOut(duration) {
  const stock = rectOf(".stock");
  const hands = [...all("[data-seat]"), ...all(".pile")].map((zone) =>
    [...zone.querySelectorAll(".face")].map((face) => ({ face, to: face.getBoundingClientRect() })),
  );
  for (const hand of hands) {
    for (const [index, { face, to }] of hand.entries()) {
      if (stock) fly(face, stock, to, { duration, delay: (index * duration) / 8, fill: "backwards" }, false);
    }
  }
}

/** @type {(face: Element, from: DOMRect, to: DOMRect, timing: KeyframeAnimationOptions, arrives: boolean) => void} */
function fly(face, from, to, timing, arrives) {
  if (Math.abs(from.x - to.x) + Math.abs(from.y - to.y) + Math.abs(from.width - to.width) < 1) return;
  const flight = face.animate({ transform: [offset(from, to), "none"] }, { ...timing, easing: EASING });
  inFlight.set(face, flight);
  if (!arrives) return;
  face.classList.add("flying");
  flight.onfinish = flight.oncancel = () => face.classList.remove("flying");
}

/**
 * The transform that makes something at `place` appear at `seen`.
 * @type {(seen: DOMRect, place: DOMRect) => string}
 */
function offset(seen, place) {
  const x = seen.x + seen.width / 2 - place.x - place.width / 2;
  const y = seen.y + seen.height / 2 - place.y - place.height / 2;
  return `translate(${x}px, ${y}px) scale(${seen.height / place.height})`;
}
