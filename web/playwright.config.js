import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/support/browser.js";

export default defineConfig({
  testDir: "e2e",
  outputDir: process.env.CHECKERS_TEST_OUTPUT ?? "test-results",
  globalSetup: "./e2e/support/build.js",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    launchOptions,
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    screenshot: "only-on-failure",
  },
});
