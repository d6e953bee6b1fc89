// The bomb tab's controls.

import { byId, input, make, onSubmit, part, select, set, showSelect, showStatus, whenChanged } from "../dom.js";
import { makeStage } from "../stage.js";
import { makeCard, makeScoreBar, method } from "./card.js";

/** @import { BombEvent, BombView, Field, Hints, Mode } from "../pkg/dead_reckoning.js" */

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
  const boards = /** @type {const} */ (["bomb", "versus"]).map((name) => {
    const label = name === "bomb" ? "The building" : "The building, for the second strategy";
    const [stage, bar, card] = [
      makeStage(app, name, { label, keys: "bomb-keys" }),
      makeScoreBar(app.send),
      makeCard(label),
    ];
    const element = make("div", { className: "board" }, stage.element, bar.element);
    byId("bomb-stages").append(element);
    byId("bomb-results").append(card.element);
    return { element, stage, bar, card };
  });
  // Two buildings share one view.
  byId("bomb-playbar").append(boards[0].stage.zoomButtons);
  app.renderers.push(({ bomb: view }) => {
    if (!view) return;
    showControls(view);
    whenChanged(byId("bomb-methods"), view.methods, (methods) => methods.map(method));
    boards.forEach(({ element, stage, bar, card }, index) => {
      const shown = view.cards[index];
      for (const it of [element, card.element]) set(it, { hidden: !shown });
      set(stage.canvas.style, { cursor: view.cursor });
      if (shown) for (const it of [bar, card]) it.show(shown);
    });
  });
}

/** @param {(event: BombEvent) => void} send */
function wireControls(send) {
  /** @param {Event} event */
  const chosen = ({ target }) => /** @type {HTMLInputElement} */ (target).value;
  for (const [field, id] of FIELDS) input(id).oninput = () => send({ type: [field, input(id).value] });
  byId("bomb-mode").onchange = (event) => send({ setMode: /** @type {Mode} */ (chosen(event)) });
  byId("bomb-hints").onchange = (event) => send({ setHints: /** @type {Hints} */ (chosen(event)) });
  byId("bomb-preset").onchange = (event) => send({ choosePreset: chosen(event) });
  byId("bomb-strategy").onchange = (event) => send({ setStrategy: chosen(event) });
  byId("bomb-versus").onchange = (event) => send({ setVersus: chosen(event) });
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
  for (const it of byId("bomb").querySelectorAll("[data-modes]")) {
    it.toggleAttribute("hidden", !it.getAttribute("data-modes")?.split(" ").includes(view.mode));
  }
}
