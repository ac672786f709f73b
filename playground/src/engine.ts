// The C++ of ../engine, which does all the work on colours, text and files.
import create from "emscripten-engine";

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Failure {
  error: string;
  /** For text that does not read: the text up to the fault, and which region it is in. */
  before?: string;
  field?: number;
}
export type Outcome<T> = { value: T } | Failure;

export interface Region {
  text: string;
  model: string;
}

export interface Match {
  /** None unless the fit is trustworthy. */
  regions: Region[];
  summary: string;
  comparison: ImageData[];
}

export interface ShaderOptions {
  name: string;
  premultiplied: boolean;
  hdr: boolean;
  rounds: boolean;
  uniforms: boolean;
}

export interface Engine {
  openImage(file: Bytes): Outcome<{ pixels: ImageData; isDmi: boolean; keptMask: boolean }>;
  /** Gives how many regions it marks. */
  openMask(file: Bytes): Outcome<number>;
  dropMask(): void;
  apply(text: string, linear: boolean): Outcome<ImageData>;
  dye(regions: Region[]): Outcome<ImageData>;
  form(name: string, options: ShaderOptions): Outcome<string>;
  resultFile(): Outcome<{ bytes: Bytes; becamePng: boolean }>;
  fit(screenshot: Bytes, progress: (share: number) => void): Outcome<Match[]>;
  hex(text: string): string | undefined;
  numbers(text: string): string[];
  plainText(text: string, calls: string): { calls: string; linear: boolean } | undefined;
  formNames(): string[];
  modelNames(): string[];
  isShaderForm(name: string): boolean;
}

export function startEngine(code: WebAssembly.Module): Promise<Engine> {
  return create({ instantiateWasm: (imports, done) => WebAssembly.instantiate(code, imports).then(done) });
}

export const fromBase64 = (text: string): Bytes => Uint8Array.from(atob(text), (c) => c.charCodeAt(0));

export async function compileEngine(gzipBase64: string): Promise<WebAssembly.Module> {
  const stream = new Blob([fromBase64(gzipBase64)]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}
