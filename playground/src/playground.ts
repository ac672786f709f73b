// Holds the open files and the recipe, and keeps every part of the page in step with them.
import { Address, type Recipe } from "./address";
import { byId, element, sentence } from "./dom";
import { type Bytes, type Engine, type Failure, fromBase64, type Region } from "./engine";
import { copyOnClick, Exporter } from "./exporter";
import { Fitter } from "./fitter";
import { type Slot, takeFiles } from "./intake";
import { Preview } from "./preview";
import { Regions, resized } from "./regions";
import { maskedSample, plainSample, type Sample, samples } from "./samples";
import { Stages } from "./stages";

const mostFileBytes = 128 * 2 ** 20;

interface OpenFile {
  name: string;
  bytes: Bytes;
  isSample?: boolean;
}

export class Playground {
  private readonly text = byId("text", HTMLTextAreaElement);
  private readonly linear = byId("linear", HTMLInputElement);
  private readonly sampleList = byId("sample", HTMLSelectElement);
  private readonly notice = byId("notice", HTMLParagraphElement);
  private readonly download = byId("download", HTMLButtonElement);
  private readonly address = new Address(() => this.readAddress());
  private readonly preview = new Preview();
  private readonly fitter = new Fitter((regions) => this.useRegions(regions));
  private readonly stages: Stages;
  private readonly regions: Regions;
  private readonly exporter: Exporter;

  private recipe: Recipe = { sample: "", text: "none", linear: false, regions: [] };
  private image: OpenFile = { name: "", bytes: new Uint8Array() };
  private mask?: OpenFile;

  constructor(
    private readonly engine: Engine,
    private readonly code: WebAssembly.Module,
  ) {
    this.exporter = new Exporter(engine);
    this.regions = new Regions(engine, (regions) => this.change({ regions }));
    this.stages = new Stages(engine, (text, needsLinear) => {
      this.text.value = text;
      this.linear.checked ||= needsLinear;
      this.change({ text, linear: this.linear.checked });
    });
    this.text.oninput = () => {
      this.stages.show(this.text.value);
      this.change({ text: this.text.value });
    };
    this.linear.onchange = () => this.change({ linear: this.linear.checked });
    this.sampleList.append(...samples.map(({ label, name }) => new Option(label, name)));
    this.sampleList.onchange = () =>
      this.openSample(samples.find(({ name }) => name === this.sampleList.value) ?? plainSample);
    this.download.onclick = () => this.save();
    byId("drop-mask", HTMLButtonElement).onclick = () => {
      this.dropMask();
      this.showAll();
      byId("pick-mask", HTMLButtonElement).focus();
    };
    copyOnClick(byId("copy-link", HTMLButtonElement), () => this.address.link());
    takeFiles(
      (slot, file) => this.open(slot, file),
      () => (this.mask ? "screenshot" : "image"),
    );
    this.readAddress();
  }

  /** An address never closes the user's own files. */
  private readAddress(): void {
    const given = this.address.read();
    if (this.image.isSample !== false && this.mask?.isSample !== false) {
      const named = samples.find(({ name }) => name === given.sample);
      const isMasked = given.regions !== undefined || (given.text === undefined && named?.mask !== undefined);
      this.openSample(named && (named.mask || !isMasked) ? named : isMasked ? maskedSample : plainSample);
      if (!isMasked) this.dropMask();
    }
    const { text = this.recipe.text, regions = this.recipe.regions, linear = false } = given;
    this.recipe = { ...this.recipe, text, regions, linear };
    this.showAll();
    this.address.settle();
  }

  private openSample({ name, image, mask, start }: Sample): void {
    this.dropMask();
    this.openImage({ name: `${name}.png`, bytes: fromBase64(image), isSample: true });
    if (mask) this.openMask({ name: `${name}_mask.png`, bytes: fromBase64(mask), isSample: true });
    const recipe = mask
      ? { regions: start.map((text) => ({ text, model: "keystone" })) }
      : { text: start.join(" "), linear: false };
    this.recipe = { ...this.recipe, ...recipe, sample: name };
    this.notice.textContent = "";
    this.showAll();
  }

  private async open(slot: Slot, file: File): Promise<void> {
    const refuse = (cause: string) => this.notice.replaceChildren(`${file.name}: ${cause}. Nothing has changed.`);
    if (file.size > mostFileBytes) return refuse("the file is too large for this page, which takes 128 MB");
    const buffer = await file.arrayBuffer().catch(() => undefined);
    if (buffer === undefined) return refuse("it cannot be read, and may be a folder");
    const opened = { name: file.name, bytes: new Uint8Array(buffer), isSample: false };
    this.notice.textContent = "";
    if (slot === "screenshot") {
      if (this.mask)
        this.fitter.start(file.name, {
          code: this.code,
          image: this.image.bytes,
          mask: this.mask.bytes,
          screenshot: opened.bytes,
        });
      return;
    }
    const failure = slot === "image" ? this.openImage(opened) : this.openMask(opened);
    return failure ? refuse(failure.error) : this.showAll();
  }

  private openImage(file: OpenFile): Failure | undefined {
    const outcome = this.engine.openImage(file.bytes);
    if ("error" in outcome) return outcome;
    const { pixels, isDmi, keptMask } = outcome.value;
    if (this.mask?.isSample === false && !keptMask)
      this.notice.textContent = `${this.mask.name} does not fit this image, and is closed.`;
    if (this.mask?.isSample || !keptMask) this.dropMask();
    this.image = file;
    this.fitter.clear();
    this.preview.showBefore(pixels);
    byId("image-name", HTMLSpanElement).textContent =
      `${file.name} · ${pixels.width}×${pixels.height}${isDmi ? " · DMI" : ""}`;
  }

  private openMask(file: OpenFile): Failure | undefined {
    const outcome = this.engine.openMask(file.bytes);
    if ("error" in outcome) return outcome;
    this.mask = file;
    this.fitter.clear();
    this.recipe.regions = resized(this.recipe.regions, outcome.value);
  }

  private dropMask(): void {
    this.engine.dropMask();
    this.mask = undefined;
    this.fitter.clear();
  }

  private useRegions(regions: Region[]): void {
    this.regions.show(regions);
    this.change({ regions });
  }

  private showAll(): void {
    document.body.classList.toggle("masked", this.mask !== undefined);
    byId("mask-name", HTMLSpanElement).textContent =
      this.mask?.name ?? "Optional. Its red, green and blue mark regions.";
    this.sampleList.value = this.image.isSample ? this.recipe.sample : "";
    this.text.value = this.recipe.text;
    this.linear.checked = this.recipe.linear;
    this.stages.show(this.recipe.text);
    this.regions.show(this.recipe.regions);
    this.change({});
  }

  private change(part: Partial<Recipe>): void {
    const { text, linear, regions } = Object.assign(this.recipe, part);
    const outcome = this.mask ? this.engine.dye(regions) : this.engine.apply(text, linear);
    if ("value" in outcome) this.preview.showAfter(outcome.value);
    this.showFault("error" in outcome ? outcome : undefined);
    this.exporter.refresh();
    this.address.write(this.recipe, this.mask !== undefined);
  }

  /** While there is one, the last good picture stays, but nothing can be taken away. */
  private showFault(failure?: Failure): void {
    this.download.disabled = byId("export", HTMLFieldSetElement).disabled = failure !== undefined;
    const fields = this.mask ? [...document.querySelectorAll<HTMLInputElement>("#regions [type=text]")] : [this.text];
    const field = failure?.field === undefined ? undefined : fields[failure.field];
    for (const each of fields) each.ariaInvalid = String(each === field);
    const fault = byId("fault", HTMLDivElement);
    fault.replaceChildren(...(failure ? [element("p", {}, sentence(failure.error))] : []));
    if (failure?.before === undefined || field === undefined) return;
    const before = /.{0,24}$/u.exec(failure.before.slice(-48))?.[0] ?? "";
    const [, word = "", after = ""] =
      /^([\w#.-]{1,16}|.?)(.{0,16})/u.exec(field.value.slice(failure.before.length)) ?? [];
    fault.append(element("pre", {}, before, element("mark", {}, word || " "), after));
  }

  private save(): void {
    const outcome = this.engine.resultFile();
    if ("error" in outcome) {
      this.notice.textContent = sentence(outcome.error);
      return;
    }
    const href = URL.createObjectURL(new Blob([outcome.value.bytes]));
    element("a", {
      href,
      download: this.image.name.replace(/(\.\w+)?$/, outcome.value.becamePng ? "-recolored.png" : "-recolored$1"),
    }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
