// Getting things out of the page: the clipboard and files.

import { make } from "./dom.js";

/** By then the browser has taken a download's bytes. */
const DOWNLOAD_MS = 60_000;

/**
 * Safari allows a write only during the gesture, so the text is given as a promise.
 * @param {Promise<Blob>} text
 */
async function writeToClipboard(text) {
  await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
}

/**
 * @param {import("./app.js").Send} send
 * @returns {Required<Pick<import("./app.js").Effects, "expectCopy" | "copy" | "download">>}
 */
export function exportEffects(send) {
  /** @type {((text: Blob) => void) | undefined} */
  let deliver;
  /** @param {Promise<void>} writing */
  const report = (writing) =>
    writing.then(
      () => send({ notify: "Copied." }),
      () => send({ warn: "The browser did not allow copying. Select the text and copy it, or download it." }),
    );
  const expectCopy = () => {
    report(writeToClipboard(new Promise((resolve) => (deliver = resolve))));
  };
  return {
    expectCopy,
    copy({ text }) {
      if (!deliver) expectCopy();
      deliver?.(new Blob([text], { type: "text/plain" }));
      deliver = undefined;
    },
    download({ name, bytes }) {
      const href = URL.createObjectURL(new Blob([/** @type {BlobPart} */ (bytes)]));
      make("a", { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    },
  };
}
