import { html, render } from "lit-html";
import { useDeck } from "./platform/deck.js";
import { createEngine } from "./platform/engine.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
app.replaceChildren();
useDeck("two-colour");
createEngine((status) => render(html`<button>Play</button><p>${status.state}</p>`, app));
