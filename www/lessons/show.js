// Shows a lesson in the place of the tabs. Its text and figures are loaded when it is first opened.

import { byId, make, part, set } from "../dom.js";
import { keepPlace, placeToRestore } from "./place.js";

/** @import { Lesson } from "../pkg/dead_reckoning.js" */
/** @import { Send } from "../app.js" */

/** @type {Record<Lesson, () => Promise<{default: string}>>} */
const LESSONS = {
  bomb: () => import("./bomb.js"),
  distance: () => import("./distance.js"),
  maze: () => import("./maze.js"),
};

/** @param {import("../app.js").App} app */
export function wireLessons(app) {
  for (const lesson of /** @type {Lesson[]} */ (Object.keys(LESSONS))) wireLesson(app, lesson);
}

/**
 * @param {import("../app.js").App} app
 * @param {Lesson} lesson
 */
function wireLesson({ send, renderers }, lesson) {
  const article = make("article", { className: "lesson", hidden: true });
  byId("unsaved").after(article);
  /** @type {Promise<void> | undefined} */
  let filled;
  /** @type {string | undefined} The address of the part that is open, while the lesson is on screen. */
  let openAddress;
  let isInPlace = false;

  /** @param {string} address */
  async function open(address) {
    const place = placeToRestore(address);
    filled ??= fill(article, lesson, send);
    await filled;
    if (address !== openAddress) return;
    // The id of a part's heading is its address.
    const heading = document.getElementById(address.slice(1));
    if (place === undefined && heading) heading.scrollIntoView();
    else scrollTo(0, place ?? 0);
    keepPlace(address);
    isInPlace = true;
  }

  renderers.push((view) => {
    const address = view.lesson === lesson ? view.link : undefined;
    if (address === openAddress) return;
    openAddress = address;
    isInPlace = false;
    set(article, { hidden: !address });
    set(byId(`${lesson}-lesson-link`), { ariaCurrent: address ? "page" : null });
    if (address) open(address).catch(() => send({ warn: "The lesson could not be loaded. Please reload the page." }));
    else scrollTo(0, 0);
  });
  addEventListener("scroll", () => {
    if (openAddress && isInPlace) keepPlace(openAddress);
  });
}

/**
 * @param {HTMLElement} article
 * @param {Lesson} lesson
 * @param {Send} send
 */
async function fill(article, lesson, send) {
  const [text, { animateFigure }] = await Promise.all([LESSONS[lesson](), import("../figure/figure.js")]);
  article.innerHTML = text.default;
  part(article, "[data-opens-solver]").onclick = () => {
    send({ openSolver: lesson });
    part(document, "[role=tab][aria-selected=true]").focus({ preventScroll: true });
  };
  for (const figure of article.querySelectorAll("figure")) animateFigure(figure);
}
