import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Select } from "selenium-webdriver";
import { expect, SAMPLE } from "./app.js";
import { test } from "./webkit.js";

const SURVEY = "#bomb?size=25x33&start=2,29&limit=5&mode=survey&v=1";

async function typeTheSample(webkit) {
  await webkit.press("Rebuild the maze");
  await webkit.type("Entrance to exit", SAMPLE.walks[0]);
  await webkit.type("Exit to entrance", SAMPLE.walks[1]);
  await webkit.shows(SAMPLE.hex.trim());
}

test("a search is played and drawn, and its link is copied @webkit", async ({ webkit }) => {
  await webkit.open("#bomb?size=8x8&start=1,1&limit=4&bomb=7,6&v=1");
  await webkit.shows(/Found.* 3 jumps/);
  const colours = `
    const canvas = [...document.querySelectorAll("canvas")].find((canvas) => canvas.clientWidth);
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;`;
  await expect.poll(() => webkit.driver.executeScript(colours)).toBeGreaterThan(50);
  await webkit.press("Link");
  await webkit.press("Copy the link");
  await webkit.shows("Copied");
  expect(await webkit.clipboard()).toContain("#bomb?size=8x8&start=1,1&limit=4&bomb=7,6");
});

test("typed walks give the hex, which the first Copy copies and a reload keeps @webkit", async ({ webkit }) => {
  await webkit.open();
  await typeTheSample(webkit);
  await webkit.press("Copy the output");
  await webkit.shows("Copied");
  expect(await webkit.clipboard()).toBe(SAMPLE.hex);
  await webkit.driver.navigate().refresh();
  await webkit.shows(SAMPLE.hex.trim());
});

test("Python's example is run, and gets its verdict @webkit", async ({ webkit }) => {
  await webkit.open("#bomb?size=25x33&start=2,29&limit=49&mode=replay&v=1");
  await new Select(await webkit.named("Language")).selectByVisibleText("Python");
  await webkit.shows("The first Run downloads Python");
  await webkit.press("Run");
  await webkit.shows(/Failed: out of jumps. It fails \d+ of 1,253 games/, 100_000);
});

test("the single file surveys in a worker and rebuilds a maze, from the disk @webkit", async ({ webkit, host }) => {
  webkit.url = pathToFileURL(join(host.folder, "dead-reckoning.html")).href;
  await webkit.open(SURVEY);
  await webkit.shows("4.3944");
  await typeTheSample(webkit);
});

test("no style needs light-dark(), which Safari lacks before 17.5", () => {
  const sheets = readdirSync("www", { recursive: true }).filter((name) => name.endsWith(".css"));
  expect(sheets).not.toEqual([]);
  expect(sheets.filter((name) => readFileSync(join("www", name), "utf8").includes("light-dark("))).toEqual([]);
});
