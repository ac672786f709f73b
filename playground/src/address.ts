// The recolouring in the page's address, where it can be shared, and undone with Back or Ctrl+Z.
import type { Region } from "./engine";

export interface Recipe {
  /** The sample that was last chosen, which a shared link opens with. */
  sample: string;
  text: string;
  linear: boolean;
  /** With a mask, these act and the text does not. */
  regions: Region[];
}

function toHash(recipe: Recipe, isMasked: boolean): string {
  const fields = new URLSearchParams({ sample: recipe.sample });
  if (isMasked) {
    for (const region of recipe.regions) fields.append("dye", `${region.model}:${region.text}`);
  } else {
    fields.set("text", recipe.text);
    if (recipe.linear) fields.set("linear", "1");
  }
  return `#${fields}`;
}

function fromHash(hash: string): Partial<Recipe> {
  const fields = new URLSearchParams(hash.slice(1));
  const regions = fields
    .getAll("dye")
    .slice(0, 4)
    .map((dye) => ({ model: dye.split(":", 1).join(), text: dye.slice(dye.indexOf(":") + 1) }));
  return {
    sample: fields.get("sample") ?? undefined,
    text: fields.get("text") ?? undefined,
    linear: fields.has("linear"),
    regions: regions.length > 0 ? regions : undefined,
  };
}

export class Address {
  private hash = "";
  private timer = 0;

  constructor(changed: () => void) {
    window.onhashchange = changed;
    document.onkeydown = (event) => {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
      event.preventDefault(); // a field's own undo does not know what the controls wrote
      this.flush();
      // Only our own steps have a state, so this never leaves the page.
      if (event.shiftKey) history.forward();
      else if (history.state === "step") history.back();
    };
  }

  read(): Partial<Recipe> {
    return fromHash(location.hash);
  }

  /** A run of quick changes is one step. */
  write(recipe: Recipe, isMasked: boolean): void {
    this.hash = toHash(recipe, isMasked);
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.flush(), 500);
  }

  /** What was last written came from the address itself, so is no new step. */
  settle(): void {
    history.replaceState(history.state, "", this.hash);
  }

  link(): string {
    this.flush();
    return location.href;
  }

  private flush(): void {
    if (this.hash !== location.hash) history.pushState("step", "", this.hash);
  }
}
