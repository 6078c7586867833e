// The line that says what to do now, beside the actions that fit the selection.
import { html } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { repeat } from "lit-html/directives/repeat.js";
import { nextDeal } from "../actions/match.js";
import { hurryBots } from "../actions/pace.js";
import { showResult } from "../actions/results.js";
import { backToReview, playOn, seek } from "../actions/study.js";
import { clearSelection, hintText, nudgeCard, place, playShortcut } from "../actions/turn.js";
import { written } from "../card-names.js";
import { layOffsOf, placementsOf, state } from "../state.js";
import { capital, iconButton, withCards } from "./parts.js";

/**
 * @import { Table, Verdict } from "../types.js"
 * @typedef {[label: string, action: (event: MouseEvent) => unknown]} Action
 */

/** @param {Table} table */
export function prompt(table) {
  const [text, tone] = message(table);
  const [card] = state.selected;
  const arranging =
    state.settings.sort === "own" && state.mode === "live" && state.selected.length === 1 && !state.confirming;
  const offered = actions(table);
  const count = offered.length + (arranging ? 2 : 0);
  return html`
    <section class=${classMap({ prompt: true, [tone]: true, arranging, crowded: count > 2 })} aria-label="What to do">
      <p>${withCards(text)}</p>
      <div class="actions" data-count=${count}>
        ${arranging ? [iconButton("left", "Move the card left", () => nudgeCard(card, -1)), iconButton("right", "Move the card right", () => nudgeCard(card, 1))] : ""}
        ${repeat(
          offered,
          ([label]) => label,
          ([label, action], index) =>
            html`<button class="button ${index ? "" : "primary"}" @click=${action}>${label}</button>`,
        )}
      </div>
    </section>`;
}

/** @param {Verdict} verdict */
const gradeText = ({ grade, cost }) =>
  grade === "best" || grade === "forced" ? "The best move." : `${capital(grade)}: it costs ${cost.toFixed(1)} points.`;

/** @type {(table: Table) => [text: string, tone: string]} */
function message(table) {
  const { verdict, lesson } = table;
  if (state.confirming) return [state.confirming.warning ?? "", "warning"];
  if (state.refusal) return [state.refusal, "warning"];
  if (state.hint) return [hintText(), "advice"];
  if (verdict) return [`${gradeText(verdict)} Coach: ${verdict.best_text} ${verdict.reason}`, "advice"];
  if (lesson) return [lesson.text, "advice"];
  return [instruction(table), "plain"];
}

/** @param {Table} table */
function instruction({ phase, seats, turn, pile, result, ending }) {
  if (phase === "over") return `${ending?.title ?? result?.title}.`;
  if (phase === "wait") return state.hurried ? "Skipping…" : `${seats[turn ?? 0].name} is playing…`;
  if (phase === "draw") return `Draw from the stock, or take the ${written(pile.at(-1) ?? "")}.`;
  if (!state.selected.length) return "Select cards to lay down, or one to discard.";
  const cards = state.selected.length > 3 ? `${state.selected.length} cards` : state.selected.map(written).join(" ");
  return layOffsOf(state.selected).length > 1 ? `Tap the meld for ${cards}.` : cards;
}

/** "Next deal" appears where "Go out" was, so a double tap would skip the result. */
const nextDealUnlessDoubled = (/** @type {MouseEvent} */ event) => event.detail < 2 && nextDeal();

/** @type {(table: Table) => Action[]} */
function actions({ phase, shortcut, ending, verdict, kind }) {
  const { selected, confirming } = state;
  if (verdict) return [["Back to review", backToReview]];
  if (phase === "over")
    return ending
      ? [["Results", showResult]]
      : [
          ["Next deal", nextDealUnlessDoubled],
          ["Results", showResult],
        ];
  if (phase === "wait") return state.settings.speed === "instant" ? [] : [["Skip", hurryBots]];
  if (confirming)
    return [
      ["Keep it", clearSelection],
      ["Discard it", () => place(confirming.target)],
    ];
  if (phase === "draw") return [];
  if (!selected.length) return shortcut && kind !== "lesson" ? [[shortcut, playShortcut]] : [];
  const layOffs = layOffsOf(selected);
  const ambiguous = layOffs.length > 1 ? layOffs : [];
  const legal = placementsOf(selected).filter((placement) => !ambiguous.includes(placement));
  // With nothing legal the button stays, so that Python can say why.
  const attempt = selected.length > 1 ? { label: "Meld", target: "table" } : { label: "Discard", target: "pile" };
  const offered = legal.length || ambiguous.length ? legal : [attempt];
  return offered.map(({ label, target }) => [label, () => place(target)]);
}

/** @param {Table} table */
export function replayControls({ log, result }) {
  const { step = 0, steps = 0, open = false } = state.replay ?? {};
  /** @param {{ target: HTMLInputElement }} event */
  const scrub = ({ target }) => seek({ step: target.valueAsNumber });
  return html`
    <section class="prompt replay" aria-label="Replay">
      <p>${withCards(result ? `${result.title}. ${result.detail}` : (log.at(-1) ?? "The cards have been dealt."))}</p>
      <div class="scrubber">
        ${iconButton("left", "Step back", () => seek({ step: step - 1 }))}
        <input type="range" aria-label="Move" max=${steps} .value=${String(step)} @input=${scrub} />
        ${iconButton("right", "Step forward", () => seek({ step: step + 1 }))}
      </div>
      <div class="actions">
        <button class="button" aria-pressed=${open} @click=${() => seek({ open: !open })}>All hands</button>
        <button class="button primary" ?disabled=${step === steps} @click=${playOn}>Play on</button>
      </div>
    </section>`;
}
