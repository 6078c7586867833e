// Dragging with a mouse, a finger or a pen. A press that does not move stays a click.
import { arrange, pickUp, place } from "../actions/turn.js";
import { handInOrder, state, update } from "../state.js";

const SLOP_PX = 9;

/**
 * @typedef {{ pointer: number, x: number, y: number, source: HTMLElement, cards: string[], faces: HTMLElement[],
 *   slots: { face: HTMLElement, left: number }[], secondFinger?: boolean }} Drag
 * @type {Drag | null}
 */
let drag = null;
let handledUntil = 0;

export function listenForDrags() {
  addEventListener("pointerdown", press);
  addEventListener("pointermove", move);
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
  addEventListener("click", swallowClick, true);
}

/** @param {PointerEvent} event */
function press(event) {
  handledUntil = 0;
  if (drag && !event.isPrimary) drag.secondFinger = true;
  const source = /** @type {Element} */ (event.target).closest("[data-drag]");
  if (!(source instanceof HTMLElement) || !event.isPrimary || event.button || state.mode === "replay") return;
  drag = { pointer: event.pointerId, x: event.clientX, y: event.clientY, source, cards: [], faces: [], slots: [] };
}

/** @param {Drag} pressed */
function lift(pressed) {
  const what = pressed.source.dataset.drag ?? "";
  if (pressed.source.matches(".hand .card")) {
    pressed.cards = state.selected.includes(what) ? state.selected : [what];
    for (const card of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".hand .card"))) {
      const face = /** @type {HTMLElement} */ (card.firstElementChild);
      if (pressed.cards.includes(card.dataset.drag ?? "")) pressed.faces.push(face);
      else pressed.slots.push({ face, left: card.getBoundingClientRect().left });
    }
  } else if (state.table?.phase === "draw") {
    pressed.faces = /** @type {HTMLElement[]} */ ([...pressed.source.querySelectorAll(".face")].slice(-1));
  }
  for (const face of pressed.faces) {
    for (const flight of face.getAnimations()) flight.cancel();
    face.classList.add("held");
  }
  if (pressed.faces.length) update({ dragging: pressed.cards });
}

/** @param {PointerEvent} event */
function move(event) {
  if (drag?.pointer !== event.pointerId) return;
  const [x, y] = [event.clientX - drag.x, event.clientY - drag.y];
  if (!drag.faces.length && Math.hypot(x, y) > SLOP_PX) lift(drag);
  if (!drag.faces.length) return;
  const index = targetAt(event) === "hand" ? indexAt(drag, event) : -1;
  for (const face of drag.faces) face.style.transform = `translate(${x}px, ${y}px) rotate(3deg)`;
  for (const [slot, { face }] of drag.slots.entries()) face.classList.toggle("parted", index >= 0 && slot >= index);
}

/** @param {PointerEvent} event */
async function release(event) {
  if (drag?.pointer !== event.pointerId) return;
  const dropped = drag;
  drag = null;
  // Browsers send no click when two fingers were down, so the first one's tap is made here.
  if (!dropped.faces.length && !dropped.secondFinger) return;
  const target = event.type === "pointerup" ? targetAt(event) : undefined;
  for (const face of dropped.faces) face.classList.replace("held", "dropped");
  for (const { face } of dropped.slots) face.classList.remove("parted");
  const source = dropped.source.dataset.drag;
  // A finger that slips on a card or a pile still means a tap.
  const slipped = Math.hypot(event.clientX - dropped.x, event.clientY - dropped.y) < SLOP_PX * 2;
  handledUntil = event.timeStamp + 300;
  update({ dragging: null });
  if (slipped) {
    if (target) dropped.source.click();
  } else if (source === "stock" || source === "pile") {
    if (target === "hand" || (target === undefined && event.type === "pointerup")) await pickUp(source);
  } else if (target === "hand") {
    arrange(dropped.cards, indexAt(dropped, event));
  } else if (target && target !== "stock") {
    await place(target, dropped.cards);
  }
  if (document.querySelector(".dropped")) update({}, []);
}

/** @param {PointerEvent} event */
function targetAt({ clientX, clientY }) {
  const zone = document.elementFromPoint(clientX, clientY)?.closest("[data-target]");
  return zone instanceof HTMLElement ? zone.dataset.target : undefined;
}

/** @type {(drag: Drag, event: PointerEvent) => number} */
function indexAt({ slots, cards, x }, { clientX }) {
  const passed = slots.filter(({ left }) => left < clientX).length;
  // Going left, a card lands before the one under the pointer, so that the first place can be reached.
  return clientX < x && passed <= handInOrder().indexOf(cards[0]) ? Math.max(0, passed - 1) : passed;
}

/** The browser may still send a click for a press that has been handled here. */
function swallowClick(/** @type {MouseEvent} */ event) {
  if (event.isTrusted && event.detail && event.timeStamp < handledUntil) event.stopPropagation();
}
