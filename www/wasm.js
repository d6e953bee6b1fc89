// Loading the wasm, for the page and for its workers.
//
// In the single HTML file, the wasm and the worker's script are inside the page.

import init from "./pkg/dead_reckoning.js";

/** @type {WebAssembly.Module} */
let compiled;
/** @type {BufferSource} For a solver's workers, which no compiled module can reach. */
export let wasmBytes;

export async function loadWasm() {
  const embedded = document.getElementById("embedded-wasm")?.textContent;
  wasmBytes = embedded
    ? Uint8Array.from(atob(embedded), (letter) => letter.charCodeAt(0))
    : // Not streamed, since that needs a media type that some hosts do not send.
      await (await fetch("www/pkg/dead_reckoning_bg.wasm")).arrayBuffer();
  compiled = await WebAssembly.compile(wasmBytes);
  await init({ module_or_path: compiled });
}

/**
 * A worker made from a blob is bound by the page's Content-Security-Policy; one loaded from a
 * file would not be, and it runs users' code.
 * @returns {{worker: Worker, ready: Promise<unknown>}}
 */
export function startWorker() {
  const script =
    document.getElementById("embedded-worker")?.textContent ??
    `import(${JSON.stringify(new URL("www/worker.js", location.href))}).catch(reportError)`;
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(url);
  const ready = new Promise((resolve, reject) => {
    worker.onerror = () => reject(new Error("The page could not load its worker. Please reload it."));
    worker.onmessage = () => {
      URL.revokeObjectURL(url);
      worker.postMessage(compiled);
      resolve(undefined);
    };
  });
  return { worker, ready };
}
