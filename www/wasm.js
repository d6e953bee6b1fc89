// Loads the wasm, and starts workers that share it.
//
// In the single HTML file, the wasm and the workers' script are inside the page.

import init from "./pkg/dead_reckoning.js";

const WASM_PATH = "www/pkg/dead_reckoning_bg.wasm";

/** @type {BufferSource} A solver's workers compile these bytes, since a module cannot be sent into their sandbox. */
export let wasmBytes;
/** @type {WebAssembly.Module} */
let wasmModule;

/** The wasm is not streamed, since that needs a media type that some hosts do not send. */
async function readWasm() {
  const embedded = document.getElementById(`embedded-${WASM_PATH}`)?.textContent;
  if (embedded) return Uint8Array.from(atob(embedded), (letter) => letter.charCodeAt(0));
  const response = await fetch(WASM_PATH);
  return response.arrayBuffer();
}

export async function loadWasm() {
  wasmBytes = await readWasm();
  wasmModule = await WebAssembly.compile(wasmBytes);
  await init({ module_or_path: wasmModule });
}

/**
 * A worker made from a blob is bound by the page's Content-Security-Policy; one loaded from a
 * file would not be.
 * @returns {{worker: Worker, ready: Promise<void>}}
 */
export function startWorker() {
  const script =
    document.getElementById("embedded-worker")?.textContent ??
    `import(${JSON.stringify(new URL("www/worker.js", location.href))}).catch(reportError)`;
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(url);
  const loaded = new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = () => reject(new Error("The page could not load its worker. Check the connection, and try again."));
  });
  const ready = loaded.then(() => worker.postMessage(wasmModule)).finally(() => URL.revokeObjectURL(url));
  return { worker, ready };
}
