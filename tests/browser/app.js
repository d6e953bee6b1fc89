// The page as a user handles it. Any console error fails the test.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { copyAt } from "./clipboard.js";
import { hostDist } from "./host.js";

export { expect };

/** The example in Code Jam's statement. */
export const SAMPLE = {
  walks: ["WRWWLWWLWWLWLWRRWRWWWRWWRWLW", "WWRRWLWLWWLWWLWWRWWRWWLW"],
  hex: "Case #1:\nac5\n386\n9c7\ne43\n9c5\n",
  size: [3, 5],
};

export const test = base.extend({
  host: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const host = await hostDist();
      await use(host);
      host.close();
    },
    { scope: "worker" },
  ],
  /** Whether a project's tests are all given one page, in which the runtimes stay loaded. */
  sharesPage: [false, { option: true, scope: "worker" }],
  sharedPage: [
    async ({ browser, sharesPage }, use, { project }) => {
      await use(sharesPage ? await browser.newPage({ viewport: project.use.viewport }) : undefined);
    },
    { scope: "worker" },
  ],
  page: ({ page, sharedPage }, use) => use(sharedPage ?? page),
  app: async ({ page, host }, use) => {
    await page.addInitScript(keepNotices);
    const app = new App(page, host.url);
    await use(app);
    expect(app.errors).toEqual([]);
  },
});

/**
 * In the page: no notice goes by itself, so no test has to read one in time, and none can miss one.
 * The page gives each timer its event as an argument.
 */
export function keepNotices() {
  const plainSetTimeout = window.setTimeout;
  window.setTimeout = (action, ms, ...rest) => (rest[0] === "dismiss" ? 0 : plainSetTimeout(action, ms, ...rest));
}

/** The path of real test data. Where there is none, the test is skipped and says so. */
export function shared(name) {
  const path = `../shared/${name}`;
  test.skip(!existsSync(path), `${path} is absent`);
  return path;
}

/** What the terminal's `reckon` prints. It must exit with `status`. The encoding "buffer" gives bytes. */
export function reckon(args, input, { status = 0, encoding = "utf8" } = {}) {
  const run = spawnSync(process.env.RECKON, args, { input: Buffer.from(input ?? ""), encoding, maxBuffer: 1e9 });
  expect(run.status, `reckon ${args.join(" ")}: ${run.error ?? run.stderr}`).toBe(status);
  return run.stdout;
}

class App {
  errors = [];

  constructor(page, url) {
    Object.assign(this, { page, url });
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    page.on("pageerror", (error) => this.errors.push(error.message));
    this.canvas = page.locator("canvas:visible").first();
    this.card = page.locator("#bomb-results .card").first();
    this.boxes = ["Entrance to exit", "Exit to entrance"].map((label) => page.getByLabel(label, { exact: true }));
    for (const id of ["hex", "status"]) this[id] = page.locator(`#maze-${id}`);
    for (const id of ["notice", "spoken"]) this[id] = page.locator(`#${id}`);
  }

  /** Goes to the page, and waits until it has started. If only the fragment changes, the page is not loaded again. */
  async open(fragment = "") {
    await this.page.goto(this.url + fragment);
    await this.started();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  async started() {
    await expect(this.page.locator("#unstarted")).toHaveCount(0);
    await expect(this.page.locator("#maze-status:visible p, #bomb-results h2:visible").first()).toBeAttached();
    await this.drawn();
  }

  drawn() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).first().click();
  }

  field(label) {
    return this.page.getByLabel(label).locator("visible=true").first();
  }

  unfold(summary) {
    return this.page.locator("summary", { hasText: summary }).click();
  }

  fragment() {
    return this.page.evaluate(() => location.hash);
  }

  /** A tile of the results, such as "Par". */
  figure(name, card = this.card) {
    return card.locator(`dt:text-is("${name}") + dd`);
  }

  async skipToEnd() {
    await expect(this.page.getByLabel("Position")).toBeEnabled();
    await this.page.getByLabel("Position").press("End");
  }

  /** Through the real clipboard. */
  async paste(target, text) {
    await copyAt(target, text);
    await this.page.keyboard.press("ControlOrMeta+V");
  }

  async openFile(name, content) {
    await this.page.locator("#maze-file").setInputFiles({ name, mimeType: "", buffer: Buffer.from(content) });
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return readFileSync(await download.path());
  }

  async savedAs(form) {
    if (await this.page.locator("#save-form").isHidden()) await this.unfold("Save, copy or print");
    await this.field("Form").selectOption(form);
    return this.download("Download");
  }

  /** Where points of a grid lie on the canvas, when all of the grid is in view. */
  async places([width, height], points) {
    const box = await this.canvas.boundingBox();
    const room = (length) => Math.max(length - 76, length * 0.8);
    const fitted = Math.min(room(box.width) / width, room(box.height) / height, 76);
    const cell = (await this.page.locator("#maze").isVisible()) ? Math.floor(fitted) : fitted;
    const place = ([x, y]) => ({
      x: box.width / 2 + (x - width / 2) * cell,
      y: box.height / 2 + (y - height / 2) * cell,
    });
    return points.map(place);
  }

  async place(size, point) {
    return (await this.places(size, [point]))[0];
  }

  async click(size, point) {
    await this.canvas.click({ position: await this.place(size, point) });
  }

  async drag(size, from, to) {
    const box = await this.canvas.boundingBox();
    const [start, end] = [await this.place(size, from), await this.place(size, to)];
    await this.page.mouse.move(box.x + start.x, box.y + start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(box.x + end.x, box.y + end.y, { steps: 2 });
    await this.page.mouse.up();
  }

  /** The red, green and blue on the canvas at points of the grid. */
  async colours(size, points) {
    await this.page.mouse.move(0, 0);
    await this.drawn();
    const places = await this.places(size, points);
    const read = (canvas, places) => {
      const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const start = ({ x, y }) => 4 * (Math.floor(y) * width + Math.floor(x));
      return places.map((place) => [...data.subarray(start(place), start(place) + 3)]);
    };
    return this.canvas.evaluate(read, places);
  }

  /** Code Jam's output, as read off the ink on the canvas. */
  async inkedHex(size) {
    const sides = [
      [0.5, 0],
      [0.5, 1],
      [0, 0.5],
      [1, 0.5],
    ];
    const rooms = cells(size);
    const colours = await this.colours(
      size,
      rooms.flatMap(([x, y]) => sides.map(([dx, dy]) => [x + dx, y + dy])),
    );
    const digit = (room) =>
      sides.reduce((sum, _, bit) => sum + ((Math.max(...colours[4 * room + bit]) > 100) << bit), 0);
    return `Case #1:\n${rooms.map(([x], room) => digit(room).toString(16) + (x === size[0] - 1 ? "\n" : "")).join("")}`;
  }

  /** The windows that are lit, as "x,y". */
  async lit(size) {
    const colours = await this.colours(
      size,
      cells(size).map(([x, y]) => [x + 0.28, y + 0.3]),
    );
    return cells(size)
      .filter((_, index) => colours[index][0] > 200 && colours[index][2] < colours[index][0] - 40)
      .map(String);
  }
}

/** The text of each control that covers part of a canvas. `scope` is a page or a frame. */
export function controlsOverCanvases(scope) {
  return scope.locator("button:visible, label:visible, select:visible").evaluateAll((controls) => {
    const canvases = [...document.querySelectorAll("canvas")].map((canvas) => canvas.getBoundingClientRect());
    const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return controls
      .filter((control) => canvases.some((canvas) => overlap(canvas, control.getBoundingClientRect())))
      .map((control) => control.textContent);
  });
}

export function cells([width, height]) {
  return Array.from({ length: width * height }, (_, index) => [index % width, Math.floor(index / width)]);
}
