// The card "Read as": how a drawing or a picture was read, with a control for each setting.

import { byId, input, make, onClick, part, select, set, showActions, showSelect } from "../dom.js";

/** @import { SymbolView } from "../pkg/dead_reckoning.js" */

/** @type {import("./tab.js").Wire} */
export function wireReadAs(app, send) {
  const form = select("read-form");
  const separator = select("read-separator");
  const lines = input("read-lines");
  const symbols = byId("read-symbols");
  form.onchange = () => send({ changeSetting: { form: form.value } });
  separator.onchange = () => send({ changeSetting: { separator: separator.value } });
  lines.onchange = () => send({ changeSetting: { lines: lines.value } });
  const reset = onClick("read-reset", () => send({ changeSetting: "reset" }));
  let shownLines = "";

  return ({ readAs }) => {
    set(byId("maze-read-as"), { hidden: !readAs });
    if (!readAs) return;
    const { text } = readAs;
    set(byId("read-note"), { textContent: readAs.note });
    set(byId("read-text"), { hidden: !text });
    set(byId("read-separator-field"), { hidden: !text?.separator });
    if (text) showSelect(form, text.form);
    if (text?.separator) showSelect(separator, text.separator);
    // What the user is typing stays until it has led to other lines.
    if (text && (text.lines !== shownLines || document.activeElement !== lines)) set(lines, { value: text.lines });
    shownLines = text?.lines ?? "";

    // The rows stay the same elements, so that a button keeps the focus when it is pressed.
    while (symbols.children.length > readAs.symbols.length) symbols.lastElementChild?.remove();
    for (const [index, symbol] of readAs.symbols.entries()) {
      showSymbol(symbols.children[index] ?? symbols.appendChild(makeSymbolRow()), symbol, app.send);
    }
    set(byId("read-flags"), { textContent: readAs.flags });
    set(byId("read-terminal"), { hidden: !readAs.flags });
    set(reset, { hidden: !readAs.canReset });
  };
}

function makeSymbolRow() {
  return make(
    "div",
    { className: "symbol", role: "group" },
    make("code"),
    make("span", { className: "note" }),
    make("div", { className: "joined" }),
  );
}

/**
 * @param {Element} row
 * @param {SymbolView} symbol
 * @param {import("../app.js").Send} send
 */
function showSymbol(row, { label, colour, count, roles, role }, send) {
  const sample = part(row, "code");
  const buttons = part(row, ".joined");
  set(row, { ariaLabel: `Symbol ${label}` });
  set(sample, { textContent: colour ? "" : label, title: label });
  set(sample.style, { background: colour ?? "" });
  set(part(row, ".note"), { textContent: count });
  showActions(buttons, roles, send);
  for (const [index, button] of [...buttons.children].entries()) set(button, { ariaPressed: String(index === role) });
}
