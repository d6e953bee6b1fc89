// A canvas, and zoom buttons to put beside it. It passes on pointers and keys, and has the app draw on it.

import { button, make } from "./dom.js";

/** @import { CanvasInput, Stage as StageName } from "./pkg/dead_reckoning.js" */

/**
 * @param {import("./app.js").App} app
 * @param {StageName} stage
 * @param {{label: string, keys?: string, isFigure?: boolean}} options `keys` is the id of their description.
 *   A figure leaves the plain wheel to the page around it.
 */
export function makeStage(app, stage, { label, keys, isFigure }) {
  /** @param {CanvasInput} input */
  const send = (input) => app.send({ canvas: { stage, input } });
  const canvas = make("canvas", { tabIndex: 0, role: "application", ariaLabel: label });
  if (keys) canvas.setAttribute("aria-describedby", keys);
  const zoomButtons = make(
    "div",
    { className: "joined zoom" },
    button("−", () => send("zoomOut"), { ariaLabel: "Zoom out" }),
    button("Fit", () => send("fit")),
    button("+", () => send("zoomIn"), { ariaLabel: "Zoom in" }),
  );

  let isShown = false;
  let frame = 0;
  const draw = () => {
    cancelAnimationFrame(frame);
    frame = 0;
    if (isShown) app.wasm.draw(stage, canvas);
  };
  const measure = () => {
    const { width, height } = canvas.getBoundingClientRect();
    isShown = width > 0 && height > 0;
    if (isShown) send({ resize: { width, height, ratio: devicePixelRatio } });
    draw();
  };
  app.painters.push(() => (frame ||= requestAnimationFrame(draw)));
  new ResizeObserver(measure).observe(canvas);
  // The window may have moved to a screen with other pixels.
  addEventListener("resize", measure);
  listen(canvas, send, isFigure);
  // A swipe may scroll the page, unless the finger has come down on something that it can drag.
  let holdsPointer = false;
  app.renderers.push((view) => (holdsPointer = view.holdsPointer));
  canvas.addEventListener("touchmove", (event) => holdsPointer && event.preventDefault(), { passive: false });
  return { canvas, element: make("div", { className: "stage" }, canvas), zoomButtons };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {(input: CanvasInput) => void} send
 */
function listen(canvas, send, isFigure = false) {
  /** @type {(event: MouseEvent) => [number, number]} */
  const at = (event) => [event.offsetX, event.offsetY];
  canvas.onpointerdown = (event) => {
    if (event.button > 1) return;
    canvas.setPointerCapture(event.pointerId);
    const [isTouch, onlyPans] = [event.pointerType === "touch", event.button === 1 || event.shiftKey];
    send({ down: { pointer: event.pointerId, at: at(event), isTouch, onlyPans } });
  };
  canvas.onpointermove = (event) => send({ move: { pointer: event.pointerId, at: at(event) } });
  canvas.onpointerup = (event) => send({ up: { pointer: event.pointerId } });
  canvas.onpointercancel = (event) => send({ cancel: { pointer: event.pointerId } });
  canvas.onpointerleave = () => send("leave");
  canvas.onblur = () => send("blur");
  canvas.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || !/^(.|Enter|Arrow.*)$/.test(event.key)) return;
    event.preventDefault();
    send({ key: { name: event.key, shift: event.shiftKey, alt: event.altKey } });
  };
  const wheel = (/** @type {WheelEvent} */ event) => {
    if (isFigure && !event.ctrlKey) return;
    event.preventDefault();
    // A trackpad's pinch comes as a wheel with Ctrl, in much smaller steps.
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
    send({ zoom: { factor: 2 ** Math.max(-1, Math.min(1, -pixels / 300)), at: at(event) } });
  };
  canvas.addEventListener("wheel", wheel, { passive: false });
}
