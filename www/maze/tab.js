// The maze tab's controls.

import {
  byId,
  input,
  make,
  onClick,
  onSubmit,
  part,
  select,
  set,
  showActions,
  showSelect,
  showStatus,
  whenChanged,
} from "../dom.js";
import { makeStage } from "../stage.js";
import { scrollToHighlight, showHighlighted, wirePointing, wireWalkBox } from "./box.js";
import { wirePrinting } from "./print.js";
import { wireReadAs } from "./read-as.js";

/** @import { App } from "../app.js" */
/** @import { Mark, MazeEdit, MazeEvent, MazeOption, MazeView, NewMazeButton, PlaybackSource } from "../pkg/dead_reckoning.js" */
/** @typedef {(app: App, send: (event: MazeEvent) => void) => (view: MazeView) => void} Wire returns its renderer */

/** @type {Record<string, MazeEvent>} By the button's id. */
const BUTTONS = {
  "maze-clear": "clear",
  "maze-reset": "resetCase",
  "maze-close": "closeFile",
  "read-close": "closeFile",
  "maze-output": { export: "allOutput" },
  "maze-copy-hex": { export: "copyHex" },
  "save-download": { export: "download" },
  "save-copy": { export: "copy" },
};

/** @param {App} app */
export function wireMazeTab(app) {
  /** @param {MazeEvent} maze */
  const send = (maze) => app.send({ maze });
  for (const [id, event] of Object.entries(BUTTONS)) onClick(id, () => send(event));
  const wires = [wireWorkspace, wireWalks, wireFile, wireReadAs, wireGenerator, wireSaving, wirePrinting, wireCheck];
  const parts = wires.map((wire) => wire(app, send));
  app.renderers.push(({ maze }) => {
    if (maze) for (const show of parts) show(maze);
  });
}

/** @type {Wire} */
function wireWorkspace(app, send) {
  const { element, canvas, zoomButtons } = makeStage(app, "maze", { label: "The maze", keys: "maze-keys" });
  const caption = byId("maze-caption");
  const source = select("maze-source");
  byId("maze-stages").prepend(element);
  source.after(zoomButtons);
  const buttons = [...byId("maze").querySelectorAll("button")];
  const edits = buttons.filter((button) => button.dataset.edit);
  const marks = buttons.filter((button) => button.dataset.mark);
  const checks = [...byId("maze").querySelectorAll("input")].filter((check) => check.dataset.option);
  /** @param {HTMLElement} check */
  const optionOf = (check) => /** @type {MazeOption} */ (check.dataset.option);
  for (const button of edits) button.onclick = () => send({ edit: /** @type {MazeEdit} */ (button.dataset.edit) });
  for (const button of marks) button.onclick = () => send({ chooseMark: /** @type {Mark} */ (button.dataset.mark) });
  for (const check of checks) check.onchange = () => send({ setOption: [optionOf(check), check.checked] });
  source.onchange = () => send({ play: /** @type {PlaybackSource} */ (source.value) });
  // An offer goes once it is taken, and would take the focus with it.
  /** @param {Event} event */
  const keepFocus = ({ target }) => {
    if (target instanceof HTMLButtonElement) canvas.focus({ preventScroll: true });
  };
  for (const id of ["maze-status", "maze-caption-offers"]) byId(id).addEventListener("click", keepFocus, true);
  return (view) => {
    set(canvas.style, { cursor: view.cursor, touchAction: view.fingerScrolls ? "pan-y" : "none" });
    set(caption, { ariaLive: view.speaksCaption ? "polite" : "off", textContent: view.caption });
    showSelect(source, view.source);
    showActions(byId("maze-caption-offers"), view.captionOffers, app.send);
    for (const button of edits) set(button, { disabled: !view.isEditable });
    for (const button of marks) {
      set(button, { disabled: !view.canPlaceMarks, ariaPressed: String(view.placing === button.dataset.mark) });
    }
    for (const check of checks) {
      const option = optionOf(check);
      set(check, { checked: view.options.includes(option), disabled: view.disabledOptions.includes(option) });
    }
  };
}

/** @type {Wire} */
function wireWalks({ send }) {
  const boxes = [0, 1].map((walk) => wireWalkBox(send, walk));
  const choice = byId("maze-paste-choice");
  const status = byId("maze-status");
  const hex = byId("maze-hex");
  const scroller = part(byId("maze"), ".hex");
  wirePointing(hex, (digit) => ({ digit }), send);
  return (view) => {
    for (const [walk, show] of boxes.entries()) show(view.boxes[walk]);
    set(choice, { hidden: !view.pasteChoice });
    set(part(choice, "p"), { textContent: view.pasteChoice?.text ?? "" });
    showActions(part(choice, ".row"), view.pasteChoice?.actions ?? [], send);
    const { line, offers, notes, extras } = view.status;
    set(status.dataset, { tone: line.tone });
    set(status, { hidden: !line.text });
    set(part(status, "p"), { textContent: line.text });
    showActions(part(status, ".offers"), offers, send);
    whenChanged(part(status, ".notes"), notes, () => notes.map((note) => make("p", { className: "note" }, note)));
    showActions(part(status, ".extras"), extras, send);
    set(scroller, { hidden: !view.hex.text });
    if (showHighlighted(hex, view.hex.text, view.hex.highlights)) scrollToHighlight(scroller, hex);
    set(byId("maze-hex-note"), { textContent: view.hex.note });
    set(byId("maze-copy-hex", HTMLButtonElement), { disabled: !view.hex.text });
  };
}

/** @type {Wire} */
function wireFile(_, send) {
  const list = select("maze-case");
  list.onchange = () => send({ chooseCase: Number(list.value) });
  return ({ file }) => {
    set(byId("maze-cases"), { hidden: !file });
    if (!file) return;
    set(byId("maze-file-name"), { textContent: file.name });
    showStatus(byId("maze-file-status"), file.status);
    set(list, { size: Math.max(2, Math.min(file.cases.options.length, 5)) });
    showSelect(list, file.cases);
    set(byId("maze-edited"), { hidden: !file.isCaseEdited });
  };
}

/** @type {Wire} The form keeps its own fields until a button is pressed. */
function wireGenerator(_, send) {
  const menu = select("new-algorithm");
  /** @type {string | undefined} */
  let lastSeed;
  /** @param {NewMazeButton} button */
  const generate = (button) => {
    const [width, height, seed] = ["width", "height", "seed"].map((name) => input(`new-${name}`).value);
    send({ generate: [{ width, height, seed, algorithm: menu.value }, button] });
  };
  const describe = () => set(byId("new-summary"), { textContent: menu.selectedOptions[0].title });
  menu.onchange = describe;
  onSubmit("maze-new", () => generate("generate"));
  onClick("new-watch", () => generate("watch"));
  onClick("new-shuffle", () => generate("anotherSeed"));
  onClick("new-empty", () => generate("empty"));
  return ({ algorithms, seed, generatorError }) => {
    const makeOptions = () => algorithms.map(([name, title]) => make("option", { title }, name));
    if (whenChanged(menu, algorithms, makeOptions)) describe();
    if (seed && seed !== lastSeed) input("new-seed").value = seed;
    lastSeed = seed;
    set(byId("new-error"), { textContent: generatorError });
  };
}

/** @type {Wire} */
function wireSaving(_, send) {
  const menu = select("save-form");
  menu.onchange = () => send({ setForm: menu.value });
  return ({ form, canCopyForm, losses }) => {
    showSelect(menu, form);
    set(byId("save-copy", HTMLButtonElement), { disabled: !canCopyForm });
    set(byId("save-losses"), { textContent: losses });
  };
}

/** @type {Wire} */
function wireCheck(app, send) {
  const box = byId("check-output", HTMLTextAreaElement);
  box.oninput = () => send({ setOutput: box.value });
  // Pasted output goes to the app first, so that megabytes of it never reach the box.
  box.onpaste = (event) => {
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = box;
    const text = event.clipboardData?.getData("text").replaceAll("\r\n", "\n") ?? "";
    send({ setOutput: value.slice(0, selectionStart) + text + value.slice(selectionEnd) });
  };
  return ({ check }) => {
    // Output that was kept across a reload would otherwise be folded out of sight.
    if (check.output && !box.value) byId("maze-check", HTMLDetailsElement).open = true;
    set(box, { value: check.output, placeholder: check.placeholder });
    showStatus(byId("check-status"), check.verdict);
    showActions(byId("check-cases"), check.mismatches, app.send);
  };
}
