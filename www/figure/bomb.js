// The parts of a figure of the bomb: one building or two, and perhaps the pseudocode.

import { pseudocode } from "../bomb/card.js";
import { make, set, whenChanged } from "../dom.js";
import { makeStage } from "../stage.js";

/**
 * @param {import("../app.js").App} app
 * @param {HTMLElement} figure
 * @param {string[]} shows
 */
export function makeBombParts(app, figure, shows) {
  const label = figure.ariaLabel ?? "";
  const boards = /** @type {const} */ (["bomb", "versus"]).map((name, index) => {
    const stage = makeStage(app, name, { label: index ? `${label}: the second strategy` : label, isFigure: true });
    const score = stage.element.appendChild(make("p", { className: "tally" }));
    app.renderers.push(({ bomb }) => {
      set(stage.element, { hidden: !bomb?.cards[index] });
      set(stage.canvas.style, { cursor: bomb?.cursor ?? "" });
      set(score, { hidden: bomb?.cards.length !== 2, textContent: bomb?.cards[index]?.score ?? "" });
    });
    return stage;
  });
  const code = make("div", { className: "aside" });
  app.renderers.push(({ bomb }) => {
    const [method, other] = shows.includes("code") ? (bomb?.methods ?? []) : [];
    set(code, { hidden: !method || !!other });
    whenChanged(code, method, () => (method ? pseudocode(method) : []));
  });
  const stages = make("div", { className: "stages" }, ...boards.map(({ element }) => element));
  return [boards[0].zoomButtons, make("div", { className: "picture" }, stages, code)];
}
