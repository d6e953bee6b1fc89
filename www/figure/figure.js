// A live figure: an app of its own, with no storage and no address, in a few controls.

import { App } from "../app.js";
import { button, make, set, showActions } from "../dom.js";
import { makeTransport } from "../transport.js";
import { makeBombParts } from "./bomb.js";
import { makeMazeParts } from "./maze.js";

let count = 0;

/**
 * Fills a `<figure>` that has a label. It shows the `data-link` of the figure or of its
 * checked radio button, and the parts that `data-shows` names. A radio's `data-play` picks a hand.
 * With no caption of its own, it says what can be done.
 * @param {HTMLElement} figure
 * @param {string} [target] where its link to the whole app opens
 */
export function animateFigure(figure, target = "") {
  const app = new App();
  const chosen = () => ({
    ...figure.dataset,
    .../** @type {HTMLElement | null} */ (figure.querySelector("input:checked"))?.dataset,
  });
  const makeParts = chosen().link?.startsWith("#maze") ? makeMazeParts : makeBombParts;
  const parts = makeParts(app, figure, figure.dataset.shows?.split(" ") ?? []);
  const show = () => app.send({ showFigure: chosen().link ?? "" });

  const [sentence, actions] = [make("p", { className: "sentence" }), make("div", { className: "row" })];
  const open = make("a", { href: location.pathname, target }, "Open in the app");
  const transport = makeTransport(app);
  const [caption, prompt] = [figure.querySelector("figcaption"), make("figcaption")];
  const footer = make("div", { className: "row footer" }, transport, actions, button("Reset", show), open);
  figure.prepend(caption ?? prompt);
  figure.append(...parts, sentence, footer);
  // Its speech is held back until it is used, or every figure of a lesson would speak at once.
  const spoken = figure.appendChild(make("p", { className: "unseen" }));
  figure.addEventListener("focusin", () => set(spoken, { role: "status" }));

  const name = `figure-${count++}`;
  for (const radio of figure.querySelectorAll("input")) {
    if (radio.type !== "radio") continue;
    const play = /** @type {import("../pkg/dead_reckoning.js").PlaybackSource | undefined} */ (radio.dataset.play);
    Object.assign(radio, { name, onchange: play ? () => app.send({ maze: { play } }) : show });
  }
  app.renderers.push(({ figure: view, link, announcement }) => {
    if (!view) return;
    set(sentence, { textContent: view.sentence });
    set(prompt, { textContent: view.prompt });
    set(spoken, { textContent: announcement });
    set(transport, { hidden: !view.hasTrace });
    set(open, { hidden: !link, hash: link ?? "" });
    showActions(actions, view.actions, app.send);
  });
  app.followPreferences();
  show();
}
