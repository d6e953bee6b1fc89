// Loads the page's wasm, and the workers' on demand.
//
// In the single HTML file, both are inside the page, with the workers' script.

import init from "./pkg/dead_reckoning.js";

/** @type {BufferSource} A solver's workers compile these bytes, since a module cannot be sent into their sandbox. */
export let wasmBytes;
/** @type {Promise<WebAssembly.Module> | undefined} */
let workerModule;

/**
 * The wasm is not streamed, since that needs a media type that some hosts do not send.
 * @param {string} path
 */
async function readWasm(path) {
  const embedded = document.getElementById(`embedded-${path}`)?.textContent;
  if (embedded) return Uint8Array.from(atob(embedded), (letter) => letter.charCodeAt(0));
  const response = await fetch(path);
  return response.arrayBuffer();
}

export async function loadWasm() {
  wasmBytes = await readWasm("www/pkg/dead_reckoning_bg.wasm");
  await init({ module_or_path: wasmBytes });
}

/** After a failure, the next call tries again. */
export function loadWorkerModule() {
  if (!workerModule) {
    workerModule = readWasm("www/pkg/worker_bg.wasm").then((bytes) => WebAssembly.compile(bytes));
    workerModule.catch(() => {
      workerModule = undefined;
    });
  }
  return workerModule;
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
    worker.onerror = reject;
  });
  const ready = Promise.all([loadWorkerModule(), loaded])
    .then(([module]) => worker.postMessage(module))
    .catch(() => {
      throw new Error("The page could not load its worker. Check the connection, and try again.");
    })
    .finally(() => URL.revokeObjectURL(url));
  return { worker, ready };
}
