// Setting up a match. The choices and their limits come from Python.
import { html } from "lit-html";
import { changeSheet } from "../actions/sheets.js";
import { startMatch } from "../actions/starts.js";
import { capital, choice } from "../view/parts.js";

/** @param {import("../settings.js").Setup & { name: string, catalog: import("../types.js").Catalog }} draft */
export function setup(draft) {
  const { catalog, name, levels, goal, rules } = draft;
  const length = goal === "deals" ? "deals" : "target";
  const preset = catalog.presets.find((one) => catalog.options.every(({ name }) => one.rules[name] === rules[name]));
  /** @type {[number, string][]} */
  const sizes = catalog.botNames.map((_, index) => [index + 1, String(index + 2)]);
  /** @type {[string, string][]} */
  const strengths = catalog.levels.map((level) => [level.name, capital(level.name)]);
  /** @param {number} bots */
  const seat = (bots) =>
    changeSheet({ levels: Array.from({ length: bots }, (_, index) => levels[index] ?? levels.at(-1)) });
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    startMatch(draft);
  };
  return {
    title: "New match",
    body: html`
      <form id="setup" @submit=${submit}>
        ${choice("Players", sizes, levels.length, seat)}
        ${levels.map((level, index) => choice(catalog.botNames[index], strengths, level, (chosen) => changeSheet({ levels: levels.with(index, chosen) })))}
        ${catalog.levels.map((level) => (levels.includes(level.name) ? html`<p class="muted"><b>${capital(level.name)}:</b> ${level.description}</p>` : ""))}
        <div class="pair">
          ${choice(
            "Length",
            [
              ["target", "To a score"],
              ["deals", "Set deals"],
            ],
            length,
            (chosen) => changeSheet({ goal: chosen }),
          )}
          <label class="field">${length === "deals" ? "Deals" : "Points"}
            <input type="number" inputmode="numeric" required min="1" max=${catalog.limits[length]} .value=${String(draft[length])}
              @change=${(/** @type {any} */ { target }) => target.validity.valid && changeSheet({ [length]: target.valueAsNumber })} />
          </label>
        </div>
        ${choice(
          "Rules",
          catalog.presets.map((one) => [one, one.name]),
          preset,
          (chosen) => changeSheet({ rules: chosen?.rules }),
        )}
        <details>
          <summary>House rules${preset ? "" : " (your own)"}</summary>
          ${catalog.options.map((option) => choice(option.title, option.choices, rules[option.name], (chosen) => changeSheet({ rules: { ...rules, [option.name]: chosen } })))}
        </details>
        <label class="field">Your name
          <input autocomplete="nickname" placeholder="You" maxlength=${catalog.limits.name} .value=${name} @input=${(/** @type {any} */ { target }) => changeSheet({ name: target.value })} />
        </label>
      </form>`,
    footer: html`<button class="button primary" form="setup">Deal</button>`,
  };
}
