import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

export default defineConfig({
  testDir: "tests",
  outputDir: "../build/playground/test-results",
  reporter: "list",
  workers: 1,
  use: {
    launchOptions: { executablePath: chromium, args: ["--force-color-profile=srgb"] },
    offline: true,
  },
});
