// Starts the page, and wires what stands around both tabs.

import { firstAddress, wireAddress } from "./address.js";
import { App } from "./app.js";
import { wireBombTab } from "./bomb/tab.js";
import { byId, onClick, part, set, showActions } from "./dom.js";
import { wireImport } from "./import.js";
import { wireLessons } from "./lessons/show.js";
import { wireMazeTab } from "./maze/tab.js";
import { wireSharing } from "./share.js";
import { wireSolver } from "./solver/panel.js";
import { itemsOf, wireStorage } from "./storage.js";
import { makeTransport } from "./transport.js";
import { loadWasm, loadWorkerModule } from "./wasm.js";

/** @type {import("./pkg/dead_reckoning.js").Puzzle[]} */
const PUZZLES = ["bomb", "maze"];

function start() {
  const app = new App();
  for (const wire of [wireTabs, wireUndo, wireNotices, wireSharing, wireAddress, wireStorage, wireBombTab]) wire(app);
  wireLessons(app);
  wireMazeTab(app);
  wireSolver(app);
  wireImport(app.send);
  app.effects.reveal = ({ id }) => byId(id).scrollIntoView({ block: "nearest" });
  app.effects.focus = ({ id }) => byId(id).focus();
  onClick("help", () => byId("help-dialog", HTMLDialogElement).showModal());
  byId("unstarted").remove();
  // The first screen does without the workers, but most of what follows does not.
  for (const type of ["pointerdown", "keydown", "dragenter"]) addEventListener(type, loadWorkerModule, { once: true });
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const [session, local] = [itemsOf("sessionStorage"), itemsOf("localStorage")];
  app.start({ session, local, address: firstAddress(), isReload: navigation?.type === "reload" });
}

/** @param {App} app */
function wireTabs(app) {
  const transport = makeTransport(app);
  PUZZLES.forEach((puzzle, index) => {
    const tab = onClick(`${puzzle}-tab`, () => app.send({ selectTab: puzzle }));
    tab.onkeydown = (event) => {
      const next = { ArrowLeft: 1 - index, ArrowRight: 1 - index, Home: 0, End: 1 }[event.key];
      if (next === undefined) return;
      event.preventDefault();
      byId(`${PUZZLES[next]}-tab`).focus();
      app.send({ selectTab: PUZZLES[next] });
    };
    app.renderers.push((view) => {
      const [isShown, playbar] = [view.puzzle === puzzle && !view.lesson, byId(`${puzzle}-playbar`)];
      set(byId(puzzle), { hidden: !isShown });
      set(tab, { ariaSelected: String(isShown), tabIndex: view.puzzle === puzzle ? 0 : -1 });
      if (isShown && !playbar.contains(transport)) playbar.prepend(transport);
    });
  });
}

/** @param {App} app */
function wireUndo({ send, renderers }) {
  for (const puzzle of PUZZLES) {
    const [undo, redo] = [onClick(`${puzzle}-undo`, () => send("undo")), onClick(`${puzzle}-redo`, () => send("redo"))];
    renderers.push((view) => {
      set(undo, { disabled: !view.canUndo });
      set(redo, { disabled: !view.canRedo });
    });
  }
  document.addEventListener("keydown", (event) => {
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    const hasOwnUndo = event.target instanceof Element && event.target.matches(".field > :not(select)");
    if ((key !== "z" && key !== "y") || hasOwnUndo || event.defaultPrevented) return;
    event.preventDefault();
    send(key === "y" || event.shiftKey ? "redo" : "undo");
  });
}

/** @param {App} app */
function wireNotices({ send, renderers }) {
  const notice = byId("notice");
  onClick("unsaved-file", () => send("saveWork"));
  renderers.push((view) => {
    set(notice, { hidden: !view.notice });
    set(part(notice, "p"), { textContent: view.notice?.text ?? "" });
    showActions(
      part(notice, ".row"),
      view.notice ? [...view.notice.actions, { label: "Dismiss", event: "dismiss" }] : [],
      send,
    );
    set(byId("unsaved"), { hidden: !view.isUnsaved });
    set(byId("spoken"), { textContent: view.announcement });
  });
  addEventListener("error", ({ error }) => {
    // After a trap nothing in the wasm can be trusted, so this does not go through it.
    if (!error) return;
    notice.hidden = false;
    part(notice, "p").textContent = `Something went wrong inside the page. Please reload it. (${error.message})`;
  });
}

const isEmbedded = new URLSearchParams(location.search).has("embed");
const embed = async () => (await import("./figure/embed.js")).showEmbedded();
loadWasm().then(isEmbedded ? embed : start, (error) => byId("unstarted").append(`The cause: ${error.message}`));
