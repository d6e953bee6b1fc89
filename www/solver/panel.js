// The panel "Your solver". There is one, which moves to the tab that is on screen.

import { byId, input, make, onClick, part, select, set, showActions, showSelect, whenChanged } from "../dom.js";
import { wasmBytes } from "../wasm.js";
import { showClass } from "./class.js";
import { download, sizes } from "./downloads.js";
import { FixJobs, showFix } from "./fix.js";
import { Runner } from "./runner.js";
import { showSteps, wireSteps } from "./steps.js";

/** @import { Action, DiagnosisView, GroupLine, Hints, PageLanguage, RunActivity, SolverEvent, SolverView } from "../pkg/dead_reckoning.js" */
/** @import { Send } from "../app.js" */
/** @import { Editor } from "./editor.js" */

/** @param {import("../app.js").App} app */
export function wireSolver(app) {
  /** @param {SolverEvent} solver */
  const send = (solver) => app.send({ solver });
  const runner = new Runner(wasmBytes);
  const fixJobs = new FixJobs(runner);
  app.effects.runSolver = async ({ id, job }) => {
    await fixJobs.stop();
    runner.run(job, (news) => send({ news: { job: id, news } }));
  };
  app.effects.stopSolver = async () => {
    await fixJobs.stop();
    runner.stop();
  };
  app.effects.runFixJobs = ({ id, jobs }) =>
    fixJobs.run(jobs, (results) => send({ fix: { results: { id, results } } }));
  app.effects.stopFixJobs = () => fixJobs.stop();

  wireControls(send);
  wireSteps(send);
  const showCode = lazyEditor(send, app.effects);
  const panel = byId("solver");
  app.renderers.push(({ puzzle, solver: view }) => {
    set(panel, { hidden: !view });
    if (puzzle === "maze") set(input(view ? "maze-solving" : "maze-editing"), { checked: true });
    showSteps(view, byId(puzzle));
    if (!view) return;
    const home = part(byId(puzzle), ".panel");
    if (panel.parentNode !== home) home.prepend(panel);
    showPanel(view, app.send);
    showClass(view.class, app.send);
    showCode(view);
  });
}

/** @param {(event: SolverEvent) => void} send */
function wireControls(send) {
  const language = select("solver-language");
  language.onchange = () => send({ setLanguage: /** @type {PageLanguage} */ (language.value) });
  const hints = select("solver-hints");
  hints.onchange = () => send({ setHints: /** @type {Hints} */ (hints.value) });
  onClick("solver-stop", () => send("stop"));
  onClick("solver-write", () => send("openEditor"));
  byId("maze-mode").onchange = () => send({ showOnMazeTab: input("maze-solving").checked });
}

/**
 * Gives a function that shows the code, and loads the editor when it is first called.
 * @param {(event: SolverEvent) => void} send
 * @param {import("../app.js").App["effects"]} effects
 */
function lazyEditor(send, effects) {
  /** @type {Editor | undefined} */
  let editor;
  effects.focusEditor = () => editor?.focus();
  /** @type {SolverView | undefined} */
  let lastView;
  const show = () => {
    if (!lastView) return;
    editor?.setCode(lastView.slot, lastView.language.value, lastView.code);
    editor?.setMarks(lastView.marks);
  };
  const load = async () => {
    set(byId("solver-unbuilt"), { hidden: true });
    try {
      send({ bundles: await sizes() });
      /** @type {typeof import("./editor.js")} */
      const { Editor } = await import(URL.createObjectURL((await download("editor")).script));
      editor = new Editor(byId("solver-code"), {
        edit(edit) {
          send({ edit });
          // An edit that is refused may leave the view as it was.
          show();
        },
        run: () => send({ run: "judge" }),
        chooseLine: (line) => send({ step: { toLine: line } }),
      });
      show();
    } catch {
      set(byId("solver-unbuilt"), { hidden: false });
    }
  };
  onClick("solver-retry", load);
  return (/** @type {SolverView} */ view) => {
    // Loading sends an event, so it waits until the app is done with the present one.
    if (!lastView) queueMicrotask(load);
    lastView = view;
    show();
  };
}

/**
 * @param {SolverView} view
 * @param {Send} send
 */
function showPanel(view, send) {
  set(byId("solver-foreign"), { hidden: !view.isForeignReplay });
  set(byId("solver-own"), { hidden: view.isForeignReplay });
  showSelect(select("solver-language"), view.language);
  set(select("solver-hints"), { hidden: !view.hints, value: view.hints ?? "" });
  showSources(view.sources, send);
  showActions(byId("solver-runs"), view.runs, send);
  byId("solver-runs").firstElementChild?.classList.add("primary");
  set(byId("solver-download"), { textContent: view.download });
  showActivity(view.activity);
  set(byId("solver-verdict").dataset, { tone: view.status.tone });
  whenChanged(byId("solver-verdict"), view.status.text, headlined);
  whenChanged(byId("solver-diagnoses"), view.diagnoses, (diagnoses) => diagnoses.map(diagnosisLine));
  showFix(view.fix, send);
  showActions(byId("solver-offers"), view.offers, send);
  set(byId("solver-splits"), { hidden: view.splits.length === 0 });
  whenChanged(part(byId("solver-splits"), "ul"), view.splits, (splits) => splits.map((text) => make("li", {}, text)));
  set(byId("solver-notes"), { textContent: view.notes.join(" ") });
  whenChanged(byId("solver-groups"), view.groups, (groups) => groups.map(groupItem));
  set(byId("solver-log"), { hidden: !view.log, textContent: view.log });
}

/**
 * "Load…" is a menu: it goes back to its title after each choice.
 * @param {Action[]} sources
 * @param {Send} send
 */
function showSources(sources, send) {
  const menu = select("solver-load");
  const labels = sources.map(({ label }) => label);
  whenChanged(menu, labels, () => [new Option("Load…", ""), ...labels.map((label) => new Option(label))]);
  menu.onchange = () => {
    const chosen = sources[menu.selectedIndex - 1];
    menu.selectedIndex = 0;
    if (chosen) send(chosen.event);
  };
}

/** @param {RunActivity | undefined} activity */
function showActivity(activity) {
  set(byId("solver-activity"), { hidden: !activity });
  set(byId("solver-doing"), { textContent: activity?.label ?? "" });
  set(byId("solver-stop"), { textContent: activity?.stop ?? "Stop" });
  const progress = byId("solver-progress", HTMLProgressElement);
  if (activity?.progress === undefined) progress.removeAttribute("value");
  else progress.value = activity.progress;
}

/**
 * The text, with its first line in bold.
 * @param {string} text
 */
function headlined(text) {
  const [headline] = text.split("\n");
  return text ? [make("b", {}, headline), text.slice(headline.length)] : [];
}

/** @param {DiagnosisView} diagnosis */
function diagnosisLine({ sentence, advice, lesson }) {
  const link = make("a", { href: lesson }, "Read about it in the lesson.");
  const line = make("p", { className: "status" }, make("b", {}, sentence), ` ${advice} `, link);
  line.dataset.tone = "hint";
  return line;
}

/** @param {GroupLine} line */
function groupItem({ name, summary, passed }) {
  const item = make("li", {}, make("b", {}, name), `: ${summary}`);
  if (passed !== undefined) item.className = passed ? "passed" : "failed";
  return item;
}
