// What is loaded on demand: the editor, and each language's runtime. `xtask/bundles.js` writes them and their list.
// The single HTML file has the small ones inside it.

import { unzip } from "./gzip.js";

/** @typedef {{name: string, path: string, bytes: number}} Entry */
/** @typedef {Record<string, Entry[]>} Manifest The first file of each bundle is its script. */

const FOLDER = "www/pkg/bundles/";

/** @type {Map<string, Blob>} */
const downloaded = new Map();
/** @type {Manifest | undefined} */
let manifest;

/** @param {string} path */
const embedded = (path) => document.getElementById(`embedded-${path}`)?.textContent;

/** @returns {Promise<Manifest>} */
async function readManifest() {
  manifest ??= JSON.parse(
    embedded("manifest.json") ?? (await (await get("manifest.json", { cache: "no-cache" })).text()),
  );
  return /** @type {Manifest} */ (manifest);
}

/**
 * The bytes of each bundle that have yet to be downloaded.
 * @returns {Promise<[string, number][]>}
 */
export async function sizes() {
  return Object.entries(await readManifest()).map(([bundle, entries]) => [bundle, missingBytes(entries)]);
}

/** @param {Entry[]} entries */
const missingBytes = (entries) =>
  entries.reduce((sum, { path, bytes }) => sum + (downloaded.has(path) || embedded(path) ? 0 : bytes), 0);

/**
 * Files that have come whole are kept, so that a second try goes on from there.
 * @param {string} bundle
 * @param {AbortSignal} [signal]
 * @param {(done: number, total: number) => void} [onProgress]
 */
export async function download(bundle, signal, onProgress) {
  const entries = (await readManifest())[bundle];
  const total = missingBytes(entries);
  let done = 0;
  /** @type {Map<string, Blob>} */
  const files = new Map();
  if (total > 0) onProgress?.(0, total);
  for (const entry of entries) {
    const file =
      downloaded.get(entry.path) ??
      (await fetchFile(entry, signal, (bytes) => {
        done += bytes;
        onProgress?.(done, total);
      }));
    downloaded.set(entry.path, file);
    files.set(entry.name, file);
  }
  const text = await new Response(unzip(/** @type {Blob} */ (files.get(entries[0].name)))).arrayBuffer();
  return { script: new Blob([text], { type: "text/javascript" }), files };
}

/**
 * @param {Entry} entry
 * @param {AbortSignal | undefined} signal
 * @param {(bytes: number) => void} onChunk
 */
async function fetchFile({ path, bytes }, signal, onChunk) {
  const inPage = embedded(path);
  if (inPage) return new Blob([Uint8Array.from(atob(inPage), (letter) => letter.charCodeAt(0))]);
  const counter = new TransformStream({
    transform(chunk, next) {
      onChunk(chunk.length);
      next.enqueue(chunk);
    },
  });
  const file = await new Response((await get(path, { signal })).body?.pipeThrough(counter)).blob();
  if (file.size !== bytes) throw new Error(`${path} came with ${file.size} of its ${bytes} bytes`);
  return file;
}

/**
 * @param {string} path
 * @param {RequestInit} options
 */
async function get(path, options) {
  const response = await fetch(FOLDER + path, options);
  if (!response.ok) throw new Error(`the site answered ${response.status} for ${path}`);
  return response;
}
