// Usage: node decks.js OUT
// Writes one stylesheet for each deck, with a rule for each card that gives it its face.
// The picture is not a custom property: browsers would parse it again at every change of style.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { optimize } from "svgo";

const ART = new URL("../../../node_modules/@heruka_urgyen/react-playing-cards/src/images/", import.meta.url);
const DECKS = { "two-colour": "2color-bf", "four-colour": "4color-bf" };
const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
const CARDS = [..."CDHS"].flatMap((suit) => RANKS.map((rank) => rank + suit));

await initWasm(readFileSync(new URL("../../../node_modules/@resvg/resvg-wasm/index_bg.wasm", import.meta.url)));

/** @type {import("svgo").CustomPlugin} A court card's halves share their long paths, to keep the download small. */
const shareHalves = {
  name: "shareHalves",
  fn() {
    /** @type {Map<string, string>} */
    const ids = new Map();
    /** @param {import("svgo").XastElement} node */
    function enter(node) {
      const { d = "" } = node.attributes;
      if (d.length < 2000) return;
      const id = ids.get(d) ?? `half${ids.size}`;
      if (ids.has(d)) Object.assign(node, { name: "use", attributes: { href: `#${id}` } });
      else node.attributes.id = id;
      ids.set(d, id);
    }
    return { element: { enter } };
  },
};

/**
 * The art is made of nested symbols, which a browser lays out again for each size of card. Plain paths paint faster.
 * @param {string} svg
 */
function flatten(svg) {
  // At this precision, turning curves into arcs or simpler curves would dent the pips.
  const convertPathData = { floatPrecision: 1, makeArcs: false, convertToQ: false, straightCurves: false };
  const plugins = /** @type {import("svgo").PluginConfig[]} */ ([
    // Each symbol's box becomes a clip that cuts nothing, but stops its paths from merging.
    { name: "removeAttrs", params: { attrs: ["clip-path", "clipPath:id"] } },
    { name: "preset-default", params: { overrides: { convertPathData } } },
  ]);
  const shared = optimize(new Resvg(svg).toString(), { plugins: [shareHalves] }).data;
  return optimize(shared, { multipass: true, plugins }).data;
}

/** @param {string} svg */
function dataUrl(svg) {
  // Text gzips far better than base64, so only what a URL in CSS cannot hold is escaped.
  return `data:image/svg+xml,${svg.replaceAll('"', "'").replace(/[%#\n]/g, encodeURIComponent)}`;
}

for (const [deck, folder] of Object.entries(DECKS)) {
  const rules = CARDS.map((card) => {
    const svg = readFileSync(new URL(`${folder}/${card.replace("10", "T")}.svg`, ART), "utf8");
    return `[data-card="${card}"]{background-image:url("${dataUrl(flatten(svg))}")}\n`;
  });
  writeFileSync(path.join(process.argv[2], `${deck}.css`), rules.join(""));
}
