// Shows a lesson in the place of the tabs. Its text and figures are loaded when it is first opened.

import { button, byId, make, set } from "../dom.js";

/** @import { Puzzle } from "../pkg/dead_reckoning.js" */

/** @type {Record<Puzzle, () => Promise<{default: string}>>} */
const LESSONS = { bomb: () => import("./bomb.js"), maze: () => import("./maze.js") };

/** @param {import("../app.js").App} app */
export function wireLessons({ send, renderers }) {
  for (const puzzle of /** @type {Puzzle[]} */ (Object.keys(LESSONS))) {
    const article = make("article", { className: "lesson", hidden: true });
    byId("unsaved").after(article);
    renderers.push((view) => {
      const isShown = view.isLesson && view.puzzle === puzzle;
      if (isShown !== article.hidden) return;
      set(article, { hidden: !isShown });
      set(byId(`${puzzle}-lesson-link`), { ariaCurrent: isShown ? "page" : null });
      scrollTo(0, 0);
      if (!isShown || article.hasChildNodes()) return;
      fill(article, puzzle, send).catch(() =>
        send({ warn: "The lesson could not be loaded. Please reload the page." }),
      );
    });
  }
}

/**
 * @param {HTMLElement} article
 * @param {Puzzle} puzzle
 * @param {import("../app.js").Send} send
 */
async function fill(article, puzzle, send) {
  const [text, { animateFigure }] = await Promise.all([LESSONS[puzzle](), import("../figure/figure.js")]);
  const openSolver = () => {
    send({ openSolver: puzzle });
    byId(`${puzzle}-tab`).focus();
  };
  article.innerHTML = text.default;
  article.append(make("p", {}, button("Open Your solver", openSolver, { className: "primary" })));
  for (const figure of article.querySelectorAll("figure")) animateFigure(figure);
}
