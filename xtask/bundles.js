// Writes what the page loads on demand to www/pkg/bundles: the editor, and a bundle for each file in www/runtimes.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { licences } from "./licences.js";

const FOLDER = "www/pkg/bundles";
/** The files that a package fetches as it starts. */
const FETCHED = {
  pyodide: ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"],
  "@yowasp/clang": ["gen/llvm-resources.tar", "gen/llvm.core.wasm"],
};

/** What stands for each of Node's own modules where memfs imports it. */
const FOR_MEMFS = {
  "node:buffer": "buffer",
  "node:events": "events",
  "node:path": "path-browserify",
  "node:stream": "readable-stream",
  "node:url": resolve("www/runtimes/shared/node/url.js"),
};

/** Other packages import Node's modules only when they run in Node. */
const nodeModules = {
  name: "Node's modules",
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ path, importer, kind, resolveDir }) =>
      importer.includes("@jsonjoy.com") ? bundler.resolve(FOR_MEMFS[path], { kind, resolveDir }) : { external: true },
    );
  },
};

/** @type {Set<string>} */
const packages = new Set();

/**
 * Named by its content, so that it is gzipped only once, and no cache can hold an old one.
 * @param {string} name
 * @param {Uint8Array} content
 */
function store(name, content) {
  const path = `${name}.${createHash("sha256").update(content).digest("hex").slice(0, 12)}.gzip`;
  if (!existsSync(`${FOLDER}/${path}`)) {
    writeFileSync(`${FOLDER}/partial`, gzipSync(content));
    renameSync(`${FOLDER}/partial`, `${FOLDER}/${path}`);
  }
  return { name, path, bytes: statSync(`${FOLDER}/${path}`).size };
}

/**
 * @param {string} name
 * @param {string} contents
 * @param {"esm" | "iife"} format
 */
async function bundle(name, contents, format) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: "www" },
    format,
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    loader: { ".py": "text", ".css": "text" },
    external: ["ws", "fs/promises"],
    plugins: [nodeModules],
    // The worker's own `fetch` looks only at a file's name.
    define: { "import.meta.url": '"file:///runtime/"' },
  });
  const used = new Set(Object.keys(metafile.inputs).map((path) => /.*node_modules\/((@.*?\/)?.*?)\//.exec(path)?.[1]));
  used.delete(undefined);
  // Of this package only the fetched files are used, and none of its scripts.
  if ("www/runtimes/shared/clang/llvm.js" in metafile.inputs) used.add("@yowasp/clang");
  const fetched = [...used].flatMap((from) => (FETCHED[from] ?? []).map((file) => `node_modules/${from}/${file}`));
  for (const from of used) packages.add(from);
  return [
    store(`${name}.js`, outputFiles[0].contents),
    ...fetched.map((path) => store(basename(path), readFileSync(path))),
  ];
}

mkdirSync(FOLDER, { recursive: true });
const manifest = { editor: await bundle("editor", 'export * from "./solver/editor.js";', "esm") };
for (const file of readdirSync("www/runtimes").filter((name) => name.endsWith(".js"))) {
  const entry = `import * as runtime from "./runtimes/${file}"; import { serve } from "./solver/worker.js"; serve(runtime);`;
  manifest[basename(file, ".js")] = await bundle(basename(file, ".js"), entry, "iife");
}
const kept = Object.values(manifest).flatMap((entries) => entries.map(({ path }) => path));
for (const name of readdirSync(FOLDER)) if (!kept.includes(name)) rmSync(`${FOLDER}/${name}`);
writeFileSync(`${FOLDER}/manifest.json`, JSON.stringify(manifest));
writeFileSync(`${FOLDER}/licences.txt`, licences([...packages].sort()));
