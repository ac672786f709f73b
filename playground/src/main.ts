import { byId } from "./dom";
import { compileEngine, startEngine } from "./engine";
import { Playground } from "./playground";

async function start(): Promise<void> {
  const code = await compileEngine(ENGINE_GZIP_BASE64);
  new Playground(await startEngine(code), code);
}

start().catch((error) => {
  byId("notice", HTMLParagraphElement).textContent =
    `The playground could not start. It needs a browser from 2023 or later, with WebAssembly SIMD. (${error})`;
});
