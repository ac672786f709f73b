// Prints how quickly the page follows a control, and saves the README's picture. scripts/bench-playground runs it.
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { PNG } from "pngjs";
import config from "./playwright.config";

const browser = await chromium.launch(config.use?.launchOptions);
const page = await browser.newPage({ viewport: { width: 1200, height: 600 } });
await page.goto(
  `${pathToFileURL("build/playground/index.html")}#sample=armor&text=red_to_color(%233366cc)+saturate(0.85)`,
);
await page.locator("#stages li").first().waitFor();
await page.screenshot({ path: process.argv[2] });

const png = new PNG({ width: 1024, height: 1024 });
for (let i = 0; i < png.data.length; ++i) png.data[i] = Math.imul(i, 0x9e3779b1) >>> 24;
const file = { name: "noise.png", mimeType: "image/png", buffer: PNG.sync.write(png) };
await page.locator("#image-file").setInputFiles(file);
await page.getByText("1024×1024").waitFor();

async function measure(name: string, selector: string): Promise<void> {
  const { work, rate } = await page
    .locator(selector)
    .first()
    .evaluate(async (control: HTMLInputElement) => {
      const times: number[] = [];
      const start = await new Promise(requestAnimationFrame);
      for (let i = 0; i < 120; ++i) {
        const before = performance.now();
        control.value =
          control.type === "color" ? `#${(0x203040 + i).toString(16)}` : String((Number(control.max) * i) / 120);
        control.dispatchEvent(new Event("input"));
        times.push(performance.now() - before);
        await new Promise(requestAnimationFrame);
      }
      return { work: times.sort((a, b) => a - b)[60] ?? 0, rate: 120_000 / (performance.now() - start) };
    });
  console.log(`| ${name} | ${work.toFixed(1)} ms | ${rate.toFixed(0)} |`);
}

console.log("| Recolouring | Work for one move | Frames a second |\n|---|--:|--:|");
for (const text of [
  "saturate(2)",
  "shift_hue(9deg)",
  "brightness(2) sepia(0.5) contrast(2)",
  "brightness(1.5) protanopia()",
]) {
  await page.getByLabel("As text").fill(text);
  await measure(`\`${text}\``, "#stages [type=range]");
}
await page.locator("#mask-file").setInputFiles(file);
await measure("three keystone regions", "#regions [type=color]");
await browser.close();
