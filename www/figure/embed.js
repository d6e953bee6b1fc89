// The page inside someone else's iframe: one figure, and nothing that could reach saved work.

import { make, part } from "../dom.js";
import { animateFigure } from "./figure.js";

export function showEmbedded() {
  const figure = make("figure", { ariaLabel: "Dead Reckoning" });
  Object.assign(figure.dataset, { link: location.hash, shows: "letters code limit" });
  part(document, "header").replaceWith(make("header", { className: "unseen" }, make("h1", {}, document.title)));
  part(document, "main").replaceChildren(figure, ...document.querySelectorAll("main template"));
  document.body.classList.add("is-embedded");
  animateFigure(figure, "_blank");
  addEventListener("hashchange", () => location.reload());
}
