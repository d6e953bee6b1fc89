// Getting the maze out of the page: as a file, as text, or on paper.

import { Channel } from "../channel.js";
import { byId, input, make, onClick, select } from "../dom.js";
import { warnOf } from "../messages.js";
import { copy, download } from "../outbox.js";
import { forms } from "../pkg/dead_reckoning.js";

export class Saving {
  #channel = new Channel();
  #forms = forms();
  #tab;

  /** @param {import("./tab.js").MazeTab} tab */
  constructor(tab) {
    this.#tab = tab;
    const menu = select("save-form");
    menu.append(...this.#forms.map(({ name, summary }) => new Option(`${name}: ${summary}`, name)));
    menu.onchange = () => byId("save-copy").toggleAttribute("disabled", menu.value === "png");
    onClick("save-download", () => this.#download(menu.value).catch(warnOf));
    onClick("save-copy", () => copy(this.#text(menu.value)).catch(warnOf));
    onClick("save-print", () => this.#print().catch(warnOf));
    onClick("maze-copy-hex", () =>
      copy(this.#text("hex").then((text) => text.replace("#1", `#${tab.caseNumber}`))).catch(warnOf),
    );
    addEventListener("afterprint", () => byId("printed").replaceChildren());
  }

  /** In a form that opens again as just what is on screen. */
  downloadAll() {
    if (this.#tab.report.status === "unwalkable") this.#download("blocks").catch(warnOf);
    else download("maze.in", `1\n${this.#tab.caseLine}\n`);
  }

  /** @param {string} form */
  #write(form) {
    const { scene, report } = this.#tab;
    return this.#channel.run("write", {
      parts: scene.pack(true),
      report,
      form,
      solution: input("save-solution").checked,
    });
  }

  /** @param {string} form */
  async #text(form) {
    return new TextDecoder().decode(await this.#write(form));
  }

  /** @param {string} form */
  async #download(form) {
    download(`maze.${this.#forms.find(({ name }) => name === form)?.extension}`, await this.#write(form));
  }

  async #print() {
    const src = URL.createObjectURL(new Blob([await this.#text("svg")], { type: "image/svg+xml" }));
    const picture = make("img", { src, alt: "The maze" });
    await picture.decode();
    URL.revokeObjectURL(src);
    byId("printed").replaceChildren(picture);
    print();
  }
}
