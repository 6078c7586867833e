// Starts the page: paints what was on screen last, then hands it to Python.
import { render } from "lit-html";
import { catchUp, resume } from "./actions/match.js";
import { applySettings } from "./actions/preferences.js";
import { showResult } from "./actions/results.js";
import { closeSheet, notify } from "./actions/sheets.js";
import { followLink } from "./actions/study.js";
import { app } from "./app.js";
import { dialog, listenForDismissal, syncDialog } from "./effects/dialog.js";
import { keepingFocus } from "./effects/focus.js";
import { fitMelds } from "./effects/meld-size.js";
import { withMotion } from "./effects/motion.js";
import { afterPaint } from "./effects/paint.js";
import { listenForDrags } from "./input/drag.js";
import { listenForKeys } from "./input/keyboard.js";
import { watchOffline } from "./platform/offline.js";
import { checkSettings } from "./settings.js";
import { sheet } from "./sheets/frame.js";
import { onChange, state, update } from "./state.js";
import { readCurrent, readSettings, readUnfinished } from "./storage.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

const drawScreen = (handOnly = false) => keepingFocus(() => render(app(handOnly), root));

function drawCards() {
  drawScreen();
  fitMelds();
}

/** @param {import("./state.js").Extent} [extent] */
function redraw(extent) {
  if (Array.isArray(extent)) withMotion(drawCards, extent);
  else if (extent !== "sheet") drawScreen(extent === "hand");
  if (extent === "hand") afterPaint(drawScreen);
  syncDialog(() => render(sheet(), dialog));
}

async function boot() {
  const [settings, current, unfinished] = await Promise.all([readSettings(), readCurrent(), readUnfinished()]).catch(
    () => {
      state.unsaved = true;
      return /** @type {const} */ ([{}, null, null]);
    },
  );
  Object.assign(state, { unfinished, table: current?.table ?? null, order: current?.save.order ?? [] });
  root.replaceChildren();
  onChange(redraw);
  applySettings(checkSettings(settings).usable);

  listenForDismissal(closeSheet);
  listenForDrags();
  listenForKeys();
  addEventListener("hashchange", () => location.hash && followLink());
  document.addEventListener("visibilitychange", () => !document.hidden && catchUp());
  watchOffline({
    onReady() {
      if (state.table && !navigator.serviceWorker.controller) notify("Ready to play offline.");
      update({ offlineReady: true });
    },
    onUpdate: (applyUpdate) => update({ applyUpdate }),
  });

  if (current) await resume(current.save);
  if (location.hash) await followLink();
  else if (state.table?.result && !state.sheet) showResult();
}

boot();
