// What is loaded on demand: the editor, and each language's runtime. `xtask/bundles.js` writes them and their list.
// The single HTML file has the small ones inside it.

import { unzip } from "./gzip.js";

/** @typedef {{name: string, path: string, bytes: number}} Entry */
/** @typedef {Record<string, Entry[]>} Manifest The first file of each bundle is its script. */
/** @typedef {{script: Blob, files: Map<string, Blob>}} Bundle Its files are still gzipped. */
/** @typedef {(done: number, total: number) => void} OnProgress */

const FOLDER = "www/pkg/bundles/";

/** @type {Map<string, Blob>} The files that have come whole, by their paths. */
const downloaded = new Map();
/** @type {Set<string>} The paths of files that have failed to come whole. The browser's cache may hold a bad copy. */
const distrusted = new Set();
/** @type {Manifest | undefined} */
let manifest;
let hasManifestChanged = false;

/** Whether the site is known to have had a release since this page was loaded. */
export const isPageOutdated = () => hasManifestChanged;

/**
 * The bytes of each bundle that have yet to be downloaded.
 * @returns {Promise<[string, number][]>}
 */
export async function sizes() {
  manifest ??= await fetchManifest();
  return Object.entries(manifest).map(([bundle, entries]) => [bundle, missingBytes(entries)]);
}

/**
 * Files that have come whole are kept, so that a second try goes on from there.
 * @param {string} bundle
 * @param {AbortSignal} [signal]
 * @param {OnProgress} [onProgress]
 * @returns {Promise<Bundle>}
 */
export async function download(bundle, signal, onProgress) {
  manifest ??= await fetchManifest();
  const entries = manifest[bundle];
  try {
    return await downloadAll(entries, signal, onProgress);
  } catch (error) {
    signal?.throwIfAborted();
    // A new release removes the old files, and lists others.
    manifest = await fetchManifest();
    if (JSON.stringify(manifest[bundle]) === JSON.stringify(entries)) throw error;
    hasManifestChanged = true;
    return downloadAll(manifest[bundle], signal, onProgress);
  }
}

/** @param {string} path */
const embedded = (path) => document.getElementById(`embedded-${path}`)?.textContent;

/** @returns {Promise<Manifest>} */
async function fetchManifest() {
  const inPage = embedded("manifest.json");
  if (inPage) return JSON.parse(inPage);
  const response = await get("manifest.json", { cache: "no-cache" });
  return response.json();
}

/** @param {Entry[]} entries */
function missingBytes(entries) {
  const missing = entries.filter(({ path }) => !downloaded.has(path) && !embedded(path));
  return missing.reduce((sum, { bytes }) => sum + bytes, 0);
}

/**
 * @param {Entry[]} entries
 * @param {AbortSignal} [signal]
 * @param {OnProgress} [onProgress]
 */
async function downloadAll(entries, signal, onProgress) {
  const total = missingBytes(entries);
  let done = 0;
  const onChunk = (/** @type {number} */ bytes) => {
    done += bytes;
    onProgress?.(done, total);
  };
  if (total > 0) onProgress?.(0, total);
  /** @type {Map<string, Blob>} */
  const files = new Map();
  for (const entry of entries) {
    const file = downloaded.get(entry.path) ?? (await fetchFile(entry, signal, onChunk));
    downloaded.set(entry.path, file);
    files.set(entry.name, file);
  }
  const [zippedScript] = files.values();
  const script = await new Response(unzip(zippedScript)).arrayBuffer();
  return { script: new Blob([script], { type: "text/javascript" }), files };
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
  try {
    const response = await get(path, { signal, cache: distrusted.has(path) ? "reload" : "default" });
    const file = await new Response(response.body?.pipeThrough(counter)).blob();
    if (file.size !== bytes) throw new Error(`${path} came with ${file.size} of its ${bytes} bytes`);
    if (!(await isWhole(file))) throw new Error(`${path} came damaged`);
    return file;
  } catch (error) {
    distrusted.add(path);
    throw error;
  }
}

/**
 * Unzipping checks gzip's own checksum. A runtime that found the damage itself might hang on it.
 * @param {Blob} file
 */
async function isWhole(file) {
  try {
    await unzip(file).pipeTo(new WritableStream());
    return true;
  } catch {
    return false;
  }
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
