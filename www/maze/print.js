// What goes on paper: the maze on screen, or a worksheet and its answers.

import { byId, input, make, onClick, onSubmit, set, whenChanged } from "../dom.js";

/** @import { Exercise, Printout, Worksheet } from "../pkg/dead_reckoning.js" */

/** @type {import("./tab.js").Wire} */
export function wirePrinting(app, send) {
  app.effects.print = () => print();
  addEventListener("beforeprint", () => send("printingStarted"));
  addEventListener("afterprint", () => send("printingEnded"));
  onClick("save-print", () => send("printMaze"));
  onSubmit("worksheet", () => {
    const field = (/** @type {string} */ name) => input(`worksheet-${name}`).value;
    send({
      printWorksheet: { count: field("count"), width: field("width"), height: field("height"), set: field("set") },
    });
  });
  return ({ printout, worksheetError }) => {
    set(byId("worksheet-error"), { textContent: worksheetError });
    whenChanged(byId("printed"), printout, makePrintout);
  };
}

/** @param {Printout | undefined} printout */
function makePrintout(printout) {
  if (!printout) return [];
  if ("maze" in printout) return [makePicture(printout.maze)];
  return [makeExerciseSheet(printout.worksheet), makeAnswerSheet(printout.worksheet)];
}

/**
 * The picture is inline, since a browser does not wait for an image to load before it prints.
 * @param {string} svg
 */
function makePicture(svg) {
  return new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
}

/** @param {Worksheet} worksheet */
function makeExerciseSheet(worksheet) {
  const task =
    "A walker comes in at the arrow and keeps its left hand on the wall, first to the exit and then back. " +
    "W is a step forward. L and R turn it on the spot, to its own left and right. Draw the walls of each maze. " +
    "Then write in each room the sum of its open sides (north 1, south 2, west 4, east 8), with a to f for 10 to 15.";
  const exercises = worksheet.exercises.map((exercise, index) => {
    const [there, back] = exercise.walks;
    const walks = make(
      "dl",
      {},
      make("dt", {}, "Entrance to exit"),
      make("dd", {}, there),
      make("dt", {}, "Exit to entrance"),
      make("dd", {}, back),
    );
    return makeItem(index, makeGrid(worksheet, exercise), walks);
  });
  return makeSheet(
    "Rebuild the maze",
    worksheet,
    make("p", {}, task),
    make("div", { className: "exercises" }, ...exercises),
  );
}

/** @param {Worksheet} worksheet */
function makeAnswerSheet(worksheet) {
  const answers = worksheet.exercises.map(({ svg, hex }, index) =>
    makeItem(index, makePicture(svg), make("pre", {}, hex)),
  );
  return makeSheet("Answers", worksheet, make("div", { className: "answers" }, ...answers));
}

/**
 * @param {string} title
 * @param {Worksheet} worksheet
 * @param {...HTMLElement} contents
 */
function makeSheet(title, { label }, ...contents) {
  const header = make("div", { className: "heading" }, make("h2", {}, title), make("span", {}, label));
  return make("section", { className: "sheet" }, header, ...contents);
}

/**
 * @param {number} index
 * @param {...Element} contents
 */
function makeItem(index, ...contents) {
  return make("article", {}, make("h3", {}, `${index + 1}.`), ...contents);
}

/**
 * An empty grid to draw in, under a row that holds the arrow.
 * @param {Worksheet} worksheet
 * @param {Exercise} exercise
 */
function makeGrid({ width, height }, { entranceColumn }) {
  const grid = make("table");
  const arrows = grid.createTHead().insertRow();
  for (let column = 0; column < width; column++) arrows.insertCell().append(column === entranceColumn ? "↓" : "");
  const rooms = grid.createTBody();
  for (let row = 0; row < height; row++) {
    const cells = rooms.insertRow();
    for (let column = 0; column < width; column++) cells.insertCell();
  }
  return grid;
}
