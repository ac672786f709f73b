// Files that are picked, dropped or pasted. An element with `data-slot` takes one kind.
import { byId } from "./dom";

export type Slot = "image" | "mask" | "screenshot";

function slotAt(target: EventTarget | null): Slot | undefined {
  return target instanceof Element ? (target.closest<HTMLElement>("[data-slot]")?.dataset.slot as Slot) : undefined;
}

const isMask = (file: File) => /mask/i.test(file.name);

/** `pastesGoTo` says what a picture is taken for, when it is pasted outside all slots. */
export function takeFiles(open: (slot: Slot, file: File) => Promise<void>, pastesGoTo: () => Slot): void {
  const take = async (files: File[], slot: Slot | undefined, otherwise: Slot) => {
    // Of an image and its mask together, the image must come first.
    const [first, second] = files.sort((a, b) => Number(isMask(a)) - Number(isMask(b)));
    if (first === undefined) return;
    if (second === undefined || isMask(first) || !isMask(second))
      return open(slot ?? (isMask(first) ? "mask" : otherwise), first);
    await open("image", first);
    await open("mask", second);
  };

  for (const slot of ["image", "mask", "screenshot"] as const) {
    const input = byId(`${slot}-file`, HTMLInputElement);
    byId(`pick-${slot}`, HTMLButtonElement).onclick = () => input.click();
    input.onchange = () => {
      take(Array.from(input.files ?? []), slot, slot);
      input.value = ""; // so that the same file can be picked again
    };
  }
  document.ondragover = (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  };
  document.ondrop = (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files], slotAt(event.target), "image");
  };
  document.onpaste = (event) => {
    if (!event.clipboardData?.files.length) return;
    event.preventDefault();
    take([...event.clipboardData.files], slotAt(document.activeElement), pastesGoTo());
  };
}
