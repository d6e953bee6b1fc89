// Safari's engine, as WebKitGTK under WebDriver. It finds things by label and role alone.

import { spawn, spawnSync } from "node:child_process";
import { Builder, By, Key } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { test as base, expect, keepNotices } from "./app.js";

const isInstalled = spawnSync("sh", ["-c", "command -v WebKitWebDriver && command -v xvfb-run"]).status === 0;

export const test = base.extend({
  driverUrl: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      base.skip(!isInstalled, "WebKitWebDriver or xvfb-run is not installed");
      const port = await findFreePort();
      const group = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
        detached: true,
        stdio: "ignore",
        // With no GPU, compositing costs more than all else that the tests do.
        env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
      });
      try {
        await waitForServer(`http://127.0.0.1:${port}`, 60_000);
        await use(`http://127.0.0.1:${port}`);
      } finally {
        process.kill(-group.pid);
      }
    },
    { scope: "worker" },
  ],
  webkit: async ({ driverUrl, host }, use) => {
    const driver = await new Builder().usingServer(driverUrl).withCapabilities({ browserName: "MiniBrowser" }).build();
    await driver.manage().window().setRect({ width: 1280, height: 900 });
    await use(new WebKit(driver, host.url));
    await driver.quit();
  },
});

class WebKit {
  constructor(driver, url) {
    Object.assign(this, { driver, url });
  }

  async open(fragment = "") {
    await this.driver.get(this.url + fragment);
    await expect.poll(() => this.text()).not.toContain("The page has not started");
    await this.driver.executeScript(keepNotices);
  }

  text() {
    return this.driver.executeScript("return document.body.innerText");
  }

  /** The first control on show that has this accessible name. It waits for one. */
  named(name) {
    const words = JSON.stringify(name);
    const label = `//label[starts-with(normalize-space(), ${words})]`;
    const paths = [
      `//*[@aria-label=${words}]`,
      `//*[self::button or self::a or self::summary][normalize-space()=${words}]`,
      `${label}//*[self::input or self::select or self::textarea]`,
      `//*[@id=${label}/@for]`,
    ];
    const find = async () => {
      for (const element of await this.driver.findElements(By.xpath(paths.join("|")))) {
        if (await this.driver.executeScript("return arguments[0].getClientRects().length", element)) return element;
      }
    };
    return this.driver.wait(find, 30_000, `Nothing on show is named ${words}`);
  }

  async press(name) {
    await (await this.named(name)).click();
  }

  async type(name, text) {
    const field = await this.named(name);
    // This driver holds a modifier down until the end of the call.
    await field.sendKeys(Key.CONTROL, "a");
    await field.sendKeys(text);
  }

  /** Waits until the page shows `text`. */
  shows(text, timeout) {
    return expect.poll(() => this.text(), { timeout }).toMatch(text);
  }

  /** What a paste gives. */
  async clipboard() {
    const box = await this.driver.executeScript(`
      const box = document.body.appendChild(document.createElement("textarea"));
      box.onpaste = (event) => event.stopPropagation();
      return box;`);
    await box.sendKeys(Key.CONTROL, "v");
    return this.driver.executeScript("arguments[0].remove(); return arguments[0].value", box);
  }
}
