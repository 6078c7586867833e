import { html } from "lit-html";
import { changeSettings } from "../actions/preferences.js";
import { afterPaint } from "../effects/paint.js";
import { noticesUrl, singleFileUrl } from "../platform/site.js";
import { CHOICES } from "../settings.js";
import { state } from "../state.js";
import { choice } from "../view/parts.js";

const LOOKS = { speed: "Speed", theme: "Theme", felt: "Felt", back: "Card backs", deck: "Suits" };
const SWITCHES = {
  sound: "Sounds",
  confirm: "Ask before discarding a card that could be laid off",
  shortcuts: "Letter and number keys",
};

/** @param {string} name */
const current = (name) => Reflect.get(state.settings, name);

/** @type {(name: string, value: unknown) => void} The control shows its tap first: a new look repaints everything. */
const change = (name, value) => afterPaint(() => changeSettings({ [name]: value }));

export const settings = () => ({
  title: "Settings",
  body: html`
    ${Object.entries(LOOKS).map(([name, label]) => choice(label, Object.entries(CHOICES[name]), current(name), (value) => change(name, value)))}
    ${Object.entries(SWITCHES).map(
      ([name, label]) =>
        html`<label class="switch">${label}<input type="checkbox" .checked=${current(name)} @change=${() => change(name, !current(name))} /></label>`,
    )}
    <p class="row">
      ${singleFileUrl ? html`<a href=${singleFileUrl} download>Download the game as one file</a>` : ""}
      <a href=${noticesUrl} target="_blank">Licences</a>
    </p>`,
});
