// The dialog that gives a link to what is on screen, and takes one.

import { byId, input, onClick, onSubmit, set } from "./dom.js";

/** @param {import("./app.js").App} app */
export function wireSharing({ send, renderers, effects }) {
  const dialog = byId("share-dialog", HTMLDialogElement);
  const [link, pasted] = [input("share-link"), input("share-pasted")];
  /** @param {() => unknown} action */
  const closing = (action) => () => {
    dialog.close();
    action();
  };

  renderers.push((view) => {
    set(byId("share-fits"), { hidden: !view.link });
    set(byId("share-too-long"), { hidden: !!view.link });
    set(link, { value: new URL(view.link ?? "", location.href).href });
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
    "share-file",
    closing(() => send("saveAsFile")),
  );
  onSubmit(
    "share-open",
    closing(() => send({ openLink: pasted.value })),
  );
}
