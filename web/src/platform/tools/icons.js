// Usage: node icons.js OUT
// Draws the icon at the sizes that home screens ask for.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

await initWasm(readFileSync(new URL("../../../node_modules/@resvg/resvg-wasm/index_bg.wasm", import.meta.url)));
const icon = readFileSync(new URL("../../../assets/icon.svg", import.meta.url));

for (const size of [180, 192, 512]) {
  const image = new Resvg(icon, { fitTo: { mode: "width", value: size } }).render();
  writeFileSync(path.join(process.argv[2], `icon-${size}.png`), image.asPng());
}
