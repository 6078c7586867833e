// What a screen reader is told.
import { spoken, spokenCards } from "../card-names.js";
import { afterPaint } from "./paint.js";

/** @import { Table, TableEvent } from "../types.js" */

const KEPT = 8;
const region = Object.assign(document.createElement("div"), { id: "announcements", className: "unseen" });
region.setAttribute("role", "log");
region.setAttribute("aria-label", "Announcements");
document.body.append(region);

/** @param {string} text */
export function announce(text) {
  if (!text) return;
  // Nothing behind a dialog is read out, so a closing one must go first.
  afterPaint(() => {
    region.append(Object.assign(document.createElement("p"), { textContent: spoken(text) }));
    if (region.childElementCount > KEPT) region.firstElementChild?.remove();
  });
}

/**
 * Each of a bot's turns is one announcement, made when it ends.
 * @param {Table | null} before
 * @param {Table} table
 * @param {TableEvent[]} events
 */
export function announceEvents(before, table, events) {
  const upcard = spokenCards(table.pile.slice(-1));
  const yourTurn =
    table.phase === "draw" ? ` Your turn. The top discard is the ${upcard}. ${table.countdown ?? ""}` : "";
  const next = `${yourTurn} ${table.lesson?.text ?? ""}`.trimEnd();
  const last = events.at(-1);
  if (!before) {
    announce(`${table.title}. Your hand: ${spokenCards(table.hand.orders.melds)}.${next}`);
  } else if (last?.seat === 0) {
    const drew = last.kind === "draw" && table.hand.drawn;
    announce((drew ? `You drew the ${spokenCards([drew])}.` : table.log.at(-1)) + next);
  } else if (last && (last.kind === "discard" || table.result)) {
    const turns = table.log.slice(-new Set(events.map((event) => event.seat)).size);
    for (const [index, turn] of turns.entries()) announce(index === turns.length - 1 ? turn + next : turn);
  }
}
