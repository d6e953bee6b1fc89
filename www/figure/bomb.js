// The parts of a figure of the bomb: one building or two, and perhaps the pseudocode.

import { pseudocode } from "../bomb/card.js";
import { make, set, whenChanged } from "../dom.js";
import { makeStage } from "../stage.js";

/** @import { App } from "../app.js" */

/**
 * @param {App} app
 * @param {HTMLElement} figure
 * @param {string[]} shows
 */
export function makeBombParts(app, figure, shows) {
  const label = figure.ariaLabel ?? "";
  const first = makeBuilding(app, "bomb", label);
  const second = makeBuilding(app, "versus", `${label}: the second strategy`);
  const stages = make("div", { className: "stages" }, first.element, second.element);
  const picture = make("div", { className: "picture" }, stages);
  if (shows.includes("code")) picture.append(makeCode(app));
  return [first.zoomButtons, picture];
}

/**
 * A building's canvas. While there are two, each carries its score.
 * @param {App} app
 * @param {"bomb" | "versus"} name
 * @param {string} label
 */
function makeBuilding(app, name, label) {
  const stage = makeStage(app, name, { label, isFigure: true });
  const score = make("p", { className: "tally" });
  stage.element.append(score);
  app.renderers.push(({ bomb }) => {
    const card = bomb?.cards[name === "bomb" ? 0 : 1];
    set(stage.element, { hidden: !card });
    set(stage.canvas.style, { cursor: bomb?.cursor ?? "" });
    set(score, { hidden: bomb?.cards.length !== 2, textContent: card?.score ?? "" });
  });
  return stage;
}

/**
 * The strategy's pseudocode. Two strategies leave no room for it.
 * @param {App} app
 */
function makeCode(app) {
  const code = make("div", { className: "aside" });
  app.renderers.push(({ bomb }) => {
    const method = bomb?.methods.length === 1 ? bomb.methods[0] : undefined;
    set(code, { hidden: !method });
    whenChanged(code, method, () => (method ? pseudocode(method) : []));
  });
  return code;
}
