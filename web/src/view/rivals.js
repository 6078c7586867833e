// The bots round the top of the table.
import { html } from "lit-html";
import { state } from "../state.js";
import { capital, strip, variables, withCards } from "./parts.js";

/** @import { Seat, Table } from "../types.js" */

/** @param {Seat} seat */
export const dealerMark = ({ dealer }) =>
  dealer ? html`<span class="dealer" role="img" aria-label="Dealer" title="Dealer">D</span>` : "";

/** @param {Table} table */
export function rivals({ seats, turn }) {
  const open = Boolean(state.replay?.open);
  return html`
    <ul class="rivals ${open ? "open tiled" : seats.length > 3 ? "many" : "few"}" data-count=${seats.length - 1} aria-label="Opponents">
      ${seats.slice(1).map(
        (seat, index) => html`
          <li class="seat" data-seat=${index + 1} aria-current=${turn === index + 1}>
            <span class="who"><b>${seat.name}</b>${dealerMark(seat)}</span>
            <span class="score"><span class="level">${capital(seat.level ?? "")} · </span>${seat.score} pts</span>
            ${open && seat.cards ? strip(seat.cards) : fan(seat.count)}
            <span class="last">${seat.last.map((caption) => html`<span>${withCards(caption)}</span>`)}</span>
          </li>`,
      )}
    </ul>`;
}

/** @param {number} count */
const fan = (count) => html`
  <span class="fan" role="img" aria-label="${count} ${count === 1 ? "card" : "cards"}">
    ${Array.from({ length: count }, (_, index) => html`<span class="face back" ${variables({ turn: index - (count - 1) / 2 })}></span>`)}
    <b class="count">${count}</b>
  </span>`;
