// The manual's CSS, as Chromium renders it, against the tool.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, type Page, test } from "@playwright/test";
import type { PNG } from "pngjs";
import { asset, readPng, root, tool } from "./support";

async function render(page: Page, html: string): Promise<PNG> {
  const file = test.info().outputPath("page.html");
  writeFileSync(file, `<!doctype html>${html}`);
  await page.goto(pathToFileURL(file).href);
  return readPng(await page.locator("body > :not(style)").screenshot());
}

/** The largest difference in codes where `opaque` is, with `wanted` on the page's white. */
function largestMiss(got: PNG, wanted: PNG, opaque: PNG): number {
  let largest = -1;
  for (let i = 0; i < wanted.data.length; ++i) {
    if (i % 4 === 3 || opaque.data[i | 3] !== 255) continue;
    const alpha = wanted.data.readUint8(i | 3) / 255;
    largest = Math.max(largest, Math.abs(got.data.readUint8(i) - wanted.data.readUint8(i) * alpha - 255 * (1 - alpha)));
  }
  expect(largest).toBeGreaterThanOrEqual(0);
  return largest;
}

test("the manual's mask recipe is the color model", async ({ page }) => {
  const manual = readFileSync(`${root}/docs/masks.md`, "utf8");
  const html = /```html\n([^`]*)```/.exec(manual)?.[1] ?? "";
  const toRed = /apply '(list[^']*)' post_mask.png/.exec(manual)?.[1] ?? "";
  const oak = tool("show", "#8a5a2b", "--as", "css-mask");
  expect(html).toContain(oak);

  const dyed = test.info().outputPath("dyed.png");
  copyFileSync(asset("post.png"), test.info().outputPath("post.png"));
  tool("apply", toRed, asset("post_mask.png"), "-o", test.info().outputPath("post_red.png"));
  for (const color of [
    "#8a5a2b",
    "#0000ff",
    "#00ff00",
    "#ff00ff",
    "#fafac8",
    "#141e19",
    "#808080",
    "#3366cc",
    "#000",
  ]) {
    tool("dye", asset("post.png"), asset("post_mask.png"), color, "--model", "color", "-o", dyed);
    const shown = await render(page, html.replace(oak, tool("show", color, "--as", "css-mask")));
    expect(largestMiss(shown, readPng(dyed), readPng(asset("post.png"))), color).toBeLessThanOrEqual(2);
  }
});

for (const text of [
  "sepia(0.8) brightness(1.4) contrast(0.7)",
  "hue_rotate(0.3turn) saturate(2)",
  "white_matrix(#8a5a2b)",
  "list(.6,.2,.1,0, .3,.7,.2,0, .1,.1,.5,0, 0,0,0,.5, .1,0,-.1,.2)",
  "add(#806040) multiply(#80c0ff)",
  "protanopia()",
]) {
  test(`--as css is apply: ${text}`, async ({ page }) => {
    const applied = test.info().outputPath("applied.png");
    const source = asset("wall.png");
    tool("apply", text, source, "-o", applied);
    const html = `<style>img { display: block; ${tool("show", text, "--as", "css")} }</style><img src="${pathToFileURL(source)}">`;
    expect(largestMiss(await render(page, html), readPng(applied), readPng(source))).toBeLessThanOrEqual(2);
  });
}
