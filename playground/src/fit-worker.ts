// One fit, away from the page's thread.
import { type Bytes, type Match, type Outcome, startEngine } from "./engine";

export interface FitRequest {
  code: WebAssembly.Module;
  image: Bytes;
  mask: Bytes;
  screenshot: Bytes;
}
/** The share that is done, and at last the outcome. */
export type FitReply = number | Outcome<Match[]>;

const reply: (message: FitReply) => void = postMessage;

self.onmessage = async ({ data }: MessageEvent<FitRequest>) => {
  try {
    const engine = await startEngine(data.code);
    engine.openImage(data.image);
    engine.openMask(data.mask);
    reply(engine.fit(data.screenshot, reply));
  } catch (error) {
    reply({ error: `the search stopped: ${error}` });
  }
};
