// Finding, making and updating elements. Text is only ever set as text.

/** @import { Action, Select, StatusLine } from "./pkg/dead_reckoning.js" */

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} [type]
 * @returns {T}
 */
export function part(parent, selector, type) {
  const found = parent.querySelector(selector);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`The page has no fitting ${selector}.`);
  return /** @type {T} */ (found);
}

/** @type {<T extends HTMLElement = HTMLElement>(id: string, type?: new () => T) => T} */
export const byId = (id, type) => part(document, `#${id}`, type);

/** @type {<T extends HTMLElement>(id: string, type: new () => T) => T} */
export const fromTemplate = (id, type) =>
  part(document.importNode(byId(id, HTMLTemplateElement).content, true), "*", type);

/** @param {string} id */
export const input = (id) => byId(id, HTMLInputElement);
/** @param {string} id */
export const select = (id) => byId(id, HTMLSelectElement);

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onClick(id, action) {
  const button = byId(id, HTMLButtonElement);
  button.addEventListener("click", () => action());
  return button;
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...(Node | string)} children
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (element);
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {Partial<HTMLButtonElement>} [properties]
 */
export function button(label, action, properties) {
  return make("button", { type: "button", onclick: () => action(), ...properties }, label);
}

/**
 * Leaves alone what is already so, since to set it again would move a caret or drop a selection.
 * @template {object} T
 * @param {T} target
 * @param {Partial<T>} properties
 */
export function set(target, properties) {
  for (const key in properties) {
    if (target[key] !== properties[key]) Object.assign(target, { [key]: properties[key] });
  }
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Builds an element's children anew if `data` has changed, and says whether it had. Not for buttons.
 * @template Data
 * @param {Element} element
 * @param {Data} data
 * @param {(data: Data) => (Node | string)[]} build
 */
export function whenChanged(element, data, build) {
  const key = JSON.stringify(data) ?? "";
  if (shown.get(element) === key) return false;
  shown.set(element, key);
  element.replaceChildren(...build(data));
  return true;
}

/**
 * The buttons stay the same elements, so that none loses the focus or a press that is under way.
 * @param {Element} row
 * @param {Action[]} actions
 * @param {import("./app.js").Send} send
 */
export function showActions(row, actions, send) {
  while (row.children.length > actions.length) row.lastElementChild?.remove();
  actions.forEach(({ label, event }, index) => {
    const element = row.children[index] ?? row.appendChild(make("button", { type: "button" }));
    set(/** @type {HTMLElement} */ (element), { textContent: label, onclick: () => send(event) });
  });
}

/**
 * @param {HTMLElement} element
 * @param {StatusLine} status
 */
export function showStatus(element, { tone, text }) {
  set(element.dataset, { tone });
  set(element, { textContent: text });
}

/**
 * @param {HTMLSelectElement} element
 * @param {Select} select
 */
export function showSelect(element, { options, value }) {
  whenChanged(element, options, () => options.map(([label, value]) => new Option(label, value)));
  set(element, { value });
}
