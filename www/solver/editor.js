// The code editor: CodeMirror, with the solver's marks. It is a bundle of its own, loaded on demand.

import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  completeAnyWord,
  completionKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, RangeSet, Transaction } from "@codemirror/state";
import {
  Decoration,
  drawSelection,
  EditorView,
  GutterMarker,
  gutter,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  WidgetType,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
// @ts-expect-error: the bundler imports it as text
import style from "./editor.css";

/** @import { Extension } from "@codemirror/state" */
/** @import { CodeMarks, LineLosses } from "../pkg/dead_reckoning.js" */

const likeC = () => [
  cpp(),
  indentUnit.of("    "),
  EditorState.languageData.of(() => [{ autocomplete: completeAnyWord }]),
];

/** @type {Record<string, () => Extension>} */
const SYNTAX = {
  python: () => [python(), indentUnit.of("    ")],
  javascript,
  typescript: () => javascript({ typescript: true }),
  c: likeC,
  cpp: likeC,
};

class Message extends WidgetType {
  /** @param {string} text */
  constructor(text) {
    super();
    this.text = text;
  }

  /** @param {Message} other */
  eq(other) {
    return other.text === this.text;
  }

  toDOM() {
    return Object.assign(document.createElement("div"), { className: "message", textContent: this.text });
  }
}

class Losses extends GutterMarker {
  /** @param {LineLosses} losses */
  constructor(losses) {
    super();
    this.losses = losses;
    this.elementClass = losses.isSuspect ? "is-suspect" : "";
  }

  toDOM() {
    const { label, title, share } = this.losses;
    const element = Object.assign(document.createElement("div"), { textContent: label, title });
    element.classList.toggle("is-telling", share > 0);
    element.style.setProperty("--share", `${100 * share}%`);
    return element;
  }
}

export class Editor {
  #syntax = new Compartment();
  #marks = new Compartment();
  #view;
  #extensions;
  #shown = { slot: "", marks: "", line: 0 };

  /**
   * @param {HTMLElement} host
   * @param {{edit(code: string, inserted: string): void, run(): void}} on
   */
  constructor(host, on) {
    // The page's policy refuses CodeMirror's styles anywhere but in a shadow root.
    const root = host.attachShadow({ mode: "open" });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(style);
    root.adoptedStyleSheets = [sheet];
    const run = () => {
      on.run();
      return true;
    };
    // Enter always starts a line, so that a suggestion is never taken by accident.
    const completion = [
      { key: "Tab", run: acceptCompletion },
      ...completionKeymap.filter(({ key }) => key !== "Enter"),
    ];
    const keys = [completion, closeBracketsKeymap, defaultKeymap, historyKeymap, searchKeymap, indentWithTab].flat();
    this.#extensions = [
      [lineNumbers(), history(), indentOnInput(), bracketMatching(), closeBrackets(), highlightSelectionMatches()],
      [autocompletion({ defaultKeymap: false, icons: false }), highlightActiveLineGutter()],
      [drawSelection(), EditorView.lineWrapping, EditorState.allowMultipleSelections.of(true)],
      [syntaxHighlighting(classHighlighter), this.#syntax.of([]), this.#marks.of([])],
      keymap.of([{ key: "Mod-Enter", run }, { key: "Ctrl-Enter", run }, ...keys]),
      EditorView.contentAttributes.of({ "aria-label": "Your code", tabindex: "0" }),
      // The page opens dropped files.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (!docChanged || transactions.some((change) => change.annotation(Transaction.remote))) return;
        let inserted = "";
        for (const change of transactions.filter((change) => change.isUserEvent("input"))) {
          change.changes.iterChanges((_from, _to, _start, _end, text) => {
            inserted = text.toString();
          });
        }
        // The answer may change the editor, which it must not during an update.
        queueMicrotask(() => on.edit(state.doc.toString(), inserted));
      }),
    ];
    this.#view = new EditorView({ root, parent: root });
    // The page has keys and a paste of its own, and sees only the host as their target.
    for (const type of ["keydown", "paste"]) host.addEventListener(type, (event) => event.stopPropagation());
  }

  /**
   * @param {string} slot whose code it is; undo does not cross from one to another
   * @param {string} language
   * @param {string} code
   */
  setCode(slot, language, code) {
    const [view, shown] = [this.#view, this.#shown];
    if (shown.slot !== slot) {
      view.setState(EditorState.create({ doc: code, extensions: this.#extensions }));
      view.dispatch({ effects: this.#syntax.reconfigure(SYNTAX[language]?.() ?? []) });
      Object.assign(shown, { slot, marks: "", line: 0 });
    } else if (view.state.doc.toString() !== code) {
      const annotations = [Transaction.remote.of(true), isolateHistory.of("full")];
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: code }, annotations });
    }
  }

  /** @param {CodeMarks} marks */
  setMarks(marks) {
    const [view, key] = [this.#view, JSON.stringify(marks)];
    if (this.#shown.marks === key) return;
    const { error, current, losses } = marks;
    /** @param {number} number */
    const line = (number) => view.state.doc.line(Math.min(number, view.state.doc.lines));
    /** @type {(number: number, name: string) => import("@codemirror/state").Range<Decoration>} */
    const tint = (number, name) => Decoration.line({ class: name }).range(line(number).from);
    const decorations = losses.filter((it) => it.isSuspect).map((it) => tint(it.line, "is-suspect"));
    if (current) decorations.push(tint(current, "is-current"));
    if (error) {
      const message = Decoration.widget({ widget: new Message(error.message), block: true, side: 1 });
      decorations.push(tint(error.line, "is-error"), message.range(line(error.line).to));
    }
    const markers = RangeSet.of(losses.map((it) => new Losses(it).range(line(it.line).from)));
    const effects = [
      this.#marks.reconfigure([
        EditorView.decorations.of(Decoration.set(decorations, true)),
        losses.length > 0 ? gutter({ class: "losses", markers: () => markers }) : [],
      ]),
    ];
    view.dispatch({ effects });
    if (marks.focus && marks.focus !== this.#shown.line) this.reveal(marks.focus);
    Object.assign(this.#shown, { marks: key, line: marks.focus });
  }

  /**
   * Scrolls the editor alone, since on a phone the page would move away from the canvas.
   * @param {number} number
   */
  reveal(number) {
    const view = this.#view;
    requestAnimationFrame(() => {
      const { top, bottom } = view.lineBlockAt(view.state.doc.line(Math.min(number, view.state.doc.lines)).from);
      const { scrollTop, clientHeight } = view.scrollDOM;
      if (top < scrollTop || bottom + 8 > scrollTop + clientHeight) view.scrollDOM.scrollTop = top - clientHeight / 2;
    });
  }
}
