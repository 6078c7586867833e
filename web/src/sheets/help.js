import { html } from "lit-html";
import { SHORTCUTS } from "../input/keyboard.js";
import { strip } from "../view/parts.js";

/** @param {{ sections: { title: string, text: string, examples: { caption: string, cards: string[] }[] }[] }} data */
export const rules = ({ sections }) => ({
  title: "Rules",
  body: sections.map(
    ({ title, text, examples }) => html`
      <h3>${title}</h3>
      <p>${text}</p>
      <div class="examples">${examples.map(({ caption, cards }) => html`<figure>${strip(cards)}<figcaption>${caption}</figcaption></figure>`)}</div>`,
  ),
});

const MOVING = [
  ["← →", "Move through your hand, or a replay"],
  ["Space", "Select the card"],
  ["Shift ← →", "Carry the card along your hand"],
  ["Esc", "Clear the selection"],
];

export function keys() {
  const shortcuts = Object.entries(SHORTCUTS).map(([key, { label }]) => [key, label]);
  const [letters, digits] = [/\D/, /\d/].map((kind) => shortcuts.filter(([key]) => kind.test(key)));
  return {
    title: "Keyboard",
    body: html`
      <dl class="keys">${[...MOVING, ...letters, ...digits].map(([key, label]) => html`<dt><kbd>${key}</kbd></dt><dd>${label}</dd>`)}</dl>
      <p class="muted">With nothing selected, a key acts on the card that has focus. Letter and number keys can be turned off in Settings.</p>`,
  };
}
