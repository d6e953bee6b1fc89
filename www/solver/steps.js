// Stepping through a solver: the buttons and keys that move, and the card with its variables and pins.

import { byId, input, make, onClick, onSubmit, select, set, showSelect, whenChanged } from "../dom.js";

/**
 * @import { CodeMoment, FrameView, PinRole, PinsView, SolverEvent, SolverView, StepMove, StreamView, VariableView }
 *   from "../pkg/dead_reckoning.js"
 */

/** @type {PinRole[]} */
const PIN_ROLES = ["left", "right", "top", "bottom", "x", "y"];
/** @type {Record<string, StepMove | undefined>} These work on the buttons and on the variables. */
const ARROW_MOVES = { ArrowLeft: "previousLine", ArrowRight: "nextLine" };
/** A larger number for the first room would not fit the app's integers. */
const MAX_COORDINATE = 1e9;

/** @param {(event: SolverEvent) => void} send */
export function wireSteps(send) {
  onClick("solver-previous-line", () => send({ step: "previousLine" }));
  onClick("solver-next-line", () => send({ step: "nextLine" }));
  onClick("solver-next-output", () => send({ step: "nextOutput" }));
  onSubmit("solver-to-line", () => send({ step: { toLine: input("solver-line").valueAsNumber } }));
  onClick("solver-close-steps", () => {
    send("stopStepping");
    byId("solver-next-line").focus();
  });
  wireKeys(send);
  wirePins(send);
}

/** @param {(event: SolverEvent) => void} send */
function wireKeys(send) {
  /** @param {KeyboardEvent} event */
  const stepByF10 = (event) => {
    if (event.key !== "F10" || byId("solver").hidden) return;
    event.preventDefault();
    send({ step: event.shiftKey ? "previousLine" : "nextLine" });
  };
  // The editor keeps its keys to itself, so this listens before it does.
  addEventListener("keydown", stepByF10, { capture: true });

  /** @param {KeyboardEvent} event */
  const stepByArrow = (event) => {
    const step = ARROW_MOVES[event.key];
    const isInField = event.target instanceof Element && event.target.matches("input, select");
    if (!step || isInField || event.altKey) return;
    event.preventDefault();
    send({ step });
  };
  byId("solver-steps").onkeydown = stepByArrow;
  byId("solver-moment").onkeydown = stepByArrow;
}

/** @param {(event: SolverEvent) => void} send */
function wirePins(send) {
  // The card scrolls, and the pins are at its end.
  byId("solver-pins").ontoggle = () => byId("solver-pins").scrollIntoView({ block: "nearest" });
  for (const role of PIN_ROLES) {
    const choice = select(`solver-pin-${role}`);
    choice.onchange = () => send({ pin: { variable: { role, name: choice.value || undefined } } });
  }
  /** @param {string} id */
  const coordinate = (id) => {
    const whole = Math.trunc(input(id).valueAsNumber) || 0;
    return Math.max(-MAX_COORDINATE, Math.min(MAX_COORDINATE, whole));
  };
  byId("solver-numbering").onchange = () => {
    const numbering = {
      firstX: coordinate("solver-first-x"),
      firstY: coordinate("solver-first-y"),
      countsUpwards: input("solver-upwards").checked,
    };
    send({ pin: { numbering } });
  };
}

/**
 * @param {SolverView | undefined} view none while the panel is hidden
 * @param {HTMLElement} tab the one that is on screen
 */
export function showSteps(view, tab) {
  tab.classList.toggle("is-stepping", view?.stepping === "viewing");
  tab.classList.toggle("is-comparing", Boolean(view?.comparison));
  const card = byId("solver-moment");
  set(card, { hidden: !view?.moment });
  set(byId("solver-key"), { hidden: !view?.comparison });
  if (!view) return;

  if (!tab.contains(card)) tab.querySelector(".workspace")?.append(card);
  if (view.comparison && !tab.contains(byId("solver-key"))) byId("maze-stages").append(byId("solver-key"));
  set(byId("solver-comparison"), { textContent: view.comparison ?? "" });
  set(byId("solver-steps", HTMLFieldSetElement), { disabled: view.stepping === "unavailable" });
  set(byId("solver-next-output"), { textContent: view.nextOutput });
  set(byId("solver-close-steps"), { hidden: view.stepping !== "viewing" });
  if (view.moment) showMoment(view.moment);
}

/** @param {CodeMoment} moment */
function showMoment({ title, notes, frames, streams, pins }) {
  set(byId("solver-moment-title"), { textContent: title });
  whenChanged(byId("solver-moment-notes"), { notes, findings: pins?.findings ?? [] }, ({ notes, findings }) => [
    ...notes.map((note) => make("p", { className: "note" }, note)),
    ...findings.map(findingLine),
  ]);
  if (whenChanged(byId("solver-variables"), frames, () => frames.map(frameRows))) revealChange();
  whenChanged(byId("solver-streams"), streams, () => streams.flatMap(streamBox));
  set(byId("solver-pins"), { hidden: !pins });
  if (pins) showPins(pins);
}

/** Scrolls to the first variable that changed, unless the user is at work on the pins. The page itself stays still. */
function revealChange() {
  const row = byId("solver-variables").querySelector(".is-changed");
  if (!row || byId("solver-pins").matches(":focus-within")) return;
  const frames = byId("solver-frames");
  const scroller = frames.scrollHeight > frames.clientHeight ? frames : byId("solver-moment");
  const shown = scroller.getBoundingClientRect();
  const wanted = (row.querySelector("mark") ?? row).getBoundingClientRect();
  if (wanted.top < shown.top || wanted.bottom > shown.bottom) {
    scroller.scrollTop += wanted.top - shown.top - shown.height / 3;
  }
}

/** @param {PinsView} pins */
function showPins({ choices, numbering }) {
  for (const [role, choice] of choices) showSelect(select(`solver-pin-${role}`), choice);
  const fields = byId("solver-numbering");
  set(fields, { hidden: !numbering });
  if (!numbering || fields.matches(":focus-within")) return;
  set(input("solver-first-x"), { value: String(numbering.firstX) });
  set(input("solver-first-y"), { value: String(numbering.firstY) });
  set(input("solver-upwards"), { checked: numbering.countsUpwards });
}

/** @param {string} sentence */
function findingLine(sentence) {
  const line = make("p", { className: "status" }, sentence);
  line.dataset.tone = "bad";
  return line;
}

/** @param {FrameView} frame */
function frameRows({ title, variables }) {
  const heading = title ? [make("tr", {}, make("th", { colSpan: 2, scope: "rowgroup" }, title))] : [];
  return make("tbody", {}, ...heading, ...variables.map(variableRow));
}

/** @param {VariableView} variable */
function variableRow({ name, value, changed, was }) {
  const cell = make("td", {}, ...value.map((span) => (span.changed ? make("mark", {}, span.text) : span.text)));
  if (was !== undefined) cell.dataset.was = was;
  return make("tr", { className: changed ? "is-changed" : "" }, make("th", { scope: "row" }, name), cell);
}

/** @param {StreamView} stream */
function streamBox({ title, text }) {
  return [make("h3", {}, title), make("pre", {}, text)];
}
