// The page in Chromium, against its targets. `cargo xtask bench page` runs it, with a file of one
// large maze and, where there is one, the C++ solver.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { copyAt } from "../tests/browser/clipboard.js";
import { CHROMIUM, firstLoadBytes, hostDist } from "../tests/browser/host.js";

const [inputPath, baseline] = process.argv.slice(2);
const input = readFileSync(inputPath, "utf8");
const FRAME_MS = 1000 / 60;

const host = await hostDist();
const browser = await chromium.launch(CHROMIUM);

const row = (work, figure, target, isMet) =>
  console.log(`| ${work} | ${figure} | ${target} | ${isMet ? "met" : "**missed**"} |`);
const ms = (time) => `${time.toFixed(time < 20 ? 1 : 0)} ms`;
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
const run = (program, args, input) => spawnSync(program, args, { input, maxBuffer: 1e9 }).stdout;
const generated = (size) => String(run(process.env.RECKON, ["maze", "generate", "--seed", "1", "--size", size]));

/** The maze tab, noting its long tasks and what its own frames cost. */
async function open() {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(() => {
    Object.assign(window, { tasks: [], drawings: [], nextFrame: requestAnimationFrame.bind(window) });
    new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration))).observe({
      type: "longtask",
    });
    window.requestAnimationFrame = (draw) =>
      nextFrame((frame) => {
        const began = performance.now();
        draw();
        // Each canvas asks for the same frame, hidden or not.
        const earlier = frame === window.lastFrame ? (drawings.pop() ?? 0) : 0;
        window.lastFrame = frame;
        drawings.push(earlier + performance.now() - began);
      });
  });
  await page.goto(`${host.url}#maze`);
  await page.getByText("A perfect maze").first().waitFor();
  return page;
}

const settled = (page) => page.evaluate(() => new Promise((done) => nextFrame(() => setTimeout(done))));

/** The longest task during `act`. Chromium reports none under 50 ms. */
async function taskRow(page, work, act) {
  await page.waitForTimeout(300);
  await page.evaluate(() => tasks.splice(0));
  const began = performance.now();
  await act();
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  await page.waitForTimeout(600);
  const longest = Math.max(0, ...(await page.evaluate(() => tasks)));
  row(`Longest task: ${work}`, `${longest ? ms(longest) : "under 50 ms"}, in ${seconds} s`, "100 ms", longest <= 100);
}

const copy = (page, text) => copyAt(page.locator("#first-walk"), text);

async function paste(page, size) {
  await page.keyboard.press("Control+V");
  await page.getByText(`A perfect maze of ${size}`).first().waitFor();
  await settled(page);
}

/** The time that the C++ solver takes for the file, and the digest of its output. */
function solveNatively() {
  const began = performance.now();
  const output = run("sh", ["-c", '"$0" < "$1"', baseline, inputPath]);
  return [performance.now() - began, createHash("sha256").update(output).digest()];
}

/** From choosing the file, in a page that has started no worker, to the end of the frame that shows it. */
async function timeOpening(page) {
  await page.evaluate(() => {
    const status = document.querySelector("#maze-status");
    window.opening = new Promise((resolve) => {
      let began;
      addEventListener("change", () => (began = performance.now()), true);
      const shown = () => status.textContent.includes("A perfect maze of 2000×2000");
      const painted = () => nextFrame(() => setTimeout(() => resolve(performance.now() - began)));
      new MutationObserver(() => shown() && painted()).observe(status, { childList: true, subtree: true });
    });
  });
  await page.locator("#maze-file").setInputFiles(inputPath);
  return page.evaluate(() => opening);
}

/** From the open file's bytes to Code Jam's output, there and back through the page's own worker. */
function timeRebuilding(page) {
  return page.evaluate(async () => {
    const began = performance.now();
    const output = await new Promise((resolve) => {
      const create = URL.createObjectURL;
      URL.createObjectURL = (blob) => {
        if (blob.size > 1e6) resolve(blob);
        return create(blob);
      };
      HTMLAnchorElement.prototype.click = () => {};
      document.querySelector("#maze-output").click();
    });
    const time = performance.now() - began;
    return [time, [...new Uint8Array(await crypto.subtle.digest("SHA-256", await output.arrayBuffer()))]];
  });
}

async function againstNative() {
  const [openings, rebuilds, theirs] = [[], [], []];
  for (let round = 0; round < 5; round++) {
    const page = await open();
    await page.waitForTimeout(300);
    openings.push(await timeOpening(page));
    await timeRebuilding(page);
    const [time, digest] = await timeRebuilding(page);
    await page.close();
    const [theirTime, theirDigest] = solveNatively();
    if (!theirDigest.equals(Buffer.from(digest))) throw new Error("The outputs differ.");
    rebuilds.push(time);
    theirs.push(theirTime);
  }
  const [opening, native] = [median(openings), median(theirs)];
  const ratio = `${ms(opening)} against ${ms(native)}: ${(opening / native).toFixed(2)}× its time`;
  row("Opening 2000×2000 to the picture, against native C++; medians", ratio, "1.5×", opening <= 1.5 * native);
  const [best, theirBest] = [Math.min(...rebuilds), Math.min(...theirs)];
  const speed = `${ms(best)} against ${ms(theirBest)}: ${(theirBest / best).toFixed(1)}× as fast`;
  row("The rebuild as wasm, against native C++; bests", speed, "5×", theirBest >= 5 * best);
}

async function pan(page) {
  await page.mouse.move(400, 400);
  await page.mouse.down({ button: "middle" });
  for (const x of [410, 430, 450, 470, 450, 430, 410, 400]) await page.mouse.move(x, 400).then(() => settled(page));
  await page.mouse.up({ button: "middle" });
}

async function scrub(page) {
  const bar = await page.getByLabel("Position").boundingBox();
  for (const share of [0.1, 0.5, 0.9, 0.999]) await page.mouse.click(bar.x + share * bar.width, bar.y + 16);
  await settled(page);
}

async function largeMaze() {
  const opened = await open();
  await taskRow(opened, "opening 2000×2000", async () => {
    await opened.locator("#maze-file").setInputFiles(inputPath);
    await opened.getByText("A perfect maze of 2000×2000").first().waitFor();
  });
  await opened.close();

  const page = await open();
  await copy(page, input);
  await taskRow(page, "pasting it", () => paste(page, "2000×2000"));
  await page.locator("#maze-path").check();
  await taskRow(page, "panning and scrubbing at each of 16 zooms", async () => {
    for (let zoom = 0; zoom < 16; zoom++) {
      await pan(page);
      await scrub(page);
      await page.getByRole("button", { name: "Zoom in" }).click();
    }
  });
  await page.close();
}

async function largeSurvey() {
  const page = await open();
  await taskRow(page, "`slip`'s survey of 9999×9999, panned at each of 12 zooms", async () => {
    await page.goto(`${host.url}#bomb?size=9999x9999&start=54,77&limit=14&mode=survey&strategy=slip&v=1`);
    for (let zoom = 0; zoom < 12; zoom++) {
      await pan(page);
      await page.waitForTimeout(500);
      await page.mouse.wheel(0, -300);
    }
  });
  await page.close();
}

async function frameCost() {
  const costs = [];
  for (const size of ["500x500", "2000x2000"]) {
    const page = await open();
    await copy(page, generated(size));
    await paste(page, size.replace("x", "×"));
    await page.evaluate(() => drawings.splice(0));
    for (let round = 0; round < 3; round++) await pan(page);
    costs.push(median(await page.evaluate(() => drawings)));
    await page.close();
  }
  row("A frame of all of 500×500; of 2000×2000", costs.map(ms).join("; "), "alike", costs[1] < 2 * costs[0]);
}

/** The main thread's work for a key: its handlers, and then the frame up to the end of its paint. */
async function keyPress() {
  const page = await open();
  await copy(page, generated("62x62"));
  await paste(page, "62×62");
  const boxes = [page.locator("#first-walk"), page.locator("#second-walk")];
  const walks = await Promise.all(boxes.map((box) => box.inputValue()));
  const longer = Number(walks[1].length > walks[0].length);
  if (walks[longer].length < 10_000) throw new Error("The walk is too short.");
  await boxes[longer].press("Control+End");
  await page.evaluate(() => {
    addEventListener("keydown", () => {
      const pressed = performance.now();
      window.cost = new Promise((resolve) => {
        let handled;
        addEventListener("input", () => (handled = performance.now() - pressed), { once: true });
        nextFrame(() => {
          const [began, before] = [performance.now(), drawings.length];
          const channel = new MessageChannel();
          channel.port1.onmessage = () => resolve(drawings.length > before ? handled + performance.now() - began : 1e9);
          channel.port2.postMessage("painted");
        });
      });
    });
  });
  const times = [];
  for (const key of [...Array(30).fill("Backspace"), ...walks[longer].slice(-30)]) {
    await page.keyboard.press(key);
    times.push(await page.evaluate(() => cost));
    await page.waitForTimeout(80);
  }
  const work = `A key press in a walk of ${walks[longer].length.toLocaleString("en")} letters`;
  const [slowest, late] = [Math.max(...times), times.filter((time) => time > FRAME_MS).length];
  row(`${work}: the median`, ms(median(times)), ms(FRAME_MS), median(times) <= FRAME_MS);
  row(`The slowest of ${times.length} presses`, `${ms(slowest)}; ${late} were over`, ms(FRAME_MS), late === 0);
  await page.close();
}

try {
  console.log(`| Chromium ${browser.version()} | Measured | Target | |\n| --- | --- | --- | --- |`);
  if (baseline) await againstNative();
  await largeMaze();
  await largeSurvey();
  await frameCost();
  await keyPress();
  const firstLoad = await firstLoadBytes(await browser.newPage(), host.url);
  row("First load, gzipped", `${(firstLoad / 1000).toFixed(1)} KB`, "1 MB", firstLoad < 1_000_000);
  console.log();
} finally {
  await browser.close();
  host.close();
}
