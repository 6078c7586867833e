// Usage: node bundle.js OUT
// Bundles the page and its two workers, and lists the npm packages that went into them in packages.json.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const outdir = process.argv[2];

/** @type {import("esbuild").BuildOptions} */
const shared = {
  absWorkingDir: fileURLToPath(new URL("../../..", import.meta.url)),
  outdir,
  entryNames: "[name]",
  bundle: true,
  minify: true,
  metafile: true,
  format: "esm",
  target: ["chrome112", "firefox114", "safari16.4"],
  legalComments: "none", // They are in notices.txt, in full.
  define: { "process.env.NODE_ENV": '"production"' },
  loader: { ".svg": "dataurl", ".png": "dataurl" },
};

const results = await Promise.all([
  build({ ...shared, entryPoints: ["src/main.js"] }),
  build({
    ...shared,
    stdin: {
      contents: '@import "./platform/splash.css"; @import "./styles/main.css";',
      loader: "css",
      resolveDir: fileURLToPath(new URL("../..", import.meta.url)),
    },
    outdir: undefined,
    outfile: path.join(outdir, "main.css"),
  }),
  build({
    ...shared,
    entryPoints: ["src/platform/workers/python-worker.js"],
    external: ["node:*", "ws"], // Pyodide asks for these only under Node.
    logOverride: { "direct-eval": "silent" },
  }),
  build({ ...shared, entryPoints: ["src/platform/workers/service-worker.js"], format: "iife" }),
]).catch(() => process.exit(1)); // esbuild has already said what is wrong.

const inputs = results.flatMap((result) => Object.keys(result.metafile?.inputs ?? {}));
const packages = inputs.flatMap((input) => input.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []);
writeFileSync(path.join(outdir, "packages.json"), JSON.stringify([...new Set(packages)]));
