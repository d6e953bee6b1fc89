import { expect, test } from "./app.js";
import { mended, program, Solver } from "./solver.js";

const SOURCES = {
  "ada.js": mended("javascript", "direction"),
  "<b>bob.js": program("javascript", "direction example"),
  "cy.js": "if {",
  "Di.java": "class Player {}",
};

test("several dropped sources get a table, in which a row opens its code and its loss", async ({ app, page }) => {
  await app.open("#bomb?size=25x33&start=2,29&limit=49&bomb=24,2&v=1");
  const dataTransfer = await page.evaluateHandle((sources) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(sources)) transfer.items.add(new File([text], name));
    return transfer;
  }, SOURCES);
  await page.dispatchEvent("body", "drop", { dataTransfer });

  await expect(page.locator("#class-summary")).toHaveText("1 of 4 solvers passed. 1 cannot run here.", {
    timeout: 120_000,
  });
  const table = page.getByRole("table", { name: "Marks" });
  await expect(table.locator(".verdict")).toHaveText([
    "Failed: out of jumps",
    "Passed",
    "Failed: compile error",
    "Cannot run here",
  ]);

  await table.getByRole("button", { name: "<b>bob.js" }).click();
  const solver = new Solver(page);
  await expect(solver.verdict).toContainText("Failed: out of jumps");
  expect(SOURCES["<b>bob.js"]).toContain((await solver.code()).slice(0, 100));
  await expect(page).toHaveURL(/jumps=/);
});
