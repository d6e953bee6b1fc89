// A live figure, as a reader handles it.

import { expect } from "./app.js";

export class Figure {
  /** `scope` is a page or a frame. */
  constructor(scope, name) {
    this.element = scope.getByRole("figure", { name, exact: true });
    this.canvas = this.element.getByRole("application").first();
    this.sentence = this.element.locator(".sentence");
    this.position = this.element.getByLabel("Position");
  }

  press(name) {
    return this.element.getByRole("button", { name, exact: true }).click();
  }

  choose(name) {
    return this.element.getByRole("radio", { name, exact: true }).check();
  }

  /** Presses each of the keys, which have spaces between them, on the canvas. */
  async keys(keys) {
    for (const key of keys.split(" ")) await this.canvas.press(key);
  }

  async skipToEnd() {
    await expect(this.position).toBeEnabled();
    await this.position.press("End");
  }

  picture() {
    return this.canvas.evaluate((canvas) => canvas.toDataURL());
  }
}
