// Joins the page, its script, the engine and the sample art into one file. Its arguments are the licences to show.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const mostBytes = 1_500_000;

/** @type {(relative: string) => string} */
const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const folder = path("../build/playground");

/** @type {(entry: string, define?: Record<string, string>) => string} */
function bundle(entry, define = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [path(entry)],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    loader: { ".png": "base64" },
    alias: { "emscripten-engine": `${folder}/engine.js` },
    define,
  });
  return outputFiles.map((file) => file.text).join("");
}

const script = bundle("src/main.ts", {
  ENGINE_GZIP_BASE64: JSON.stringify(gzipSync(readFileSync(`${folder}/engine.wasm`), { level: 9 }).toString("base64")),
  FIT_WORKER_SOURCE: JSON.stringify(bundle("src/fit-worker.ts")),
});
const licenses = process.argv.slice(2).map((file) => readFileSync(file, "utf8"));
const page = readFileSync(path("src/index.html"), "utf8")
  .replace('<link rel="stylesheet" href="style.css">', () => `<style>${bundle("src/style.css")}</style>`)
  .replace("<!-- licences -->", () => licenses.join("\n").replaceAll("&", "&amp;").replaceAll("<", "&lt;"))
  .replace('<script type="module" src="main.ts"></script>', () => `<script type="module">${script}</script>`);

const size = Buffer.byteLength(page);
if (size > mostBytes) throw new Error(`The page has ${size} bytes, and may have ${mostBytes}.`);
writeFileSync(`${folder}/index.html`, page);
console.log(`The playground is build/playground/index.html, of ${size} bytes.`);
