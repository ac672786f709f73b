import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { PNG } from "pngjs";

export const root = resolve(import.meta.dirname, "../..");
export const asset = (name: string) => resolve(root, "examples/assets", name);
export const readPng = (file: string | Buffer) => PNG.sync.read(typeof file === "string" ? readFileSync(file) : file);

export function tool(...args: string[]): string {
  return execFileSync(process.env.TOOL ?? resolve(root, "build/demo/colormatrix"), args, { encoding: "utf8" }).trim();
}
