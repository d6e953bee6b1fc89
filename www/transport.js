// The bar that plays, steps and scrubs whichever trace is on screen.

import { fromTemplate, part, set } from "./dom.js";

/** @param {import("./app.js").App} app */
export function makeTransport(app) {
  /** @param {import("./pkg/dead_reckoning.js").TransportEvent} transport */
  const send = (transport) => app.send({ transport });
  const bar = fromTemplate("transport", HTMLFieldSetElement);
  const [play, position] = [part(bar, ".play"), part(bar, ".position")];
  const [scrub, speed] = [part(bar, "input", HTMLInputElement), part(bar, "select", HTMLSelectElement)];
  part(bar, ".step-back").onclick = () => send("stepBack");
  part(bar, ".step-forward").onclick = () => send("stepForward");
  play.onclick = () => send("toggle");
  scrub.oninput = () => send({ seek: scrub.valueAsNumber });
  speed.onchange = () => send({ setSpeed: Number(speed.value) });

  let frame = 0;
  const tick = () => {
    frame = requestAnimationFrame(tick);
    send("frame");
  };
  app.renderers.push(({ transport }) => {
    const { isPlaying } = transport;
    cancelAnimationFrame(frame);
    if (isPlaying) frame = requestAnimationFrame(tick);
    set(bar, { disabled: transport.length === 0 });
    set(play, { ariaLabel: isPlaying ? "Pause" : "Play" });
    set(scrub, { max: String(transport.length), value: String(transport.position) });
    set(position, { textContent: transport.label });
  });
  return bar;
}
