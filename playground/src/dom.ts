// Elements are built from nodes and never from markup, so users' text stays text.

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function byId<T extends HTMLElement>(id: string, type: new () => T): T {
  const node = document.getElementById(id);
  if (!(node instanceof type)) throw new Error(`The page has no ${type.name} named ${id}.`);
  return node;
}

export function iconButton(sign: string, label: string, onclick: () => void, disabled = false): HTMLButtonElement {
  return element("button", { className: "icon", ariaLabel: label, title: label, onclick, disabled }, sign);
}

/** A picker has no alpha, so any that the colour states stays. */
export function colorPicker(hex: string, label: string, change: (hex: string) => void): HTMLInputElement {
  const picker = element("input", { type: "color", value: hex.slice(0, 7), ariaLabel: label, title: label });
  picker.oninput = () => change(picker.value + hex.slice(7));
  return picker;
}

export function paint(canvas: HTMLCanvasElement, pixels: ImageData): HTMLCanvasElement {
  if (canvas.width !== pixels.width || canvas.height !== pixels.height) {
    Object.assign(canvas, { width: pixels.width, height: pixels.height });
  }
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  return canvas;
}

/** One of the engine's messages. */
export const sentence = (text: string) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
