// The recolouring, and its place in the page's address.
import type { Region } from "./engine";

export interface Recipe {
  /** The sample that was last chosen, which a shared link opens with. */
  sample: string;
  text: string;
  linear: boolean;
  /** With a mask, these act and the text does not. */
  regions: Region[];
}

export function toHash(recipe: Recipe, isMasked: boolean): string {
  const fields = new URLSearchParams({ sample: recipe.sample });
  if (isMasked) {
    for (const region of recipe.regions) fields.append("dye", `${region.model}:${region.text}`);
  } else {
    fields.set("text", recipe.text);
    if (recipe.linear) fields.set("linear", "1");
  }
  return `#${fields}`;
}

export function fromHash(hash: string): Partial<Recipe> {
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
