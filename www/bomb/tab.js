// The bomb tab's controls.

import { byId, input, make, onSubmit, part, select, set, showSelect, showStatus, whenChanged } from "../dom.js";
import { makeStage } from "../stage.js";
import { makeCard, makeScoreBar, method } from "./card.js";

/** @import { BombEvent, BombView, Field, Hints, Mode, Strategy } from "../pkg/dead_reckoning.js" */

/** @type {[Field, string][]} In the order of the view's fields, each with its id. */
const FIELDS = [
  ["width", "bomb-width"],
  ["height", "bomb-height"],
  ["limit", "bomb-limit"],
  ["startX", "bomb-start-x"],
  ["startY", "bomb-start-y"],
  ["bombX", "bomb-x"],
  ["bombY", "bomb-y"],
];

/** @param {import("../app.js").App} app */
export function wireBombTab(app) {
  wireControls((bomb) => app.send({ bomb }));
  const first = addBoard(app, "bomb", "The building");
  addBoard(app, "versus", "The building, for the second strategy");
  // Two buildings share one view, and so one set of zoom buttons.
  byId("bomb-playbar").append(first.zoomButtons);
  app.renderers.push(({ bomb: view }) => {
    if (!view) return;
    showControls(view);
    whenChanged(byId("bomb-methods"), view.methods, (methods) => methods.map(method));
  });
}

/**
 * Adds a building with its score, and its card of results in the panel.
 * @param {import("../app.js").App} app
 * @param {"bomb" | "versus"} name
 * @param {string} label
 */
function addBoard(app, name, label) {
  const stage = makeStage(app, name, { label, keys: "bomb-keys" });
  const scoreBar = makeScoreBar(app.send);
  const card = makeCard(label);
  const board = make("div", { className: "board" }, stage.element, scoreBar.element);
  byId("bomb-stages").append(board);
  byId("bomb-results").append(card.element);
  app.renderers.push(({ bomb: view }) => {
    if (!view) return;
    const shown = view.cards[name === "bomb" ? 0 : 1];
    set(board, { hidden: !shown });
    set(card.element, { hidden: !shown });
    set(stage.canvas.style, { cursor: view.cursor });
    if (!shown) return;
    scoreBar.show(shown);
    card.show(shown);
  });
  return stage;
}

/** @param {(event: BombEvent) => void} send */
function wireControls(send) {
  /** @param {Event} event */
  const chosen = ({ target }) => /** @type {HTMLInputElement} */ (target).value;
  for (const [field, id] of FIELDS) input(id).oninput = () => send({ type: [field, input(id).value] });
  byId("bomb-mode").onchange = (event) => send({ setMode: /** @type {Mode} */ (chosen(event)) });
  byId("bomb-hints").onchange = (event) => send({ setHints: /** @type {Hints} */ (chosen(event)) });
  byId("bomb-preset").onchange = (event) => send({ choosePreset: chosen(event) });
  byId("bomb-strategy").onchange = (event) => send({ setStrategy: /** @type {Strategy} */ (chosen(event)) });
  byId("bomb-versus").onchange = (event) => send({ setVersus: /** @type {Strategy} */ (chosen(event)) || undefined });
  byId("bomb-hard").onchange = () => send({ setMode: input("bomb-hard").checked ? "hard" : "play" });
  byId("bomb-follow").onchange = () => send({ follow: input("bomb-follow").checked });
  byId("bomb-possible").onchange = () => send({ showPossible: input("bomb-possible").checked });
  onSubmit("bomb-jump", () => send({ jumpTo: [input("bomb-jump-x").value, input("bomb-jump-y").value] }));
}

/** @param {BombView} view */
function showControls(view) {
  const isHard = view.mode === "hard";
  for (const [index, [, id]] of FIELDS.entries()) set(input(id), { value: view.fields[index] });
  set(part(byId("bomb-mode"), `[value=${isHard ? "play" : view.mode}]`, HTMLInputElement), { checked: true });
  set(part(byId("bomb-hints"), `[value=${view.hints}]`, HTMLInputElement), { checked: true });
  set(input("bomb-hard"), { checked: isHard });
  set(input("bomb-follow"), { checked: view.follows });
  set(input("bomb-possible"), { checked: view.showsPossible });
  set(byId("bomb-rule"), { textContent: view.rule });
  set(byId("bomb-prompt"), { textContent: view.prompt });
  showStatus(byId("bomb-error"), view.fieldStatus);
  showSelect(select("bomb-preset"), view.preset);
  showSelect(select("bomb-strategy"), view.strategy);
  showSelect(select("bomb-versus"), view.versus);
  for (const control of byId("bomb").querySelectorAll("[data-modes]")) {
    control.toggleAttribute("hidden", !control.getAttribute("data-modes")?.split(" ").includes(view.mode));
  }
}
