import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, SAMPLE, test } from "./app.js";
import { firstLoadBytes } from "./host.js";
import { Solver } from "./solver.js";

test("the single file runs everything from the disk, with no other file @main", async ({ app, page, host }, info) => {
  const path = join(host.folder, `../alone-${info.project.name}`, "a copy.html");
  mkdirSync(join(path, ".."));
  copyFileSync(join(host.folder, "dead-reckoning.html"), path);
  app.url = pathToFileURL(path).href;
  await app.open("#bomb?size=25x33&start=2,29&limit=5&mode=survey&v=1");
  await expect(app.figure("Mean")).toHaveText("4.3944");
  await app.field("Your solver").check();
  await app.press("Run");
  await expect(page.locator("#solver-verdict")).toContainText("out of jumps");
  await page.getByRole("tab", { name: "Rebuild the maze" }).click();
  await expect(app.status).toContainText("11×7");
  await app.paste(app.boxes[0], SAMPLE.walks.join(" "));
  await expect(app.hex).toHaveText(SAMPLE.hex);
  await app.reload();
  await expect(app.hex).toHaveText(SAMPLE.hex);
});

test("a double click on index.html says what to do", async ({ page, host }) => {
  await page.goto(pathToFileURL(join(host.folder, "index.html")).href);
  await expect(page.locator("#unstarted").getByText("cargo xtask serve")).toBeVisible();
});

for (const fragment of ["", "#maze"]) {
  test(`the first load of index.html${fragment} is under 1 MB gzipped`, async ({ page, host }) => {
    const bytes = await firstLoadBytes(page, host.url + fragment);
    expect(bytes).toBeGreaterThan(100_000);
    expect(bytes).toBeLessThan(1_000_000);
  });
}

test("where the workers' module fails to come, the page says so, and the next try works", async ({ app, page }) => {
  await page.route("**/worker_bg.wasm", (route) => route.abort());
  await app.open("#bomb?size=25x33&start=2,29&limit=5&mode=survey&v=1");
  await expect(page.locator("#notice")).toContainText("could not load its worker");
  await page.unroute("**/worker_bg.wasm");
  await app.field("Limit on jumps").fill("6");
  await expect(app.figure("Mean")).toHaveText("4.3944");
  app.errors = app.errors.filter((error) => !error.includes("ERR_FAILED"));
});

test("the site names no folder of the machine that built it", () => {
  for (const name of ["dead_reckoning", "worker"]) {
    expect(readFileSync(`dist/www/pkg/${name}_bg.wasm`, "latin1")).not.toMatch(/registry[/\\]src/);
  }
});

test("neither the page nor a pasted solver can reach another origin", async ({ app, page }) => {
  const heard = [];
  const other = createServer((request, response) => {
    heard.push(request.url);
    response.writeHead(200, { "Access-Control-Allow-Origin": "*" }).end();
  });
  await new Promise((resolve) => other.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${other.address().port}`;

  await app.open("#bomb?size=4x4&start=0,0&limit=3&bomb=1,1&mode=replay&v=1");
  await page.evaluate((origin) => fetch(`${origin}/page`).catch(() => {}), origin);
  const code = `const request = new XMLHttpRequest(); request.open("GET", "${origin}/solver", false); request.send();`;
  await new Solver(page).paste(code);
  await app.press("Run this game");
  await expect(app.card).toContainText("NetworkError");
  await fetch(`${origin}/control`);
  other.close();
  expect(heard).toEqual(["/control"]);
  app.errors = app.errors.filter((error) => !error.includes("Content Security Policy"));
});

test("Help links to the notices of the crates, the packages and what is inside the runtimes", async ({ app, page }) => {
  await app.open("#maze");
  await app.press("Help");
  const href = await page.getByRole("link", { name: "Licences" }).evaluate((link) => link.href);
  const notices = await (await page.request.get(href)).text();
  for (const name of ["wasm-bindgen 0.2", "@codemirror/view", "Jean-loup Gailly", "Rich Felker"]) {
    expect(notices).toContain(name);
  }
  expect(notices).not.toMatch(/<copyright holders>|<year>|<owner>|Internet Systems Consortium/);
});
