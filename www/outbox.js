// Getting things out of the page: the clipboard and files.

import { make } from "./dom.js";
import { notify, warn } from "./messages.js";

/**
 * Call it during the click, even if the text is still being made: Safari refuses any later.
 * @param {string | Promise<string>} text
 */
export async function copy(text) {
  const type = "text/plain";
  const blob = Promise.resolve(text).then((text) => new Blob([text], { type }));
  const written = navigator.clipboard?.write([new ClipboardItem({ [type]: blob })]) ?? Promise.reject();
  try {
    await written;
    notify("Copied.");
  } catch {
    // A text that could not be made is the caller's to report.
    await blob;
    warn("The browser did not allow copying. Select the text and copy it, or download it.");
  }
}

/**
 * @param {string} name
 * @param {string | Uint8Array} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([/** @type {BlobPart} */ (content)]));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
