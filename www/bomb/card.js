// What stands beside a building: its score, its card of results, and its strategy's pseudocode.

import { fromTemplate, make, part, set, showActions, showStatus, whenChanged } from "../dom.js";

/** @import { Bar, Card, LogRow, Method } from "../pkg/dead_reckoning.js" */

/** @param {import("../app.js").Send} send */
export function makeScoreBar(send) {
  const score = make("p", { className: "caption" });
  const actions = make("div", { className: "row" });
  return {
    element: make("div", { className: "score" }, score, actions),
    /** @param {Card} card */
    show(card) {
      set(score, { textContent: card.score });
      const hadFocus = actions.contains(document.activeElement);
      showActions(actions, card.actions, send);
      // If the button that had the focus has gone, the building takes it.
      if (!hadFocus || actions.contains(document.activeElement)) return;
      actions.closest("[role=tabpanel]")?.querySelector("canvas")?.focus({ preventScroll: true });
    },
  };
}

/** @param {string} label */
export function makeCard(label) {
  const element = fromTemplate("bomb-card", HTMLElement);
  const log = part(element, ".log");
  const histogram = part(element, ".histogram");
  log.ariaLabel = `${label}: hints and jumps`;
  const showLastRow = () => log.scrollTo(0, log.scrollHeight);
  new ResizeObserver(showLastRow).observe(log);
  /** @param {Card} card */
  const show = (card) => {
    set(part(element, "h2"), { textContent: card.title });
    set(part(element, "progress", HTMLProgressElement), {
      hidden: card.progress === undefined,
      value: card.progress ?? 0,
    });
    whenChanged(part(element, ".figures"), card.figures, (figures) => figures.map(figure));
    showStatus(part(element, ".status"), card.status);
    set(part(element, ".note"), { textContent: card.glossary });
    set(log, { hidden: card.log.length === 0 });
    if (whenChanged(log, card.log, logTable)) showLastRow();
    whenChanged(histogram, card.bars, barTable);
  };
  return { element, show };
}

/** @param {[string, string]} named */
const figure = ([name, value]) => make("div", {}, make("dt", {}, name), make("dd", {}, value));

/**
 * @param {string[]} headings
 * @param {HTMLElement[]} rows
 */
function table(headings, rows) {
  const head = make("tr", {}, ...headings.map((heading) => make("th", { scope: "col" }, heading)));
  return rows.length === 0 ? [] : [make("table", {}, make("thead", {}, head), make("tbody", {}, ...rows))];
}

/** @param {(Node | string)[]} cells */
const row = (cells) => make("tr", {}, ...cells.map((cell) => make("td", {}, cell)));

/** @param {LogRow[]} rows */
function logTable(rows) {
  const lines = [];
  for (const { cells, isCurrent, isBlamed, shade, debug } of rows) {
    const line = row(cells);
    line.classList.toggle("is-current", isCurrent);
    line.classList.toggle("is-blamed", isBlamed);
    if (shade) line.style.setProperty("--shade", shade);
    lines.push(line);
    if (debug) lines.push(make("tr", { className: "debug" }, make("td"), make("td", { colSpan: 3 }, debug)));
  }
  return table(["Jump", "Hint", "Possible", "To"], lines);
}

/** @param {Bar[]} bars */
function barTable(bars) {
  const most = Math.max(...bars.map((bar) => bar.bombs));
  const rows = bars.map(({ label, bombs, colour, isOverLimit }) => {
    const bar = make("div", { className: isOverLimit ? "bar is-over" : "bar" });
    Object.assign(bar.style, { width: `${(100 * bombs) / most}%`, backgroundColor: colour });
    return row([label, bar, bombs.toLocaleString("en")]);
  });
  return table(["Jumps", "Colour", "Bombs"], rows);
}

/** @param {Method} method */
export function method(method) {
  const heading = [
    make("h2", {}, `How ${method.name} works`),
    make("p", { className: "note summary" }, method.summary),
  ];
  return make("section", { className: "card" }, ...heading, ...pseudocode(method));
}

/** @param {Method} method */
export function pseudocode({ listing: { lines, variables }, caption }) {
  const code = lines.map(({ text, ran }) => make("div", { className: ran ? "has-run" : "" }, text));
  const values = variables.map(({ name, value, changed }) =>
    Object.assign(figure([name, value]), { className: changed ? "is-changed" : "" }),
  );
  return [
    make("div", { className: "pseudocode" }, ...code),
    make("dl", { className: "figures variables" }, ...values),
    make("p", { className: "note pseudocode-caption" }, caption),
  ];
}
