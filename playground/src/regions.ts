// A picker, a text and a model for each of a mask's regions.
import { byId, colorPicker, element, iconButton } from "./dom";
import type { Engine, Region } from "./engine";

const channels = ["Red", "Green", "Blue", "Alpha"];
const colors = ["#dc143c", "#ffd700", "#3366cc", "#66dd22"];

/** Keeps those that there are, and starts the rest with a colour. */
export function resized(regions: Region[], count: number): Region[] {
  return colors.slice(0, count).map((text, i) => regions[i] ?? { text, model: "keystone" });
}

export class Regions {
  private readonly list = byId("regions", HTMLOListElement);
  private readonly adder = byId("add-region", HTMLButtonElement);

  constructor(
    private readonly engine: Engine,
    private readonly changed: (regions: Region[]) => void,
  ) {}

  show(regions: Region[]): void {
    const resize = (count: number) => {
      const next = resized(regions, count);
      this.show(next);
      this.changed(next);
      this.list.lastElementChild?.querySelector("input")?.focus();
    };
    this.adder.hidden = regions.length === channels.length;
    this.adder.onclick = () => resize(regions.length + 1);
    this.list.replaceChildren(
      ...regions.map((region, i) => this.card(region, `${channels[i]} region`, () => this.changed(regions))),
    );
    const remover = iconButton("×", "Remove the last region", () => resize(regions.length - 1));
    if (regions.length > 1) this.list.lastElementChild?.querySelector(".buttons")?.append(remover);
  }

  private card(region: Region, label: string, changed: () => void): Node {
    const text = element("input", { type: "text", value: region.text, spellcheck: false, ariaLabel: `${label}: text` });
    const picker = colorPicker(this.engine.hex(region.text) ?? "#ffffff", `${label}: colour`, (hex) => {
      region.text = text.value = hex;
      changed();
    });
    text.oninput = () => {
      region.text = text.value;
      picker.value = this.engine.hex(text.value)?.slice(0, 7) ?? picker.value;
      changed();
    };
    const models = this.engine.modelNames().map((name) => new Option(name, name, false, name === region.model));
    const model = element("select", { ariaLabel: `${label}: model` }, ...models);
    model.onchange = () => {
      region.model = model.value;
      changed();
    };
    const controls = element("div", { className: "controls" }, picker, text, model);
    return element(
      "li",
      { className: "card" },
      element("h3", {}, label),
      controls,
      element("div", { className: "buttons" }),
    );
  }
}
