import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./tests/browser/host.js";

const firefox = process.env.FIREFOX;

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { actionTimeout: 30_000, viewport: { width: 1280, height: 800 } },
  projects: [
    // These tests bring their own browser, since Playwright drives only its own build of WebKit.
    // They run one at a time, so they come first, while the others can use the second core.
    { name: "webkit", grep: /@webkit/, workers: 1 },
    { name: "chromium", grepInvert: /@webkit/, use: { browserName: "chromium", launchOptions: CHROMIUM } },
    {
      name: "firefox",
      grep: /@main/,
      // Playwright drives a stock Firefox through WebDriver BiDi, which it calls a channel.
      // Its version is pinned, since later ones send a command that Firefox ESR 153 lacks.
      use: { browserName: "firefox", channel: firefox && "moz-firefox", launchOptions: { executablePath: firefox } },
    },
  ],
});
