// The parts of a figure of a maze: its canvas, and perhaps its letters and its hex.

import { make, set } from "../dom.js";
import { scrollToHighlight, showHighlighted, wirePointing } from "../maze/box.js";
import { makeStage } from "../stage.js";

/** @import { App } from "../app.js" */

/** The last step of a walk with the turns before it, unless that is the step in from outside. */
const LAST_MOVE = /\B[LR]*W$/;

/**
 * @param {App} app
 * @param {HTMLElement} figure
 * @param {string[]} shows
 */
export function makeMazeParts(app, figure, shows) {
  const stage = makeStage(app, "maze", { label: figure.ariaLabel ?? "", isFigure: true });
  const picture = make("div", { className: "picture" }, make("div", { className: "stages" }, stage.element));
  app.renderers.push(({ maze }) => set(stage.canvas.style, { cursor: maze?.cursor ?? "" }));
  if (shows.includes("hex")) picture.append(makeHex(app));
  if (shows.includes("path")) app.send({ maze: { setOption: ["path", true] } });
  wireMoves(app, figure);
  const parts = [stage.zoomButtons, picture];
  if (shows.includes("letters")) parts.push(makeLetters(app, 0), makeLetters(app, 1));
  return parts;
}

/**
 * The digits beside the maze. The maze then shows its digits too, and no walks.
 * @param {App} app
 */
function makeHex({ send, renderers }) {
  const hex = make("pre", { className: "digits" });
  wirePointing(hex, (digit) => ({ digit }), send);
  renderers.push(({ maze }) => {
    if (maze) showHighlighted(hex, maze.hex.text, maze.hex.highlights);
  });
  send({ maze: { setOption: ["digits", true] } });
  send({ maze: { setOption: ["walks", false] } });
  return hex;
}

/**
 * @param {App} app
 * @param {number} walk
 */
function makeLetters({ send, renderers }, walk) {
  const letters = make("p");
  const line = make("div", { className: `letters walk-${walk}` }, make("b", {}, ["There", "Back"][walk]), letters);
  wirePointing(letters, (offset) => ({ letter: { walk, offset } }), send);
  renderers.push(({ maze }) => {
    const { text = "", highlights = [] } = maze?.boxes[walk] ?? {};
    set(line, { hidden: !text });
    if (showHighlighted(letters, text, highlights)) scrollToHighlight(letters, letters);
  });
  return line;
}

/**
 * A button with `data-move` adds those letters to the first walk, or if there are none takes a move back.
 * @param {App} app
 * @param {HTMLElement} figure
 */
function wireMoves({ send, renderers }, figure) {
  let walk = "";
  renderers.push(({ maze }) => {
    walk = maze?.boxes[0].text ?? "";
  });
  for (const button of figure.querySelectorAll("button")) {
    const inserted = button.dataset.move ?? "";
    const text = () => (inserted ? walk + inserted : walk.replace(LAST_MOVE, ""));
    button.onclick = () => send({ maze: { type: { walk: 0, text: text(), inserted } } });
  }
}
