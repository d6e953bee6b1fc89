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
import { Compartment, EditorState, Transaction } from "@codemirror/state";
import {
  Decoration,
  drawSelection,
  EditorView,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  WidgetType,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
// @ts-expect-error: the bundler imports it as text
import style from "./editor.css";

/** @import { Extension } from "@codemirror/state" */
/** @import { CodeEdit, CodeMarks } from "../pkg/dead_reckoning.js" */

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

/**
 * @typedef {object} EditorHandlers
 * @property {(edit: CodeEdit) => void} edit
 * @property {() => void} run
 * @property {(line: number) => void} chooseLine the user has clicked this line's number
 */

/** A line that is brought into view has this many pixels below it. */
const REVEAL_MARGIN = 8;

/** @param {EditorHandlers} on */
function keys(on) {
  const run = () => {
    on.run();
    return true;
  };
  return keymap.of([
    { key: "Mod-Enter", run },
    { key: "Ctrl-Enter", run },
    // Tab takes a suggestion, and Enter always starts a line, so that none is taken by accident.
    { key: "Tab", run: acceptCompletion },
    ...completionKeymap.filter(({ key }) => key !== "Enter"),
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...historyKeymap,
    ...searchKeymap,
    indentWithTab,
  ]);
}

/** @param {EditorHandlers} on */
function clickableLineNumbers(on) {
  return lineNumbers({
    domEventHandlers: {
      click(view, line) {
        on.chooseLine(view.state.doc.lineAt(line.from).number);
        return true;
      },
    },
  });
}

/** @param {EditorHandlers} on */
function editListener(on) {
  return EditorView.updateListener.of(({ docChanged, transactions, state }) => {
    if (!docChanged || transactions.some((transaction) => transaction.annotation(Transaction.remote))) return;
    const edit = { code: state.doc.toString(), pasted: "", removed: 0 };
    for (const transaction of transactions) {
      transaction.changes.iterChanges((from, to, _start, _end, inserted) => {
        edit.removed += to - from;
        // Text that comes in one piece from a keyboard or a script counts as pasted too.
        if (transaction.isUserEvent("input")) edit.pasted = inserted.toString();
      });
    }
    // The answer may change the editor, which it must not during an update.
    queueMicrotask(() => on.edit(edit));
  });
}

export class Editor {
  #syntax = new Compartment();
  #marks = new Compartment();
  #view;
  #extensions;
  #slot = "";
  /** The marks that are shown, as JSON. */
  #shownMarks = "";
  /** @type {number | undefined} */
  #revealedLine;

  /**
   * @param {HTMLElement} host
   * @param {EditorHandlers} on
   */
  constructor(host, on) {
    // The page's policy refuses CodeMirror's styles anywhere but in a shadow root.
    const root = host.attachShadow({ mode: "open" });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(style);
    root.adoptedStyleSheets = [sheet];
    this.#extensions = [
      clickableLineNumbers(on),
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      highlightSelectionMatches(),
      autocompletion({ defaultKeymap: false, icons: false }),
      highlightActiveLineGutter(),
      drawSelection(),
      EditorView.lineWrapping,
      EditorState.allowMultipleSelections.of(true),
      syntaxHighlighting(classHighlighter),
      this.#syntax.of([]),
      this.#marks.of([]),
      keys(on),
      EditorView.contentAttributes.of({ "aria-label": "Your code", tabindex: "0" }),
      // The page opens dropped files.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      editListener(on),
    ];
    this.#view = new EditorView({ root, parent: root });
    // The page has keys and a paste of its own, and sees only the host as their target.
    for (const type of ["keydown", "paste"]) host.addEventListener(type, (event) => event.stopPropagation());
  }

  /**
   * Other code of the same slot comes as one step of the editor's Undo.
   * @param {string} slot whose code it is; Undo does not cross from one to another
   * @param {string} language
   * @param {string} code
   */
  setCode(slot, language, code) {
    const view = this.#view;
    if (this.#slot !== slot) {
      view.setState(EditorState.create({ doc: code, extensions: this.#extensions }));
      view.dispatch({ effects: this.#syntax.reconfigure(SYNTAX[language]?.() ?? []) });
      this.#slot = slot;
      this.#shownMarks = "";
      this.#revealedLine = undefined;
    } else if (view.state.doc.toString() !== code) {
      const annotations = [Transaction.remote.of(true), isolateHistory.of("full")];
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: code }, annotations });
    }
  }

  focus() {
    this.#view.focus();
  }

  /** @param {CodeMarks} marks */
  setMarks(marks) {
    const json = JSON.stringify(marks);
    if (this.#shownMarks === json) return;
    this.#shownMarks = json;
    const { error, current, previous, focus } = marks;
    /** @type {(number: number, name: string) => import("@codemirror/state").Range<Decoration>} */
    const tint = (number, name) => Decoration.line({ class: name }).range(this.#line(number).from);
    const decorations = [];
    if (previous) decorations.push(tint(previous, "is-previous"));
    if (current) decorations.push(tint(current, "is-current"));
    if (error) {
      const message = Decoration.widget({ widget: new Message(error.message), block: true, side: 1 });
      decorations.push(tint(error.line, "is-error"), message.range(this.#line(error.line).to));
    }
    const effects = this.#marks.reconfigure(EditorView.decorations.of(Decoration.set(decorations, true)));
    this.#view.dispatch({ effects });
    if (focus && focus !== this.#revealedLine) this.#reveal(focus);
    this.#revealedLine = focus;
  }

  /**
   * A number past the end gives the last line.
   * @param {number} number
   */
  #line(number) {
    const { doc } = this.#view.state;
    return doc.line(Math.min(number, doc.lines));
  }

  /**
   * Scrolls the editor alone, since on a phone the page would move away from the canvas.
   * @param {number} number
   */
  #reveal(number) {
    const view = this.#view;
    requestAnimationFrame(() => {
      const { top, bottom } = view.lineBlockAt(this.#line(number).from);
      const { scrollTop, clientHeight } = view.scrollDOM;
      const isInView = top >= scrollTop && bottom + REVEAL_MARGIN <= scrollTop + clientHeight;
      if (!isInView) view.scrollDOM.scrollTop = top - clientHeight / 2;
    });
  }
}
