// What build.js puts into the script.
declare const ENGINE_GZIP_BASE64: string;
declare const FIT_WORKER_SOURCE: string;

declare module "*.png" {
  const base64: string;
  export default base64;
}

declare module "emscripten-engine" {
  export default function create(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): unknown;
  }): Promise<import("./engine").Engine>;
}
