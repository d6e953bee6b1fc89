// A live figure: an app of its own, with no storage and no address, in a few controls.

import { App } from "../app.js";
import { button, make, set, showActions } from "../dom.js";
import { makeTransport } from "../transport.js";
import { makeBombParts } from "./bomb.js";
import { makeMazeParts } from "./maze.js";

/** @import { PlaybackSource } from "../pkg/dead_reckoning.js" */

/** Numbers the figures, so that each has its own group of radio buttons. */
let figureCount = 0;

/**
 * Fills a `<figure>` that has a label. These attributes say what it shows:
 * - `data-link`, on the figure or on each of its radio buttons: the game or the maze.
 * - `data-shows`: any of "code", "par" and "limit" for a game, and of "letters", "hex" and "path" for a maze.
 * - `data-caption`, on a radio button: the caption for that choice, in place of the `<figcaption>`.
 * - `data-play`, on a radio button: the hand that follows the wall.
 *
 * With no caption, or once its caption no longer applies, it says what can be done.
 * @param {HTMLElement} figure
 * @param {string} [target] where its link to the whole app opens
 */
export function animateFigure(figure, target = "") {
  const app = new App();
  const radios = [...figure.querySelectorAll("input")];
  const shows = figure.dataset.shows?.split(" ") ?? [];
  const caption = figure.querySelector("figcaption") ?? make("figcaption");
  const ownCaption = caption.textContent || undefined;
  const chosen = () => ({ ...figure.dataset, ...radios.find((radio) => radio.checked)?.dataset });

  function showChoice() {
    const { link = "", caption = ownCaption } = chosen();
    app.send({ showFigure: { link, caption, showsPar: shows.includes("par"), showsLimit: shows.includes("limit") } });
  }

  /** @param {HTMLInputElement} radio */
  function choose(radio) {
    const play = /** @type {PlaybackSource | undefined} */ (radio.dataset.play);
    if (play) app.send({ maze: { play } });
    else showChoice();
  }

  function reset() {
    for (const radio of radios) {
      if (radio.checked || !radio.defaultChecked) continue;
      radio.checked = true;
      choose(radio);
    }
    showChoice();
  }

  const group = `figure-${figureCount++}`;
  for (const radio of radios) {
    radio.name = group;
    radio.onchange = () => choose(radio);
  }
  const makeParts = chosen().link?.startsWith("#maze") ? makeMazeParts : makeBombParts;
  const parts = makeParts(app, figure, shows);
  figure.prepend(caption);
  figure.append(...parts, ...makeSentences(app, figure), makeFooter(app, reset, target));
  app.renderers.push((view) => set(caption, { textContent: view.figure?.prompt ?? "" }));
  app.followPreferences();
  showChoice();
}

/**
 * @param {App} app
 * @param {HTMLElement} figure
 */
function makeSentences(app, figure) {
  const sentence = make("p", { className: "sentence" });
  const note = make("p", { className: "note" });
  const spoken = make("p", { className: "unseen" });
  // A figure speaks only once it is used, or every figure of a lesson would speak at once.
  figure.addEventListener("focusin", () => set(spoken, { role: "status" }));
  app.renderers.push((view) => {
    set(sentence, { textContent: view.figure?.sentence ?? "" });
    set(note, { textContent: view.figure?.note ?? "" });
    set(spoken, { textContent: view.announcement });
  });
  return [sentence, note, spoken];
}

/**
 * @param {App} app
 * @param {() => void} reset
 * @param {string} target
 */
function makeFooter(app, reset, target) {
  const transport = makeTransport(app);
  const actions = make("div", { className: "row" });
  const open = make("a", { href: location.pathname, target }, "Open in the app");
  app.renderers.push(({ figure, link }) => {
    set(transport, { hidden: !figure?.hasTrace });
    set(open, { hidden: !link, hash: link ?? "" });
    showActions(actions, figure?.actions ?? [], app.send);
  });
  return make("div", { className: "row footer" }, transport, actions, button("Reset", reset), open);
}
