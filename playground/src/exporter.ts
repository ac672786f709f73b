// The recolouring in another system's form.
import { byId, sentence } from "./dom";
import type { Engine } from "./engine";

const labels: Record<string, string> = {
  byond: "BYOND list",
  svg: "SVG filter",
  skia: "Skia",
  android: "Android",
  css: "CSS filter",
  "css-mask": "CSS filter for a red mask",
  glsl: "GLSL shader",
  hlsl: "HLSL shader",
  wgsl: "WGSL shader",
  godot: "Godot shader",
  cpp: "C++ matrix",
};

export function copyOnClick(button: HTMLButtonElement, text: () => string): void {
  const label = button.textContent;
  button.onclick = async () => {
    button.textContent = await navigator.clipboard.writeText(text()).then(
      () => "Copied",
      () => "Not allowed",
    );
    setTimeout(() => button.replaceChildren(label ?? ""), 1500);
  };
}

export class Exporter {
  private readonly form = byId("form", HTMLSelectElement);
  private readonly output = byId("form-text", HTMLTextAreaElement);
  private readonly copy = byId("copy", HTMLButtonElement);
  private isChosen = false;

  constructor(private readonly engine: Engine) {
    this.form.append(...engine.formNames().map((name) => new Option(labels[name] ?? name, name)));
    byId("export", HTMLElement).oninput = () => {
      this.isChosen = true;
      this.refresh();
    };
    copyOnClick(this.copy, () => this.output.value);
  }

  /** Until the user chooses, it shows the first form that can state the recolouring. */
  refresh(): void {
    const isOn = (id: string) => byId(id, HTMLInputElement).checked;
    const options = {
      name: byId("shader-name", HTMLInputElement).value,
      premultiplied: isOn("premultiplied"),
      hdr: isOn("hdr"),
      rounds: isOn("rounds"),
      uniforms: isOn("uniforms"),
    };
    if (!this.isChosen) this.form.value = "value" in this.engine.form("byond", options) ? "byond" : "glsl";
    const outcome = this.engine.form(this.form.value, options);
    const isShader = this.engine.isShaderForm(this.form.value);
    byId("shader-options", HTMLDivElement).hidden = !isShader;
    byId("form-error", HTMLParagraphElement).textContent = "error" in outcome ? sentence(outcome.error) : "";
    this.output.hidden = this.copy.disabled = "error" in outcome;
    this.output.rows = isShader ? 7 : 3;
    this.output.value = "value" in outcome ? outcome.value : "";
  }
}
