// The panel "Your solver". There is one, which moves to the tab that is on screen.

import { byId, input, make, onClick, part, select, set, showActions, showSelect, whenChanged } from "../dom.js";
import { wasmBytes } from "../wasm.js";
import { download, sizes } from "./downloads.js";
import { Runner } from "./runner.js";

/** @import { CodeMoment, GroupLine, PageLanguage, SolverEvent, SolverView } from "../pkg/dead_reckoning.js" */
/** @import { Editor } from "./editor.js" */

/** @param {import("../app.js").App} app */
export function wireSolver(app) {
  /** @param {SolverEvent} solver */
  const send = (solver) => app.send({ solver });
  const runner = new Runner(wasmBytes);
  app.effects.runSolver = ({ id, job }) => runner.run(job, (news) => send({ news: { job: id, news } }));
  app.effects.stopSolver = () => runner.stop();
  wireControls(send);
  const showCode = lazyEditor(send);
  const [panel, moment] = [byId("solver"), byId("solver-moment")];
  app.renderers.push(({ puzzle, solver: view }) => {
    set(panel, { hidden: !view });
    set(moment, { hidden: !view?.moment });
    if (puzzle === "maze") set(input(view ? "maze-solving" : "maze-editing"), { checked: true });
    if (!view) return;
    const home = part(byId(puzzle), ".panel");
    if (panel.parentNode !== home) home.prepend(panel);
    showPanel(view, app.send);
    showCode(view);
    whenChanged(moment, view.moment, variables);
  });
}

/** @param {(event: SolverEvent) => void} send */
function wireControls(send) {
  const [language, hints, load] = ["language", "hints", "load"].map((name) => select(`solver-${name}`));
  language.onchange = () => send({ setLanguage: /** @type {PageLanguage} */ (language.value) });
  hints.onchange = () => send({ setHints: hints.value });
  load.onchange = () => {
    send({ load: load.value });
    load.value = "";
  };
  onClick("solver-stop", () => send("stop"));
  onClick("solver-write", () => send("openEditor"));
  input("solver-losses").onchange = () => send({ showLosses: input("solver-losses").checked });
  byId("maze-mode").onchange = () => send({ showOnMazeTab: input("maze-solving").checked });
}

/**
 * Gives a function that shows the code, and loads the editor when it is first called.
 * @param {(event: SolverEvent) => void} send
 */
function lazyEditor(send) {
  /** @type {Editor | undefined} */
  let editor;
  /** @type {SolverView | undefined} */
  let last;
  const show = () => {
    if (!last) return;
    editor?.setCode(last.slot, last.language.value, last.code);
    editor?.setMarks(last.marks);
  };
  const load = async () => {
    set(byId("solver-unbuilt"), { hidden: true });
    try {
      send({ bundles: await sizes() });
      /** @type {typeof import("./editor.js")} */
      const { Editor } = await import(URL.createObjectURL((await download("editor")).script));
      editor = new Editor(byId("solver-code"), {
        edit(code, inserted) {
          send({ edit: { code, inserted } });
          // An edit that is refused may leave the view as it was.
          show();
        },
        run: () => send({ run: "judge" }),
      });
      show();
    } catch {
      set(byId("solver-unbuilt"), { hidden: false });
    }
  };
  onClick("solver-retry", load);
  return (/** @type {SolverView} */ view) => {
    // Not at once, since the app is in the middle of an event.
    if (!last) queueMicrotask(load);
    last = view;
    show();
  };
}

/**
 * @param {SolverView} view
 * @param {import("../app.js").Send} send
 */
function showPanel(view, send) {
  const { activity } = view;
  set(byId("solver-foreign"), { hidden: !view.isForeignReplay });
  set(byId("solver-own"), { hidden: view.isForeignReplay });
  showSelect(select("solver-language"), view.language);
  showSelect(select("solver-load"), view.versions);
  set(select("solver-hints"), { hidden: !view.hints, value: view.hints });
  showActions(byId("solver-runs"), view.runs, send);
  byId("solver-runs").firstElementChild?.classList.add("primary");
  set(byId("solver-download"), { textContent: view.download });
  set(byId("solver-activity"), { hidden: !activity });
  set(byId("solver-doing"), { textContent: activity?.label ?? "" });
  set(byId("solver-stop"), { textContent: activity?.stop ?? "Stop" });
  const progress = byId("solver-progress", HTMLProgressElement);
  if (activity?.progress === undefined) progress.removeAttribute("value");
  else progress.value = activity.progress;
  set(byId("solver-verdict").dataset, { tone: view.status.tone });
  whenChanged(byId("solver-verdict"), view.status.text, headlined);
  showActions(byId("solver-offers"), view.offers, send);
  set(byId("solver-notes"), { textContent: view.notes.join(" ") });
  whenChanged(byId("solver-groups"), view.groups, (groups) => groups.map(group));
  set(byId("solver-log"), { hidden: !view.log, textContent: view.log });
  set(byId("solver-losses-label"), { hidden: view.showsLosses === undefined });
  set(input("solver-losses"), { checked: view.showsLosses ?? false });
}

/** @param {string} text */
function headlined(text) {
  const [headline] = text.split("\n");
  return text ? [make("b", {}, headline), text.slice(headline.length)] : [];
}

/** @param {GroupLine} line */
function group({ name, summary, passed }) {
  const className = passed === undefined ? "" : passed ? "passed" : "failed";
  return make("li", { className }, make("b", {}, name), `: ${summary}`);
}

/** @param {CodeMoment | undefined} moment */
function variables(moment) {
  const tiles = (moment?.variables ?? []).map(({ name, value, changed }) =>
    make("div", { className: changed ? "is-changed" : "" }, make("dt", {}, name), make("dd", {}, value)),
  );
  const debug = make("pre", { hidden: !moment?.debug, title: "Debug output" }, moment?.debug ?? "");
  return [make("h2", {}, moment?.title ?? ""), debug, make("dl", {}, ...tiles)];
}
