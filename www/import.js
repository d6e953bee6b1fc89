// Getting things into the page: files and the clipboard.

import { byId, onClick } from "./dom.js";
import { keepBlob } from "./workers.js";

/** @import { Send } from "./app.js" */

/** Larger content is read in a worker alone. */
const MAX_INLINE_BYTES = 1_000_000;

/**
 * @param {Send} send
 * @param {string | Blob} content a blob only if it is too large to be inline
 * @param {EventTarget | null} target
 */
export function importText(send, content, target) {
  const blob = new Blob([content]);
  const box = target instanceof HTMLTextAreaElement && target.dataset.walk ? target : undefined;
  send({
    import: {
      name: undefined,
      size: blob.size,
      blob: keepBlob(blob),
      text: typeof content === "string" && blob.size <= MAX_INLINE_BYTES ? content : undefined,
      target: box && { walk: Number(box.dataset.walk), selection: [box.selectionStart, box.selectionEnd] },
      isCode: false,
    },
  });
}

/** Large text stays a blob, since a string of it would hold up the page. */
async function readClipboard() {
  const item = (await navigator.clipboard.read()).find(({ types }) => types.includes("text/plain"));
  const blob = (await item?.getType("text/plain")) ?? new Blob();
  return blob.size > MAX_INLINE_BYTES ? blob : blob.text();
}

/**
 * Nothing if the file is too large to be inline, or cannot be read.
 * @param {File} file
 * @returns {Promise<string | undefined>}
 */
async function inlineText(file) {
  if (file.size > MAX_INLINE_BYTES) return undefined;
  // Unlike Blob.text(), this honours a byte order mark.
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  return /** @type {string | null} */ (reader.result) ?? undefined;
}

/**
 * @param {Send} send
 * @param {File[]} files
 */
async function importFiles(send, files, isCode = false) {
  const texts = await Promise.all(files.map(inlineText));
  const imports = files.map((file, index) => ({
    name: file.name,
    size: file.size,
    blob: keepBlob(file),
    text: texts[index],
    target: undefined,
    isCode,
  }));
  if (imports.length === 1) send({ import: imports[0] });
  if (imports.length > 1) send({ importSeveral: imports });
}

/**
 * Lets the button `#NAME-open` choose a file through the input `#NAME-file`.
 * @param {"maze" | "solver"} name
 * @param {Send} send
 */
function wirePicker(name, send) {
  const picker = byId(`${name}-file`, HTMLInputElement);
  onClick(`${name}-open`, () => picker.click());
  picker.onchange = () => {
    importFiles(send, [...(picker.files ?? [])], name === "solver");
    // So that the same file can be opened again.
    picker.value = "";
  };
}

/** @param {Send} send */
export function wireImport(send) {
  wirePicker("maze", send);
  wirePicker("solver", send);
  /** @param {DragEvent} event */
  const drag = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("is-dropping", event.type === "dragover");
    if (event.type === "drop") importFiles(send, [...event.dataTransfer.files]);
  };
  Object.assign(document, { ondragover: drag, ondragleave: drag, ondrop: drag });
  wirePasting(send);
}

/**
 * A picture or a file that is on the clipboard. A spreadsheet puts a picture of its cells there
 * beside their text, and then the text is what was meant.
 * @param {DataTransfer | null} clipboard
 */
function pastedFile(clipboard) {
  const file = clipboard?.files[0];
  const isPictureOfText = clipboard?.types.includes("text/plain") && clipboard.types.includes("text/html");
  return isPictureOfText ? undefined : file;
}

/**
 * Takes what is pasted anywhere but in a field that has its own use for it.
 * @param {Send} send
 */
function wirePasting(send) {
  // A paste event's own text blocks the page for 100 ms at 14 MB. Chromium, which alone has
  // userAgentData, lets a page that is being pasted into read the clipboard in the background.
  let readsInBackground = "userAgentData" in navigator;
  // On Linux a middle click pastes the selection, which is not the clipboard.
  let isMiddleClick = false;
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, (event) => (isMiddleClick = "button" in event && event.button === 1), true);
  }
  document.addEventListener("paste", (event) => {
    const { target, clipboardData } = event;
    const hasOwnUse = !(target instanceof Element) || target.closest("dialog, .field > :not(select)");
    if (event.defaultPrevented || hasOwnUse) return;
    event.preventDefault();
    // A middle click on a canvas is for panning.
    if (isMiddleClick && !(target instanceof HTMLTextAreaElement)) return;
    const file = pastedFile(clipboardData);
    if (file) return importFiles(send, [file]);
    if (!readsInBackground || isMiddleClick || !event.isTrusted) {
      return importText(send, clipboardData?.getData("text") ?? "", target);
    }
    readClipboard().then(
      (text) => importText(send, text, target),
      () => {
        readsInBackground = false;
        send({ warn: "The browser held that back. Please paste it once more." });
      },
    );
  });
}
