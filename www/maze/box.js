// Text with letters that light up: the box of one walk, and the hex.

import { button, byId, make, part, set, whenChanged } from "../dom.js";
import { importText } from "../import.js";

/** @import { Highlight, MazeEvent, TextPlace, WalkBoxView } from "../pkg/dead_reckoning.js" */

/** It stands where a letter is missing, so that there is something to light. */
const NO_BREAK_SPACE = "\u00a0";
/** The pixels that stay in view above a lit letter, and to its left. */
const MARGIN_ABOVE = 22;
const MARGIN_LEFT = 40;

/**
 * @param {import("../app.js").Send} send
 * @param {number} walk
 * @returns {(view: WalkBoxView) => void}
 */
export function wireWalkBox(send, walk) {
  const name = ["first", "second"][walk];
  const textarea = byId(`${name}-walk`, HTMLTextAreaElement);
  const mirror = part(byId(name), ".mirror div");
  /** @type {(label: string, about: string, maze: MazeEvent) => HTMLElement} */
  const tool = (label, about, maze) => button(label, () => send({ maze }), { ariaLabel: `${about} the ${name} walk` });
  const summary = make("p", { className: "note" });
  const tools = make(
    "div",
    { className: "row" },
    summary,
    tool("‹", "Earlier letters of", { turnPage: { walk, pages: -1 } }),
    tool("›", "Later letters of", { turnPage: { walk, pages: 1 } }),
    tool("Copy", "Copy", { export: { copyWalk: walk } }),
    tool("Save", "Save", { export: { saveWalk: walk } }),
    tool("Replace", "Replace", { clearWalk: walk }),
  );
  byId(name).append(tools);

  let shown = "";
  textarea.addEventListener("compositionstart", () => send({ maze: "startComposing" }));
  textarea.onbeforeinput = (event) => {
    const text = event.data ?? event.dataTransfer?.getData("text") ?? "";
    // Dropped text, and the clipboard of a phone's keyboard, come with no paste event.
    if (text.length < 2 || event.isComposing) return;
    event.preventDefault();
    importText(send, text, textarea);
  };
  textarea.oninput = (event) => {
    const { data, inputType } = /** @type {InputEvent} */ (event);
    const inserted = inputType === "insertLineBreak" ? "\n" : (data ?? "");
    send({ maze: { type: { walk, text: textarea.value, inserted } } });
    // The key may have been refused, which changes no view.
    set(textarea, { value: shown });
  };
  const align = () => set(mirror.style, { translate: `0 ${-textarea.scrollTop}px` });
  textarea.onscroll = align;
  wirePointing(textarea, (offset) => ({ letter: { walk, offset } }), send);

  return ({ text, highlights, placeholder, isInvalid, window, caret, isTyping }) => {
    const isNew = textarea.value !== text;
    shown = text;
    set(textarea, { value: text, placeholder, ariaInvalid: String(isInvalid) });
    if (isNew && caret !== undefined) textarea.setSelectionRange(caret, caret);
    set(tools, { hidden: !window });
    set(summary, { textContent: window });
    // The mirror lies under the box, and needs the text only up to the last highlight.
    const hasMoved = showHighlighted(mirror, text.slice(0, highlights.at(-1)?.end ?? 0), highlights);
    if (hasMoved && !(isTyping && document.activeElement === textarea)) scrollToHighlight(textarea, mirror);
    if (hasMoved) align();
  };
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 * @param {Highlight[]} highlights
 * @returns {boolean} whether that changed it
 */
export function showHighlighted(element, text, highlights) {
  return whenChanged(element, [text, highlights], () => {
    const pieces = [];
    let done = 0;
    for (const { start, end, kind } of highlights) {
      const letter = text.slice(start, end) || NO_BREAK_SPACE;
      pieces.push(
        text.slice(done, start),
        make(kind === "pointed" ? "span" : "mark", { className: `is-${kind}` }, letter),
      );
      done = end;
    }
    return [...pieces, text.slice(done)];
  });
}

/**
 * Scrolls `scroller` alone, where scrollIntoView would move the page too.
 * @param {HTMLElement} scroller
 * @param {HTMLElement} content
 */
export function scrollToHighlight(scroller, content) {
  const target = content.querySelector("span") ?? content.querySelector(".is-mend") ?? content.querySelector("mark");
  // Text must not move from under the pointer that has lit it.
  const isPointedAt = scroller.matches(":hover:has(span), .mirror:has(span) + :hover");
  if (!(target instanceof HTMLElement) || isPointedAt) return;
  const top = target.offsetTop - scroller.scrollTop;
  const left = target.offsetLeft - scroller.scrollLeft;
  if (top < 0 || top + target.offsetHeight > scroller.clientHeight)
    scroller.scrollTop = target.offsetTop - MARGIN_ABOVE;
  if (left < 0 || left + target.offsetWidth > scroller.clientWidth)
    scroller.scrollLeft = target.offsetLeft - MARGIN_LEFT;
}

/**
 * The caret that is nearest to a point of the window. Older browsers have only caretRangeFromPoint.
 * @param {number} x
 * @param {number} y
 */
function caretAt(x, y) {
  if (document.caretPositionFromPoint) return document.caretPositionFromPoint(x, y);
  const range = document.caretRangeFromPoint(x, y);
  return range && { offsetNode: range.startContainer, offset: range.startOffset };
}

/**
 * Tells the app which character of `element` the pointer is on.
 * @param {HTMLElement} element
 * @param {(offset: number) => TextPlace} place
 * @param {import("../app.js").Send} send
 */
export function wirePointing(element, place, send) {
  /** @param {number} [offset] */
  const pointAt = (offset) => send({ maze: { pointAt: offset === undefined ? undefined : place(offset) } });
  element.onpointermove = element.onpointerdown = ({ clientX, clientY }) => {
    // The nearest caret is before the character, if the pointer is taken half a character to the left.
    const caret = caretAt(clientX - 4, clientY);
    if (!caret || !element.contains(caret.offsetNode)) return pointAt();
    if (caret.offsetNode === element) return pointAt(element instanceof HTMLTextAreaElement ? caret.offset : undefined);
    const before = new Range();
    before.setStart(element, 0);
    before.setEnd(caret.offsetNode, caret.offset);
    pointAt(before.toString().length);
  };
  element.onpointerleave = ({ pointerType }) => pointerType !== "touch" && pointAt();
  if (element instanceof HTMLTextAreaElement) {
    element.onkeyup = ({ key }) => key.startsWith("Arrow") && pointAt(element.selectionStart);
    element.onblur = () => pointAt();
  }
}
