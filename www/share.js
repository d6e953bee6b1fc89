// The dialog that gives a link to what is on screen, and takes one.

import { byId, input, make, onClick, onSubmit, set } from "./dom.js";

/** @param {string} link */
function iframeFor(link) {
  const src = new URL(`?embed${link}`, location.href).href;
  const iframe = make("iframe", { title: "Dead Reckoning", src, width: "640", height: "560" });
  Object.assign(iframe.style, { maxWidth: "100%", border: "0" });
  return iframe.outerHTML;
}

/** @param {import("./app.js").App} app */
export function wireSharing({ send, renderers, effects }) {
  const dialog = byId("share-dialog", HTMLDialogElement);
  const [link, iframe, pasted] = [input("share-link"), input("share-iframe"), input("share-pasted")];
  /** @param {() => unknown} action */
  const closing = (action) => () => {
    dialog.close();
    action();
  };

  renderers.push((view) => {
    set(byId("share-fits"), { hidden: !view.link });
    set(byId("share-too-long"), { hidden: !!view.link });
    set(link, { value: new URL(view.link ?? "", location.href).href });
    set(byId("share-embedding"), { hidden: Boolean(view.lesson) });
    set(iframe, { value: iframeFor(view.link ?? "") });
  });
  onClick("share", () => {
    pasted.value = "";
    dialog.showModal();
    link.select();
  });
  onClick(
    "share-copy",
    closing(() => effects.copy?.({ type: "copy", text: link.value })),
  );
  onClick(
    "share-copy-iframe",
    closing(() => effects.copy?.({ type: "copy", text: iframe.value })),
  );
  onClick(
    "share-file",
    closing(() => send("saveAsFile")),
  );
  onSubmit(
    "share-open",
    closing(() => send({ openLink: pasted.value })),
  );
}
