// The table in which a class of solvers is marked.

import { byId, fromTemplate, part, set, showActions } from "../dom.js";

/** @import { ClassRowView, ClassView } from "../pkg/dead_reckoning.js" */
/** @import { Send } from "../app.js" */

/**
 * @param {ClassView | undefined} view
 * @param {Send} send
 */
export function showClass(view, send) {
  set(byId("solver-class"), { hidden: !view });
  if (!view) return;
  set(byId("class-summary"), { textContent: view.summary });
  showActions(byId("class-actions"), view.actions, send);
  set(byId("class-activity"), { hidden: !view.activity });
  set(byId("class-doing"), { textContent: view.activity?.label ?? "" });
  set(byId("class-progress", HTMLProgressElement), { value: view.activity?.progress ?? 0 });

  // The rows stay the same elements, so that a press on one outlasts the news of the next.
  const table = byId("class-table", HTMLTableElement);
  table.classList.toggle("has-official-games", view.hasOfficialGames);
  while (table.tBodies.length > view.rows.length) table.lastElementChild?.remove();
  for (const [index, row] of view.rows.entries()) {
    const body = table.tBodies[index] ?? table.appendChild(newRow(index, send));
    showRow(body, row);
  }
}

/**
 * A click anywhere in the row opens it. The button in it is for the keyboard.
 * @param {number} index
 * @param {Send} send
 */
function newRow(index, send) {
  const body = fromTemplate("class-row", HTMLTableSectionElement);
  body.onclick = () => send({ solver: { class: { open: index } } });
  return body;
}

/**
 * @param {HTMLElement} body
 * @param {ClassRowView} row
 */
function showRow(body, row) {
  set(part(body, "button"), { textContent: row.file, ariaCurrent: String(row.isOpen) });
  set(part(body, ".verdict"), { textContent: row.verdict });
  set(body.dataset, { tone: row.tone });
  set(part(body, ".lost"), { textContent: row.lost });
  set(part(body, ".official"), { textContent: row.officialGames });
  set(part(body, ".mistake"), { hidden: !row.mistake });
  set(part(body, ".mistake td"), { textContent: row.mistake });
}
