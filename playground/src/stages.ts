// A card of controls for each call in the text. A control rewrites only its own word, so it keeps the focus.
import { type Builder, builderOf, builders } from "./builders";
import { callsIn, wordsOf } from "./calls";
import { byId, colorPicker, element, iconButton } from "./dom";
import type { Engine } from "./engine";

type Change = (text: string) => void;

const channels = ["red", "green", "blue", "alpha"];

function slider(word: string, builder: Builder, change: Change): Node[] {
  const [, number, unit = ""] = /^([-+]?[\d.]+)(%|deg|turn)?$/.exec(word) ?? [];
  if (number === undefined) return [];
  const most = unit === "deg" ? 360 : (builder.most ?? 1) * (unit === "%" ? 100 : 1);
  const range = element("input", {
    type: "range",
    min: String(Number(number) < 0 ? Math.min(-most, Number(number)) : 0),
    max: String(Math.max(most, Number(number))),
    step: most >= 100 ? "1" : "0.01",
    ariaLabel: builder.label,
  });
  range.value = number;
  const shown = element("span", { className: "amount" }, word);
  range.oninput = () => {
    shown.textContent = range.value + unit;
    change(shown.textContent);
  };
  return [element("div", { className: "amount-control" }, range, shown)];
}

function numberGrid(numbers: string[], change: Change): Node {
  const rows = [...channels, "constant"].map((from, row) => {
    const cells = channels.map((to, column) => {
      const value = numbers[4 * row + column];
      const input = element("input", {
        type: "number",
        step: "any",
        required: true,
        value,
        ariaLabel: `${from} to ${to}`,
      });
      input.oninput = () => {
        if (!input.validity.valid) return;
        numbers[4 * row + column] = input.value;
        change(`list(${numbers.map((number, i) => (i > 0 && i % 4 === 0 ? ` ${number}` : number))})`);
      };
      return element("td", {}, input);
    });
    return element("tr", {}, element("th", { scope: "row" }, from), ...cells);
  });
  const heads = channels.map((to) => element("th", { scope: "col" }, `to ${to}`));
  return element("table", {}, element("tr", {}, element("td"), ...heads), ...rows);
}

export class Stages {
  private readonly list = byId("stages", HTMLOListElement);
  private readonly adder = byId("add-stage", HTMLSelectElement);
  private calls: string[] = [];
  private needsLinear = false;

  constructor(
    private readonly engine: Engine,
    private readonly changed: (text: string, needsLinear: boolean) => void,
  ) {
    this.adder.append(...builders.map(({ label, start }) => new Option(label, start)));
    byId("add-stage-button", HTMLButtonElement).onclick = () => this.splice(this.calls.length, 0, this.adder.value);
  }

  /** Text that does not read leaves the cards as they are, but out of reach, so that they cannot overwrite it. */
  show(text: string): void {
    const plain = this.engine.plainText(text, callsIn(text).join(" "));
    byId("stage-controls", HTMLFieldSetElement).disabled = plain === undefined;
    if (plain === undefined) return;
    this.calls = callsIn(plain.calls);
    this.needsLinear = plain.linear;
    this.rebuild();
  }

  private rebuild(): void {
    this.list.replaceChildren(...this.calls.map((call, index) => this.card(call, index)));
  }

  private publish(): void {
    this.changed(this.calls.join(" ") || "none", this.needsLinear);
  }

  private splice(index: number, count: number, ...calls: string[]): void {
    this.calls.splice(index, count, ...calls);
    this.rebuild();
    this.publish();
    (this.list.children[index]?.querySelector<HTMLElement>("input, button:enabled") ?? this.adder).focus();
  }

  private card(call: string, index: number): Node {
    const builder = builderOf(call);
    const change = (text: string) => {
      this.calls[index] = text;
      this.publish();
    };
    const now = (offset = 0) => this.calls[index + offset] ?? "";
    const numbers = this.engine.numbers(call);
    const isGrid = numbers.length > 0 && (builder === undefined || builder.start.startsWith("list"));
    const label = isGrid ? "20 numbers" : (builder?.label ?? "As typed");

    const controls = isGrid
      ? [numberGrid(numbers, change)]
      : builder
        ? this.controls(call, builder, change)
        : [element("code", {}, call)];
    const more = builder?.more;
    if (more)
      controls.push(
        iconButton("+", `${label}: add a colour`, () => this.splice(index, 1, `${now().slice(0, -1)}${more})`)),
      );
    const toNumbers = () => this.splice(index, 1, `list(${this.engine.numbers(now())})`);
    const buttons = [
      ...(numbers.length > 0 && !isGrid ? [iconButton("▦", `${label}: edit as 20 numbers`, toNumbers)] : []),
      iconButton("↑", `${label}: move up`, () => this.splice(index - 1, 2, now(), now(-1)), index === 0),
      iconButton("×", `${label}: remove`, () => this.splice(index, 1)),
    ];
    return element(
      "li",
      { className: isGrid ? "card wide" : "card" },
      element("h3", {}, label),
      element("div", { className: "controls" }, ...controls),
      element("div", { className: "buttons" }, ...buttons),
    );
  }

  private controls(call: string, builder: Builder, change: Change): Node[] {
    const words = wordsOf(call);
    let colors = 0;
    return words.flatMap((word, place) => {
      const replace = (text: string) => {
        words[place] = text;
        change(words.join(""));
      };
      const hex = this.engine.hex(word);
      return hex ? [colorPicker(hex, `${builder.label}: colour ${++colors}`, replace)] : slider(word, builder, replace);
    });
  }
}
