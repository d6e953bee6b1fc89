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

/** @import { App } from "../app.js" */
/** @import { MazeEdit, MazeEvent, MazeOption, MazeView, NewMazeButton, PlaybackSource } from "../pkg/dead_reckoning.js" */
/** @typedef {(app: App, send: (event: MazeEvent) => void) => (view: MazeView) => void} Wire returns its renderer */

/** @type {Record<string, MazeEvent>} By the button's id. */
const BUTTONS = {
  "maze-clear": "clear",
  "maze-reset": "resetCase",
  "maze-close": "closeFile",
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
  const parts = [wireWorkspace, wireWalks, wireFile, wireGenerator, wireSaving, wireCheck].map((wire) =>
    wire(app, send),
  );
  app.renderers.push(({ maze }) => {
    if (maze) for (const show of parts) show(maze);
  });
}

/** @type {Wire} */
function wireWorkspace(app, send) {
  const { element, canvas, zoomButtons } = makeStage(app, "maze", { label: "The maze", keys: "maze-keys" });
  const [caption, source] = [byId("maze-caption"), select("maze-source")];
  caption.before(element);
  source.after(zoomButtons);
  const edits = [...byId("maze").querySelectorAll("button")].filter((it) => it.dataset.edit);
  const checks = [...byId("maze").querySelectorAll("input")].filter((it) => it.dataset.option);
  /** @param {HTMLElement} check */
  const optionOf = (check) => /** @type {MazeOption} */ (check.dataset.option);
  for (const it of edits) it.onclick = () => send({ edit: /** @type {MazeEdit} */ (it.dataset.edit) });
  for (const it of checks) it.onchange = () => send({ setOption: [optionOf(it), it.checked] });
  source.onchange = () => send({ play: /** @type {PlaybackSource} */ (source.value) });
  // An offer goes once it is taken, and would take the focus with it.
  byId("maze-status").addEventListener(
    "click",
    ({ target }) => target instanceof HTMLButtonElement && canvas.focus({ preventScroll: true }),
    true,
  );
  return (view) => {
    set(canvas.style, { cursor: view.cursor, touchAction: view.fingerScrolls ? "pan-y" : "none" });
    set(caption, { ariaLive: view.speaksCaption ? "polite" : "off", textContent: view.caption });
    showSelect(source, view.source);
    for (const it of edits) set(it, { disabled: !view.isEditable });
    for (const it of checks) {
      set(it, { checked: view.options.includes(optionOf(it)), disabled: view.disabledOptions.includes(optionOf(it)) });
    }
  };
}

/** @type {Wire} */
function wireWalks({ send }) {
  const boxes = [0, 1].map((walk) => wireWalkBox(send, walk));
  const [status, hex, scroller] = [byId("maze-status"), byId("maze-hex"), part(byId("maze"), ".hex")];
  wirePointing(hex, (digit) => ({ digit }), send);
  return (view) => {
    for (const [walk, show] of boxes.entries()) show(view.boxes[walk]);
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
    if (whenChanged(menu, algorithms, () => algorithms.map(([name, title]) => make("option", { title }, name))))
      describe();
    if (seed && seed !== lastSeed) input("new-seed").value = seed;
    lastSeed = seed;
    set(byId("new-error"), { textContent: generatorError });
  };
}

/** @type {Wire} */
function wireSaving(_, send) {
  const menu = select("save-form");
  menu.onchange = () => send({ setForm: menu.value });
  addEventListener("beforeprint", () => send({ printing: true }));
  addEventListener("afterprint", () => send({ printing: false }));
  onClick("save-print", () => {
    send({ printing: true });
    print();
  });
  return ({ form, canCopyForm, printout }) => {
    showSelect(menu, form);
    set(byId("save-copy", HTMLButtonElement), { disabled: !canCopyForm });
    // Inline, since a browser does not wait for an image to load before it prints.
    whenChanged(byId("printed"), printout, (svg) =>
      svg ? [new DOMParser().parseFromString(svg, "image/svg+xml").documentElement] : [],
    );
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
