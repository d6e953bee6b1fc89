// The parts of a figure of a maze.

import { make } from "../dom.js";
import { makeStage } from "../stage.js";

/**
 * @param {import("../app.js").App} app
 * @param {{label: string, shows: string[]}} options
 */
export function makeMazeParts(app, { label }) {
  const stage = makeStage(app, "maze", { label, isFigure: true });
  return [make("div", { className: "picture" }, make("div", { className: "stages" }, stage.element))];
}
