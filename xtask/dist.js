// Writes the built page to dist/, made small: as a site, and as one HTML file that runs from the disk.

import { createHash } from "node:crypto";
import { copyFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const MODULES = ["www/pkg/dead_reckoning_bg.wasm", "www/pkg/worker_bg.wasm"];
const BUNDLES = "www/pkg/bundles";
const LICENCES = `${BUNDLES}/licences.txt`;
/** The single file holds the bundles that are smaller than this. */
const MAX_EMBEDDED_BYTES = 1_000_000;
const STYLE_SHEET = /<link rel="stylesheet" href="(.*?)">/g;

/** @param {string} path */
const base64 = (path) => readFileSync(path).toString("base64");
/** @param {string} text */
const allowed = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** @param {string} entry */
function bundled(entry) {
  const { outputFiles } = buildSync({ entryPoints: [entry], bundle: true, minify: true, format: "iife", write: false });
  return outputFiles[0].text;
}

/**
 * @param {string} page
 * @param {string} style
 */
function writeSite(page, style) {
  const entryPoints = ["www/main.js", "www/worker.js"];
  buildSync({ entryPoints, bundle: true, splitting: true, minify: true, format: "esm", outdir: "dist/www" });
  cpSync(BUNDLES, `dist/${BUNDLES}`, { recursive: true });
  copyFileSync(LICENCES, "dist/licences.txt");
  for (const path of MODULES) copyFileSync(path, `dist/${path}`);
  copyFileSync("www/icon.svg", "dist/www/icon.svg");
  writeFileSync("dist/www/style.css", style);
  writeFileSync("dist/index.html", page.replace("<script", '<link rel="stylesheet" href="www/style.css">\n<script'));
}

function embeddedBundles() {
  const manifest = Object.entries(JSON.parse(readFileSync(`${BUNDLES}/manifest.json`, "utf8")));
  const small = manifest.filter(([, files]) => files.every(({ bytes }) => bytes < MAX_EMBEDDED_BYTES));
  const files = small.flatMap(([, files]) => files.map(({ path }) => [path, base64(`${BUNDLES}/${path}`)]));
  files.push(["manifest.json", JSON.stringify(Object.fromEntries(small))]);
  return files.map(([path, text]) => `<script type="text/plain" id="embedded-${path}">${text}</script>`).join("\n");
}

/**
 * @param {string} page
 * @param {string} style
 */
function writeSingleFile(page, style) {
  const script = bundled("www/main.js");
  const modules = MODULES.map((path) => `<script type="text/plain" id="embedded-${path}">${base64(path)}</script>`);
  const embedded = `<style>${style}</style>
${modules.join("\n")}
<script type="text/plain" id="embedded-worker">${bundled("www/worker.js")}</script>
${embeddedBundles()}
<script type="module">${script}</script>`;
  const single = page
    .replaceAll("www/icon.svg", `data:image/svg+xml;base64,${base64("www/icon.svg")}`)
    .replace(`href="${LICENCES}"`, `download="licences.txt" href="data:text/plain;base64,${base64(LICENCES)}"`)
    .replace("script-src 'self'", `script-src ${allowed(script)}`)
    .replace("style-src 'self'", `style-src ${allowed(style)}`)
    .replace("connect-src 'self'; ", "")
    .replaceAll("'self' ", "")
    .replace(/<script type="module" src=.*?<\/script>/, () => embedded);
  writeFileSync("dist/dead-reckoning.html", single);
}

const source = readFileSync("index.html", "utf8");
const page = source
  .replace(STYLE_SHEET, "")
  .replace(/<!--.*?-->/g, "")
  .replace(/\n\s+/g, "\n");
const style = [...source.matchAll(STYLE_SHEET)].map(([, path]) => bundled(path)).join("");
writeSite(page, style);
writeSingleFile(page, style);
