import { readdirSync, readFileSync } from "node:fs";
import { expect, reckon, SAMPLE, shared, test } from "./app.js";

test.beforeEach(({ app }) => app.open("#maze"));

test("a pasted line gives the maze, in hex and in ink @main", async ({ app }) => {
  await app.paste(app.boxes[1], SAMPLE.walks.join(" "));
  await expect(app.hex).toHaveText(SAMPLE.hex);
  for (const walk of [0, 1]) await expect(app.boxes[walk]).toHaveValue(SAMPLE.walks[walk]);
  expect(await app.inkedHex(SAMPLE.size)).toBe(SAMPLE.hex);
});

test("typed walks are unfinished, then complete, then wrong @main", async ({ app, page }) => {
  await app.press("Clear");
  await page.keyboard.type(`${SAMPLE.walks[0]} ${SAMPLE.walks[1].slice(0, -1)}`);
  await expect(app.status).toHaveAttribute("data-tone", "plain");
  await expect(app.hex).toBeEmpty();
  await page.keyboard.type("w");
  await expect(app.hex).toHaveText(SAMPLE.hex);
  await app.boxes[0].fill("");
  await app.boxes[0].pressSequentially("WRWXW");
  await expect(app.status).toContainText("Letter 4 of the first walk");
  await expect(page.locator("#first mark")).toHaveText("X");
  await expect(app.boxes[0]).toHaveValue("WRWXW");
  await expect(app.hex).toBeEmpty();
});

test("playing marks each letter and speaks it", async ({ app, page }) => {
  await app.paste(app.boxes[0], SAMPLE.walks.join("\n"));
  await expect(app.hex).toHaveText(SAMPLE.hex);
  await page.getByLabel("Position").fill("1");
  await app.press("Step forward");
  await expect(page.locator("#first .mirror")).toHaveText("WR");
  await expect(app.spoken).toHaveText("First walk, letter 2, R: in room (2,0), facing west.");
  await page.getByLabel("Speed").selectOption("16");
  await app.press("Play");
  await expect(page.locator(".position")).toHaveText("52 / 52");
});

for (const [set, count] of Object.entries({ small: 100, large: 20 })) {
  test(`Code Jam's ${set} set comes out byte for byte, opened or pasted`, async ({ app, page }) => {
    const [input, output] = ["in", "out"].map((ending) => readFileSync(shared(`data/codejam/${set}.${ending}`)));
    await app.openFile(`${set}.in`, input);
    await expect(page.locator("#maze-case option")).toHaveCount(count);
    expect(await app.download("Download all the output")).toEqual(output);
    await app.press("Close");
    await app.paste(app.boxes[0], String(input));
    await page.locator("#maze-case").selectOption({ index: count - 1 });
    await expect(app.hex).toHaveText(String(output).slice(output.lastIndexOf("Case")));
    expect(await app.download("Download all the output")).toEqual(output);
  });
}

test("files saved in odd ways give the clean result, and bad ones never a finished maze", async ({ app, page }) => {
  const [good, bad] = [shared("cases/good"), shared("cases/bad")];
  for (const name of readdirSync(good).filter((name) => name.endsWith(".in"))) {
    await app.openFile(name, readFileSync(`${good}/${name}`));
    await expect(page.locator("#maze-file-name")).toHaveText(name);
    expect(await app.download("Download all the output"), name).toEqual(readFileSync(`${good}/expected.out`));
  }
  for (const name of readdirSync(bad).filter((name) => !/empty|count/.test(name))) {
    await app.openFile(name, readFileSync(`${bad}/${name}`));
    await expect(page.locator("#maze-file-name")).toHaveText(name);
    await expect(app.status, name).toHaveAttribute("data-tone", "bad");
    await expect(app.hex).toBeEmpty();
  }
});

test("a dropped file is opened from either tab, and its wrong count is named", async ({ app, page }) => {
  await page.getByRole("tab", { name: "Find the bomb" }).click();
  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "<i>two</i>.in"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    `3\n${SAMPLE.walks.join(" ")}\nWW WW\n`,
  );
  await expect(app.hex).toHaveText(SAMPLE.hex);
  await expect(page.locator("#maze-file-name")).toHaveText("<i>two</i>.in");
  await expect(page.locator("#maze-file-status")).toContainText(/count says 3.*2/);
});

test("right-hand walks are named, and mended in one click", async ({ app }) => {
  await app.paste(app.boxes[0], "WRW WWRRWRW");
  await expect(app.status).toContainText(/right-hand/i);
  await app.press("Change to left-hand walks");
  await expect(app.hex).toHaveText("Case #1:\nd4");
});

test("a program's wrong cases are listed, and its wrong walls are drawn in red", async ({ app, page }) => {
  await app.paste(app.boxes[0], `2\nWW WW\n${SAMPLE.walks.join(" ")}\n`);
  await app.unfold("Check a program's output");
  const output = `Case #1:\n3\n${SAMPLE.hex.replace("#1", "#2")}`;
  await app.field("What it printed").fill(output);
  await expect(page.locator("#check-status")).toContainText("Right");
  await app.field("What it printed").fill(output.replace("386", "306"));
  await expect(page.locator("#check-status")).toContainText("Wrong in 1 of 2 cases");
  await page.getByLabel("Walks", { exact: true }).uncheck();
  await page.getByRole("button", { name: /^Case #2/ }).click();
  await expect(app.status).toContainText("Red marks");
  const inside = [
    [1.9, 1.5],
    [1.1, 1.5],
  ];
  const reds = (await app.colours(SAMPLE.size, inside)).map(([red, green]) => red > green + 80);
  expect(reds).toEqual([true, false]);
});

test("a maze past the editing limit is shown in part, played and saved", async ({ app, page }) => {
  const input = reckon(["maze", "generate", "--size", "600x500", "--seed", "1"]);
  await app.paste(app.boxes[0], input);
  await expect(app.status).toContainText(/600×500.*not edited.*250,000/s);
  await expect(page.getByLabel("Add a row")).toBeDisabled();
  const [first] = input.split(/\s/).slice(1);
  await page.getByLabel("Later letters of the first walk").click();
  await expect(app.boxes[0]).toHaveValue(first.slice(100, 200));
  expect(String(await app.download("Save the first walk"))).toBe(`${first}\n`);
  await page.getByLabel("Position").fill("5000");
  await expect(page.locator("#first mark")).toHaveText(first[4999]);
  await app.press("Link");
  expect(String(await app.download("Download it as a file"))).toBe(input);
});

test("a short walk with a huge bounding box is refused", async ({ app }) => {
  await app.paste(app.boxes[0], `${"W".repeat(9000)}L${"W".repeat(9000)} WW`);
  await expect(app.status).toContainText("25,000,000");
});

test("typing over the example leaves nothing of it", async ({ app, page }) => {
  await app.boxes[0].press("ControlOrMeta+a");
  await page.keyboard.type("WW WW");
  await expect(app.hex).toHaveText("Case #1:\n3");
});

test("typing in one of a file's cases keeps the file open, and so does Back", async ({ app, page }) => {
  await app.openFile("two.in", `2\n${SAMPLE.walks.join(" ")}\nWW WW\n`);
  await page.locator("#maze-case").selectOption({ index: 1 });
  await expect(app.hex).toHaveText("Case #2:\n3");
  await app.boxes[0].press("L");
  await expect(app.hex).toBeEmpty();
  await expect(page.locator("#maze-case")).toBeVisible();
  await page.goBack();
  await expect(app.hex).toHaveText(SAMPLE.hex);
  await expect(page.locator("#maze-case")).toBeVisible();
});
